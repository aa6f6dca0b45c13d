{% from "lib/steps.sql" import query_key with context %}
-- Each seed votes for its similar tracks, which `fit` has worked out.
select
    {{ query_key("seeds") }},
    seeds.seed_order,
    similar_tracks.other as track_key,
    similar_tracks.weight,
    {{ 2 ** 24 }}::double as total
from {{ store }}similar_tracks as similar_tracks
inner join seeds on similar_tracks.item = seeds.track_key
