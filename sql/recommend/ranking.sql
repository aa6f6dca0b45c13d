{% from "lib/steps.sql" import per_query, same_query, step with context %}
{% macro identity(table) -%}
{% if macro %}if(all_versions, {{ table }}.track_key::ubigint, {{ table }}.song_key){% else %}{{ table }}.{{ "track_key" if all_versions else "song_key" }}{% endif %}
{%- endmacro %}
{% set best_first = ("source = 'popular' asc, " if fill) ~ "round(score, 11) desc, popularity desc, track_id asc" %}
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

allowed as (
    select
        candidates.*,
        tracks.* exclude (track_key)
    from {{ store }}tracks as tracks
    inner join candidates on tracks.track_key = candidates.track_key
    anti join seeds on {{ same_query("candidates", "seeds") }} and {{ identity("tracks") }} = {{ identity("seeds") }}
    {% if excluding %}
    anti join excluded on {{ identity("tracks") }} = {{ identity("excluded") }}
    {% endif %}
    {% if fill or not all_versions %}
    qualify row_number() over (partition by candidates.query_key, {{ identity("tracks") }} order by {{ best_first }}) = 1
    {% endif %}
),

capped as (
    select * from allowed
    {% if capping %}
    qualify artist_key is null or row_number() over (partition by query_key, artist_key order by {{ best_first }}) <= {{ max_per_artist }}
    {% endif %}
)

select
    query_key,
    row_number() over ({{ per_query() }} order by {{ best_first }}) as rank,
    track_key,
    track_id,
    track_name,
    artist_names,
    score,
    support,
    source
from capped
qualify rank <= {{ n }}
