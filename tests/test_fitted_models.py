"""What `fit` works out is right. test_contract.py covers how fitted models answer."""

from collections import Counter, defaultdict

import pytest
from corpora import examples, invent, table
from hypothesis import given, strategies

import duckpl


@examples(4)
@given(strategies.integers(0, 10_000))
def test_similar_tracks_follow_the_formula(seed):
    corpus = invent(seed)
    sets = sorted(map(set, corpus.playlists.values()), key=len, reverse=True)
    holders = Counter(track for tracks in sets for track in tracks)
    expected = defaultdict(float)
    for tracks in sets:
        for i in tracks:
            for j in tracks - {i}:
                expected[i, j] += len(tracks) ** -0.5 / (holders[i] + 3) ** 0.7 / (holders[j] + 3) ** 0.2
    with duckpl.connect() as con:
        duckpl.ingest(con, table(corpus))
        duckpl.fit(con, "item")
        found = con.execute(
            "select track_id, similar_track_id, similarity from duckpl.similar_tracks"
        ).fetchall()
        scores = duckpl.continue_playlist(con, sorted(sets[0]), model="item", all_versions=True)
    assert {(i, j): similarity for i, j, similarity in found} == pytest.approx(expected, rel=1e-4)
    summed = [sum(expected[i, j] for i in sets[0]) for j in scores.track_id]
    assert list(scores.score) == pytest.approx(summed, rel=1e-4)


def test_blend_learns_from_the_corpus(sample):
    seeds = ["gym41", "gym3"]
    best = duckpl.continue_playlist(sample, seeds, model="blend", n=1).track_id[0]
    features = set(duckpl.explain(sample, seeds, best, model="blend").id)
    assert {"neighbours", "taste", "popularity"} <= features  # before it learns, it has only the consensus


def test_blend_beats_cosine_on_the_synthetic_sample(sample):
    cosine, blend = (
        duckpl.evaluate(sample, "first-5", model=name).per_playlist for name in ("cosine", "blend")
    )
    assert blend.ndcg.mean() > cosine.ndcg.mean()


def test_fitting_a_model_that_needs_none_changes_nothing(small):
    duckpl.fit(small, "cosine")
    assert small.execute("select fitted_models from duckpl.overview").fetchall() == [("",)]
