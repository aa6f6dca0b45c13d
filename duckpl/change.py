"""Works out what an ingest would change, and refuses what it should not. Writes nothing."""

import glob
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from duckpl.errors import ArgumentError, ConflictError
from duckpl.readers import Skip
from duckpl.session import Session
from duckpl.staging import IN_MEMORY, Staging


@dataclass(frozen=True)
class Change:
    tables: dict[str, pa.Table]
    """What the templates in `sql/ingest/` read, as `duckpl_tmp_<name>`."""
    moved: dict[str, str]
    """The new path of each source that has moved."""
    counts: dict[str, Any]
    skipped: dict[str, int]


def plan_change(
    db: Session, staged: Staging, prefix: str | None, replace: bool, max_shrink: float | None
) -> Change:
    """Compare the staged input with the store. Only a sync has a `max_shrink`."""
    tables: dict[str, pa.Table] = {}

    def add(name: str, table: pa.Table) -> None:
        tables[name] = table
        db.lend(name, table)

    add("staged_tracks", staged.db.arrow("stage/tracks"))
    add("staged_artists", staged.db.arrow("stage/artists"))
    add("track_keys", db.arrow("ingest/track_keys"))
    add("staged_playlists", staged.playlists(tables["track_keys"], prefix))
    add("compared", db.arrow("ingest/compared"))
    moved = _moved_sources(db, replace)
    synced = [] if max_shrink is None else sorted({*staged.sources, *moved})
    if IN_MEMORY in synced:
        raise ArgumentError("To sync a table in memory, say which source it is with source_name.")
    scope = {"sources": synced, "prefix": prefix}
    add("gone", db.arrow("ingest/gone", scope))
    counts = db.row("ingest/counts", scope)
    _check_shrink(counts["removed"], counts.pop("stored_before"), max_shrink or 0)
    skipped = Counter(staged.skipped()) + Counter({Skip.EMPTY_PLAYLIST.value: counts.pop("uncounted_empty")})
    return Change(tables, moved, counts, dict(skipped))


def _moved_sources(db: Session, replace: bool) -> dict[str, str]:
    """Refuse to overwrite another source's playlists. Returns the new path of each source that has moved."""
    moves = {}
    for pair in db.rows("ingest/overlaps"):
        new, old = pair["source"], pair["stored_source"]
        if new == old and (new != IN_MEMORY or pair["mostly_alike"]):
            continue
        if _has_moved(pair):
            moves[old] = new
        elif pair["differing"] and not replace:
            raise ConflictError(
                f"{pair['differing']:,} playlist ids, such as {pair['example']!r}, are already stored with "
                f"different tracks, from the source {old!r}. Nothing was changed. To keep both, give a "
                "prefix (--prefix). To update them, name that source (--source, source_name=) or pass "
                "--replace."
            )
    return moves


def _has_moved(pair: dict[str, Any]) -> bool:
    """Whether an export that is no longer at its old path has turned up at a new one."""
    old = pair["stored_source"]
    is_gone = Path(old).is_absolute() and not Path(old).exists() and not glob.glob(old)  # noqa: PTH207
    return bool(pair["ids_are_names"] and pair["mostly_alike"] and is_gone)


def _check_shrink(removed: int, before: int, max_shrink: float) -> None:
    is_routine = removed <= 2 and removed < before  # in a small source, any removal is a large share
    if removed > max_shrink * before and not (is_routine and max_shrink):
        raise ConflictError(
            f"A sync would remove {removed:,} of this source's {before:,} playlists. Nothing was changed. "
            "If the files are complete, raise the limit with --max-shrink 1 (max_shrink=1)."
        )
