{% from "lib/steps.sql" import step with context %}
-- Each query's neighbours for the largest k of a sweep, numbered so that a smaller k can take a prefix.
with {{ step("recommend/neighbours") }}

select
    *,
    row_number() over (partition by query_key order by closeness desc, playlist_key asc) as nearness
from neighbours
