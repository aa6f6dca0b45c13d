select
    queries.query_id,
    answers.* exclude (query_key, track_key)
from answers
inner join {{ "queries" if macro else "duckpl_tmp_queries" }} as queries on answers.query_key = queries.query_key
{% if not macro %}
where queries.query_key >= $first and queries.query_key < $stop
{% endif %}
order by answers.query_key asc, answers.rank asc
