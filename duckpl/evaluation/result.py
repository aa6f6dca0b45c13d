"""What `evaluate` and `tune` return."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import pandas as pd

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Evaluation:
    """One model's result on the test set."""

    protocol: str
    random_state: int
    model: str
    k: int | Literal["all"] | None
    summary: pd.DataFrame
    """category, metric, mean, low, high (95% interval), baseline (most popular), playlists, eligible,
    coverage, withheld_in_training."""
    per_playlist: pd.DataFrame
    """playlist_id, category, seeds, withheld, then the metrics."""
    skipped: dict[str, str]
    """The categories that the corpus could not fill, and what each needs."""
    sweep: pd.DataFrame | None = None
    """From `tune`, on the validation set: model, k, r_precision, low, high, ndcg, clicks, playlists, best."""

    def __repr__(self) -> str:
        return f"{self.title}\n{self.summary.to_string(index=False, float_format='{:.4f}'.format)}"

    @property
    def title(self) -> str:
        return f"{self.model}{'' if self.k is None else f', k = {self.k},'} on {self.protocol}"

    def plot(self) -> "Figure":
        """The report's plots as one figure, for a notebook. Needs the extra `plot`."""
        from duckpl.evaluation.plots import overview

        return overview(self)

    def report(self, path: str | os.PathLike[str]) -> None:
        """Write one self-contained HTML page. Needs the extra `plot`."""
        from duckpl.evaluation.report import write_report

        write_report(self, path)
