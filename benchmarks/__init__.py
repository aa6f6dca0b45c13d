"""Speed and quality beside the peers. See docs/performance.md and docs/models.md."""
