{#- A playlist_key sorts as the playlist_id does, and carries the number of distinct tracks:

        slot (27 bits) | room for playlists added later (18 bits) | length (18 bits)

    So neighbours are ranked, and their ties broken, from the postings alone. -#}

{% set lengths = 2 ** 18 %}
{% set room = 2 ** 18 %}

{% macro length_of(playlist_key) -%}
({{ playlist_key }} & {{ lengths - 1 }})
{%- endmacro %}

{% macro slot_of(playlist_key) -%}
({{ playlist_key }} >> 36)::integer
{%- endmacro %}

{#- Joins the stored playlists to `table`. Slots are dense, so the scan filters on them exactly.
    An equality on the sparse key would add a slow Bloom filter to the scan. -#}
{% macro join_playlists(table) -%}
inner join {{ store }}playlists as playlists
    on playlists.slot = {{ slot_of(table ~ ".playlist_key") }}
    and xor(playlists.playlist_key, {{ table }}.playlist_key) = 0
{%- endmacro %}

{#- A playlist's distinct track keys, in order. They are stored as text because DuckDB reads
    single strings from a scan, but unpacks the 2,047 lists around each list that it needs. -#}
{% macro tracks_of(playlists) -%}
string_split({{ playlists }}.track_keys, ',')::integer[]
{%- endmacro %}
