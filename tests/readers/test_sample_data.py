import io
import runpy
from collections import Counter
from pathlib import Path

from reader_helpers import rows

DATA = Path(__file__).parents[2] / "data"
SAMPLE = DATA / "synthetic_playlists.csv"


def test_the_generator_reproduces_the_committed_file():
    out = io.StringIO()
    runpy.run_path(str(DATA / "generate_sample.py"))["write"](out)
    assert out.getvalue().splitlines() == SAMPLE.read_text(encoding="utf-8").splitlines()


def test_enough_playlists_are_long_enough_to_evaluate():
    lengths = Counter(rows(SAMPLE, "playlist_id"))
    assert sum(length > 25 for length in lengths.values()) >= 150
