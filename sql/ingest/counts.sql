select
    count(*) filter (where outcome = 'added') as added,
    count(*) filter (where outcome = 'replaced') as replaced,
    count(*) filter (where outcome = 'unchanged') as unchanged,
    count(*) filter (where outcome = 'empty' and not renamed and counted_as_empty is not true) as uncounted_empty,
    (select count(*) from duckpl_tmp_gone) as removed,
    (
        select count(*) from duckpl_store.playlists
        where list_contains($sources::varchar[], playlists.source) and starts_with(playlists.playlist_id, concat($prefix::varchar))
    ) as stored_before
from duckpl_tmp_compared
