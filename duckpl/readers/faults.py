"""What goes wrong while reading, as errors that name the file."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb
import msgspec
import pyarrow as pa

from duckpl.errors import InputError


class NotPlaylistsError(InputError):
    """A sound file that holds something else. In a folder it is passed over."""


@contextmanager
def blame(file: object) -> Iterator[None]:
    """Turn the failures of the parsing libraries into an InputError about this file."""
    try:
        yield
    except duckdb.InterruptException:
        raise
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from error
    except (OSError, EOFError, zlib.error, duckdb.Error, msgspec.DecodeError, pa.ArrowException) as error:
        raise InputError(f"Cannot read {file}: {_cause(error)}. Repair the file or leave it out.") from error


def _cause(error: Exception) -> str:
    """The message, without DuckDB's advice on reader options that our users cannot set."""
    message = str(error).split("\n\n")[0].split("Possible fixes")[0].split("Possible Solution")[0]
    return "; ".join(message.removeprefix("Invalid Input Error: ").strip().splitlines()).rstrip(".")
