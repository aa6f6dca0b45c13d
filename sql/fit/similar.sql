{% from "lib/steps.sql" import units %}
-- The most similar tracks of a run of items:
--   S(i, j) = sum over playlists v holding both of |v|^-0.5, over (f_i + 3)^0.7 * (f_j + 3)^0.2
insert into {{ store }}{{ target }}
with samples as (
    select * from duckpl_tmp_samples
    where item between $first and $last
),

-- What holds for all of an item's list. A sample stands in for all the item's playlists.
lists as (
    select
        samples.item,
        counts.playlists::double / count(*) / pow(counts.playlists + 3, 0.7) as scale,
        least({{ longest }}, {{ per_playlist }} * counts.playlists) as length
    from samples
    inner join duckpl_tmp_{{ items }}_counts as counts on samples.item = counts.item
    group by samples.item, counts.playlists
),

pairs as (
    select
        samples.item,
        {{ units("1 / sqrt(samples.size)", 20) }}::integer as weight,
        unnest(baskets.tracks) as other
    from duckpl_tmp_baskets as baskets
    inner join samples on baskets.basket = samples.basket
),

together as (
    select
        item,
        other,
        sum(weight)::double as weight
    from pairs
    {% if items == "tracks" %}
    where item <> other
    {% endif %}
    group by item, other
),

-- `place` is the order of ids. Unlike keys, it does not depend on the order of ingests.
ranked as (
    select
        together.item,
        together.other,
        together.weight / pow(counts.playlists + 3, 0.2) as strength,
        row_number() over (partition by together.item order by strength desc, counts.place asc) as rank
    from together
    inner join duckpl_tmp_tracks_counts as counts on together.other = counts.item
    qualify rank <= {{ longest }}
)

select
    ranked.item,
    ranked.rank,
    ranked.other,
    greatest(ranked.strength * lists.scale * {{ 2 ** 4 }}, 1) as weight  -- from units of 2^-20 to 2^-24
from ranked
inner join lists on ranked.item = lists.item
where ranked.rank <= lists.length
order by ranked.item asc, ranked.rank asc
