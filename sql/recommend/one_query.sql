{% from "lib/steps.sql" import step with context %}
{% set seed_list = "struct(seed varchar, track_name varchar, artist_id varchar, artist_name varchar)[]" if described else "varchar[]" %}
-- One query: its arguments, its seeds, then the job that is asked of them.
with request as (
    {% if macro %}
    select * from query_table(request_table)
    {% else %}
    select
        $seeds::{{ seed_list }} as seeds,
        {% if excluding %}
        $exclude::{{ seed_list }} as exclude,
        {% endif %}
        {{ "$title" if titles else "null" }}::varchar as title,
        {{ "$own_key" if stored else "null" }}::bigint as own_key
    {% endif %}
),

queries as (
    select
        0 as query_key,
        title,
        own_key
    from request
),

{{ step("seeds/from_lists", "given") }},

{{ step("seeds/match", "matched") }},

{% include "seeds/split.sql" %},

{{ step(job, "answer") }}

select
    {{ "* exclude (query_key, track_key)" if job == "recommend/ranking" else "*" }}
    {%- if not macro %},
    (select count(*) - count(seeds.track_key) from seeds) as unknown_seeds
    {%- endif %}

from answer
{% if macro and job != "seeds/shown" %}
-- An error in a branch of its own is never optimised away.
union all by name
select error('duckpl: nothing to go on. No seed is in this database; find tracks with duckpl.search_tracks(text).')::bigint as rank
from seeds
having
    count({{ "seeds.track_key" if job == "recommend/similar" else "coalesce(seeds.track_key, seeds.artist_key)" }}) = 0
    {%- if by_title %} and not exists (from title_scores){% endif %}
    {%- if fill and job == "recommend/ranking" %} and not fill{% endif %}

{% if job == "explain/parts" %}
union all by name
select error('duckpl: the track to explain is not in this database.')::bigint as rank
where not exists (from excluded where excluded.track_key is not null)
{% endif %}
{% endif %}
order by rank asc
