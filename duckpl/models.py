"""The models. Each is the template `sql/models/<name>.sql` and a line here."""

from dataclasses import dataclass
from typing import Literal

from duckpl.errors import ArgumentError


@dataclass(frozen=True)
class Model:
    name: str
    voters: Literal["playlists", "seeds", "features", "nobody"]
    """What a score is made of. Picks the templates in `sql/scores/` and `sql/explain/`."""
    default_k: int | None = None
    """None for a model that has no use for k."""
    needs_fit: bool = False
    seed_weight: str | None = None
    """What a seed weighs in `sql/recommend/neighbours.sql`, if not 1."""

    @property
    def structure(self) -> dict[str, str | None]:
        return {"model": self.name, "voters": self.voters, "seed_weight": self.seed_weight}


MODELS = {
    model.name: model
    for model in [
        Model("cosine", "playlists", default_k=100),
        Model("frequency", "playlists", default_k=50),
        Model("kelen", "playlists", default_k=1000, seed_weight="rarity"),
        Model("item", "seeds", needs_fit=True),
        Model("blend", "features", needs_fit=True),
    ]
}


def find_model(name: object) -> Model:
    if not isinstance(name, str) or name not in MODELS:
        raise ArgumentError(f"There is no model {name!r}. Choose one of {', '.join(MODELS)}.")
    return MODELS[name]
