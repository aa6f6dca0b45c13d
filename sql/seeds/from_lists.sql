-- One query's seeds. What it excludes is matched along with them, as query -1.
{% for name in ["seeds"] + (["exclude"] if excluding else []) %}
{% if not loop.first %}
union all
{% endif %}
select
    {{ 0 if loop.first else -1 }} as query_key,
    {% if described %}
    unnest({{ name }}, recursive := true),  -- noqa: AL03
    {% else %}
    unnest({{ name }}) as seed,
    {% endif %}
    unnest(range(len({{ name }}))) as seed_order
from request
{% endfor %}
