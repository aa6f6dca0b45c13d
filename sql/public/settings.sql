-- The defaults, as scalar macros. Read from a table they would not be constants, and DuckDB could
-- neither pick a model's pipeline nor plan a top-n.
create or replace macro duckpl_store.ready_model(model) as case coalesce(model::varchar, '{{ default_model }}')
{% for model, k, problem in models %}
    when '{{ model.name }}' then {{ "error('duckpl: " ~ problem ~ "')" if problem else "'" ~ model.name ~ "'" }}
{% endfor %}
    else error('duckpl: there is no model ''' || model || '''. Choose one of {{ models | map(attribute="0.name") | join(", ") }}.')
end;

create or replace macro duckpl_store.default_k(model) as case coalesce(model::varchar, '{{ default_model }}')
{% for model, k, problem in models if k %}
    when '{{ model.name }}' then {{ k }}
{% endfor %}
    else 1
end;
