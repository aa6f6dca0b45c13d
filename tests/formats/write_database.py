"""Writes this version's format beside this script. Run it once for each new format, and commit the file."""

import lzma
import tempfile
from pathlib import Path

import pandas as pd

import duckpl
from duckpl.store import FORMAT

TRACKS = {
    "a": ("Paper Moons", "oxbows", "The Oxbows"),
    "a2": ("Paper Moons - Remastered", "oxbows", "The Oxbows"),
    "b": ("Café Static", "vell", "Mira Vell"),
    "c": ("Null Island", "vell", "Mira Vell"),
    "d": ("Ferry", "tinpot", "Tinpot"),
    "e": ("Ninth", "tinpot", "Tinpot"),
}
PLAYLISTS = {f"p{n}": [list(TRACKS)[(n * n + i * (1 + n % 2)) % 6] for i in range(5)] for n in range(24)}


def rows():
    return pd.DataFrame(
        [
            (playlist, f"mix {playlist}", position, track, *TRACKS[track])
            for playlist, tracks in PLAYLISTS.items()
            for position, track in enumerate(tracks)
        ],
        columns=[
            "playlist_id",
            "playlist_name",
            "position",
            "track_id",
            "track_name",
            "artist_id",
            "artist_name",
        ],
    )


def build(path):
    with duckpl.connect(path) as con:
        duckpl.ingest(con, rows(), source_name="invented")
        duckpl.fit(con, "blend")
        duckpl.tune(con, "first-1", models=["frequency"], ks=[3], save=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder, "stored.duckdb"))
        packed = lzma.compress(Path(folder, "stored.duckdb").read_bytes())
    Path(__file__).with_name(f"format-{FORMAT}.duckdb.xz").write_bytes(packed)
