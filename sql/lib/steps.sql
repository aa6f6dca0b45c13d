{#- How steps join into a pipeline. With `single`, a pipeline serves one query; otherwise many. -#}

{#- The template at `path` as CTEs: its own, then its last select, named after its file unless `name`
    is given. Pipelines are one flat list, because DuckDB 1.4's memory multiplies with each nested WITH. -#}
{% macro step(path, name=none) -%}
{% set model, k = kwargs.get("model", model), kwargs.get("k", k) %}
{% set sql %}
{{ "\n" }}{% include path ~ ".sql" %}
{% endset %}
{% set before, last = sql.split("\nselect", 1) %}
{% set about, has_ctes, ctes = (before ~ "\n").partition("\nwith ") %}
{% set ctes, _, remark = ctes.rpartition(")\n\n") %}
{% if has_ctes %}
{{ ctes }}),

{% endif %}
{% for comment in (about, remark) if comment | trim %}
{{ comment | trim }}
{% endfor %}
{{ name or path.split("/")[-1] }} as (
    select{{ last.rstrip() | indent(4) }}
)
{%- endmacro %}

{#- A step in a scope of its own, for a pipeline that has it already under another `model`, `k` or `lane`. -#}
{% macro nested_step(path, name, lane=0) -%}
{% set model, k = kwargs.get("model", model), kwargs.get("k", k) %}
{{ name }} as (
{% filter trim("\n") %}{% filter indent(4, true) %}{% include path ~ ".sql" %}{% endfilter %}{% endfilter %}

)
{%- endmacro %}

{#- The query that a row of `table` belongs to. A constant keeps it out of hash tables. -#}
{% macro query_key(table) -%}
{{ "0" if single else table ~ ".query_key" }} as query_key
{%- endmacro %}

{#- The join condition that two rows belong to one query. -#}
{% macro same_query(left, right) -%}
{{ "true" if single else left ~ ".query_key = " ~ right ~ ".query_key" }}
{%- endmacro %}

{#- The window over one query's rows. -#}
{% macro per_query() -%}
{{ "" if single else "partition by query_key" }}
{%- endmacro %}

{#- Keeps each query's `count` rows with the highest `value`; ties go to the lowest `key`.
    The window has one sort key, so that DuckDB plans a top-n aggregate instead of a full sort. -#}
{% macro top(count, value, key) -%}
{% if single -%}
order by {{ value }} desc, {{ key }} asc
limit {{ count }}
{%- else -%}
qualify row_number() over (partition by query_key order by (-{{ value }}, {{ key }}) asc) <= {{ count }}
{%- endif %}
{%- endmacro %}

{#- A number as a whole count of tiny units. A parallel sum of doubles depends on the order of
    rows, and a sum of integers does not. -#}
{% macro units(value, bits=40) -%}
({{ value }} * {{ 2 ** bits }})::bigint
{%- endmacro %}
