"""What the checks on learners share: their problems, and the form of their evidence."""

from collections.abc import Mapping, Sequence

import numpy as np
import xarray as xr

from misfit.explicit import Explicit, varied_problems
from misfit.labels import variable


def mixed_problems(rng: np.random.Generator, count: int) -> list[Explicit]:
    """Small explicit problems, half of them with noisy labels."""
    return [p for noisy in (False, True) for p in varied_problems(rng, count // 2, noisy=noisy)]


def trial_variables(
    rows: Sequence[Mapping[str, float]], measures: Mapping[str, tuple[str, str]]
) -> dict[str, xr.Variable]:
    """One variable over `trial` for each of `measures`, given as (long name, formula)."""
    return {
        key: variable("trial", [row[key] for row in rows], name, formula=formula)
        for key, (name, formula) in measures.items()
    }
