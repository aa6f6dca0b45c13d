{% from "lib/steps.sql" import nested_step, step with context %}
-- The parts of one track's score, which add up to it. The track is matched as query -1.
with {% include "recommend/evidence.sql" %},

subject as (select * from excluded),

{{ step("explain/" ~ voters, "model_parts") }},
{% if by_title %}

{{ nested_step("explain/playlists", "title_parts", model="title", k=title_k) }},
{% endif %}

{{ nested_step("explain/seeds", "artist_parts", model="artist") }},

parts as (
    select
        null::varchar[] as shared_seeds,
        null::varchar as shared_names
    where false
    {% for table in ["model_parts", "artist_parts"] + (["title_parts"] if by_title else []) %}
    union all by name
    select * from {{ table }}
    {% endfor %}
)

select
    row_number() over (order by round(contribution, 11) desc, id asc) as rank,
    kind,
    id,
    name,
    shared_seeds,
    shared_names,
    contribution
from parts
