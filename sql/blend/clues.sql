{% from "lib/steps.sql" import per_query, units with context %}
-- The seeds that are known as a track or by their artist. Each has an equal `share` of its query,
-- and a `last_share` that grows toward the end of the list.
with usable as (
    select
        *,
        count(*) over whole as seed_count,
        {{ units("exp((seed_order - max(seed_order) over whole) / 4.0)", 20) }} as lateness
    from seeds
    where track_key is not null or artist_key is not null
    window whole as ({{ per_query() }})
)

select
    query_key,
    track_key,
    artist_key,
    album_id,
    popularity,
    seed_count,
    {{ 2 ** 20 }} // seed_count as share,
    (lateness * {{ 2 ** 20 }} // sum(lateness) over ({{ per_query() }}))::bigint as last_share
from usable
