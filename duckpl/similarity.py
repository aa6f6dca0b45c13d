"""Fits the tables of similar tracks and artists."""

from dataclasses import dataclass

from duckpl.progress import progress_bar
from duckpl.session import Session

PAIRS = 8_000_000  # worked out at a time


@dataclass(frozen=True)
class Lists:
    """A table that lists, for each of the `items`, the most similar `others`."""

    target: str
    items: str
    others: str
    sample: int
    """Playlists that an item's list is worked out from, roughly and at most."""
    longest: int
    per_playlist: int
    """A list has this many entries for each playlist that holds its item, up to `longest`."""


SIMILAR_TRACKS = Lists("similar_tracks", "tracks", "tracks", sample=500, longest=300, per_playlist=100)
SIMILAR_ARTISTS = Lists("similar_artists", "artists", "artists", sample=500, longest=100, per_playlist=100)
ARTIST_TRACKS = Lists("artist_tracks", "artists", "tracks", sample=500, longest=200, per_playlist=100)


def fit_lists(db: Session, tables: list[Lists], store: str, seeds_only: bool, progress: bool | None) -> None:
    """Fill empty tables. With `seeds_only`, only the seeds in `duckpl_tmp_query_rows` get lists."""
    kinds = sorted({kind for lists in tables for kind in (lists.items, lists.others)})
    db.keep("baskets", "fit/baskets", store=store, with_artists="artists" in kinds)
    for kind in kinds:
        db.keep(f"{kind}_counts", "fit/counts", items=kind)
    if seeds_only:
        db.keep("wanted", "fit/wanted")
    for lists in tables:
        db.keep("samples", "fit/samples", seeds_only=seeds_only, **vars(lists))
        runs = db.rows("fit/ranges", {"pairs": PAIRS})
        with progress_bar(f"Fitting {lists.target.replace('_', ' ')}", len(runs), progress) as advance:
            for run in runs:
                db.run("fit/similar", run, store=store, **vars(lists))
                advance(1)
