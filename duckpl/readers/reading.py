"""The state that the files of one call share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from duckpl.readers.files import File
from duckpl.readers.shape import SHAPE, Skip


class Entry(NamedTuple):
    """One item of a playlist that has no id of its own."""

    track_id: str | None = None
    track_name: str | None = None
    artist_name: str | None = None
    skip: Skip | None = None


@dataclass
class Reading:
    """One call's options, and the playlists that it has met so far."""

    con: duckdb.DuckDBPyConnection
    columns: Mapping[str, str]
    seeds: bool = False
    _derived_ids: set[str] = field(default_factory=set)
    _held_ids: set[str] = field(default_factory=set)

    def derive_id(self, wanted: str) -> str:
        """`wanted`, or else the first of `wanted#2`, `wanted#3`... that is still free."""
        playlist_id, count = wanted, 1
        while playlist_id in self._derived_ids:
            count += 1
            playlist_id = f"{wanted}#{count}"
        self._derived_ids.add(playlist_id)
        return playlist_id

    def file_playlist(self, file: File) -> tuple[str, str]:
        """The id and name of the playlist that is a whole file."""
        return self.derive_id(f"file:{file.relative.as_posix()}"), file.stem

    def skip_repeats(self, rows: pa.Table) -> pa.Table:
        """Mark the rows of playlists that an earlier file held."""
        ids = pc.unique(rows["playlist_id"]).drop_null().to_pylist()
        repeated = self._held_ids.intersection(ids)
        self._held_ids.update(ids)
        if not repeated:
            return rows
        is_repeat = pc.is_in(rows["playlist_id"], pa.array(repeated))
        skip = pc.if_else(is_repeat, Skip.REPEATED_PLAYLIST.value, rows["skip"])
        return rows.drop_columns("skip").append_column("skip", skip)


def playlist_rows(playlist_id: str, name: str | None, entries: Sequence[Entry]) -> pa.Table:
    """One playlist in SHAPE."""
    playlist = {"playlist_id": playlist_id, "playlist_name": name or None}
    entries = entries or [Entry(skip=Skip.EMPTY_PLAYLIST)]
    return pa.Table.from_pylist([playlist | entry._asdict() for entry in entries], SHAPE)
