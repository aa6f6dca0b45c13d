{% from "lib/steps.sql" import query_key with context %}
-- A track's score is its share of the votes.
select
    {{ query_key("votes") }},
    track_key,
    sum(weight)::double / any_value(total) as score,
    count(*) as support
from votes
group by all
