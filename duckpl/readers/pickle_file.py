"""Pickled DataFrames, whose columns are rebuilt from the Records of an inert load."""

from collections.abc import Iterator
from functools import partial
from pickle import UnpicklingError
from typing import Any

import numpy as np
import pyarrow as pa

from duckpl.errors import InputError
from duckpl.readers import frame
from duckpl.readers.faults import NotPlaylistsError
from duckpl.readers.files import File
from duckpl.readers.reading import Reading
from duckpl.readers.unpickle import Record, load

# A damaged pickle can put any value anywhere.
_DAMAGE = (
    UnpicklingError,
    ArithmeticError,
    AttributeError,
    LookupError,
    MemoryError,
    RecursionError,
    TypeError,
    ValueError,
)


def read(file: File, reading: Reading) -> Iterator[pa.Table]:
    try:
        rows = frame.read(_load_frame(file), file, reading)
    except _DAMAGE as error:
        raise InputError(
            f"Cannot read {file} as a pickled DataFrame: {error}. Save it again, or as Parquet."
        ) from error
    yield rows


def _load_frame(file: File) -> frame.Frame:
    with file.open() as stream:
        pickled = load(stream, file)
    if not (isinstance(pickled, Record) and pickled.name == "DataFrame"):
        raise NotPlaylistsError(f"{file} holds no DataFrame. Pickle a table with one row for each track.")
    manager = pickled.state.get("_mgr") or pickled.state["_data"]
    if manager.args:
        blocks, axes = [block.args[:2] for block in manager.args[0]], manager.args[1]
    else:  # before pandas 1.3
        state = manager.state[3]["0.14.1"]
        blocks, axes = [(block["values"], block["mgr_locs"]) for block in state["blocks"]], state["axes"]

    names = [str(name) for name in _array(axes[0])]
    columns = {}
    for values, places in blocks:
        indexes = range(len(names))[slice(*places.args)] if places.name == "slice" else _array(places)
        for row, place in enumerate(indexes):
            columns[place] = partial(_column, values, row)
    index = axes[1].args[1].get("name")
    levels: frame.Frame = {str(index): partial(_column, axes[1], 0)} if index else {}
    return levels | {name: columns[place] for place, name in enumerate(names)}


def _column(block: Record, row: int) -> Any:
    """A numpy block holds several columns, one in each row; any other block is one column."""
    values = _array(block)
    if not isinstance(values, np.ndarray):
        return values
    values = np.atleast_2d(values)[row]
    return _cell(values.tolist()) if values.dtype == object else values


def _cell(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [item if type(item) is str else _cell(item) for item in value]
    if not isinstance(value, Record):
        return value
    if value.name.endswith("nat_unpickle"):
        return None
    if value.name == "scalar":
        return _numbers(value.args[1], value.args[0]).item()
    return _cell(_array(value).tolist())


def _array(record: Record) -> Any:
    """The numpy or Arrow array that a Record describes."""
    match record.name, record.args, record.state:
        case "_reconstruct", _, (_, shape, _, _, list(cells)):
            return np.fromiter(cells, object, len(cells)).reshape(shape)
        case "_reconstruct", _, (_, shape, dtype, fortran, data):
            return _numbers(data, dtype).reshape(shape, order="F" if fortran else "C")
        case "_frombuffer", (data, dtype, shape, order), _:
            return _numbers(data, dtype).reshape(shape, order=order)
        case "_new_Index", (_, {"data": values}), _:
            return _array(values)
        case "_new_Index", (_, {"start": start, "stop": stop, "step": step}), _:
            return np.arange(start, stop, step)
        case "Categorical", _, {"_dtype": dtype, "_codes": codes} | {"_dtype": dtype, "_ndarray": codes}:
            return _categorical(dtype, codes)
        case "__pyx_unpickle_NDArrayBacked", _, (dtype, values, *_):
            return _categorical(dtype, values) if dtype.name == "CategoricalDtype" else _array(values)
        case "StringArray", _, {"_ndarray": values}:
            return _array(values)
        case _, _, {"_data": values, "_mask": mask}:
            return pa.array(_array(values), mask=_array(mask))
        case _, _, {"_pa_array": Record(args=(parts,))} | {
            "_data": Record(name="_restore_array", args=(parts,))
        }:
            return _arrow(parts)
    raise ValueError(f"a column holds {record.name} values, which are not ids or names")


def _categorical(dtype: Record, codes: Record) -> Any:
    categories = [*_array(dtype.state["categories"]).tolist(), None]  # a missing value has code -1
    return np.array(categories, object)[_array(codes)]


def _numbers(data: Any, dtype: Record) -> Any:
    """Numbers or fixed-width text. numpy refuses to make object pointers out of a buffer."""
    return np.frombuffer(_bytes(data), dtype.state[1] + dtype.args[0])


def _bytes(data: Any) -> Any:
    match data:
        case Record(name="encode", args=(text, _)):  # how protocol 2 writes bytes
            return text.encode("latin-1")
        case Record(name="bytes" | "bytearray" | "py_buffer", args=args):
            return _bytes(args[0]) if args else b""
    return data


def _arrow(parts: tuple[Any, ...]) -> pa.Array:
    kind, length, _, offset, buffers, children, _ = parts
    items = [_arrow(child) for child in children]
    lists = {"list_": pa.list_, "large_list": pa.large_list}
    arrow_type = lists[kind.name](items[0].type) if items else pa.type_for_alias(*kind.args)
    memory = [None if buffer is None else pa.py_buffer(_bytes(buffer)) for buffer in buffers]
    array = pa.Array.from_buffers(arrow_type, length, memory, offset=offset, children=items)
    array.validate(full=True)  # offsets from the file must stay inside their buffers
    return array
