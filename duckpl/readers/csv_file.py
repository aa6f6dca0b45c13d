"""CSV and TSV tables. DuckDB works out the dialect, and every column is text."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

import duckdb
import pyarrow as pa

from duckpl.errors import InputError
from duckpl.readers.columns import count_known
from duckpl.readers.files import File
from duckpl.readers.layout import Layout
from duckpl.readers.projection import projection
from duckpl.readers.quoting import identifier, literal
from duckpl.readers.reading import Reading, playlist_rows

ROWS_PER_PART = 500_000
_HEADER_WITHIN_LINES = 20


def read(file: File, reading: Reading) -> Iterator[pa.Table]:
    # The stream gets its own cursor, because the caller runs queries between parts.
    with reading.con.cursor() as con:
        table = scan(file, con, reading.columns)
        layout = Layout.of(table.columns, file, reading)
        empty = True
        for batch in table.select(projection(table, layout)).to_arrow_reader(ROWS_PER_PART):
            empty = False
            yield pa.Table.from_batches([batch])
    if empty and layout.playlist:
        yield playlist_rows(*layout.playlist, [])


def scan(file: File, con: duckdb.DuckDBPyConnection, chosen: Mapping[str, str]) -> duckdb.DuckDBPyRelation:
    """The rows under the header, without blank rows, repeats of the header or spaces around a cell."""
    lines_above, known_names = _find_header(file, chosen)
    # Left to itself, the sniffer drops rows: those above a ragged one, and those that start with #.
    fixed = (
        f"{literal(file.pattern)}, skip = {lines_above}, header = true, comment = '', "
        f"""quote = '"', escape = '"', compression = '{"gzip" if file.gzipped else "none"}'"""
    )
    # Sniffing forgives a ragged row, so that the strict read can report it with its line number.
    sniff = f"select Delimiter, Columns from sniff_csv({fixed}, all_varchar = true, ignore_errors = true)"
    try:
        [(delimiter, columns)] = con.execute(sniff).fetchall()
    except duckdb.InvalidInputException as error:
        raise _unsplittable(file) from error
    names = [column["name"] for column in columns]
    if count_known(names, chosen) < known_names:  # only a wrong delimiter fitted the rows
        raise _unsplittable(file)

    types = ", ".join(f"{literal(name)}: 'varchar'" for name in names)
    cells = ", ".join(f"trim({identifier(name)}) as {identifier(name)}" for name in names)
    is_data = " or ".join(f"trim({identifier(name)}) not in ('', {literal(name)})" for name in names)
    return con.sql(f"""
        select {cells}
        from read_csv(
            {fixed}, delim = {literal(delimiter)}, columns = {{{types}}},
            auto_detect = false, strict_mode = true, hive_partitioning = false
        )
        where {is_data}
    """)


def _find_header(file: File, chosen: Mapping[str, str]) -> tuple[int, int]:
    """The index of the line with the most column names that we know, and how many it has.

    A title or a `sep=;` line may come first.
    """
    with file.open_text() as text:
        lines = list(islice(text, _HEADER_WITHIN_LINES))
    if not "".join(lines).strip():
        raise InputError(f"{file} is empty: it has no header. Export it again or leave it out.")
    known = [count_known(re.split(r"[,;|\t]", line), chosen) for line in lines]
    return known.index(max(known)), max(known)


def _unsplittable(file: File) -> InputError:
    return InputError(
        f"The rows of {file} do not split into its columns: a quote is left open, or its line endings "
        "or delimiters are mixed. Save it again as CSV."
    )
