{% from "lib/features.sql" import standardised %}
{% from "lib/steps.sql" import units %}
-- The examples as the network sees them, in a fixed order and with a mean weight of 1.
select
    {{ standardised("examples.features", "network") }} as inputs,
    examples.is_right,
    examples.weight / (sum({{ units("examples.weight") }}) over ()::double / count(*) over () / {{ 2 ** 40 }}) as weight
from duckpl_tmp_examples as examples
cross join {{ store }}network as network
order by examples.query_key asc, examples.place asc
