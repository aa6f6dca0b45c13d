"""A checked request: the values to bind, and the structure of the SQL that answers it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from duckpl import arguments
from duckpl.arguments import K, Track
from duckpl.models import Model
from duckpl.store import State


@dataclass(frozen=True)
class Request:
    values: dict[str, Any] = field(default_factory=dict)
    structure: dict[str, Hashable] = field(default_factory=dict)

    def __or__(self, other: "Request") -> "Request":
        return Request(self.values | other.values, self.structure | other.structure)

    def shaped(self, **structure: Hashable) -> "Request":
        return self | Request({}, structure)


def for_model(state: State, model: Model, k: K) -> Request:
    chosen = state.default_k(model) if k is None else arguments.neighbours(k)
    return Request({"k": chosen}, {**model.structure})


def for_ranking(
    n: int, *, fill: bool = False, all_versions: bool = False, max_per_artist: int | None = None
) -> Request:
    cap = None if max_per_artist is None else arguments.count("max_per_artist", max_per_artist)
    return Request(
        {"n": arguments.count("n", n), "max_per_artist": cap},
        {
            "job": "recommend/ranking",
            "fill": bool(fill),
            "all_versions": bool(all_versions),
            "capping": bool(cap),
        },
    )


def for_tracks(seeds: list[Track], exclude: list[Track]) -> Request:
    given = seeds + exclude
    described = any(track.artist_name or track.artist_id for track in given)
    lines = "\n".join(track.seed for track in given)
    return Request(
        {
            name: [track._asdict() if described else track.seed for track in tracks]
            for name, tracks in [("seeds", seeds), ("exclude", exclude)]
        },
        {
            "single": True,
            "excluding": bool(exclude),
            "described": described,
            "names": described or " - " in lines or " – " in lines,  # noqa: RUF001
            "links": "spotify" in lines,
        },
    )


def for_title(title: str | None) -> Request:
    return Request(
        {"title": None if title is None else arguments.text("title", title)}, {"titles": bool(title)}
    )
