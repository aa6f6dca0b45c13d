"""The one shape that every reader yields."""

from dataclasses import dataclass
from enum import StrEnum

import duckdb
import pyarrow as pa

ARTIST_SEPARATOR = "\x1f"

SHAPE = pa.schema(
    [
        ("playlist_id", pa.string()),
        ("playlist_name", pa.string()),
        ("position", pa.int64()),  # null: row order is the order
        ("track_id", pa.string()),  # as the file has it; null for a track known by name only
        ("track_name", pa.string()),
        ("artist_id", pa.string()),  # several artists are joined by ARTIST_SEPARATOR
        ("artist_name", pa.string()),
        ("album_id", pa.string()),
        ("skip", pa.string()),  # a Skip, on a row that holds no track to store
    ]
)


class Skip(StrEnum):
    """Why a row holds no track to store."""

    NO_PLAYLIST_ID = "no_playlist_id"
    NO_TRACK_ID = "no_track_id"
    EPISODE = "episode"
    LOCAL_FILE = "local_file"
    EMPTY_PLAYLIST = "empty_playlist"  # one row stands for the playlist, with its id and name
    REPEATED_PLAYLIST = "repeated_playlist"  # an earlier file holds this playlist
    TITLE = "title"  # the row only names a playlist whose tracks are in another file


@dataclass(frozen=True)
class Part:
    """Rows from one file or table. A large file may come as several parts, in order."""

    file: str
    """Where the rows come from, as messages should name it."""

    rows: pa.Table | duckdb.DuckDBPyRelation
    """A table in SHAPE or, for Parquet, a lazy relation in SHAPE plus `row_number`, scanned in place."""

    source: str | None = None
    """The absolute path or pattern that the user gave; None for a table in memory."""
