"""One query at a time: continue it, find its neighbours, explain a track, look one up."""

import warnings

import pandas as pd

from duckpl import arguments
from duckpl.arguments import K, Seeds, Track
from duckpl.errors import ArgumentError, DuckplWarning, NoEvidenceError
from duckpl.models import MODELS
from duckpl.request import Request, for_model, for_ranking, for_title, for_tracks
from duckpl.session import Connection, Session
from duckpl.store import reading


def continue_playlist(
    con: Connection,
    seeds: Seeds,
    k: K = None,
    *,
    n: int = 100,
    model: str | None = None,
    title: str | None = None,
    exclude: Seeds = (),
    fill: bool = False,
    all_versions: bool = False,
    max_per_artist: int | None = None,
) -> pd.DataFrame:
    """The `n` tracks that best continue `seeds`, by the votes of the `k` most similar playlists.

    Seeds and exclusions are ids, Spotify URIs or links, or "Artist - Title". `fill` tops up with
    popular tracks. `all_versions` lets one song come back under several ids.

    Returns rank, track_id, track_name, artist_names, score, support and source.
    """
    request = (
        for_tracks(arguments.tracks("seeds", seeds), arguments.excluded(exclude))
        | for_title(title)
        | for_ranking(n, fill=fill, all_versions=all_versions, max_per_artist=max_per_artist)
    )
    with reading(con) as (db, state):
        request |= for_model(state, state.ready_model(model), k)
        # The fallbacks take time to plan, so they join only once the model has found nothing.
        if not fill and (answer := _run(db, request)).size:
            return _answer(db, request, answer)
        return _answer(db, request, _run(db, _with_fallbacks(request)))


def continue_stored(
    con: Connection,
    playlist: str | int,
    k: K = None,
    *,
    n: int = 100,
    model: str | None = None,
    exclude: Seeds = (),
    fill: bool = False,
    all_versions: bool = False,
    max_per_artist: int | None = None,
) -> pd.DataFrame:
    """Continue the stored playlist with this id or name. It is never its own neighbour."""
    ranking = for_ranking(n, fill=fill, all_versions=all_versions, max_per_artist=max_per_artist)
    with reading(con) as (db, state):
        request = stored_request(db, playlist, arguments.excluded(exclude)) | ranking
        request |= for_model(state, state.ready_model(model), k)
        return _answer(db, request, _run(db, request))


def similar_playlists(con: Connection, seeds: Seeds, k: K = None) -> pd.DataFrame:
    """The `k` stored playlists most like `seeds`: rank, playlist_id, playlist_name, shared_tracks, similarity."""
    request = for_tracks(arguments.tracks("seeds", seeds), []).shaped(job="recommend/similar")
    with reading(con) as (db, state):
        request |= for_model(state, MODELS["cosine"], k)
        return _answer(db, request, _run(db, request))


def explain(
    con: Connection,
    seeds: Seeds,
    track_id: str | int,
    k: K = None,
    *,
    model: str | None = None,
    title: str | None = None,
) -> pd.DataFrame:
    """Why a track scores as it does: one row for each playlist, seed or feature behind it.

    Returns rank, kind, id, name, shared_seeds, shared_names and contribution. The contributions add up
    to the score, so there are no rows for a track that has none.
    """
    subject = [Track(arguments.identifier("track_id", track_id))]
    request = for_tracks(arguments.tracks("seeds", seeds), subject) | for_title(title)
    with reading(con) as (db, state):
        request = _with_fallbacks(request | for_model(state, state.ready_model(model), k))
        if _matches(db, for_tracks(subject, [])).track_id.isna().all():
            raise ArgumentError(
                f"The track {track_id!r} is not in this database. Find it with search_tracks."
            )
        request = request.shaped(job="explain/parts", by_artist=True, names=True)
        return _answer(db, request, _run(db, request))


def match_seeds(con: Connection, seeds: Seeds) -> pd.DataFrame:
    """What each distinct seed is taken for. `matched_by` is "id", "name", "artist" or missing."""
    request = for_tracks(arguments.tracks("seeds", seeds), [])
    with reading(con) as (db, _):
        return _matches(db, request)


def search_tracks(con: Connection, text: str, *, n: int = 20) -> pd.DataFrame:
    """Tracks whose name and artists hold every word of `text`, in any case and with any accents."""
    values = {"text": arguments.text("text", text), "n": arguments.count("n", n)}
    if not text.strip():
        raise ArgumentError("Give some words to search for.")
    with reading(con) as (db, _):
        return db.frame("recommend/search", values)


def stored_request(db: Session, playlist: str | int, exclude: list[Track]) -> Request:
    """The seeds and title of the one stored playlist with this id or name."""
    found = db.row("seeds/of_stored", {"playlist": arguments.identifier("playlist", playlist)})
    if found["matches"] == 0:
        raise ArgumentError(f"No stored playlist has the id or name {playlist!r}.")
    if found["matches"] > 1:
        raise ArgumentError(
            f"{found['matches']} playlists are called {playlist!r}. Give an id, such as {found['some_ids']}."
        )
    seeds = [Track(seed) for seed in found["seeds"]]
    return for_tracks(seeds, exclude) | Request(found, {"stored": True, "titles": True})


def _with_fallbacks(request: Request) -> Request:
    return request.shaped(by_title=request.structure["titles"], by_artist=request.structure["names"])


def _run(db: Session, request: Request) -> pd.DataFrame:
    return db.frame("recommend/one_query", request.values, **request.structure)


def _matches(db: Session, request: Request) -> pd.DataFrame:
    return _run(db, request.shaped(job="seeds/shown", excluding=False)).drop(columns="known_of_all")


def _answer(db: Session, request: Request, answer: pd.DataFrame) -> pd.DataFrame:
    """The answer as the caller gets it, with a warning or an error about unknown seeds."""
    counts = answer.pop("known_of_all")
    if len(answer):
        known, total = counts.iloc[0]
    else:
        matches = _matches(db, request)
        known, total = matches.track_id.count(), len(matches)
        if not known and not _falls_back(db, request):
            raise NoEvidenceError(_nothing_to_go_on(total, request.values.get("title")))
    if known < total:
        message = f"{total - known} of {total} seeds {'is' if total - known == 1 else 'are'} unknown to this database."
        warnings.warn(message, DuckplWarning, stacklevel=3)
    return answer


def _falls_back(db: Session, request: Request) -> bool:
    """Whether the query had something to go on, though all that it found was filtered out."""
    if request.structure["job"] == "recommend/similar":
        return False
    unfiltered = request | for_ranking(1, fill=bool(request.structure.get("fill"))).shaped(excluding=False)
    return bool(_run(db, unfiltered if request.structure.get("stored") else _with_fallbacks(unfiltered)).size)


def _nothing_to_go_on(seeds: int, title: str | None) -> str:
    why = (
        f"none of the {seeds} seeds is known" if seeds > 1 else "the seed is unknown" if seeds else "no seeds"
    )
    if title:
        why += f", and no playlist has a title like {title!r}"
    return f"Nothing to go on: {why}. Look tracks up with search, give a title, or ask for fill."
