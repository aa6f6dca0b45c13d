"""Progress on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@contextmanager
def progress_bar(label: str, total: int | None, shown: bool | None) -> Iterator[Callable[..., None]]:
    """Yields `advance(steps, total=None)`.

    A terminal or a notebook gets a bar, unless `shown` is False. A log gets lines, if `shown` is True.
    """
    if shown is not False and (sys.stderr.isatty() or "ipykernel" in sys.modules):
        with _bar(label, total) as advance:
            yield advance
    else:
        yield _Lines(label, total or 0).advance if shown else lambda steps, total=None: None


@dataclass
class _Lines:
    """A line for each tenth of the work. Work that is done in one step needs none."""

    label: str
    total: int
    done: int = 0

    def advance(self, steps: int, total: int | None = None) -> None:
        self.total = total or self.total
        before, self.done = self.done, self.done + steps
        if steps < self.total and 10 * before // self.total < 10 * self.done // self.total:
            print(f"{self.label}: {self.done:,}/{self.total:,}", file=sys.stderr)


@contextmanager
def _bar(label: str, total: int | None) -> Iterator[Callable[..., None]]:
    from rich import progress  # slow to import
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn(label, markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda steps, total=None: bar.update(task, advance=steps, total=total)
