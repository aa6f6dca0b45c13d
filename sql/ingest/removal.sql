-- The playlists that `remove` was asked for. None arrives.
create temp table duckpl_tmp_leaving as
select
    playlist_key,
    playlist_id
from duckpl_store.playlists
where playlist_id in (select unnest($ids::varchar[])) or list_contains($sources::varchar[], source);

create temp table duckpl_tmp_arriving as
select
    * exclude (slot, playlist_key),
    0 as length
from duckpl_store.playlists
where false;
