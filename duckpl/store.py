"""Opens, creates and checks the store."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import duckdb

from duckpl import arguments, templates
from duckpl.errors import ArgumentError, DuckplWarning, NotFittedError, StoreError
from duckpl.models import MODELS, Model, find_model
from duckpl.session import Connection, Session, session

FORMAT = 1
OLDEST_DUCKDB = "v1.4.0"  # BI tools still embed it


@dataclass(frozen=True)
class State:
    """The row of `duckpl_store.meta`."""

    format: int
    revision: int
    macros: str | None
    default_model: str
    saved_k: dict[str, int]
    fitted: list[str]
    stale: list[str]
    loose_rows: int
    published_at: datetime | None

    def model(self, name: str | None) -> Model:
        return find_model(self.default_model if name is None else name)

    def default_k(self, model: Model) -> int | None:
        return model.default_k and self.saved_k.get(model.name, model.default_k)

    def unready(self, model: Model) -> str | None:
        """Why a model cannot answer, if it cannot."""
        if not model.needs_fit or model.name in self.fitted:
            return None
        why = "is out of date: the playlists have changed" if model.name in self.stale else "is not fitted"
        return (
            f"The {model.name} model {why}. "
            f'Run `duckpl fit DATABASE {model.name}` or duckpl.fit(con, "{model.name}").'
        )

    def ready_model(self, name: str | None) -> Model:
        model = self.model(name)
        if problem := self.unready(model):
            raise NotFittedError(problem)
        return model


def connect(path: str | os.PathLike[str] = ":memory:", *, read_only: bool = False) -> Connection:
    """Open a database. A missing file is created, unless `read_only`, so that DuckDB 1.4 can open it too."""
    if not isinstance(path, str | os.PathLike):
        raise ArgumentError(f"path must name a database file, not {path!r}.")
    name = os.fspath(path)
    if name == ":memory:":
        return duckdb.connect()
    file = Path(name).expanduser().absolute()
    if read_only and not file.exists():
        raise StoreError(f"{name} does not exist. Create it with `duckpl ingest {name} FILES`.")
    try:
        if not file.exists():
            # A file keeps its version. Reopening lets plain duckdb.connect() calls share it.
            duckdb.connect(str(file), config={"storage_compatibility_version": OLDEST_DUCKDB}).close()
        # Without the prefix, DuckDB opens a CSV or Parquet file as a database in memory, and keeps nothing.
        return duckdb.connect(f"duckdb:{file}", read_only=read_only)
    except duckdb.Error as error:
        if is_locked(error):
            raise StoreError(
                f"{name} is locked by another program. Close it there, or give that program "
                "a snapshot from `duckpl publish`."
            ) from error
        if "not a valid DuckDB" in str(error):
            raise StoreError(
                f"{name} is not a DuckDB database. The database comes first, then any other files."
            ) from error
        raise StoreError(f"Cannot open {name}: {str(error).splitlines()[0]}") from error


def is_locked(error: duckdb.Error) -> bool:
    """Whether a file failed to open because another program holds it."""
    return "lock" in str(error).lower().split()


@contextmanager
def reading(con: Connection) -> Iterator[tuple[Session, State]]:
    """A session on a database that has a store."""
    with session(con) as db:
        state = read_state(db)
        if state.macros != templates.digest():
            warnings.warn(
                "The SQL macros stored in this database are from another version of duckpl. Python does "
                "not use them. To update them, run `duckpl refresh DATABASE` or duckpl.refresh(con).",
                DuckplWarning,
                stacklevel=4,
            )
        yield db, state


@contextmanager
def blank() -> Iterator[Session]:
    """A session on an empty store of its own."""
    with duckdb.connect() as con, session(con) as db:
        db.run("store/create", {"format": FORMAT})
        yield db


def find_state(db: Session) -> State | None:
    """The store's state, or None in a database that has no store."""
    if (row := db.probe("store/meta")) is None:
        return None
    if row["format"] > FORMAT:
        raise StoreError(
            f"This database was written by a newer duckpl (format {row['format']}; this version reads "
            f"up to {FORMAT}). Upgrade duckpl."
        )
    return State(**row)


def read_state(db: Session) -> State:
    if state := find_state(db):
        return state
    raise StoreError("This database has no playlists yet. Add some with `duckpl ingest` or duckpl.ingest.")


def check_writable(db: Session) -> None:
    """Refuse a database that duckpl cannot write to."""
    database = db.row("store/database")
    if database["read_only"]:
        raise StoreError(f"{database['path']} is open read-only. Connect without read_only to change it.")
    if database["catalog"].lower() == "duckpl_store":
        raise StoreError(
            "A database cannot be called duckpl_store, as its private schema is. Rename the file."
        )


def install(db: Session) -> None:
    """Bring the stored views and macros in line with this version, and with the store's state."""
    state = read_state(db)
    settings = tuple((model, state.default_k(model), state.unready(model)) for model in MODELS.values())
    db.run("public/settings", models=settings, default_model=state.default_model)
    if state.macros != templates.digest():
        db.run(
            "public/install",
            {"digest": templates.digest()},
            catalog=db.row("store/database")["catalog"],
            published=state.published_at is not None,
            models=tuple(MODELS.values()),
            limits=arguments.LIMITS,
        )


@contextmanager
def changing(db: Session, state: State | None) -> Iterator[None]:
    """A transaction on the store as it was when `state` was read, or on a new one. Ends with `install`."""
    with db.transaction():
        if state is None:
            db.run("store/create", {"format": FORMAT})
        elif not db.row("store/claim", {"revision": state.revision})["Count"]:
            raise StoreError(
                "Another connection changed the playlists meanwhile. Nothing was written; try again."
            )
        yield
        install(db)


def refresh(con: Connection) -> None:
    """Replace the views and macros stored in the database with this version's."""
    with session(con) as db:
        check_writable(db)
        with changing(db, read_state(db)):
            db.run("store/forget_macros")
