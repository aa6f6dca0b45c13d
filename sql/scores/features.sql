{% from "lib/steps.sql" import step with context %}
-- For models that score features.
with {{ step("models/" ~ model, "scored") }}

select
    query_key,
    track_key,
    odds + bonus as score,
    support
from scored
where odds > 0
