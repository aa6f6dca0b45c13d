"""Splits, grading, tuning and their reports."""
