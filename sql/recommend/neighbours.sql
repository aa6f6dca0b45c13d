{% from "lib/steps.sql" import query_key, same_query, top, units with context %}
{% from "lib/playlists.sql" import length_of %}
{% set seed_weights = {"rarity": units("1 / (pow(seeds.popularity - 1, 0.4) + 1)", 24)} %}
-- The k playlists most like each query, by cosine over track sets.
{% if swept %}
-- They were found once, for the largest k of the sweep.
select * exclude (nearness) from duckpl_tmp_nearest
where nearness <= {{ k }}
{% elif apart %}
{% include "recommend/neighbours_apart.sql" %}
{% else %}
with overlap as (
    select
        {{ query_key("seeds") }},
        postings.playlist_key,
        {{ "sum(" ~ seed_weights[seed_weight] ~ ")::bigint" if seed_weight else "count(*)" }} as shared
    from {{ store }}postings as postings
    inner join seeds on postings.track_key = seeds.track_key
    group by all
),

-- The square of the cosine, less the query's own length. Unlike a square root, it keeps ties exact.
compared as (
    select
        overlap.*,
        overlap.shared::double * overlap.shared / {{ length_of("overlap.playlist_key") }} as closeness
    from overlap
    {% if stored %}
    anti join queries on {{ same_query("overlap", "queries") }} and overlap.playlist_key = queries.own_key
    {% endif %}
)

select
    *,
    {{ length_of("playlist_key") }} as length
from compared
{{ top(k, "closeness", "playlist_key") }}
{% endif %}
