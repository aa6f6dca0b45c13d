{% from "lib/steps.sql" import per_query, step, units with context %}
-- Rare seeds weigh more in the similarity, and each neighbour's vote is amplified.
with {{ step("recommend/neighbours") }},

-- Votes are measured from the last neighbour that made the cut. If nobody was cut, or all tie,
-- they are measured from zero.
spread as (
    select
        query_key,
        playlist_key,
        sqrt(closeness) as similarity,
        max(similarity) over neighbourhood as highest,
        min(similarity) over neighbourhood as lowest,
        case when count(*) over neighbourhood = {{ k }} and lowest < highest then lowest else 0 end as baseline
    from neighbours
    window neighbourhood as ({{ per_query() }})
)

select
    query_key,
    playlist_key,
    {{ units("pow((similarity - baseline) / highest, 2)", 52) }} as weight,
    sum(weight) over ({{ per_query() }})::double as total
from spread
where similarity > baseline
