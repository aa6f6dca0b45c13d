"""Measures work in a fresh process, so that each peak of memory is its own."""

import multiprocessing
import os
import resource
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple

import numpy as np


class Latency(NamedTuple):
    """Seconds a call."""

    p50: float
    p99: float


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def warm_seconds(work: Callable[[], object]) -> float:
    """The better of two runs."""
    return min(seconds(work), seconds(work))


def latency(call: Callable[[Any], object], inputs: Sequence[Any]) -> Latency:
    """Warms up on the first quarter of the inputs, and times the others once each."""
    times = [seconds(lambda each=each: call(each)) for each in inputs][-(len(inputs) * 3 // 4) :]
    return Latency(*np.percentile(times, [50, 99]).tolist())


def isolated(work: Callable[..., dict[str, Any]], *arguments: object) -> dict[str, Any]:
    """What `work` returns, plus its process's `peak` memory in bytes."""
    print(f"{work.__name__} ...", file=sys.stderr, flush=True)
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_with_peak, work, arguments).result()


def peak_memory(who: int = resource.RUSAGE_SELF) -> int:
    return resource.getrusage(who).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def _with_peak(work: Callable[..., dict[str, Any]], arguments: tuple[object, ...]) -> dict[str, Any]:
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # DuckDB's progress bar would land in the table
    warnings.simplefilter("ignore")  # unseen queries have unknown seeds
    return {**work(*arguments), "peak": peak_memory()}
