{% from "lib/steps.sql" import step with context %}
-- How many popular tracks `fill` offers a query of this block, at most.
with queries as (select 0 as query_key),

seeds as (select * from duckpl_tmp_seeds),
{% if excluding %}

excluded as (select * from duckpl_tmp_excluded),
{% endif %}

{{ step("recommend/popular") }}

select count(*) as tracks from popular
