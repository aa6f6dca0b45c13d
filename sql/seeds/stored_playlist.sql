-- The stored playlist with this id; failing that, those with this name; failing that, in any case.
with candidates as (
    select
        playlist_key,
        playlist_id,
        playlist_name,
        case
            when playlist_id = {{ playlist }} then 1
            when playlist_name = {{ playlist }} then 2
            else 3
        end as preference
    from duckpl_store.playlists
    where playlist_id = {{ playlist }} or lower(playlist_name) = lower({{ playlist }})
)

select * exclude (preference) from candidates
qualify preference = min(preference) over ()
order by playlist_key asc
