"""Where a curve first reaches a target."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from misfit.arguments import Array

TIE = 1e-10


def reaches(test: ArrayLike, target: ArrayLike) -> Array:
    """test ≤ target. A tie counts as reaching, whichever way rounding falls; NaN does not."""
    return np.asarray(test) <= np.asarray(target) * (1 + TIE)


def first(met: Array, grid: Array) -> Array:
    """The first value of `grid` at which `met` holds along its last axis; NaN if there is none."""
    return np.where(met.any(axis=-1), grid[met.argmax(axis=-1)], np.nan)


def threshold(met: Callable[[Array], Array], grid: Array, *, whole: bool = False) -> Array:
    """The least value at which each of several conditions holds; NaN if none on `grid` does.

    `met` maps a vector of values to booleans over (condition, value). The increasing, positive
    `grid` brackets each answer, and bisection refines it to rounding error or to a whole number.
    """
    high = first(met(grid), grid)
    found = ~np.isnan(high)
    high = np.where(found, high, grid[0])
    low = grid[np.maximum(np.searchsorted(grid, high) - 1, 0)]
    while (high - low > (1 if whole else 1e-13 * high)).any():
        middle = np.ceil((low + high) / 2) if whole else np.sqrt(low * high)
        holds = np.diagonal(met(middle))
        low, high = np.where(holds, low, middle), np.where(holds, middle, high)
    return np.where(found, high, np.nan)


def whole_grid(last: float, points: int) -> Array:
    """Up to `points` whole numbers from 1 to `last`, evenly spread on a logarithmic axis."""
    return np.unique(np.rint(np.geomspace(1, last, points) * (1 + TIE)).clip(1, last)).astype(int)
