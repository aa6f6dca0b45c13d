select
    queries.query_id,
    answer.* exclude (query_key, track_key)
from answer
inner join queries on answer.query_key = queries.query_key
order by answer.query_key asc, answer.rank asc
