select distinct source from duckpl_store.playlists
order by source asc
