"""How each protocol divides a corpus."""

from hashlib import md5
from math import ceil

import pytest
from corpora import database, pairs

import duckpl

# Playlist n has n + 1 distinct tracks, and plays its first one twice.
PLAYLISTS = {str(n): [f"t{n}", *(f"t{n + step}" for step in range(n + 1))] for n in range(260)}
ROWS = pairs(PLAYLISTS).assign(
    playlist_name=lambda rows: ("Mix " + rows.playlist_id).where(rows.playlist_id < "8")
)


@pytest.fixture(scope="module")
def ladder():
    with database(ROWS) as con:
        yield con


def playlists(split):
    """One row for each playlist."""
    return (
        split.assign(seed=split.role == "seed", hidden=split.role == "hidden")
        .groupby("playlist_id")
        .agg(
            part=("part", "first"),
            category=("category", "first"),
            title=("title", "first"),
            length=("track_id", "size"),
            seeds=("seed", "sum"),
            hidden=("hidden", "sum"),
            in_order=("seed", lambda seed: seed.is_monotonic_decreasing),
        )
    )


@pytest.mark.parametrize("seeds", [25, 3])
def test_first_n(ladder, seeds):
    split = duckpl.make_split(ladder, f"first-{seeds}")
    found = playlists(split)
    assert sorted(found.length) == list(range(5, 251))
    assert found.part.value_counts().to_dict() == {"test": 50, "validation": 40, "train": 156}
    held = found[found.part != "train"]
    assert (held.seeds == seeds).all()
    assert (held.hidden > 0).all()
    assert held.in_order.all()
    for name, tracks in split.groupby("playlist_id").track_id:
        assert list(tracks) == PLAYLISTS[name][1:]


def test_random_70(ladder):
    found = playlists(duckpl.make_split(ladder, "random-70"))
    assert found.part.value_counts().to_dict() == {"test": 26, "validation": 26, "train": 208}
    held = found[found.part != "train"]
    assert held.length.min() >= 10
    assert list(held.hidden) == [ceil(3 * length / 10) for length in held.length]
    assert not held.in_order.any()


def test_the_challenge(ladder):
    found = playlists(duckpl.make_split(ladder, "challenge"))
    categories = found[found.part == "test"].groupby("category")
    assert list(categories.size()) == [6] * 10
    for name, held in categories:
        assert set(held.seeds) == {0 if name == "title only" else int(name.split()[-1])}
        assert set(held.title.notna()) == {"title" in name}
        assert held.in_order.all() == ("random" not in name)
        assert held.hidden.min() > 0


def test_a_random_state_pins_the_split(ladder):
    split = duckpl.make_split(ladder, "random-70", random_state=7)
    drawn = sorted(list(PLAYLISTS)[9:], key=lambda name: md5(f"7:{name}".encode()).hexdigest())
    assert set(split.playlist_id[split.part == "test"]) == set(drawn[:26])
    first = split[split.playlist_id == drawn[0]]
    shuffled = sorted(first.track_id, key=lambda track: md5(f"7:{drawn[0]}:{track}".encode()).hexdigest())
    assert set(first.track_id[first.role == "hidden"]) == set(shuffled[-ceil(3 * len(first) / 10) :])


def test_a_corpus_that_is_too_small_is_told_what_it_needs(small, ladder):
    with pytest.raises(duckpl.NoEvidenceError, match=r"at least 10 playlists.*at least 26 tracks"):
        duckpl.evaluate(small)
    with pytest.raises(duckpl.NoEvidenceError, match="at least 251 tracks, and 0 are eligible"):
        duckpl.make_split(ladder, "first-250")


@pytest.mark.parametrize("options", [{"protocol": "last-5"}, {"random_state": -1}, {"random_state": 2**63}])
def test_bad_arguments(ladder, options):
    with pytest.raises(duckpl.ArgumentError, match=next(iter(options))):
        duckpl.make_split(ladder, **options)
