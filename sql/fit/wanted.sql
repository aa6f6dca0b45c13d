{% from "lib/text.sql" import bare_id %}
-- The tracks and artists among the queries' seeds. A model fitted for those queries alone needs no other lists.
select distinct
    tracks.track_key,
    tracks.artist_key
from duckpl_tmp_query_rows as query_rows
inner join duckpl_store.tracks on tracks.track_id = {{ bare_id("query_rows.seed") }}
