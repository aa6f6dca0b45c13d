-- The stored playlists of the given sources that the files no longer hold.
select
    stored.playlist_key,
    stored.playlist_id
from duckpl_store.playlists as stored
anti join duckpl_tmp_compared as compared on stored.playlist_id = compared.playlist_id and compared.has_tracks
where list_contains($sources::varchar[], stored.source) and starts_with(stored.playlist_id, concat($prefix::varchar))
