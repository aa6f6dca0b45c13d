"""Fixtures shared by all tests. Their data is synthetic."""

import shutil
from pathlib import Path

import pytest
from corpora import pairs

import duckpl
from duckpl.models import MODELS

SAMPLE = Path(__file__).parent.parent / "data" / "synthetic_playlists.csv"


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    """The sample in a database with every model fitted. Open it read-only, or use `sample_copy`."""
    path = tmp_path_factory.mktemp("sample") / "sample.duckdb"
    with duckpl.connect(path) as con:
        duckpl.ingest(con, SAMPLE, source_name="sample")
        for model in MODELS.values():
            if model.needs_fit:
                duckpl.fit(con, model.name)
    return path


@pytest.fixture
def sample(sample_file):
    with duckpl.connect(sample_file, read_only=True) as con:
        yield con


@pytest.fixture
def sample_copy(sample_file, tmp_path):
    return Path(shutil.copy(sample_file, tmp_path / "copy.duckdb"))


@pytest.fixture
def con():
    with duckpl.connect() as con:
        yield con


@pytest.fixture(scope="session")
def small_file(tmp_path_factory):
    """Two playlists of one-letter tracks, p and q, from the source "first". Use `small` or `small_copy`."""
    path = tmp_path_factory.mktemp("small") / "small.duckdb"
    with duckpl.connect(path) as con:
        duckpl.ingest(con, pairs({"p": "abc", "q": "bcd"}), source_name="first")
    return path


@pytest.fixture
def small_copy(small_file, tmp_path):
    return Path(shutil.copy(small_file, tmp_path / "small.duckdb"))


@pytest.fixture
def small(small_copy):
    with duckpl.connect(small_copy) as con:
        yield con
