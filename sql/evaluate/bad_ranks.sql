-- The first query, if any, whose ranks cannot be graded.
select
    'Ranks are whole numbers from 1, each used once in a query, but query ' || query_key || ' has '
    || coalesce(rank::varchar, 'a missing rank') || case when count(*) > 1 then ' more than once.' else '.' end as problem
from duckpl_recommended
group by query_key, rank
having rank is null or rank < 1 or rank <> floor(rank) or count(*) > 1
order by query_key asc, rank asc
limit 1
