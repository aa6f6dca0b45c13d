{% from "lib/steps.sql" import per_query, query_key, step with context %}
{% macro identity(table) -%}
{% if macro %}(case when all_versions then {{ table }}.track_key::ubigint else {{ table }}.song_key end){% else %}{{ table }}.{{ "track_key" if all_versions else "song_key" }}{% endif %}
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

-- Tracks go by `points`, which is the score to 11 decimals, and then by their place in the charts.
allowed as (
    select
        candidates.*,
        {{ identity("charts") }} as song,
        charts.artist_key,
        charts.is_top_release,
        {{ "case when candidates.source = 'popular' then -1 else (candidates.score * 1e11)::bigint end" if fill else "(candidates.score * 1e11)::bigint" }} as points,
        charts.place
    from {{ store }}charts as charts
    inner join candidates on charts.track_key = candidates.track_key
    {% if single %}
    anti join matched on {{ identity("charts") }} = {{ identity("matched") }}  -- seeds and exclusions alike
    {% else %}
    anti join seeds on candidates.query_key = seeds.query_key and {{ identity("charts") }} = {{ identity("seeds") }}
    {% if excluding %}
    anti join excluded on {{ identity("charts") }} = {{ identity("excluded") }}
    {% endif %}
    {% endif %}
),

{% set pruning = not single and not capping %}
{% if pruning %}
-- Once n different songs have this many points, no track with fewer can make the list.
bars as (
    select
        query_key,
        max(points, least({{ n }}, 100000))[{{ n }}] as points
    from allowed
    where is_top_release
    group by query_key
),

{% endif %}
-- One number for the whole order, so that DuckDB needs no sort to find the best.
contenders as (
    select
        allowed.*,
        allowed.points::hugeint * {{ 2 ** 32 }} - allowed.place as merit
    from allowed
    {% if pruning %}
    left join bars on allowed.query_key = bars.query_key
    where allowed.points >= coalesce(bars.points, -1)
    {% endif %}
),

songs as (
    {% if fill or not all_versions %}
    select
        {{ query_key("contenders") }},
        {% for column in ["track_key", "score", "support", "source"] + (["artist_key"] if capping else []) %}
        arg_max(contenders.{{ column }}, contenders.merit) as {{ column }},
        {% endfor %}
        max(contenders.merit) as merit
    from contenders
    group by {{ "contenders.query_key, " if not single }}contenders.song
    {% else %}
    select * from contenders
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
