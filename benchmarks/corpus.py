"""A seeded synthetic corpus shaped like the Million Playlist Dataset."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

GENRES = 24
CHUNK = 20_000  # playlists generated at a time
ALPHABET = np.frombuffer(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", "S1")
SYLLABLES = [a + b for a in "bdfgklmnprstvz" for b in ("a", "e", "i", "o", "u", "an", "el", "or")]


class Catalogue:
    """Tracks by genre, most popular first. Track number `t` has genre `t % GENRES`."""

    def __init__(self, playlists: int, seed: int = 0) -> None:
        rng = np.random.default_rng(seed)
        self.depth = int(420_000 * (playlists / 1e6) ** 0.6)
        tracks = self.depth * GENRES
        self.genre_cdf = _cdf(1 / (np.arange(GENRES) + 8.0))
        self.rank_cdf = _cdf(1 / (np.arange(self.depth) + 46.0) ** 1.48)
        rank, genre = np.divmod(np.arange(tracks), GENRES)
        artist_rank = (rank / 12 * rng.random(tracks) ** 2).astype(np.int64)
        self.artist = artist_rank * GENRES + genre
        self.album = self.artist * 4 + rng.integers(0, 4, tracks)
        artists = int(self.artist.max()) + 1
        self.track_ids, self.track_names = _ids(rng, tracks), _names(rng, tracks, words=3)
        self.artist_ids, self.artist_names = _ids(rng, artists), _names(rng, artists, words=2)
        self.album_ids = _ids(rng, artists * 4)
        self.titles = _names(rng, GENRES * 500, words=1)

    def playlists(self, first: int, count: int) -> pa.Table:
        """Playlists `first` to `first + count - 1`, as a plain table."""
        rng = np.random.default_rng([1, first])
        lengths = np.clip(5 + rng.gamma(1.25, 50, count), 5, 250).astype(np.int64)
        owner = np.repeat(np.arange(count), lengths)
        position = np.arange(len(owner)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
        main, side = np.searchsorted(self.genre_cdf, rng.random((2, count)))
        genre = np.where(rng.random(len(owner)) < 0.8, main[owner], side[owner])
        track = np.searchsorted(self.rank_cdf, rng.random(len(owner))) * GENRES + genre
        title = (500 * rng.random(count) ** 4).astype(np.int64) * GENRES + main
        return pa.table(
            {
                "playlist_id": pa.array(first + owner).cast(pa.string()),
                "playlist_name": self.titles.take(title[owner]),
                "position": position,
                "track_id": self.track_ids.take(track),
                "track_name": self.track_names.take(track),
                "artist_id": self.artist_ids.take(self.artist[track]),
                "artist_name": self.artist_names.take(self.artist[track]),
                "album_id": self.album_ids.take(self.album[track]),
            }
        )

    def write(self, path: Path, first: int, count: int) -> None:
        """Write playlists to Parquet, a chunk at a time."""
        with pq.ParquetWriter(path, self.playlists(0, 1).schema) as writer:
            for start in range(first, first + count, CHUNK):
                writer.write_table(self.playlists(start, min(CHUNK, first + count - start)))


def _cdf(weights: np.ndarray) -> np.ndarray:
    total = np.cumsum(weights)
    return total / total[-1]


def _ids(rng: np.random.Generator, count: int) -> pa.Array:
    letters = ALPHABET[rng.integers(0, len(ALPHABET), (count, 22), dtype=np.uint8)]
    return pa.array(letters.view("S22").ravel()).cast(pa.string())


def _names(rng: np.random.Generator, count: int, words: int) -> pa.Array:
    vocabulary = pa.array([(a + b).title() for a in SYLLABLES for b in SYLLABLES])
    picks = [vocabulary.take(rng.integers(0, len(vocabulary), count)) for _ in range(words)]
    return pc.binary_join_element_wise(*picks, " ")
