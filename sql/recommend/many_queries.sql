{% from "lib/steps.sql" import step with context %}
-- A whole table of queries in one statement, for the stored macro.
with {{ step("seeds/query_rows", "duckpl_query_rows") }},

request as (select * from query_table(request_table)),

{{ step("seeds/query_faults") }},

{{ step("seeds/queries") }},

given as (
    select * from duckpl_query_rows
    union all by name
    select
        -1 as query_key,
        unnest(exclude) as seed,
        unnest(range(len(exclude))) as seed_order
    from request
),

{{ step("seeds/match", "matched") }},

{% include "seeds/split.sql" %},

{{ step("recommend/ranking", "answer") }},

answers as (
    select * from answer
    union all by name
    select error('duckpl: ' || problem)::bigint as query_key from query_faults
)

{% include "recommend/labelled.sql" %}
