"""Builds what the fitted models need."""

from collections.abc import Iterable

from duckpl import similarity, store
from duckpl.batch import load_queries
from duckpl.errors import ArgumentError
from duckpl.models import MODELS, Model, find_model
from duckpl.session import Connection, Session, session
from duckpl.templates import STORE


def fit(con: Connection, model: str, *, progress: bool | None = None) -> None:
    """Build what `item` or `blend` needs from the stored playlists, and store it."""
    chosen = find_model(model)
    if not chosen.needs_fit:
        fitted = " and ".join(name for name, other in MODELS.items() if other.needs_fit)
        raise ArgumentError(f"{model} works as it is. Only {fitted} need fitting.")
    check_fittable(chosen)
    with session(con) as db, db.scratch():
        store.check_writable(db)
        with store.changing(db, store.read_state(db)):
            fit_stored(db, [chosen], progress)


def check_fittable(model: Model) -> None:
    pass


def fit_stored(db: Session, models: list[Model], progress: bool | None) -> None:
    """Fit models on the real store, within `store.changing`."""
    db.run("fit/create")
    fit_store(db, models, STORE, progress)
    db.run("fit/done", {"models": [model.name for model in models]})


def fit_store(
    db: Session, models: Iterable[Model], prefix: str, progress: bool | None, queries: str | None = None
) -> None:
    if any(model.needs_fit for model in models):
        if queries:
            load_queries(db, queries)
        similarity.fit_lists(db, [similarity.SIMILAR_TRACKS], prefix, bool(queries), progress)
