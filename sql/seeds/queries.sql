-- One row for each query of a table.
select
    query_key,
    any_value(query_id) as query_id,
    arg_min(title, seed_order) as title,
    null::bigint as own_key,
    count(seed) as seeds
from {{ query_rows }}
group by query_key
order by query_key asc
