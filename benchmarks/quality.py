"""Quality beside the peers: python -m benchmarks.quality PLAYLISTS.parquet --every 5 --seeds 25

Holds out the playlists whose id is a multiple of --every and that are longer than --seeds, trains on the
rest, and continues them from their first tracks.
"""

import argparse
import warnings
from collections.abc import Iterator
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from implicit.als import AlternatingLeastSquares
from implicit.nearest_neighbours import BM25Recommender, CosineRecommender

import duckpl
from benchmarks.peers import Matrix
from benchmarks.timing import markdown, seconds
from duckpl.models import MODELS

N = 500
METRICS = {"r_precision": "R-precision", "ndcg": "NDCG"}


def split(path: Path, every: int, seeds: int) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """Training rows, queries and truth."""
    rows = (
        pd.read_parquet(path)
        .sort_values(["playlist_id", "position"])
        .drop_duplicates(["playlist_id", "track_id"])
    )
    is_long = rows.groupby("playlist_id").track_id.transform("size") > seeds
    held_out = is_long & (rows.playlist_id.astype(int) % every == 0)
    test = rows[held_out].rename(columns={"playlist_id": "query_id", "playlist_name": "title"})
    is_seed = test.groupby("query_id").cumcount() < seeds
    return (
        rows[~held_out],
        test[is_seed].filter(["query_id", "position", "track_id", "title"]),
        test[~is_seed],
    )


def recommendations(train: pd.DataFrame, queries: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    con = duckpl.connect()
    duckpl.ingest(con, train)
    print(f"`fit` for `blend` took {seconds(lambda: duckpl.fit(con, 'blend')):.0f} s.\n")

    def ours(table: pd.DataFrame, **options: object) -> pd.DataFrame:
        return duckpl.continue_playlists(con, table, n=N, all_versions=True, **options)

    untitled = queries.drop(columns="title", errors="ignore")
    for model in MODELS:
        yield f"`{model}`", ours(untitled, model=model)
    seeds = untitled.groupby("query_id").track_id.agg(list)
    yield "most popular", _popular(con, seeds)
    if "title" in queries:
        yield "`blend`, with titles", ours(queries, model="blend")
        yield "title alone", _titles_alone(con, queries)

    matrix = Matrix(duckdb.from_df(train[["playlist_id", "track_id"]]))
    als = AlternatingLeastSquares(128, regularization=10, alpha=15, iterations=10, random_state=0)
    for name, peer in {
        "ALS": als,
        "item kNN, cosine": CosineRecommender(K=300),
        "item kNN, BM25": BM25Recommender(K=300),
    }.items():
        peer.fit(matrix.rows, show_progress=False)
        known = matrix.queries(list(seeds)).astype(np.float32 if peer is als else float)
        columns, _ = peer.recommend(np.arange(len(seeds)), known, N=N, recalculate_user=True)
        table = {
            "query_id": seeds.index.repeat(N),
            "rank": np.tile(np.arange(N) + 1, len(seeds)),
            "track_id": matrix.track_ids[columns.ravel()],
        }
        yield f"`implicit` {name}", pd.DataFrame(table)[columns.ravel() >= 0]


def _popular(con: duckdb.DuckDBPyConnection, seeds: pd.Series) -> pd.DataFrame:
    chart = duckpl.continue_playlist(con, [], n=2 * N, fill=True, all_versions=True).track_id
    return _without_seeds(
        pd.DataFrame({"query_id": seeds.index}).merge(chart, how="cross"), seeds.explode().reset_index()
    )


def _titles_alone(con: duckdb.DuckDBPyConnection, queries: pd.DataFrame) -> pd.DataFrame:
    """The seeds play no part, but are struck out as in the other rows, since they cannot be hits."""
    titles = queries.drop_duplicates("query_id").assign(track_id=None)
    return _without_seeds(
        duckpl.continue_playlists(con, titles, n=2 * N, fill=True, all_versions=True), queries
    )


def _without_seeds(ranked: pd.DataFrame, seeds: pd.DataFrame) -> pd.DataFrame:
    struck = seeds.query_id + " " + seeds.track_id.str.removeprefix("spotify:track:")
    kept = ranked[~(ranked.query_id + " " + ranked.track_id).isin(struck)].groupby("query_id").head(N)
    return kept.assign(rank=kept.groupby("query_id").cumcount() + 1)


def _gain(values: pd.Series, base: pd.Series) -> str:
    """The gain over `base`, with the paired 95% interval."""
    difference = (values - base) / base.mean()
    return f"{difference.mean():+.1%} ± {1.96 * difference.sem():.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="a plain table with whole numbers as playlist ids")
    parser.add_argument("--every", type=int, default=5)
    parser.add_argument("--seeds", type=int, default=25)
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    train, queries, truth = split(options.path, options.every, options.seeds)
    whole = duckpl.connect()
    duckpl.ingest(whole, options.path)
    grades = {name: duckpl.score(whole, ranked, truth) for name, ranked in recommendations(train, queries)}
    base = grades["`cosine`"]
    rows = [
        [
            name,
            *(
                cell
                for m in METRICS
                for cell in (f"{own[m].mean():.4f}", "" if own is base else _gain(own[m], base[m]))
            ),
            f"{own.clicks.mean():.2f}",
        ]
        for name, own in grades.items()
    ]
    header = [cell for label in METRICS.values() for cell in (label, "against `cosine`")]
    print(markdown([f"{options.path.stem}, {len(base):,} queries", *header, "Clicks"], rows))


if __name__ == "__main__":
    main()
