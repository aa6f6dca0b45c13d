{% from "lib/catalogue.sql" import comments, meanings with context %}
-- In a snapshot: the table that `publish` fills.
{% set about = "What to add to each stored playlist, worked out when the snapshot was published." %}
{% set columns = {
    "playlist_id": meanings.playlist_id,
    "playlist_name": meanings.playlist_name,
    "rank": "1 for the best track.",
    "track_id": meanings.track_id,
    "track_name": meanings.track_name,
    "artist_names": meanings.artist_names,
    "score": "The model's score.",
    "support": "How many neighbours hold the track or, for item, how many seeds led to it.",
    "source": "The model that picked it.",
} %}
{% set _ = listed.append(("recommendations", "table", columns | join(", "), about, "from duckpl.recommendations order by playlist_id, rank limit 10")) %}
create table if not exists {{ public }}recommendations (
    playlist_id varchar,
    playlist_name varchar,
    rank bigint,
    track_id varchar,
    track_name varchar,
    artist_names varchar,
    score double,
    support bigint,
    source varchar
);

{{ comments("table", "recommendations", about, columns) }}
