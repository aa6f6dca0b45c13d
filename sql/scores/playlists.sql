{% from "lib/steps.sql" import step with context %}
{% from "lib/playlists.sql" import join_playlists, tracks_of with context %}
-- For models in which playlists vote: each votes for every track that it holds.
with {{ step("models/" ~ model, "voters") }},

votes as (
    select
        voters.query_key,
        voters.weight,
        voters.total,
        unnest({{ tracks_of("playlists") }}) as track_key
    from voters
    {{ join_playlists("voters") | indent(4) }}
)

{% include "scores/tally.sql" %}
