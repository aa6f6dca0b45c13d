-- Each staged playlist beside the stored one with its id.
select
    staged.playlist_id,
    staged.source,
    stored.playlist_key,
    stored.source as stored_source,
    staged.entries is not null as has_tracks,
    coalesce(staged.playlist_name, stored.playlist_name) as playlist_name,
    case
        when stored.playlist_key is null then if(staged.entries is null, 'empty', 'added')
        when staged.entries is null then 'empty'
        when staged.entries = stored.entries then 'unchanged'
        else 'replaced'
    end as outcome,
    -- A title that comes without tracks may be another source's playlist, so it only fills a blank.
    stored.playlist_key is not null
    and coalesce(staged.playlist_name <> stored.playlist_name, staged.playlist_name is not null)
    and (staged.entries is not null or staged.source = stored.source or stored.playlist_name is null) as renamed,
    case
        when staged.entries = stored.entries then 1
        else len(list_intersect(staged.entries, stored.entries)) / list_unique(stored.entries)::double
    end as kept,
    staged.counted_as_empty
from duckpl_tmp_staged_playlists as staged
left join duckpl_store.playlists as stored on staged.playlist_id = stored.playlist_id
