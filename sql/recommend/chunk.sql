{% from "lib/steps.sql" import step with context %}
-- One job for a few queries of a batch: few enough that their hash tables stay in the CPU's cache.
with queries as (
    select * from duckpl_tmp_queries
    where query_key >= $first and query_key < $stop
),

seeds as (
    select * from duckpl_tmp_seeds
    where query_key >= $first and query_key < $stop
),
{% if excluding %}

excluded as (select * from duckpl_tmp_excluded),
{% endif %}

{{ step(job, "answer") }}

{% if labelled %}
{% include "recommend/labelled.sql" %}
{% else %}
select * from answer
{% endif %}
