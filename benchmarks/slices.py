"""Ingests synthetic MPD slices beside json.load and a bare CSR matrix: python -m benchmarks.slices [COUNT]"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

import duckpl
from benchmarks.corpus import Catalogue
from benchmarks.timing import isolated, markdown, seconds

SLICE = 1000  # playlists


def write_slices(folder: Path, count: int) -> dict[str, Any]:
    catalogue = Catalogue(count * SLICE)
    for first in range(0, count * SLICE, SLICE):
        playlists: dict[str, dict[str, Any]] = {}
        for row in catalogue.playlists(first, SLICE).to_pylist():
            playlist = {"name": row["playlist_name"], "pid": int(row["playlist_id"]), "tracks": []}
            playlists.setdefault(row["playlist_id"], playlist)["tracks"].append(
                {
                    "pos": row["position"],
                    "artist_name": row["artist_name"],
                    "track_uri": f"spotify:track:{row['track_id']}",
                    "artist_uri": f"spotify:artist:{row['artist_id']}",
                    "track_name": row["track_name"],
                    "album_uri": f"spotify:album:{row['album_id']}",
                    "duration_ms": 200_000,
                    "album_name": row["artist_name"],
                }
            )
        text = json.dumps({"info": {"version": "v1"}, "playlists": list(playlists.values())}, indent=4)
        (folder / f"mpd.slice.{first}-{first + SLICE - 1}.json").write_text(text)
    return {}


def bare_matrix(folder: Path) -> dict[str, Any]:
    def build() -> sparse.csr_matrix:
        columns: dict[str, int] = {}
        cells, starts = [], [0]
        for file in sorted(folder.glob("*.json")):
            with file.open() as stream:
                for playlist in json.load(stream)["playlists"]:
                    cells += [
                        columns.setdefault(track["track_uri"], len(columns)) for track in playlist["tracks"]
                    ]
                    starts.append(len(cells))
        return sparse.csr_matrix((np.ones(len(cells), np.float32), cells, starts))

    return {"seconds": seconds(build)}


def ingest(folder: Path) -> dict[str, Any]:
    def build() -> None:
        with duckpl.connect(folder / "playlists.duckdb") as con:
            duckpl.ingest(con, folder / "*.json")

    return {"seconds": seconds(build)}


def main(count: int = 100) -> None:
    with tempfile.TemporaryDirectory() as folder:
        isolated(write_slices, Path(folder), count)
        results = {
            "`json.load` and a CSR matrix": isolated(bare_matrix, Path(folder)),
            "`duckpl.ingest`": isolated(ingest, Path(folder)),
        }
    base = next(iter(results.values()))["seconds"]
    rows = [
        [name, f"{r['seconds']:.1f} s", f"{r['seconds'] / base:.2f}x", f"{r['peak'] / 1e6:,.0f} MB"]
        for name, r in results.items()
    ]
    print(markdown([f"{count} slices", "Time", "Relative", "Peak memory"], rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
