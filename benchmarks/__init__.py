"""cerb's one benchmark. Run it with `python -m benchmarks`; docs/performance.md has the figures."""
