"""Playlist continuation as SQL on DuckDB."""

from duckpl.batch import Stored, continue_playlists
from duckpl.errors import *
from duckpl.ingest import IngestReport, ingest, remove
from duckpl.recommend import (
    continue_playlist,
    continue_stored,
    explain,
    match_seeds,
    search_tracks,
    similar_playlists,
)
from duckpl.store import connect, refresh
