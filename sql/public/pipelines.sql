-- The pipelines that Python runs, as private macros. The public ones pick among them by name,
-- because a UNION ALL of them would plan every branch on every call.
{% set macro, names, k, n, max_per_artist, queries_table = true, true, "k", "n", "max_per_artist", "queries_table" %}
{% set query_rows, labelled = "duckpl_query_rows", true %}
{% set ranking = "request_table, k, n, fill, all_versions, max_per_artist" %}
{% macro pipeline(name, parameters, job, entry="recommend/one_query", extras=false, excluding=true, described=false) %}
{% set single = entry == "recommend/one_query" %}
{% set titles, by_title, fill, capping, stored, by_artist = extras, extras, extras, extras, extras and single, true %}
{% set model, voters, seed_weight = kwargs.model.name, kwargs.model.voters, kwargs.model.seed_weight %}
create or replace macro duckpl_store.{{ name }}({{ parameters }}) as table
{% include entry ~ ".sql" %};

{% endmacro %}
{% for each in models %}
{{ pipeline("plain_" ~ each.name, ranking, "recommend/ranking", model=each) }}
{{ pipeline("full_" ~ each.name, ranking, "recommend/ranking", extras=true, model=each) }}
{{ pipeline("batch_" ~ each.name, ranking ~ ", queries_table", "recommend/ranking", "recommend/many_queries", extras=true, described=true, model=each) }}
{{ pipeline("explain_" ~ each.name, "request_table, k", "explain/parts", extras=true, model=each) }}
{% endfor %}
{{ pipeline("similar", "request_table, k", "recommend/similar", excluding=false, model=models[0]) }}
{{ pipeline("shown", "request_table", "seeds/shown", excluding=false, model=models[0]) }}
