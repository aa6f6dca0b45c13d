"""A long-running dashboard, built as docs/bi.md advises: `dashboard.py SNAPSHOT`.

For each line of input, prints the number of recommendations through a connection that it holds on to,
and then through each recipe.
"""

import sys

import duckdb
import sqlalchemy as sa

COUNT = "select count(*) from duckpl.recommendations"
snapshot = sys.argv[1]


def attached():
    with duckdb.connect() as con:
        con.execute(f"attach '{snapshot}' as snapshot (read_only); use snapshot")
        return con.execute(COUNT).fetchone()[0]


def unpooled():
    with engine.connect() as con:
        return con.scalar(sa.text(COUNT))


engine = sa.create_engine(f"duckdb:///{snapshot}", connect_args={"read_only": True}, poolclass=sa.NullPool)
held = duckdb.connect()
held.execute(f"attach '{snapshot}' as snapshot (read_only); use snapshot")
for _ in sys.stdin:
    print(held.execute(COUNT).fetchone()[0], attached(), unpooled(), flush=True)
