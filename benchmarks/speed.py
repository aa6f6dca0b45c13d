"""Times duckpl and its peers in one run: python -m benchmarks.speed 10k 100k 1M [real.parquet]"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import ours, peers
from benchmarks.timing import Latency, isolated, markdown
from benchmarks.workload import Workload, prepare

MODELS = ("cosine", "item", "blend")


def measure(workload: Workload, corpus: int | Path) -> Iterator[tuple[str, str]]:
    """The rows of one corpus's column. A ratio above 1 means that duckpl is faster."""
    shape = isolated(prepare, workload, corpus)
    yield (
        "Distinct pairs; tracks; share that occur once",
        f"{shape['pairs']:,}; {shape['tracks']:,}; {shape['once']:.0%}",
    )
    yield "Queries; postings of the median one", f"{shape['queries']:,}; {shape['postings']:,}"

    ingest, added = isolated(ours.ingest, workload), isolated(ours.add, workload)
    start = isolated(ours.new_process, workload)
    yield "Ingest from Parquet, 4 GB limit", f"{_run(ingest)}, file {_size(ingest['size'])}"
    yield (
        "Add up to 1,000 playlists; against a full ingest",
        f"{_time(added['seconds'])}; {ingest['seconds'] / added['seconds']:.1f}x",
    )
    yield (
        "New process to first answer: Python; CLI",
        f"{_time(start['python'])}; {_time(start['cli'])}, {_size(start['child_peak'])}",
    )
    for model in MODELS[1:]:
        fit = isolated(ours.fit, workload, model)
        yield f"`fit` for `{model}`", f"{_run(fit)}, file {_size(fit['size'])}"

    mine = {model: isolated(ours.answers, workload, model) for model in MODELS}
    for model, result in mine.items():
        yield f"`{model}` call, p50 / p99", _latency(result["call"])
        yield f"`{model}` macro, p50 / p99", _latency(result["macro"])
        yield f"`{model}` batch", _batch(result)

    scipy, sklearn, similaripy, implicit = (
        isolated(peer, workload)
        for peer in (peers.scipy_index, peers.scikit_learn, peers.similaripy_knn, peers.implicit_item_knn)
    )
    _check(
        isolated(ours.to_check, workload), {"SciPy": scipy, "scikit-learn": sklearn, "similaripy": similaripy}
    )
    yield "SciPy call, p50 / p99", f"{_latency(scipy['call'])}, {_size(scipy['peak'])}"
    yield "scikit-learn call, p50 / p99", _latency(sklearn["call"])
    yield "scikit-learn batch", _batch(sklearn)
    yield "similaripy batch", _batch(similaripy)
    yield (
        "`implicit` item kNN: fit; call, p50 / p99",
        f"{_time(implicit['fit'])}; {_latency(implicit['call'])}",
    )
    yield "`implicit` item kNN batch", _batch(implicit)

    cosine, item, blend = mine.values()
    for label, ratio in {
        "`cosine` call against SciPy": scipy["call"].p50 / cosine["call"].p50,
        "`cosine` call against scikit-learn": sklearn["call"].p50 / cosine["call"].p50,
        "`cosine` batch against scikit-learn": sklearn["batch"] / cosine["batch"],
        "`cosine` batch against similaripy": similaripy["batch"] / cosine["batch"],
        "`item` batch against similaripy": similaripy["batch"] / item["batch"],
        "`item` batch against `implicit`": implicit["batch"] / item["batch"],
        "`cosine` macro, in `cosine` calls": cosine["macro"].p50 / cosine["call"].p50,
        "`blend` call, in `cosine` calls": blend["call"].p50 / cosine["call"].p50,
    }.items():
        yield f"**{label}**", f"**{ratio:.2f}x**"

    for label, times in isolated(ours.other_calls, workload)["calls"].items():
        yield f"{label}, p50 / p99", _latency(times)
    for model in MODELS:
        stream = isolated(ours.stream, workload, model)
        yield (
            f"`{model}` memory, 1,000 and 10,000 queries",
            f"{_size(stream['early_peak'])}, {_size(stream['peak'])}",
        )
    yield "`evaluate`, 1,000 queries", _run(isolated(ours.evaluate, workload, ours.EVALUATED))
    if corpus != 1_000_000:
        yield "`evaluate`, the whole test set", _run(isolated(ours.evaluate, workload, None))
    yield "`tune` of `cosine`, 8 values of k, 200 queries", _run(isolated(ours.tune, workload))


def _check(mine: dict[str, Any], others: dict[str, dict[str, Any]]) -> None:
    """Stop unless each peer that runs our model gets our scores or similarities."""
    for name, theirs in others.items():
        for kind, tolerance in [("scores", 1e-9), ("neighbours", 1e-4)]:
            for query, values in enumerate(theirs.get(kind, [])):
                np.testing.assert_allclose(
                    values[values > 1e-6], mine[kind][query], atol=tolerance, err_msg=f"{name}, query {query}"
                )


def _time(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def _size(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def _latency(times: Latency) -> str:
    return f"{_time(times.p50)} / {_time(times.p99)}"


def _run(result: dict[str, Any]) -> str:
    return f"{_time(result['seconds'])}, {_size(result['peak'])}"


def _batch(result: dict[str, Any]) -> str:
    return f"{1 / result['batch']:,.0f} a second, {_size(result['peak'])}"


def _corpus(name: str) -> int | Path:
    return Path(name) if Path(name).exists() else int(name.replace("k", "000").replace("M", "000000"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpora",
        nargs="*",
        default=["10k", "100k", "1M"],
        help="sizes of synthetic corpora, or Parquet files",
    )
    columns: dict[str, dict[str, str]] = {}
    for name in parser.parse_args().corpora:
        with tempfile.TemporaryDirectory() as folder:
            column = columns[Path(name).stem] = {}
            for label, value in measure(Workload(Path(folder)), _corpus(name)):
                column[label] = value
                print(f"{name}: {label}: {value}", file=sys.stderr)
    labels = max(columns.values(), key=len)
    print(
        markdown(
            ["", *columns],
            [[label, *(column.get(label, "") for column in columns.values())] for label in labels],
        )
    )


if __name__ == "__main__":
    main()
