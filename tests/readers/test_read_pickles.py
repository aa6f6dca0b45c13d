import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from reader_helpers import rows, write

from duckpl.errors import InputError

PICKLES = sorted(Path(__file__).with_name("pandas_pickles").iterdir())


@pytest.mark.parametrize("path", PICKLES, ids=lambda path: path.stem)
def test_every_pandas_release_loads(path):
    found = rows(path, "playlist_id track_id track_name artist_name album_id skip")
    assert len(found) == 6
    assert [row[:-1] for row in found if row[-1] is None] == [
        ("pl1", "trk001", "Paper Moons", "The Oxbows", "alb1"),
        ("pl1", "trk002", "Café Static", "The Oxbows\x1fMira Vell", "alb2"),
        ("pl2", "trk003", "Ninth Ferry", "Tinpot", "alb3"),
        ("pl2", "trk001", "Paper Moons", "The Oxbows", "alb1"),
    ]


def crawl(playlists, tracks):
    return pd.DataFrame({"playlist_id": playlists, "id": tracks, "artists_ids": [["x"]] * len(tracks)})


def test_a_crawl_has_titles_and_its_first_file_wins(tmp_path):
    pd.DataFrame({"id": ["p"], "name": ["Mix"]}).to_pickle(tmp_path / "sp_playlists.pkl")
    pd.DataFrame({"id": ["x"], "name": ["Orla"]}).to_pickle(tmp_path / "sp_artists.pkl")
    crawl(["p", "p"], ["a", None]).to_pickle(tmp_path / "sp_tracks_ready_1999.pkl")
    crawl(["p", "q"], ["b", "c"]).to_pickle(tmp_path / "sp_tracks_ready_999.pkl")
    assert rows([crawl(["q"], ["d"]), tmp_path], "playlist_id playlist_name track_id skip") == [
        ("p", "Mix", None, "title"),
        ("p", None, "a", None),
        ("p", None, None, "no_track_id"),
        ("p", None, "b", "repeated_playlist"),
        ("q", None, "c", None),
        ("q", None, "d", "repeated_playlist"),
    ]


def test_a_crawl_saved_as_csv_keeps_its_lists(tmp_path):
    crawl(["p"], ["a"]).to_csv(tmp_path / "t.csv")
    assert rows(tmp_path, "track_id artist_id") == [("a", "x")]


@pytest.mark.parametrize("protocol", [2, 4, 5])
def test_numpy_values_and_column_major_blocks(tmp_path, protocol):
    frame = pd.DataFrame(np.array([[1, 7], [2, 8], [3, 9]]), columns=["pid", "pos"], copy=False)
    frame["tid"] = pd.Series([np.int64(4), np.str_("b"), pd.NaT], dtype=object)
    frame["artist_id"] = [np.array(["x", "y"]), np.array(["z"], object), None]
    frame.set_index(pd.Index(list("ABC"), name="album_id")).to_pickle(tmp_path / "t.pkl", protocol=protocol)
    assert rows(tmp_path, "playlist_id position track_id artist_id album_id") == [
        ("1", 7, "4", "x\x1fy", "A"),
        ("2", 8, "b", "z", "B"),
        ("3", 9, None, None, "C"),
    ]


class Call:
    def __init__(self, function, *args):
        self.call = function, args

    def __reduce__(self):
        return self.call


def test_a_name_off_the_list_is_refused_and_not_run(tmp_path):
    marker = tmp_path / "marker"
    path = write(tmp_path / "t.pkl", pickle.dumps(Call(open, str(marker), "w")))
    with pytest.raises(InputError, match=r"t\.pkl names _?io\.open"):
        rows(path)
    assert not marker.exists()


def test_getattr_serves_time_zones_only(tmp_path):
    with pytest.raises(InputError, match=r"builtins\.getattr"):
        rows(write(tmp_path / "t.pkl", pickle.dumps(Call(getattr, pd.DataFrame, "to_csv"))))


def test_state_cannot_be_set_on_an_allowed_class(tmp_path):
    set_marker_on_class = b"cpandas\nDataFrame\n(N}Vmarker\nI1\nstb."
    with pytest.raises(InputError):
        rows(write(tmp_path / "t.pkl", set_marker_on_class))
    assert not hasattr(pd.DataFrame, "marker")


@pytest.mark.parametrize("size", [0, 1, 100, 700, -1])
def test_a_truncated_pickle_is_named(tmp_path, size):
    write(tmp_path / "cut.pkl", PICKLES[0].read_bytes()[:size])
    with pytest.raises(InputError, match=r"Cannot read .*cut\.pkl"):
        rows(tmp_path)
