{% from "lib/features.sql" import lift, standardised, variety_bonus %}
{% from "lib/steps.sql" import step with context %}
-- A small neural network, learned by `fit`, turns each candidate's features into its log-odds of
-- being in the playlist.
with {{ step("blend/signals") }},

layers as (
    select
        signals.* exclude (features),
        {{ standardised("signals.features", "network") }} as inputs,
        list_transform(network.weights, lambda weights, i: greatest(list_dot_product(weights, inputs) + network.biases[i], 0)) as hidden,
        {{ lift }} + network.intercept + list_dot_product(hidden, network.outputs) as odds
    from signals
    cross join {{ store }}network as network
)

select
    *,
    if(artist_key is not null and odds = max(odds) over (partition by query_key, artist_key), {{ variety_bonus }}, 0)::double as bonus
from layers
