{% from "lib/steps.sql" import per_query, query_key, same_query, step with context %}
{% macro identity(table) -%}
{% if macro %}if(all_versions, {{ table }}.track_key::ubigint, {{ table }}.song_key){% else %}{{ table }}.{{ "track_key" if all_versions else "song_key" }}{% endif %}
{%- endmacro %}
-- Each query's n best tracks, from the `queries`, `seeds` and `excluded` tracks before it.
with {% include "recommend/evidence.sql" %},
{% if fill %}

{{ step("recommend/popular") }},
{% endif %}

candidates as (
    {% for table, source, wanted in [
        ("scores", model, true),
        ("title_scores", "title", by_title),
        ("artist_scores", "artist", by_artist),
        ("popular", "popular", fill),
    ] if wanted %}
    {% if not loop.first %}
    union all
    {% endif %}
    select
        *,
        '{{ source }}' as source
    from {{ table }}
    {% endfor %}
),

-- `merit` is the whole order in one number: the score to 11 decimals, then the place in the charts.
allowed as (
    select
        candidates.*,
        {{ identity("charts") }} as song,
        charts.artist_key,
        if(candidates.score > 0, (candidates.score * 1e11)::bigint, -1)::hugeint * {{ 2 ** 32 }} - charts.place as merit
    from {{ store }}charts as charts
    inner join candidates on charts.track_key = candidates.track_key
    anti join seeds on {{ same_query("candidates", "seeds") }} and {{ identity("charts") }} = {{ identity("seeds") }}
    {% if excluding %}
    anti join excluded on {{ identity("charts") }} = {{ identity("excluded") }}
    {% endif %}
),

songs as (
    {% if fill or not all_versions %}
    select
        {{ query_key("allowed") }},
        {% for column in ["track_key", "score", "support", "source"] + (["artist_key"] if capping else []) %}
        arg_max(allowed.{{ column }}, allowed.merit) as {{ column }},
        {% endfor %}
        max(allowed.merit) as merit
    from allowed
    group by {{ "allowed.query_key, " if not single }}allowed.song
    {% else %}
    select * from allowed
    {% endif %}
),

capped as (
    select * from songs
    {% if capping %}
    qualify artist_key is null or row_number() over (partition by query_key, artist_key order by merit desc) <= {{ max_per_artist }}
    {% endif %}
),

ranked as (
    select
        *,
        row_number() over ({{ per_query() }} order by merit desc) as rank
    {% if single %}
    from (select * from capped order by merit desc limit {{ n }})
    {% else %}
    from capped
    qualify rank <= {{ n }}
    {% endif %}
)

select
    ranked.query_key,
    ranked.rank,
    ranked.track_key,
    {% if single or labelled %}
    tracks.track_id,
    tracks.track_name,
    tracks.artist_names,
    {% endif %}
    ranked.score,
    ranked.support,
    ranked.source
from ranked
{% if single or labelled %}
inner join duckpl_store.tracks on ranked.track_key = tracks.track_key
{% endif %}
