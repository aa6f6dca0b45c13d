"""What the Python calls accept, and how they refuse the rest."""

import itertools

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from corpora import database, pairs

import duckpl


@pytest.fixture(scope="module")
def digits():
    with database(pairs({"p": "123", "q": "24", "r": "56"})) as con:
        yield con


@pytest.mark.parametrize(
    "seeds",
    [
        ("1", "2"),
        {"1", "2"},
        {"1": 0, "2": 0}.keys(),
        iter(["1", "2"]),
        range(1, 3),
        ["1", None, "", "2"],
        np.array([1, 2]),
        np.array(["1", "2"]),
        pd.Series([1, None, 2]),
        pd.Series(["1", pd.NA, "2"], dtype="string"),
        pa.chunked_array([["1"], ["2"]]),
        pd.DataFrame({"track_id": [1, 2]}),
        pa.table({"track_id": ["1", "2"]}),
    ],
    ids=lambda seeds: type(seeds).__name__,
)
def test_seeds_may_be_any_sensible_iterable(digits, seeds):
    assert list(duckpl.continue_playlist(digits, seeds).track_id) == ["3", "4"]


@pytest.mark.parametrize("k", [np.int32(2), "all", 10**30])
def test_k_and_n_may_be_any_whole_number(digits, k):
    assert list(duckpl.continue_playlist(digits, ["2"], k, n=10**30, fill=True).track_id) == list("41356")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seeds": "12"}, r"not one string. Write \['12'\]"),
        ({"seeds": None}, "seeds must be a list"),
        ({"seeds": [["1", "2"]]}, "must be text, not list"),
        ({"seeds": [1.5]}, "must be text, not float"),
        ({"seeds": ["\ud800"]}, "not valid Unicode"),
        ({"seeds": ["x" * 10_001]}, "limit is 10,000"),
        ({"seeds": itertools.repeat("1")}, "more than 100,000"),
        ({"seeds": pd.DataFrame({"song": ["1"]})}, r"no track_id column \(found: song\)"),
        ({"exclude": "3"}, "exclude must be a list"),
        ({"title": 7}, "title must be text"),
        ({"model": "best"}, "no model 'best'. Choose one of cosine"),
        ({"max_per_artist": 0}, "max_per_artist must be a whole number"),
        *(
            ({name: bad}, f"{name} must be a whole number")
            for name in "kn"
            for bad in [0, -1, 2.5, "9", True]
        ),
        ({"n": None}, "n must be a whole number"),
    ],
)
def test_a_bad_argument_is_named(digits, options, message):
    with pytest.raises(duckpl.ArgumentError, match=message):
        duckpl.continue_playlist(digits, **{"seeds": ["1"]} | options)


def test_ten_thousand_seeds_work(digits):
    seeds = [f"unknown{number}" for number in range(9_999)] + ["5"]
    with pytest.warns(duckpl.DuckplWarning, match="9,?999 of 10,?000"):
        assert list(duckpl.continue_playlist(digits, seeds).track_id) == ["6"]


@pytest.mark.parametrize(
    "queries",
    [
        {7: ["5"]},
        pd.DataFrame({"query_id": [7, 7], "track_id": [5, None]}),
        pa.table({"Query_ID": [7], "Track_ID": ["5"]}),
        "asked",
        '"my queries.2024"',
        "temp.main.asked",
    ],
    ids=lambda queries: queries if isinstance(queries, str) else type(queries).__name__,
)
def test_queries_may_be_a_mapping_a_table_or_its_name(digits, queries):
    for name in "asked", '"my queries.2024"':
        digits.execute(f"create or replace temp table {name} as select 7 as query_id, '5' as track_id")
    found = duckpl.continue_playlists(digits, queries)
    assert (list(found.query_id), list(found.track_id)) == ([7], ["6"])


@pytest.mark.parametrize(
    ("queries", "message"),
    [
        ("nowhere", "no table or view called 'nowhere'"),
        ([["1"]], "must be a DataFrame"),
        ({"q": "1"}, "query 'q' must be a list"),
        (pd.DataFrame({"track_id": ["1"]}), "no query_id column"),
        (pd.DataFrame({"query_id": [1, None], "track_id": "1"}), "no query_id"),
        (pd.DataFrame({"query_id": [1], "track_id": [["1"]]}), "holds lists"),
        (pd.DataFrame({"query_id": [1], "track_id": "1", "position": "first"}), "not a number"),
        (pd.DataFrame({"query_id": 1, "track_id": range(100_001)}), "more than 100,000"),
        (duckpl.Stored(["p", "z"]), "the id 'z'"),
    ],
)
def test_bad_queries_are_refused(digits, queries, message):
    with pytest.raises(duckpl.ArgumentError, match=message):
        duckpl.continue_playlists(digits, queries)


def test_no_queries_give_no_rows(digits):
    found = duckpl.continue_playlists(digits, {})
    assert found.empty
    assert "track_id" in found


def test_a_path_is_not_a_connection():
    with pytest.raises(duckpl.ArgumentError, match=r"duckpl\.connect"):
        duckpl.continue_playlist("playlists.duckdb", ["1"])


def test_an_empty_database_says_what_to_do(con):
    with pytest.raises(duckpl.StoreError, match="no playlists yet"):
        duckpl.continue_playlist(con, ["1"])


def test_reading_creates_no_file(tmp_path):
    with pytest.raises(duckpl.StoreError, match="does not exist"):
        duckpl.connect(tmp_path / "typo.duckdb", read_only=True)
    assert not list(tmp_path.iterdir())
