"""Challenge submissions."""

import gzip
import json

import pandas as pd
import pytest

import duckpl

IDS = [f"{number:022}" for number in range(502)]
URIS = [f"spotify:track:{track_id}" for track_id in IDS]


@pytest.fixture(scope="module")
def corpus():
    """502 releases of one song, ten to a playlist."""
    rows = {"playlist_id": [number // 10 for number in range(len(IDS))], "track_id": IDS}
    with duckpl.connect() as con:
        duckpl.ingest(con, pd.DataFrame(rows).assign(track_name="Song", artist_name="Artist"))
        yield con


def challenge(folder, seeds):
    playlists = [
        {"pid": 1000000, "name": "only a title", "num_holdouts": 5, "tracks": []},
        {"pid": 1000001, "num_holdouts": 5, "tracks": [{"track_uri": uri} for uri in seeds]},
    ]
    path = folder / "challenge_set.json"
    path.write_text(json.dumps({"playlists": playlists}))
    return path


def test_a_submission_is_valid(corpus, tmp_path):
    duckpl.submit(
        corpus, challenge(tmp_path, URIS[20:22]), out := tmp_path / "s.csv.gz", "Ducks", "d@example.com"
    )
    team, titled, seeded = (
        line.split(",") for line in gzip.decompress(out.read_bytes()).decode().splitlines()
    )
    assert team == ["team_info", "Ducks", "d@example.com"]
    assert titled[0] == "1000000" and len(titled[1:]) == len(set(titled[1:]) & set(URIS)) == 500
    assert seeded == ["1000001", *URIS[22:30], *URIS[:20], *URIS[30:]]


@pytest.mark.parametrize(
    ("seeds", "team", "message"),
    [(3, "Ducks", "pid 1000001 this database has 499"), (502, "Ducks", "has 0"), (1, "A, B", "no comma")],
)
def test_an_invalid_submission_is_never_written(corpus, tmp_path, seeds, team, message):
    queries = challenge(tmp_path, URIS[:seeds])
    with pytest.raises(duckpl.DuckplError, match=message):
        duckpl.submit(corpus, queries, tmp_path / "s.csv.gz", team, "d@example.com")
    assert list(tmp_path.iterdir()) == [queries]


def test_other_ids_are_refused(sample, tmp_path):
    with pytest.raises(duckpl.ArgumentError, match="not a Spotify id"):
        duckpl.submit(sample, challenge(tmp_path, []), tmp_path / "s.csv.gz", "Ducks", "d@example.com")
