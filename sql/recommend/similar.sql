{% from "lib/steps.sql" import step with context %}
{% from "lib/playlists.sql" import join_playlists with context %}
-- The k playlists most like the seeds. Seeds that the corpus lacks count in the query's length.
with {{ step("recommend/neighbours") }}

select
    row_number() over (order by neighbours.closeness desc, neighbours.playlist_key asc) as rank,
    playlists.playlist_id,
    playlists.playlist_name,
    neighbours.shared as shared_tracks,
    sqrt(neighbours.closeness / (select count(*) from seeds)) as similarity
from neighbours
{{ join_playlists("neighbours") }}
