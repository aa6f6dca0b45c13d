"""Progress on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, total: int | None, shown: bool | None) -> Iterator[Callable[..., None]]:
    """Yields `advance(steps, total=None)`. With `shown=None`, only a terminal or a notebook gets a bar."""
    if not (sys.stderr.isatty() or "ipykernel" in sys.modules if shown is None else shown):
        yield lambda steps, total=None: None
        return
    from rich import progress  # slow to import
    from rich.console import Console

    columns = (progress.TextColumn(label, markup=False), progress.BarColumn(), progress.MofNCompleteColumn())
    with progress.Progress(
        *columns, progress.TimeElapsedColumn(), console=Console(stderr=True), redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda steps, total=None: bar.update(task, advance=steps, total=total)
