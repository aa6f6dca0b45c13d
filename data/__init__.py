"""The synthetic sample. It ships as the package duckpl.data."""
