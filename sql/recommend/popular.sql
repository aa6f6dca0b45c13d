-- The most popular tracks, for each query: enough to leave n after every filter.
with needed as (
    select
        queries.query_key,
        {{ n }} + (select count(*) from seeds where seeds.query_key = queries.query_key)
        {{ "+ (select count(*) from excluded)" if excluding }} as artists
    from queries
),

deepest as (
    select coalesce(max(levels.popularity), 0) as popularity
    from {{ store }}popularity_levels as levels
    where levels.artists >= (select max(needed.artists) from needed)
)

select
    queries.query_key,
    tracks.track_key,
    0::double as score,
    0 as support
from {{ store }}tracks as tracks
cross join queries
where tracks.popularity >= (select deepest.popularity from deepest){{ " and fill" if macro }}
