{% from "lib/steps.sql" import per_query, step, units with context %}
-- Each neighbour votes with its similarity, as a share of all the neighbours' similarity.
-- Rounding 1 / sqrt(length), and not the whole similarity, keeps equal sums equal.
with {{ step("recommend/neighbours") }}

select
    query_key,
    playlist_key,
    shared * {{ units("1 / sqrt(length)", 52) }} as weight,
    sum(weight) over ({{ per_query() }})::double as total
from neighbours
