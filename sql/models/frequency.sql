{% from "lib/steps.sql" import step with context %}
-- Each neighbour has one vote.
with {{ step("recommend/neighbours") }}

select
    query_key,
    playlist_key,
    1 as weight,
    1::double as total
from neighbours
