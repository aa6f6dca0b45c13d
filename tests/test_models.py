"""The neighbour models against the oracle."""

import pandas as pd
import pytest
from corpora import answer, close, database, examples, ignore_warnings, invent, macro, pairs, table
from hypothesis import given
from hypothesis import strategies as st

import duckpl

pytestmark = ignore_warnings

KS = st.sampled_from([3, 1, 2, 5, 10, 1000])
TRACKS = st.sampled_from([f"t{number}" for number in range(32)])  # the last two are in no corpus
SEEDS = st.lists(TRACKS, min_size=1, max_size=6)
QUERIES = st.lists(SEEDS, min_size=12, max_size=12).map(lambda queries: dict(enumerate(queries)))
OPTIONS = st.fixed_dictionaries(
    {
        "model": st.sampled_from(["cosine", "frequency"]),
        "n": st.sampled_from([100, 1, 3, 8]),
        "exclude": st.lists(TRACKS, max_size=3),
        "fill": st.booleans(),
        "all_versions": st.booleans(),
        "max_per_artist": st.sampled_from([None, 1, 2]),
    }
)


@pytest.fixture(scope="module", params=[1, 2])
def world(request):
    corpus = invent(request.param)
    with database(table(corpus)) as con:
        yield corpus, con


@examples(20)
@given(queries=QUERIES, k=KS, options=OPTIONS)
def test_a_batch_follows_the_formulas(world, queries, k, options):
    corpus, con = world
    found = duckpl.continue_playlists(con, queries, k, **options)
    for query, seeds in queries.items():
        assert answer(found[found.query_id == query]) == close(corpus.recommend(seeds, k, **options))


@examples(15)
@given(seeds=SEEDS, k=KS, options=OPTIONS)
def test_one_query_follows_the_formulas_in_python_and_sql(world, seeds, k, options):
    corpus, con = world
    seeds = [*seeds, "t5"]
    found = answer(duckpl.continue_playlist(con, seeds, k, **options))
    assert found == close(corpus.recommend(seeds, k, **options))
    assert answer(macro(con, "continue_playlist", seeds, k=k, **options)) == found


@examples(6)
@given(queries=QUERIES, k=KS)
def test_kelen_follows_its_formula(world, queries, k):
    corpus, con = world
    options = {"model": "kelen", "n": 100, "all_versions": True}
    found = duckpl.continue_playlists(con, queries, k, **options)
    for query, seeds in queries.items():
        scores = {track: score for track, score, *_ in answer(found[found.query_id == query])}
        expected = {track: score for track, score, *_ in corpus.recommend(seeds, k, **options)}
        assert scores == pytest.approx(expected, abs=1e-5)  # its seed weights have 24 bits
        assert list(scores) == sorted(
            corpus.by_popularity(scores), key=lambda track: -round(scores[track], 11)
        )


@examples(12)
@given(seeds=SEEDS, k=KS)
def test_similar_playlists_are_the_nearest_by_cosine(world, seeds, k):
    corpus, con = world
    seeds = [*seeds, "t5"]
    expected = corpus.neighbours(seeds, k)
    for found in duckpl.similar_playlists(con, seeds, k), macro(con, "similar_playlists", seeds, k=k):
        assert list(found.playlist_id) == list(expected)
        assert list(found.similarity) == pytest.approx([float(value) for value in expected.values()])
        assert list(found.shared_tracks) == [len({*seeds} & {*corpus.playlists[name]}) for name in expected]


def test_a_stored_playlist_is_never_its_own_neighbour(world):
    corpus, con = world
    options = {"model": "cosine", "n": 100}
    batch = duckpl.continue_playlists(con, duckpl.Stored(), 2, **options)
    expected = {
        name: corpus.recommend(seeds, 2, own=name, **options) for name, seeds in corpus.playlists.items()
    }
    for name, rows in expected.items():
        assert answer(batch[batch.query_id == name]) == close(rows)
    name = max(expected, key=lambda name: len(expected[name]))
    assert answer(duckpl.continue_stored(con, name, 2)) == close(expected[name])
    assert answer(macro(con, "continue_stored", name, k=2)) == close(expected[name])


def test_similarities_that_differ_only_as_floats_tie():
    seeds = [f"s{number}" for number in range(25)]
    short = seeds[:1] + [f"x{number}" for number in range(5)]  # 1 / sqrt(25 * 6)
    long = seeds[:3] + [f"y{number}" for number in range(51)]  # 3 / sqrt(25 * 54)
    with database(pairs({"10": short, "11": long, "8": short, "9": long})) as con:
        assert list(duckpl.similar_playlists(con, seeds).playlist_id) == ["10", "11", "8", "9"]
        found = duckpl.continue_playlist(con, seeds)
        assert list(found.track_id) == sorted(short[1:] + long[3:])


def test_threads_and_the_order_of_rows_change_nothing():
    corpus = invent(3, playlists=3000, tracks=300)
    rows, queries = table(corpus), dict(list(corpus.playlists.items())[:100])
    results = []
    for threads, source in (1, rows), (8, rows.sample(frac=1, random_state=0)):
        with duckpl.connect() as con:
            con.execute(f"set threads = {threads}")
            duckpl.ingest(con, source)
            results.append(
                pd.concat(
                    duckpl.continue_playlists(con, queries, model=model) for model in ["cosine", "kelen"]
                )
            )
    pd.testing.assert_frame_equal(*results, check_exact=True)
