{% from "lib/playlists.sql" import join_playlists, tracks_of with context %}
-- The tracks of the stored playlists that `queries` continue, as seeds.
with owners as (
    select
        query_key,
        own_key as playlist_key
    from queries
),

held as (
    select
        owners.query_key,
        unnest({{ tracks_of("playlists") }}) as track_key,
        generate_subscripts({{ tracks_of("playlists") }}, 1) as seed_order
    from owners
    {{ join_playlists("owners") | indent(4) }}
)

select
    held.query_key,
    held.seed_order,
    tracks.track_id as seed
from held
inner join duckpl_store.tracks on held.track_key = tracks.track_key
