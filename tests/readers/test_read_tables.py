import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from reader_helpers import CON, rows, write

from duckpl.errors import ArgumentError, InputError
from duckpl.readers import read


@pytest.fixture(params=["frame", "arrow", "parquet", "pickle"])
def given(request, tmp_path):
    """Turns columns into each kind of typed table."""

    def make(**columns):
        frame = pd.DataFrame(columns)
        if request.param in {"frame", "arrow"}:
            return frame if request.param == "frame" else pa.table(frame)
        path = tmp_path / f"t.{request.param}"
        getattr(frame, f"to_{request.param}")(path)
        return path

    return make


def test_numbers_become_ids_without_a_decimal_point(given):
    table = given(pid=[1, 2, 3], track_id=[10, None, 2.5], pos=[0, None, 2])
    assert rows(table, "playlist_id track_id position skip") == [
        ("1", "10", 0, None),
        ("2", None, None, "no_track_id"),
        ("3", "2.5", 2, None),
    ]


def test_blanks_are_null_and_other_text_is_kept(given):
    table = given(pid=pd.Categorical(["01", None, "", "NA"]), track_id=[" a", "\t ", None, "é"])
    assert rows(table) == [("01", " a"), (None, None), (None, None), ("NA", "é")]


def test_artist_lists_stay_in_step(given):
    table = given(
        pid=pd.array([1] * 4, "Int64"),
        tid=list("abcd"),
        artist_ids=[["x", "y"], [None, "y"], [], None],
        artists=[["X", "Y"], ["X", "Y"], [""], None],
    )
    assert rows(table, "artist_id artist_name") == [
        ("x\x1fy", "X\x1fY"),
        ("\x1fy", "X\x1fY"),
        (None, None),
        (None, None),
    ]


def test_a_fractional_position_fails_before_any_scan(given):
    with pytest.raises(InputError, match=r'"1\.5" is not a whole number'):
        list(read(given(pid=[1], tid=["a"], pos=[1.5]), CON, passed_over=[]))


def test_a_list_of_tracks_in_a_cell_is_refused(given):
    with pytest.raises(InputError, match="row of its own"):
        rows(given(pid=[1], tid=[["a", "b"]]))


def test_a_table_may_have_no_rows(given):
    assert rows(given(pid=[], tid=[])) == []


def test_mixed_objects_and_a_named_index():
    frame = pd.DataFrame(
        {"tid": [1, "b", 3.0, pd.NA], "artist_id": [["x"], "y", np.nan, ("x", 2)], "other": [object()] * 4},
        index=pd.Index(list("ppqq"), name="pid"),
    )
    assert rows(frame, "playlist_id track_id artist_id") == [
        ("p", "1", "x"),
        ("p", "b", "y"),
        ("q", "3", None),
        ("q", None, "x\x1f2"),
    ]


def test_parquet_is_lazy_literal_and_numbered(tmp_path):
    folder = tmp_path / "pid=wrong"
    folder.mkdir()
    pd.DataFrame({"pid": ["p", "p"], "tid": ["b", "a"]}).to_parquet(folder / "it's[1].parquet")
    write(folder / "it's1.parquet", "decoy")
    [part] = read(folder / "it's[1].parquet", CON, passed_over=[])
    assert isinstance(part.rows, duckdb.DuckDBPyRelation)
    assert part.rows.select("playlist_id, track_id, row_number").fetchall() == [("p", "b", 0), ("p", "a", 1)]


def test_a_truncated_parquet_file_is_named(tmp_path):
    data = pd.DataFrame({"pid": [1], "tid": [2]}).to_parquet()
    with pytest.raises(InputError, match=r"cut\.parquet"):
        rows(write(tmp_path / "cut.parquet", data[:-20]))


@pytest.mark.parametrize("source", [None, 7, {"pid": [1]}, []])
def test_other_objects_are_refused(source):
    with pytest.raises(ArgumentError, match="Give"):
        rows(source)
