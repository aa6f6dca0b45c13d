"""Input that could be taken two ways is taken the right way, or refused."""

import pandas as pd
import pytest

import duckpl
from duckpl.cli import main


def table(path, **playlists):
    rows = [(playlist, track) for playlist, tracks in playlists.items() for track in tracks]
    pd.DataFrame(rows, columns=["playlist_id", "track_id"]).to_csv(path, index=False)
    return path


def column(con, query):
    return [row[0] for row in con.execute(query).fetchall()]


def test_a_playlist_that_moves_between_synced_sources_survives(con, tmp_path):
    a, b = tmp_path / "a.csv", tmp_path / "b.csv"
    duckpl.ingest(con, [table(a, one="xy", two="yz"), table(b, three="zx")])
    duckpl.ingest(con, table(b, one="xy", three="zx"), sync=True)
    duckpl.ingest(con, table(a, two="yz"), sync=True)
    assert column(con, "select playlist_id from duckpl.playlists order by 1") == ["one", "three", "two"]


def test_part_of_a_split_playlist_does_not_replace_the_whole(con, tmp_path):
    parts = [table(tmp_path / "a.csv", one="x"), table(tmp_path / "b.csv", one="yz")]
    duckpl.ingest(con, parts)
    with pytest.raises(duckpl.ConflictError):
        duckpl.ingest(con, parts[0])
    assert duckpl.ingest(con, parts).unchanged == 1


def test_a_title_that_names_playlists_is_not_taken_for_tracks(con):
    rows = pd.DataFrame({"playlist_id": 1, "title": "Gym", "artist": "X", "track_id": list("abc")})
    with pytest.raises(duckpl.InputError, match="playlist_name=title"):
        duckpl.ingest(con, rows)
    duckpl.ingest(con, rows, columns={"playlist_name": "title"})
    assert list(duckpl.continue_playlist(con, ["a"]).track_id) == ["b", "c"]


def test_an_artist_may_start_with_a_number(con, tmp_path):
    lines = ["40 Watts - Dim.mp3", "404 - Lost.mp3", "07 Tinpot - Ferry.mp3", "12 - Tinpot - Ninth.mp3"]
    (tmp_path / "mix.m3u").write_text("\n".join(lines))
    duckpl.ingest(con, tmp_path)
    assert column(con, "select artist_name from duckpl.artists order by 1") == ["40 Watts", "404", "Tinpot"]


def test_a_web_page_is_not_an_m3u(con, tmp_path):
    (tmp_path / "mix.m3u").write_text("<html>\n<body>Not Found</body>\n</html>\n")
    with pytest.raises(duckpl.InputError, match=r"mix\.m3u is not an M3U"):
        duckpl.ingest(con, tmp_path)


def test_a_total_under_an_export_is_not_a_track(con, tmp_path):
    (tmp_path / "mix.csv").write_text(
        "Track URI,Track Name,Artist Name(s)\nspotify:track:a,Ferry,Tinpot\nTotal,,\n"
    )
    assert duckpl.ingest(con, tmp_path).skipped == {"no_track_id": 1}


def test_a_blank_seed_counts_nowhere(sample):
    in_sql = sample.execute("from duckpl.similar_playlists(['gym3', ''], k := 3)").df()
    pd.testing.assert_frame_equal(in_sql, duckpl.similar_playlists(sample, ["gym3"], 3))


def test_a_blank_id_is_tried_by_name_in_a_batch_too(sample):
    seeds = pd.DataFrame(
        [{"query_id": 1, "track_id": "", "artist_name": "Hank Haybale", "track_name": "Dusty Porch"}]
    )
    batch = duckpl.continue_playlists(sample, seeds).drop(columns="query_id")
    pd.testing.assert_frame_equal(batch, duckpl.continue_playlist(sample, seeds))


def test_query_ids_must_differ_as_text(sample):
    with pytest.raises(duckpl.ArgumentError, match="same as text"):
        duckpl.continue_playlists(sample, {1: ["gym3"], "1": ["piano1"]})


@pytest.mark.parametrize(("row", "problem"), [("null, 0", "no query_id"), ("1, 'x'", "not a number")])
def test_the_batch_macro_checks_its_table(sample, row, problem):
    mine = f"with mine (query_id, position, track_id) as (values ({row}, 'gym3'))"
    with pytest.raises(Exception, match=problem):
        sample.execute(f"{mine} from duckpl.continue_playlists('mine')").fetchall()


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_stored_batch_replaces_its_own_output_but_no_query_file(sample_file, tmp_path, suffix):
    def batch(out):
        with pytest.raises(SystemExit) as ended:
            main(["batch", str(sample_file), "--stored", str(out), "-n", "1"])
        return ended.value.code

    queries = tmp_path / f"queries.{suffix}"
    getattr(pd.DataFrame({"query_id": [1], "track_id": ["gym3"]}), f"to_{suffix}")(queries, index=False)
    before = queries.read_bytes()
    assert batch(queries) == 1 and queries.read_bytes() == before
    assert [batch(tmp_path / f"out.{suffix}") for _ in range(2)] == [0, 0]
