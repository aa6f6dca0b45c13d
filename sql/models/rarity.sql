{#- Kelen's weight of a seed, in units of 2^-24. -#}
(16777216 / (pow(seeds.popularity - 1, 0.4) + 1))::integer
