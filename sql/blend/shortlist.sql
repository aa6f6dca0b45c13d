{% from "lib/steps.sql" import per_query, query_key, same_query, step, units with context %}
{% from "lib/playlists.sql" import join_playlists, tracks_of with context %}
-- About a thousand candidates for each query, from four sources of votes.
with {{ step("recommend/neighbours", k=200) }},
{% if titles %}

{{ step("models/title", "like_titled", k=100) }},
{% endif %}

voters as (
    select
        query_key,
        playlist_key,
        {{ units("closeness", 24) }} as strength,
        {{ units("strength / sum(strength) over (" ~ per_query() ~ ")::double", 44) }} as by_neighbours,
        0 as by_title
    from neighbours
    {% if titles %}
    union all by name
    -- A title that few playlists share says less.
    select
        query_key,
        playlist_key,
        0 as by_neighbours,
        {{ units("weight / total * (1 - 10.0 / (10 + count(*) over (" ~ per_query() ~ ")))", 44) }} as by_title
    from like_titled
    {% endif %}
),

-- Every vote is a whole number of 2^-44ths. Doubles sum these exactly, and faster than integers.
votes as (
    select
        voters.query_key,
        unnest({{ tracks_of("playlists") }}) as track_key,
        nullif(voters.by_neighbours, 0) as by_neighbours,
        voters.by_title
    from voters
    {{ join_playlists("voters") | indent(4) }}
    union all by name
    select
        clues.query_key,
        lists.other as track_key,
        lists.weight * clues.share as by_tracks,
        lists.weight * clues.last_share as by_last_tracks
    from {{ store }}similar_tracks as lists
    inner join clues on lists.item = clues.track_key
    union all by name
    select
        clues.query_key,
        lists.other as track_key,
        lists.weight * clues.share as by_artists
    from {{ store }}artist_tracks as lists
    inner join clues on lists.item = clues.artist_key
),

tallies as (
    select
        {{ query_key("votes") }},
        votes.track_key,
        {% for source in ("by_neighbours", "by_tracks", "by_last_tracks", "by_artists", "by_title") %}
        coalesce(sum(votes.{{ source }}::double), 0) / {{ 2 ** 44 }} as {{ source }},
        {% endfor %}
        count(votes.by_neighbours) as support,
        count(votes.by_tracks) as seeds_reached
    from votes
    group by all
),

peaks as (
    select
        {{ query_key("tallies") }},
        {% for source in ("by_neighbours", "by_tracks", "by_artists", "by_title") %}
        greatest(max({{ source }}), 1e-9) as {{ source }}{{ "," if not loop.last }}
        {% endfor %}
    from tallies
    group by all
),

agreed as (
    select
        tallies.*,
        tallies.by_neighbours / peaks.by_neighbours + tallies.by_tracks / peaks.by_tracks
        + tallies.by_artists / peaks.by_artists + 0.3 * tallies.by_title / peaks.by_title as consensus
    from tallies
    inner join peaks on {{ same_query("tallies", "peaks") }}
    anti join clues on {{ same_query("tallies", "clues") }} and tallies.track_key = clues.track_key
),

-- Ties at the cut all stay, so that the list does not depend on the order of keys.
cuts as (
    select
        {{ query_key("agreed") }},
        max(consensus, 1000)[-1] as consensus
    from agreed
    group by all
)

select agreed.* from agreed
inner join cuts on {{ same_query("agreed", "cuts") }}
where agreed.consensus >= cuts.consensus
