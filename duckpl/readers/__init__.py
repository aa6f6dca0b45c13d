"""Readers turn the files and tables that people have into one shape."""

from duckpl.readers.dispatch import Source, read, read_seeds, read_table
from duckpl.readers.shape import ARTIST_SEPARATOR, SHAPE, Part, Skip

__all__ = ["ARTIST_SEPARATOR", "SHAPE", "Part", "Skip", "Source", "read", "read_seeds", "read_table"]
