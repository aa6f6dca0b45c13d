{% from "lib/grading.sql" import keyed %}
-- The hidden tracks of each query, and whether the training playlists hold them.
with hidden as (
    select
        queries.query_key,
        held_out.category,
        held_out.hidden_id as track_id
    from duckpl_tmp_held_out as held_out
    inner join duckpl_tmp_queries as queries on held_out.query_id = queries.query_id
)

select distinct
    keyed.query_key,
    keyed.category,
    keyed.track_key,
    keyed.track_key in (select trained.track_key from {{ store }}tracks as trained) as in_training
from ({{ keyed("hidden") }}) as keyed
order by keyed.query_key asc
