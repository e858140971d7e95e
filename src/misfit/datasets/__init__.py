"""Seeded datasets. Each module's `run` is stored as `results/data/<module>.nc`."""
