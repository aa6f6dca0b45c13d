"""Tables in memory or from a pickle: plain ones, and the crawl's tracks and titles."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from duckpl.errors import ArgumentError
from duckpl.readers.columns import ALIASES, find
from duckpl.readers.files import File
from duckpl.readers.layout import Layout
from duckpl.readers.projection import projection
from duckpl.readers.reading import Reading
from duckpl.readers.shape import SHAPE, Skip

Frame = dict[str, Callable[[], Any]]
"""Each column's values on demand: most of a crawl's columns are never needed."""


def as_frame(table: object) -> Frame:
    """The columns of an Arrow table, or the columns and named index levels of a DataFrame."""
    if isinstance(table, pa.Table):
        return {name: partial(table.column, at) for at, name in enumerate(table.column_names)}
    import pandas as pd  # slow to import, and only needed here

    if not isinstance(table, pd.DataFrame):
        raise ArgumentError(
            f"Cannot read a {type(table).__name__}. Give a path, a DataFrame, an Arrow table or a list of them."
        )
    levels = {
        str(name): partial(table.index.get_level_values, at)
        for at, name in enumerate(table.index.names)
        if name
    }
    return levels | {str(name): column.copy for name, column in table.items()}


def read(frame: Frame, file: File | str, reading: Reading) -> pa.Table:
    header = list(frame)
    has_artists = "artists_ids" in header
    if {"id", "name"} <= frame.keys() and not has_artists and not _names_playlists_or_tracks(header, reading):
        titles = _shape(
            frame, Layout(str(file), header, {"playlist_id": "id", "playlist_name": "name"}), reading
        )
        return titles.set_column(
            SHAPE.get_field_index("skip"), "skip", pa.repeat(Skip.TITLE.value, len(titles))
        )
    layout = Layout.of(header, file, reading)
    rows = _shape(frame, layout, reading)
    return reading.skip_repeats(rows) if has_artists and layout.columns.get("track_id") == "id" else rows


def _names_playlists_or_tracks(header: list[str], reading: Reading) -> bool:
    chosen = (name for plain, name in reading.columns.items() if plain == "playlist_id")
    return find(header, *ALIASES["playlist_id"], *ALIASES["track_id"], *chosen) is not None


def _shape(frame: Frame, layout: Layout, reading: Reading) -> pa.Table:
    table = reading.con.from_arrow(
        pa.table({name: _to_arrow(frame[name]()) for name in layout.columns.values()})
    )
    return table.select(projection(table, layout)).to_arrow_table()


def _to_arrow(values: Any) -> pa.Array | pa.ChunkedArray:
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return values
    try:
        return pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError):  # a column of mixed types
        cells = [_as_text(cell) for cell in values]
    if any(isinstance(cell, list) for cell in cells):
        cells = [cell if isinstance(cell, list) else [cell] for cell in cells]
    return pa.array(cells)


def _as_text(cell: Any) -> Any:
    import pandas as pd

    if isinstance(cell, list | tuple | np.ndarray):
        return [_as_text(item) for item in cell]
    if pd.isna(cell):
        return None
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
