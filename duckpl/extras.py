"""Optional dependencies."""

from importlib.util import find_spec

from duckpl.errors import MissingExtraError

MODULES = {"blend": "sklearn", "dask": "distributed", "plot": "matplotlib"}


def require(extra: str, purpose: str) -> None:
    if find_spec(MODULES[extra]) is None:
        raise MissingExtraError(
            f'{purpose} needs the extra {extra!r}. In the checkout, run pip install ".[{extra}]".'
        )
