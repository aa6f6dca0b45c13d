{% from "lib/steps.sql" import step with context %}
{% set in_lane = "query_key >= $first and query_key < $stop and query_key % " ~ lanes ~ " = " ~ lane %}
-- The job, for one lane of a chunk.
with queries as (
    select * from duckpl_tmp_queries
    where {{ in_lane }}
),

seeds as (
    select * from duckpl_tmp_seeds
    where {{ in_lane }}
),
{% if excluding %}

excluded as (select * from duckpl_tmp_excluded),
{% endif %}

{{ step(job, "answer") }}

select * from answer
