"""`python -m duckpl`."""

from duckpl.cli import main

main()
