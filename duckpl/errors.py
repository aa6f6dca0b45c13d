"""The errors and the warning that duckpl raises."""


class DuckplError(Exception):
    """Base of every error that duckpl raises on purpose."""


class ArgumentError(DuckplError, ValueError):
    """An argument has the wrong type or value, or is past a limit."""


class InputError(DuckplError):
    """A file or table is missing, malformed or ambiguous."""


class ConflictError(DuckplError):
    """An ingest would overwrite or remove playlists that it should not."""


class StoreError(DuckplError):
    """The database is missing, empty, locked, read-only or from another version."""


class NotFittedError(DuckplError):
    """A model was never fitted, or the playlists have changed since."""


class NoEvidenceError(DuckplError):
    """The corpus holds nothing to base an answer on."""


class MissingExtraError(DuckplError):
    """A feature needs a package that only one of duckpl's extras installs."""


class DuckplWarning(UserWarning):
    """A result is valid, but rests on less than the caller gave."""
