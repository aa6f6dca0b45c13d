"""duckpl's side of the speed benchmark, through Python, the stored macros and the command line."""

import itertools
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import duckpl
from benchmarks.peers import CHECKED
from benchmarks.timing import latency, peak_memory, seconds, warm_seconds
from benchmarks.workload import SEEDS, K, N, Workload

DATABASE = "playlists.duckdb"
EVALUATED = 1000  # test playlists in the timed `evaluate`; `tune` has a fifth as many in each set


def ingest(workload: Workload) -> dict[str, Any]:
    def build() -> None:
        with duckpl.connect(workload / DATABASE) as con:
            con.execute("set memory_limit = '4GB'")
            duckpl.ingest(con, workload / "corpus.parquet")

    return {"seconds": seconds(build), "size": Path(workload / DATABASE).stat().st_size}


def add(workload: Workload) -> dict[str, Any]:
    copy = Path(shutil.copy(workload / DATABASE, workload / "copy.duckdb"))

    def extend() -> None:
        with duckpl.connect(copy) as con:
            duckpl.ingest(con, workload / "added.parquet")

    taken = seconds(extend)
    copy.unlink()
    return {"seconds": taken}


def fit(workload: Workload, model: str) -> dict[str, Any]:
    with duckpl.connect(workload / DATABASE) as con:
        taken = seconds(lambda: duckpl.fit(con, model))
    return {"seconds": taken, "size": Path(workload / DATABASE).stat().st_size}


def answers(workload: Workload, model: str) -> dict[str, Any]:
    con, queries = _open(workload)
    macro = f"from duckpl.continue_playlist(?, k := {K}, n := {N}, model := '{model}')"
    return {
        "call": latency(
            lambda seeds: duckpl.continue_playlist(con, seeds, K, n=N, model=model), queries[:200]
        ),
        "macro": latency(lambda seeds: con.execute(macro, [seeds]).df(), queries[:200]),
        "batch": warm_seconds(
            lambda: duckpl.continue_playlists(con, dict(enumerate(queries)), K, n=N, model=model)
        )
        / len(queries),
    }


def to_check(workload: Workload) -> dict[str, Any]:
    con, queries = _open(workload)
    return {
        "scores": [
            duckpl.continue_playlist(con, seeds, K, n=N, all_versions=True).score.to_numpy()
            for seeds in queries[:CHECKED]
        ],
        "neighbours": [
            duckpl.similar_playlists(con, seeds, K).similarity.to_numpy() * SEEDS**0.5
            for seeds in queries[:CHECKED]
        ],
    }


def other_calls(workload: Workload) -> dict[str, Any]:
    con, queries = _open(workload)
    tops = [duckpl.continue_playlist(con, seeds, n=1).iloc[0] for seeds in queries[:40]]
    seeds = list(dict.fromkeys(itertools.chain(*queries)))
    titles = [
        row[0]
        for row in con.sql(
            "select playlist_name from duckpl.playlists where playlist_name similar to '[A-Za-z ]+' limit 40"
        ).fetchall()
    ]
    calls = {
        "`cosine`, defaults (n = 100)": latency(
            lambda seeds: duckpl.continue_playlist(con, seeds), queries[:200]
        ),
        "`cosine`, one seed": latency(lambda top: duckpl.continue_playlist(con, [top.track_id], n=N), tops),
        "`cosine`, 1,000 seeds": latency(
            lambda start: duckpl.continue_playlist(con, seeds[start : start + 1000], n=N), range(0, 1600, 100)
        ),
        "`cosine`, k = 10,000": latency(
            lambda seeds: duckpl.continue_playlist(con, seeds, 10_000, n=N), queries[:40]
        ),
        "`kelen`, k = 1,000": latency(
            lambda seeds: duckpl.continue_playlist(con, seeds, n=N, model="kelen"), queries[:40]
        ),
        "`explain`": latency(
            lambda at: duckpl.explain(con, queries[at], tops[at].track_id), range(len(tops))
        ),
    }
    if titles:
        calls["A title alone"] = latency(
            lambda title: duckpl.continue_playlist(con, [], title=title, n=N), titles
        )
        calls["A seed by name"] = latency(
            lambda top: duckpl.continue_playlist(con, [f"{top.artist_names} - {top.track_name}"], n=N), tops
        )
        calls["`search_tracks`"] = latency(lambda top: duckpl.search_tracks(con, top.track_name), tops)
    return {"calls": calls}


def new_process(workload: Workload) -> dict[str, Any]:
    script = (
        "import sys, duckpl; con = duckpl.connect(sys.argv[1], read_only=True);"
        f"duckpl.continue_playlist(con, sys.argv[2:], n={N})"
    )
    commands = {
        "python": ["-c", script],
        "cli": ["-m", "duckpl", "continue", "-n", str(N), "--format", "csv"],
    }
    result: dict[str, Any] = {
        name: latency(
            lambda seeds, command=command: subprocess.run(
                [sys.executable, *command, workload / DATABASE, *seeds], check=True, capture_output=True
            ),
            workload.queries[:8],
        ).p50
        for name, command in commands.items()
    }
    return result | {"child_peak": peak_memory(resource.RUSAGE_CHILDREN)}


def stream(workload: Workload, model: str) -> dict[str, Any]:
    """Peak memory after 1,000 queries, to set beside the peak after 10,000 more."""
    con, queries = _open(workload)
    peaks = []
    for count in (1000, 10_000):
        batch = dict(zip(range(count), itertools.cycle(queries)))
        duckpl.write_batch(con, batch, workload / "batch.parquet", K, n=N, model=model)
        peaks.append(peak_memory())
    return {"early_peak": peaks[0]}


def evaluate(workload: Workload, playlists: int | None) -> dict[str, Any]:
    con, _ = _open(workload)
    return {"seconds": seconds(lambda: duckpl.evaluate(con, max_playlists=playlists))}


def tune(workload: Workload) -> dict[str, Any]:
    con, _ = _open(workload)
    some = EVALUATED // 5
    return {
        "seconds": seconds(
            lambda: duckpl.tune(con, models=["cosine"], max_validation=some, max_playlists=some)
        )
    }


def _open(workload: Workload) -> tuple[Any, list[list[str]]]:
    return duckpl.connect(workload / DATABASE, read_only=True), workload.queries
