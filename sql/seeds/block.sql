{% from "lib/steps.sql" import step with context %}
-- Matches the seeds of a block of queries. Each lookup scans the tracks, so blocks are large.
with queries as (
    select * from duckpl_tmp_queries
    where query_key >= $first and query_key < $stop
),

{% if stored %}
{{ step("seeds/stored_seeds", "given") }},
{% else %}
given as (
    select * from duckpl_tmp_query_rows
    where query_key >= $first and query_key < $stop
),
{% endif %}

{{ step("seeds/match", "matched") }}

select * from matched
order by query_key asc
