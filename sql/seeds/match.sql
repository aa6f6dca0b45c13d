{% from "lib/text.sql" import bare_id, fold, song_key, song_name %}
-- One row for each distinct seed in `given`. A seed that the corpus lacks has no track_key, but
-- may have an artist_key.
with cleaned as (
    select
        query_key,
        {{ bare_id("seed") if links else "seed" }} as id,
        {% if described %}
        arg_min({{ bare_id("split_part(artist_id, chr(31), 1)", "artist") }}, seed_order) as artist_id,
        arg_min(split_part(artist_name, chr(31), 1), seed_order) as artist_name,
        arg_min(track_name, seed_order) as track_name,
        {% endif %}
        min(seed_order) as seed_order
    from given
    where seed is not null
    group by all
),

by_id as (
    select
        cleaned.query_key,
        cleaned.seed_order,
        cleaned.id,
        tracks.*
    from {{ store }}tracks as tracks
    right join cleaned on tracks.track_id = cleaned.id
)
{%- if names %},

-- "Artist - Title" is split at its first dash, so a title may hold more.
named as (
    select
        by_id.query_key,
        by_id.seed_order,
        by_id.id,
        {% if described %}
        cleaned.artist_id,
        {% endif %}
        replace(by_id.id, ' – ', ' - ') as label,
        coalesce({{ "cleaned.artist_name, " if described }}label[:nullif(strpos(label, ' - '), 0) - 1]) as artist,
        coalesce({{ "cleaned.track_name, " if described }}label[strpos(label, ' - ') + 3:]) as title
    from by_id
    {% if described %}
    inner join cleaned on by_id.query_key = cleaned.query_key and by_id.id = cleaned.id
    {% endif %}
    where by_id.track_key is null{{ " and artist is not null" if not described }}
),

-- "A, B - Title" may credit two artists, as results do. It then has to name them all.
spellings as (
    select
        *,
        unnest(list_distinct([artist, split_part(artist, ', ', 1)])) as first_artist
    from named
),

found as (
    select
        *,
        1 as preference
    from by_id
    where track_key is not null
    union all by name
    select
        spellings.query_key,
        spellings.seed_order,
        spellings.id,
        tracks.*,
        2 as preference
    from {{ store }}tracks as tracks
    inner join spellings on tracks.song_key = {{ song_key(song_name("spellings.first_artist", "spellings.title")) }}
    where spellings.first_artist = spellings.artist or lower(tracks.artist_names) = lower(spellings.artist)
    {% for column, value in ([("artist_id", "named.artist_id")] if described else []) + [("folded_name", fold("named.artist"))] %}
    union all by name
    select
        named.query_key,
        named.seed_order,
        named.id,
        artists.artist_key,
        artists.artist_id,
        {{ 2 + loop.index }} as preference
    from duckpl_store.artists
    inner join named on artists.{{ column }} = {{ value }}
    {% endfor %}
    union all by name
    select
        query_key,
        seed_order,
        id,
        5 as preference
    from by_id
),

best as (
    select * exclude (preference, artist_id)
    from found
    qualify row_number() over (
        partition by query_key, seed_order order by preference asc, popularity desc, track_id asc, artist_id asc
    ) = 1
)

select * from best
qualify row_number() over (partition by query_key, coalesce(track_id, id) order by seed_order asc) = 1
{%- else %}


select * from by_id
{%- endif %}
