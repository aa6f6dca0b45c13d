-- What ranking needs to know of every candidate, in few and narrow columns.
create or replace {{ table }} {{ store }}charts as
with placed as (
    select
        track_key,
        row_number() over (order by popularity desc, track_id asc)::integer as place,
        song_key,
        artist_key
    from {{ store }}tracks
)

select
    *,
    place in (select min(releases.place) from placed as releases group by releases.song_key) as is_top_release
from placed
order by track_key asc;

-- How far down the charts each next artist first appears. With enough artists above a place,
-- `fill` needs nothing below it, whatever is capped or filtered out.
create or replace {{ table }} {{ store }}debuts as
select
    min(place) as place,
    row_number() over (order by min(place) asc) as artists
from {{ store }}charts
where is_top_release
group by coalesce(artist_key, -track_key)
order by artists asc;
