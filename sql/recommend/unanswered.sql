-- The queries for which the model has found nothing beyond their own seeds.
with news as (
    select scores.query_key from scores
    anti join seeds on scores.query_key = seeds.query_key and scores.track_key = seeds.track_key
)

select queries.* from queries
anti join news on queries.query_key = news.query_key
