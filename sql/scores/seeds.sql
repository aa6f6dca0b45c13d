{% from "lib/steps.sql" import step with context %}
-- For models in which seeds vote.
with {{ step("models/" ~ model, "votes") }}

{% include "scores/tally.sql" %}
