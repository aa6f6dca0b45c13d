-- For each query of a block: its unknown seeds, and the postings that its known ones lead to.
select
    queries.query_key,
    count(seeds.id) - count(seeds.track_key) as unknown,
    count(seeds.track_key) as known,
    coalesce(sum(seeds.popularity), 0)::bigint as postings
from duckpl_tmp_queries as queries
left join duckpl_tmp_seeds as seeds on queries.query_key = seeds.query_key
where queries.query_key >= $first and queries.query_key < $stop
group by queries.query_key
order by queries.query_key asc
