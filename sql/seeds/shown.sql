-- What each seed was taken for.
select
    row_number() over (order by matched.seed_order asc) as rank,
    matched.id as seed,
    case
        when matched.track_id = matched.id then 'id'
        when matched.track_id is not null then 'name'
        when matched.artist_key is not null then 'artist'
    end as matched_by,
    matched.track_id,
    matched.track_name,
    coalesce(matched.artist_names, artists.artist_name) as artist_names
from matched
left join duckpl_store.artists on matched.artist_key = artists.artist_key
