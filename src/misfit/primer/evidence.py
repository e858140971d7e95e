"""Monte Carlo means with their errors, and the form in which a check reports a violation."""

from collections.abc import Sequence

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike

from misfit.arguments import Array
from misfit.labels import variable

MOST_DATASETS = 10_000  # more would fill memory without moving a point in any figure


def mean_and_error(draws: Array) -> tuple[Array, Array]:
    """The mean along axis 0, and its standard error."""
    return draws.mean(axis=0), draws.std(axis=0, ddof=1) / np.sqrt(len(draws))


def estimate(key: str, dims: Sequence[str], draws: Array, name: str) -> dict[str, xr.Variable]:
    """The mean of `draws` along axis 0 as `key`, and its standard error as `<key>_error`."""
    mean, error = mean_and_error(draws)
    return {
        key: variable(dims, mean, f"mean of: {name}"),
        f"{key}_error": variable(dims, error, f"standard error of the mean of: {name}"),
    }


def z_score(draws: Array, expected: ArrayLike = 0) -> Array:
    """By how many standard errors the mean along axis 0 exceeds `expected`."""
    mean, error = mean_and_error(draws)
    return (mean - expected) / error


def violation(values: ArrayLike, name: str, formula: str, cases: str = "") -> xr.Variable:
    """How far a statement fails, over (trial) or (trial, `cases`); zero where it is met."""
    dims = ("trial", cases) if cases else "trial"
    return variable(dims, np.maximum(values, 0.0), name, formula=formula)
