-- Checks of the public macros' arguments.
create or replace macro duckpl_store.counted(name, value) as case
    when name = 'k' and value::varchar = 'all' then {{ limits.all }}
    when regexp_full_match(value::varchar, '[1-9][0-9]*') then least(try_cast(value::varchar as double), {{ limits.all }})::bigint
    else error('duckpl: ' || name || ' must be a whole number, 1 or more, not ' || coalesce(value::varchar, 'NULL') || '.')
end;

create or replace macro duckpl_store.listed(name, value, most) as case
    when value is not null and try_cast(value as varchar[]) is null
        then error('duckpl: ' || name || ' must be a list, such as [''id1'', ''id2''].')
    when len(try_cast(value as varchar[])) > most
        then error('duckpl: ' || name || ' has more than ' || most || ' entries, which is the limit.')
    else try_cast(value as varchar[])
end;

create or replace macro duckpl_store.neighbours(model, k) as
duckpl_store.counted('k', coalesce(k::varchar, duckpl_store.default_k(model)::varchar));

-- The call of a pipeline. Only checked names, numbers and flags go into its text.
create or replace macro duckpl_store.ranking_call(pipeline, model, k, n, fill, all_versions, max_per_artist, more) as
format(
    'from duckpl_store.{}_{}(''duckpl_request'', {}, {}, {}, {}, {}{})',
    pipeline,
    duckpl_store.ready_model(model),
    duckpl_store.neighbours(model, k),
    duckpl_store.counted('n', n),
    coalesce(fill::boolean, false),
    coalesce(all_versions::boolean, false),
    duckpl_store.counted('max_per_artist', coalesce(max_per_artist::varchar, '{{ limits.all }}')),
    more
);
