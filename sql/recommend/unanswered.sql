{% from "lib/steps.sql" import same_query with context %}
-- The queries for which the model has found nothing beyond their own seeds.
with news as (
    select scores.query_key from scores
    anti join seeds on {{ same_query("scores", "seeds") }} and scores.track_key = seeds.track_key
)

select queries.* from queries
anti join news on queries.query_key = news.query_key
