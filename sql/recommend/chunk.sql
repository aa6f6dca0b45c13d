{% from "lib/steps.sql" import nested_step with context %}
-- One job for a few queries of a batch: few enough that memory stays flat. DuckDB gives a small scan,
-- and all that follows from it, to one thread. So the queries are dealt into lanes that run side by side.
with {% for lane in range(lanes) %}
{{ nested_step("recommend/lane", "lane_" ~ lane, lane=lane) }},

{% endfor %}
answers as (
    {% for lane in range(lanes) %}
    {% if not loop.first %}
    union all
    {% endif %}
    select * from lane_{{ lane }}
    {% endfor %}
)

{% if labelled %}
{% include "recommend/labelled.sql" %}
{% else %}
select * from answers
{% endif %}
