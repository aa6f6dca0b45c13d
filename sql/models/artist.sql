{% from "lib/steps.sql" import per_query, units with context %}
-- Each unknown song by a known artist votes for that artist's tracks, by their popularity
-- next to the artist's most popular.
with strangers as (
    select
        seeds.query_key,
        seeds.seed_order,
        seeds.artist_key,
        count(*) over ({{ per_query() }}) * {{ 2 ** 40 }}::double as total
    from seeds
    semi join by_artist on seeds.query_key = by_artist.query_key
    where seeds.track_key is null and seeds.artist_key is not null
)

select
    strangers.query_key,
    strangers.seed_order,
    tracks.track_key,
    {{ units("tracks.popularity::double / max(tracks.popularity) over (partition by strangers.artist_key)") }} as weight,
    strangers.total
from duckpl_store.credits
inner join strangers on credits.artist_key = strangers.artist_key
inner join {{ store }}tracks as tracks on credits.track_key = tracks.track_key
