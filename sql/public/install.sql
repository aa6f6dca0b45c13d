{#- The catalog is named because, in a file called duckpl.duckdb, `duckpl.x` is ambiguous. -#}
{% set public = '"' ~ catalog | replace('"', '""') ~ '".duckpl.' %}
{% set listed = [] %}
{% from "lib/catalogue.sql" import quoted, view with context %}
create schema if not exists {{ public[:-1] }};

{% include "public/checks.sql" %}

{% include "public/pipelines.sql" %}

{% include "public/macros.sql" %}

{% include "public/views.sql" %}

{% include "public/dashboards.sql" %}

{% if published %}
{% include "public/recommendations.sql" %}
{% endif %}

{% call view("help", "This list. To read it whole in the DuckDB CLI, type .mode line first.", "from duckpl.help where kind = 'macro'", {
    "name": "The name in the schema duckpl.",
    "kind": "macro, view or table.",
    "description": "What it is for.",
    "example": "A statement that runs as it stands.",
    "takes": "A macro's parameters with their defaults, or a view's columns.",
}) %}
select * from (
    values
    {% for name, kind, takes, about, example in listed %}
    ('{{ name }}', '{{ kind }}', {{ quoted(about) }}, {{ quoted(example) }}, {{ quoted(takes) }}){{ "," if not loop.last }}
    {% endfor %}
) as entries (name, kind, description, example, takes)
{% endcall %}

update duckpl_store.meta set macros = $digest;
