"""Runs a job over many queries, a few at a time, so that memory stays flat."""

from collections.abc import Iterator
from dataclasses import dataclass

from duckpl.request import Request
from duckpl.session import Session

BLOCK = 4096  # queries whose seeds are matched together
ROWS = 3_000_000  # rows that one chunk may aggregate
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
            rows = 0
            for query in self.db.rows("seeds/block_load", block):
                self.unknown_seeds += query["unknown"]
                if rows >= ROWS:
                    yield self.request | Request({"first": first, "stop": query["query_key"]})
                    first, rows = query["query_key"], 0
                rows += self._rows(query["known"], query["postings"])
            yield self.request | Request({"first": first, "stop": block["stop"]})

    def _rows(self, seeds: int, postings: int) -> int:
        """Roughly how many rows a query makes the pipeline handle."""
        values, structure = self.request.values, self.request.structure
        rows = 4 * min(values["n"], ROWS) if structure.get("fill") else 0
        if structure["voters"] in ("seeds", "nobody"):
            return rows + 2000 + 300 * seeds
        return rows + 2000 + postings + min(values["k"] or 500, postings) * PLAYLIST_LENGTH
