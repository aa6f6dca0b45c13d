"""The neighbours of a stored playlist, and the reasons for what `continue_stored` adds to it."""

import pandas as pd

from duckpl import arguments
from duckpl.arguments import K, Track
from duckpl.recommend import stored_request
from duckpl.request import for_model
from duckpl.session import Connection
from duckpl.store import reading


def similar_stored(con: Connection, playlist: str | int, k: K = None) -> pd.DataFrame:
    """`similar_playlists` for the stored playlist with this id or name, which is left out."""
    return _answer(con, playlist, [], k, "cosine", job="recommend/similar")


def explain_stored(
    con: Connection, playlist: str | int, track_id: str | int, k: K = None, *, model: str | None = None
) -> pd.DataFrame:
    """`explain` for the stored playlist with this id or name, which is never its own neighbour."""
    subject = [Track(arguments.identifier("track_id", track_id))]
    return _answer(con, playlist, subject, k, model, job="explain/parts", by_artist=True, names=True)


def _answer(
    con: Connection, playlist: str | int, subject: list[Track], k: K, model: str | None, **shape: str | bool
) -> pd.DataFrame:
    with reading(con) as (db, state):
        request = stored_request(db, playlist, subject) | for_model(state, state.ready_model(model), k)
        answer = db.frame("recommend/one_query", request.values, **request.shaped(**shape).structure)
    return answer.drop(columns="known_of_all")
