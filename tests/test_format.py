"""A database of each released format opens whole, and a format's tables never change."""

import lzma
from pathlib import Path

import pandas as pd
import pytest
from formats.write_database import build, rows

import duckpl
from duckpl.models import MODELS
from duckpl.store import FORMAT

pytestmark = pytest.mark.filterwarnings("ignore:The SQL macros stored")

LAYOUT = """
    select table_name, column_name, data_type from duckdb_columns()
    where schema_name = 'duckpl_store' order by table_name, column_index
"""


def opened(format, folder):
    packed = Path(__file__).parent / "formats" / f"format-{format}.duckdb.xz"
    (folder / "old.duckdb").write_bytes(lzma.decompress(packed.read_bytes()))
    return duckpl.connect(folder / "old.duckdb")


@pytest.fixture(params=range(1, FORMAT + 1))
def old(request, tmp_path):
    with opened(request.param, tmp_path) as con:
        yield con


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    path = tmp_path_factory.mktemp("format") / "fresh.duckdb"
    build(path)
    with duckpl.connect(path, read_only=True) as con:
        yield con


def test_the_tables_are_those_of_the_current_format(fresh, tmp_path):
    with opened(FORMAT, tmp_path) as con:
        assert con.execute(LAYOUT).fetchall() == fresh.execute(LAYOUT).fetchall()


def test_it_holds_everything(old, fresh):
    for view in ("playlists", "playlist_tracks", "tracks", "track_artists", "similar_tracks"):
        query = f"from duckpl.{view} order by all"
        assert old.execute(query).fetchall() == fresh.execute(query).fetchall() != []
    assert old.execute("select default_model, default_k from duckpl.overview").fetchall() == [
        ("frequency", 3)
    ]
    assert old.execute("select distinct protocol from duckpl.evaluations").fetchall() == [("first-1",)]


@pytest.mark.parametrize("model", MODELS)
def test_it_answers_by_name_and_by_title(old, fresh, model):
    for query in [{"seeds": ["mira vell - cafe static"]}, {"seeds": [], "title": "Mix!"}]:
        theirs, ours = (duckpl.continue_playlist(con, model=model, **query) for con in (old, fresh))
        pd.testing.assert_frame_equal(theirs, ours)


def test_it_takes_a_refresh_and_more_playlists(old):
    duckpl.refresh(old)
    more = pd.concat([rows(), pd.DataFrame({"playlist_id": "new", "track_id": ["z", "b"]})])
    report = duckpl.ingest(old, more, source_name="invented")
    assert (report.added, report.unchanged) == (1, 24)
    assert old.execute("select track_id from duckpl.continue_playlist(['z'])").fetchall() == [("b",)]
