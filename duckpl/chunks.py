"""Runs a job over many queries, a few at a time, so that memory stays flat."""

from collections.abc import Iterator
from dataclasses import dataclass

from duckpl.request import Request
from duckpl.session import Session

BLOCK = 4096  # queries whose seeds are matched together
ROWS = 6_000_000  # rows that one chunk may aggregate
WIDE = 40_000  # postings a query, above which queries are quicker apart
PLAYLIST_LENGTH = 100  # roughly, of a neighbour


@dataclass
class Chunks:
    """The chunks of `duckpl_tmp_queries`. Iterating leaves each one's seeds in `duckpl_tmp_seeds`."""

    db: Session
    queries: int
    request: Request
    unknown_seeds: int = 0

    def __iter__(self) -> Iterator[Request]:
        for first in range(0, max(self.queries, 1), BLOCK):
            block = {"first": first, "stop": min(first + BLOCK, self.queries)}
            self.db.keep("seeds", "seeds/block", block, **self.request.structure)
            rows = postings = 0
            for query in self.db.rows("seeds/block_load", block):
                self.unknown_seeds += query["unknown"]
                if rows >= ROWS:
                    yield self._chunk(first, query["query_key"], postings)
                    first, rows, postings = query["query_key"], 0, 0
                rows += self._rows(query["known"], query["postings"])
                postings += query["postings"]
            yield self._chunk(first, block["stop"], postings)

    def _chunk(self, first: int, stop: int, postings: int) -> Request:
        apart = stop - first if self._has_neighbours and postings > WIDE * (stop - first) else 0
        return self.request | Request({"first": first, "stop": stop}, {"apart": apart})

    @property
    def _has_neighbours(self) -> bool:
        return self.request.structure["voters"] in ("playlists", "features")

    def _rows(self, seeds: int, postings: int) -> int:
        """Roughly how many rows a query makes the pipeline handle."""
        values, structure = self.request.values, self.request.structure
        rows = 4 * min(values["n"], ROWS) if structure.get("fill") else 0
        if not self._has_neighbours:
            return rows + 2000 + 300 * seeds
        return rows + 2000 + postings + min(values["k"] or 500, postings) * PLAYLIST_LENGTH
