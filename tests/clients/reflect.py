"""What a BI tool does through SQLAlchemy: `reflect.py SNAPSHOT SEED...`."""

import json
import sys

import sqlalchemy as sa

snapshot, *seeds = sys.argv[1:]
engine = sa.create_engine(f"duckdb:///{snapshot}", connect_args={"read_only": True})
catalogue = sa.MetaData()
catalogue.reflect(engine, schema="duckpl", views=True)
table = catalogue.tables["duckpl.recommendations"]
stored = sa.select(table.c.track_id).where(table.c.playlist_id == "p1").order_by(table.c.rank)
live = sa.text("select track_id from duckpl.continue_playlist(:seeds, n := 5)")
with engine.connect() as con:
    found = {
        "columns": {table.name: ", ".join(table.columns.keys()) for table in catalogue.tables.values()},
        "stored": con.scalars(stored).all(),
        "live": con.scalars(live, {"seeds": seeds}).all(),
    }
json.dump(found, sys.stdout)
