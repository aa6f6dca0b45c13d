{% from "lib/steps.sql" import step with context %}
{% from "lib/playlists.sql" import join_playlists with context %}
-- A model's neighbours with readable ids.
with {{ step("recommend/neighbours") }}

select
    row_number() over (order by neighbours.closeness desc, neighbours.playlist_key asc) as rank,
    playlists.playlist_id,
    neighbours.* exclude (query_key, playlist_key)
from neighbours
{{ join_playlists("neighbours") }}
