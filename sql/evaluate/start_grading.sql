{% from "lib/steps.sql" import step with context %}
-- Empty tables for the grades and the coverage, and each query's category.
create or replace temp table duckpl_tmp_grades as
with queries as (select * from duckpl_tmp_queries),

truth as (select * from duckpl_tmp_truth),

recommended as (select query_key, track_key, 1 as rank from truth),

{{ step("evaluate/metrics") }}

select
    0 as setting,
    *
from metrics
where false;

create or replace temp table duckpl_tmp_covered (category varchar, track_key integer);

create or replace temp table duckpl_tmp_categories as
select
    query_key,
    any_value(category) as category,
    count(*) as withheld,
    count_if(in_training) as in_training
from duckpl_tmp_truth
group by query_key;
