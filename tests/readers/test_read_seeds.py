import io

import pandas as pd
import pytest
from reader_helpers import CON, pick, write

from duckpl.errors import InputError
from duckpl.readers import read_seeds, read_table

LINES = "\ufeff t1 \r\n\n# a note\nOrla - Tin Sky, Pt. 2\n"


def seeds(source, names="playlist_id track_id"):
    return pick(read_seeds(source, CON), names)


def test_text_has_one_seed_a_line(tmp_path):
    for source in io.StringIO(LINES), write(tmp_path / "s.txt", LINES), write(tmp_path / "seeds", LINES):
        assert seeds(source, "track_id") == [("t1",), ("Orla - Tin Sky, Pt. 2",)]


def test_a_folder_holds_lists_and_tables_without_a_playlist_column(tmp_path):
    write(tmp_path / "a.csv", "track_id\nt1\n")
    pd.DataFrame({"track_id": ["t2"]}).to_parquet(tmp_path / "b.parquet")
    write(tmp_path / "c.txt", "t3")
    write(tmp_path / "cover.jpg", b"\xff\xd8")
    assert seeds(tmp_path) == [("file:a.csv", "t1"), ("file:b.parquet", "t2"), ("file:c.txt", "t3")]


def test_title_names_the_query_only_beside_query_id(tmp_path):
    names = "playlist_id playlist_name track_name"
    assert seeds(write(tmp_path / "q.csv", "query_id,title,track_id\nq,Mix,t\n"), names) == [
        ("q", "Mix", None)
    ]
    assert seeds(write(tmp_path / "q.csv", "title,artist\nSky,Orla\n"), names) == [("file:q.csv", "q", "Sky")]


def test_challenge_queries(tmp_path):
    queries = [
        {"pid": 1, "name": "gym", "num_holdouts": 5, "tracks": []},
        {"pid": 2, "num_holdouts": 5, "tracks": [{"pos": 7, "track_uri": "t"}]},
    ]
    path = write(tmp_path / "challenge_set.json", {"playlists": queries})
    assert seeds(path, "playlist_id playlist_name position skip") == [
        ("1", "gym", None, "empty_playlist"),
        ("2", None, 7, None),
    ]


def test_read_table_keeps_the_files_own_columns(tmp_path):
    write(tmp_path / "split1.csv", "decoy\n1\n")
    path = write(tmp_path / "split[1].csv", " Playlist_ID ;Fold\n01;2\n")
    assert read_table(path, CON).to_pylist() == [{"playlist_id": "01", "fold": "2"}]
    pd.DataFrame({"Fold": [2]}).to_parquet(tmp_path / "split.parquet")
    assert read_table(tmp_path / "split.parquet", CON).to_pylist() == [{"fold": 2}]
    for bad in tmp_path, tmp_path / "gone.csv", write(tmp_path / "cut.parquet", "PAR1"):
        with pytest.raises(InputError, match=bad.name):
            read_table(bad, CON)
