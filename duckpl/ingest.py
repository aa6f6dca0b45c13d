"""Adds, updates and removes playlists, all or nothing."""

import os
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from duckpl import arguments, index, store
from duckpl.change import Change, plan_change
from duckpl.errors import ArgumentError, InputError
from duckpl.readers import Source
from duckpl.session import Connection, Session, session
from duckpl.staging import staging


@dataclass(frozen=True)
class IngestReport:
    """What an ingest or a removal did, or with `dry_run` would do."""

    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    removed: int = 0
    files: int = 0
    skipped: dict[str, int] = field(default_factory=dict)
    """Rows that held no track to store, and empty playlists, by reason."""
    passed_over: list[str] = field(default_factory=list)
    """Files in a folder that hold no playlists."""
    stale_models: list[str] = field(default_factory=list)
    """Fitted models that need `fit` again."""
    dry_run: bool = False

    def __str__(self) -> str:
        outcomes = ("added", "replaced", "unchanged", "removed")
        lines = ["Playlists: " + ", ".join(f"{getattr(self, name):,} {name}" for name in outcomes)]
        if self.skipped:
            reasons = (f"{reason.replace('_', ' ')} {rows:,}" for reason, rows in self.skipped.items())
            lines.append("Skipped: " + ", ".join(reasons))
        lines += [f"Passed over: {file}" for file in self.passed_over]
        if self.stale_models:
            lines.append(f"Out of date until fitted again: {', '.join(self.stale_models)}")
        return "\n".join(lines + ["Dry run: nothing was changed."] * self.dry_run)


def ingest(
    con: Connection,
    source: Source,
    *,
    source_name: str | None = None,
    prefix: str | None = None,
    replace: bool = False,
    columns: Mapping[str, str] | None = None,
    sync: bool = False,
    max_shrink: float = 0.3,
    dry_run: bool = False,
    progress: bool | None = None,
) -> IngestReport:
    """Store the playlists in a file, folder, glob, DataFrame or Arrow table, or a list of those.

    Playlists remember their source: `source_name`, or else the path given. The same source updates its
    playlists. To overwrite another source's, pass `replace`; to keep both, pass an id `prefix`.
    `sync` also removes the source's playlists that have gone, unless that is more than the share
    `max_shrink` of them. `columns` maps a plain column, such as "track_id", to the file's name for it.
    """
    for name, value in [("source_name", source_name), ("prefix", prefix)]:
        if value is not None:
            arguments.text(name, value)
    if not isinstance(max_shrink, int | float) or not 0 <= max_shrink <= 1:
        raise ArgumentError(f"max_shrink must be a share from 0 to 1, not {max_shrink!r}.")
    with session(con) as db, db.scratch():
        if not dry_run:
            store.check_writable(db)
        state = store.find_state(db)
        if state and source_name:
            source_name = _stored_name(db, source_name)
        # Nothing is written until every file is read and checked, so a new store is planned on a blank one.
        with nullcontext(db) if state else store.blank() as planner, staging(db) as staged:
            staged.read(source, columns, source_name, progress)
            change = plan_change(planner, staged, prefix, replace, max_shrink if sync else None)
        if not state and not change.counts["added"]:
            raise InputError(f"There is no track to store. Skipped: {change.skipped or 'nothing'}.")
        if not dry_run:
            _write(db, state, change, sync)
        return IngestReport(
            **change.counts,
            files=len(staged.files),
            skipped=change.skipped,
            passed_over=staged.passed_over,
            stale_models=store.read_state(db).stale if state else [],
            dry_run=dry_run,
        )


def remove(
    con: Connection, playlist_ids: Iterable[str | int] = (), *, source_name: str | None = None
) -> IngestReport:
    """Remove the playlists with these ids, and all those of one source. An unknown id removes nothing."""
    ids = arguments.identifiers("playlist_ids", playlist_ids, arguments.ALL)
    if not ids and source_name is None:
        raise ArgumentError("Give the ids of the playlists to remove, or a source.")
    with session(con) as db, db.scratch():
        store.check_writable(db)
        state = store.read_state(db)
        sources = (
            [] if source_name is None else [_stored_name(db, arguments.text("source_name", source_name))]
        )
        if sources and sources[0] not in (known := _sources(db)):
            raise ArgumentError(f"There is no source {source_name!r}. The sources are: {', '.join(known)}.")
        db.run("ingest/removal", {"ids": ids, "sources": sources})
        found = db.arrow("ingest/leaving")["playlist_id"].to_pylist()
        if missing := set(ids).difference(found):
            raise ArgumentError(f"No stored playlist has the id {min(missing)!r}. Nothing was removed.")
        with store.changing(db, state):
            index.apply_moves(db)
            index.tidy(db)
            db.run("store/outdate")
        return IngestReport(removed=len(found), stale_models=store.read_state(db).stale)


def _write(db: Session, state: store.State | None, change: Change, sync: bool) -> None:
    for name, table in change.tables.items():
        db.lend(name, table)
    with store.changing(db, state):
        db.run("ingest/artists")
        db.run("ingest/credits")
        db.run("ingest/tracks")
        moved = {"moved_from": list(change.moved), "moved_to": list(change.moved.values())}
        db.run("ingest/moves", moved, sync=bool(sync))
        changed = db.row("ingest/changes")
        if changed["playlists"]:
            index.apply_moves(db)
        if any(changed.values()):
            index.tidy(db)
        if changed["playlists"] or changed["credits"]:
            db.run("store/outdate")


def _sources(db: Session) -> list[str]:
    return [row["source"] for row in db.rows("ingest/sources")]


def _stored_name(db: Session, name: str) -> str:
    """A source that was named by its path may be named by any spelling of that path."""
    known, path = _sources(db), os.path.normpath(Path(name).absolute())
    return path if name not in known and path in known else name
