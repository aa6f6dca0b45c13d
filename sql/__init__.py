"""The SQL templates. They ship as the package duckpl.sql."""
