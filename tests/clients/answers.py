"""Runs statements in whichever DuckDB is on the path: `answers.py SNAPSHOT < statements.json`."""

import json
import sys

import duckdb


def answer(con, statement):
    try:
        result = con.execute(statement)
        return {"columns": [column[0] for column in result.description], "rows": result.fetchall()}
    except duckdb.Error as error:
        return {"error": str(error).splitlines()[0]}


with duckdb.connect(sys.argv[1], read_only=True) as con:
    answers = {statement: answer(con, statement) for statement in json.load(sys.stdin)}
json.dump({"version": duckdb.__version__, "answers": answers}, sys.stdout, default=str)
