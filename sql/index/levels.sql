-- For each popularity, how many artists have a song at or above it. `fill` reads no further down the
-- charts than it has to: with enough artists above a level, no cap or filter can need more.
create or replace {{ table }} {{ store }}popularity_levels as
with songs as (
    select
        min(coalesce(artist_key, -track_key)) as artist_key,
        max(popularity) as popularity
    from {{ store }}tracks
    group by song_key
),

artists as (
    select max(popularity) as popularity
    from songs
    group by artist_key
)

select
    popularity,
    sum(count(*)) over (order by popularity desc)::bigint as artists
from artists
group by popularity;
