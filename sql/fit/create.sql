-- What `fit` fills. The tables exist from the start, because stored macros name them.
{% for name in ("similar_tracks", "similar_artists", "artist_tracks") %}
create or replace {{ table }} {{ store }}{{ name }} (item integer, rank smallint, other integer, weight integer);
{% endfor %}
