-- What ranking needs to know of every candidate, in few and narrow columns.
create or replace {{ table }} {{ store }}charts as
select
    track_key,
    row_number() over (order by popularity desc, track_id asc)::integer as place,
    song_key,
    artist_key
from {{ store }}tracks
order by track_key asc;

-- How far down the charts each next artist first appears. With enough artists above a place,
-- `fill` needs nothing below it, whatever is capped or filtered out.
create or replace {{ table }} {{ store }}debuts as
with songs as (
    select
        arg_min(coalesce(artist_key, -track_key), place) as artist_key,
        min(place) as place
    from {{ store }}charts
    group by song_key
)

select
    min(place) as place,
    row_number() over (order by min(place) asc) as artists
from songs
group by artist_key
order by artists asc;
