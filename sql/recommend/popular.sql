-- The most popular tracks, for each query: enough to leave n after every filter. That takes as many
-- songs as may be filtered out, plus n. Under a cap it takes as many artists.
with needed as (
    select
        {{ n }} + (select coalesce(max(seeds), 0) from (select count(*) as seeds from seeds group by query_key))
        {{ "+ (select count(*) from excluded) " if excluding }}as amount
),

deepest as (
    select coalesce(min(debuts.place), {{ 2 ** 31 - 1 }}) as place
    from {{ store }}debuts as debuts
    inner join needed on debuts.{{ "artists" if capping else "songs" }} >= needed.amount
)

select
    queries.query_key,
    charts.track_key,
    0::double as score,
    0 as support
from {{ store }}charts as charts
cross join queries
where charts.place <= (select deepest.place from deepest){{ " and fill" if macro }}
