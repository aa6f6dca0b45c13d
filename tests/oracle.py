"""The maths in plain Python, as slowly and as literally as the documentation states it."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from math import log2

METRICS = ["r_precision", "track_r_precision", "ndcg", "clicks", "hit_rate", "recall"]


@dataclass
class Corpus:
    playlists: dict[str, list[str]]
    artists: dict[str, list[str]] = field(default_factory=dict)
    songs: dict[str, str] = field(default_factory=dict)
    """The song of each track that has a name."""

    @cached_property
    def popularity(self):
        return Counter(track for tracks in self.playlists.values() for track in set(tracks))

    def by_popularity(self, tracks):
        return sorted(tracks, key=lambda track: (-self.popularity[track], track))

    def neighbours(self, seeds, k, weight=lambda track: Decimal(1), without=None):
        """{playlist: similarity}, nearest first. 28 digits, rounded to 20, keep true ties tied."""
        u = set(seeds)
        similarity = {
            name: round(sum(map(weight, u & set(v))) / Decimal(len(u) * len(set(v))).sqrt(), 20)
            for name, v in self.playlists.items()
            if u & set(v) and name != without
        }
        return dict(sorted(similarity.items(), key=lambda pair: (-pair[1], pair[0]))[:k])

    def votes(self, model, seeds, k, without=None):
        if model == "kelen":
            near = self.neighbours(seeds, k, self._rarity, without)
            lowest, highest = min(near.values(), default=0), max(near.values(), default=0)
            floor = lowest if len(near) == k and lowest < highest else 0
            return _shares({name: ((s - floor) / highest) ** 2 for name, s in near.items() if s > floor})
        near = self.neighbours(seeds, k, without=without)
        return {"cosine": _shares(near), "frequency": dict.fromkeys(near, 1)}[model]

    def recommend(
        self, seeds, k, *, n, model, exclude=(), fill=False, all_versions=False, max_per_artist=None, own=None
    ):
        """Rows of track_id, score, support and source."""
        scores, support = Counter(), Counter()
        for name, vote in self.votes(model, seeds, k, own).items():
            for track in set(self.playlists[name]):
                scores[track] += vote
                support[track] += 1
        ranked = sorted(self.by_popularity(scores), key=lambda track: -round(scores[track], 11))
        if fill:
            ranked += self.by_popularity(self.popularity.keys() - scores.keys())

        songs = {} if all_versions else self.songs
        seen = {songs.get(track, track) for track in [*seeds, *exclude] if track in self.popularity}
        rows, taken = [], Counter()
        for track in ranked:
            if songs.get(track, track) in seen:
                continue
            seen.add(songs.get(track, track))
            artist = (self.artists.get(track) or [track])[0]
            taken[artist] += 1
            if max_per_artist is None or taken[artist] <= max_per_artist:
                rows.append(
                    (track, float(scores[track]), support[track], model if track in scores else "popular")
                )
        return rows[:n]

    def metrics(self, recommended, hidden):
        g = set(hidden)
        s = set(recommended[: len(g)])
        hits = [rank for rank, track in enumerate(recommended, 1) if track in g]
        return {
            "r_precision": (len(s & g) + 0.25 * len(self._artists(s) & self._artists(g))) / len(g),
            "track_r_precision": len(s & g) / len(g),
            "ndcg": ndcg(recommended, g, 500),
            "clicks": (hits[0] - 1) // 10 if hits and hits[0] <= 500 else 51,
            "hit_rate": sum(rank <= 10 for rank in hits) / 10,
            "recall": len(hits) / len(g),
        }

    def _artists(self, tracks):
        return {artist for track in tracks for artist in self.artists.get(track, ())}

    def _rarity(self, track):
        return 1 / (Decimal(self.popularity[track] - 1) ** Decimal("0.4") + 1)


def ndcg(recommended, hidden, cut):
    gain = sum(1 / log2(i + 1) for i, track in enumerate(recommended[:cut], 1) if track in hidden)
    return gain / sum(1 / log2(i + 1) for i in range(1, min(len(hidden), cut) + 1))


def _shares(votes):
    total = sum(votes.values())
    return {name: vote / total for name, vote in votes.items()}
