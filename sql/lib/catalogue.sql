{#- Defines a public view or macro with its comments, and notes it for duckpl.help. -#}

{% macro quoted(text) -%}
'{{ text | replace("'", "''") }}'
{%- endmacro %}

{% macro comments(kind, name, about, columns) %}
comment on {{ kind }} {{ public }}{{ name }} is {{ quoted(about) }};
{% for column, meaning in columns.items() %}
comment on column {{ public }}{{ name }}.{{ column }} is {{ quoted(meaning) }};
{% endfor %}
{% endmacro %}

{% macro view(name, about, example, columns) %}
{% set _ = listed.append((name, "view", columns | join(", "), about, example)) %}
create or replace view {{ public }}{{ name }} as
{{ caller() | trim }};
{{ comments("view", name, about, columns) }}
{% endmacro %}

{% macro table_macro(name, parameters, about, example) %}
{% set _ = listed.append((name, "macro", parameters, about, example)) %}
create or replace macro {{ public }}{{ name }}({{ parameters }}) as table
{{ caller() | trim }};
{{ comments("macro table", name, about, {}) }}
{% endmacro %}

{% set meanings = {
    "track_id": "The track's id. For Spotify, the bare id.",
    "track_name": "The track's title, if known.",
    "artist_names": "The names of the track's artists, joined by commas.",
    "artist_id": "The artist's id.",
    "artist_name": "The artist's name, if known.",
    "playlist_id": "The playlist's id.",
    "playlist_name": "The playlist's title, if known.",
} %}
