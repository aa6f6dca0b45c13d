"""The files that one run of the speed benchmark works on."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from benchmarks.corpus import Catalogue

K, N, SEEDS = 100, 500, 25
UNSEEN = 1400  # playlists kept out of the corpus, for queries and for adding
ADDED = 1000


@dataclass(frozen=True)
class Workload:
    folder: Path

    def __truediv__(self, name: str) -> str:
        return str(self.folder / name)

    @property
    def queries(self) -> list[list[str]]:
        """The first 25 distinct tracks of unseen playlists."""
        return json.loads((self.folder / "queries.json").read_text())


def prepare(workload: Workload, corpus: int | Path) -> dict[str, Any]:
    """Write corpus.parquet, added.parquet and queries.json, from a number of playlists or a plain table."""
    con = duckdb.connect()
    if isinstance(corpus, int):
        catalogue = Catalogue(corpus)
        catalogue.write(workload.folder / "corpus.parquet", 0, corpus)
        con.from_arrow(catalogue.playlists(corpus, UNSEEN)).create("unseen")
    else:
        con.read_parquet(str(corpus)).select(
            "* replace (replace(track_id, 'spotify:track:', '') as track_id)"
        ).create("rows")
        con.execute(
            """create table unseen as from rows where playlist_id in (
                select distinct playlist_id from rows order by md5(playlist_id)
                limit least(?, (select count(distinct playlist_id) // 10 from rows)))""",
            [UNSEEN],
        )
        con.sql("from rows anti join unseen using (playlist_id)").write_parquet(workload / "corpus.parquet")
    con.sql(f"from unseen qualify dense_rank() over (order by playlist_id) <= {ADDED}").write_parquet(
        workload / "added.parquet"
    )
    con.read_parquet(workload / "corpus.parquet").aggregate(
        "track_id, count(distinct playlist_id) as playlists"
    ).create("counts")
    queries, postings = zip(
        *con.sql(f"""
            from (
                from (select playlist_id, track_id, min(position) as position from unseen group by all)
                qualify row_number() over (partition by playlist_id order by position) <= {SEEDS}
            ) left join counts using (track_id)
            select list(track_id order by position), sum(playlists)::bigint as postings
            group by playlist_id having count(*) = {SEEDS} and postings > 0
            order by md5(playlist_id) limit 1000
        """).fetchall(),
        strict=True,
    )
    (workload.folder / "queries.json").write_text(json.dumps(queries))
    tracks, once, pairs = con.sql(
        "select count(*), avg((playlists = 1)::int), sum(playlists) from counts"
    ).fetchall()[0]
    return {
        "tracks": tracks,
        "once": once,
        "pairs": pairs,
        "postings": sorted(postings)[len(postings) // 2],
        "queries": len(queries),
    }
