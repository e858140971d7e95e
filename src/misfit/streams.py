"""Named random streams: each experiment's draws depend on the seed and its own name alone."""

import zlib

import numpy as np


def stream(seed: int, name: str, *indices: int) -> np.random.Generator:
    """The generator for `name`, and within it for dataset or block `indices`."""
    key = (zlib.crc32(name.encode()), *indices)
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=key))
