{% from "lib/steps.sql" import step with context %}
-- Grades one chunk of queries for one setting.
insert into duckpl_tmp_grades by name
with queries as (select * from duckpl_tmp_queries where query_key >= $first and query_key < $stop),

truth as (select * from duckpl_tmp_truth where query_key >= $first and query_key < $stop),

recommended as (select * from duckpl_tmp_recommended),

{{ step("evaluate/metrics") }}

select
    $setting as setting,
    *
from metrics;
{% if covering %}

-- Which tracks were recommended at all, for catalogue coverage.
insert into duckpl_tmp_covered
select distinct
    categories.category,
    recommended.track_key
from duckpl_tmp_recommended as recommended
inner join duckpl_tmp_categories as categories on recommended.query_key = categories.query_key
anti join duckpl_tmp_covered as covered on categories.category = covered.category and recommended.track_key = covered.track_key;
{% endif %}
