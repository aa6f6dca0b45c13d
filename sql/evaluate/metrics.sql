{% from "lib/steps.sql" import units %}
{% macro ideal_gain(length) -%}
list_sum(list_transform(range(1, {{ length }} + 1), lambda i: {{ units("1 / log2(i + 1)", 50) }}))::double
{%- endmacro %}
-- The metrics of each query in `truth` (distinct tracks), given `recommended`.
-- A track that is recommended twice counts once, at its better rank.
with sizes as (
    select
        truth.query_key,
        {% if cuts %}
        any_value(queries.seeds) as seeds,
        {% endif %}
        count(*) as withheld
    from truth
    {% if cuts %}
    inner join queries on truth.query_key = queries.query_key
    {% endif %}
    group by truth.query_key
),

hits as (
    select
        recommended.query_key,
        min(recommended.rank) as rank
    from recommended
    semi join truth on recommended.query_key = truth.query_key and recommended.track_key = truth.track_key
    group by recommended.query_key, recommended.track_key
),

hidden_artists as (
    select
        truth.query_key,
        credits.artist_key
    from duckpl_store.credits
    inner join truth on credits.track_key = truth.track_key
),

artist_hits as (
    select
        recommended.query_key,
        count(distinct credits.artist_key) as artists
    from recommended
    inner join sizes on recommended.query_key = sizes.query_key and recommended.rank <= sizes.withheld
    inner join duckpl_store.credits on recommended.track_key = credits.track_key
    semi join hidden_artists on recommended.query_key = hidden_artists.query_key and credits.artist_key = hidden_artists.artist_key
    group by recommended.query_key
)

select
    sizes.query_key,
    (count(*) filter (where hits.rank <= sizes.withheld) + 0.25 * coalesce(artist_hits.artists, 0))::double / sizes.withheld as r_precision,
    count(*) filter (where hits.rank <= sizes.withheld)::double / sizes.withheld as track_r_precision,
    {% for suffix, cut in [("", "500")] + ([("_at_seeds", "sizes.seeds"), ("_at_withheld", "sizes.withheld")] if cuts else []) %}
    coalesce(
        sum({{ units("1 / log2(hits.rank + 1)", 50) }}) filter (where hits.rank <= {{ cut }})
        / {{ ideal_gain("least(sizes.withheld, " ~ cut ~ ")") }},
        0
    ) as ndcg{{ suffix }},
    {% if not suffix %}
    coalesce((min(hits.rank) filter (where hits.rank <= 500) - 1) // 10, 51)::bigint as clicks,
    {% endif %}
    count(*) filter (where hits.rank <= least(10, {{ cut }}))::double / 10 as hit_rate{{ suffix }},
    count(hits.rank){{ " filter (where hits.rank <= " ~ cut ~ ")" if suffix }}::double / sizes.withheld as recall{{ suffix }}{{ "," if not loop.last }}
    {% endfor %}
from sizes
left join hits on sizes.query_key = hits.query_key
left join artist_hits on sizes.query_key = artist_hits.query_key
group by sizes.query_key, sizes.withheld, artist_hits.artists{{ ", sizes.seeds" if cuts }}
