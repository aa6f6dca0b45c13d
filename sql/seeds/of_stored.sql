{% from "lib/steps.sql" import step with context %}
-- The request that continues a stored playlist. `matches` counts the playlists that fit its name.
with {{ step("seeds/stored_playlist", "duckpl_found") }},

queries as (
    select
        0 as query_key,
        min(playlist_key) as own_key,
        arg_min(playlist_name, playlist_key) as title,
        count(*) as matches,
        array_to_string(min(playlist_id, 5), ', ') as some_ids
    from duckpl_found
),

{{ step("seeds/stored_seeds", "given") }}

select
    queries.* exclude (query_key),
    (select list(given.seed order by given.seed_order asc) from given) as seeds
from queries
