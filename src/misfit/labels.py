"""Names on arrays: every stored variable says what it is."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike

from misfit.arguments import Array


def variable(dims: str | Sequence[str], values: ArrayLike, name: str, **notes: Any) -> xr.Variable:
    """An array with the long name `name`. The note `formula` is shown by `misfit audit`."""
    return xr.Variable(dims, np.asarray(values), {"long_name": name, **notes})


def axis(dim: str, values: ArrayLike, name: str) -> dict[str, xr.Variable]:
    """A coordinate, ready to merge with others by `|`."""
    return {dim: variable(dim, values, name)}


def number(value: Any, name: str, *, digits: int = 3, unit: str = "", **notes: Any) -> xr.Variable:
    """A scalar for `numbers.json`, printed to `digits` significant digits (0 for a count).

    NaN is printed as the note `missing`, which defaults to "not reached".
    """
    return variable((), float(value), name, digits=digits, suffix=unit, **notes)


def error_variables(
    dims: str | Sequence[str], train: Array, test: Array, label_energy: Array | float
) -> dict[str, xr.Variable]:
    """The two errors of some predictors, and their training ratio."""
    with np.errstate(all="ignore"):  # undefined where every label is zero
        ratio = train / label_energy
    return {
        "train": variable(dims, train, "training error", formula="L = ‖Kα − y‖²/n"),
        "test": variable(dims, test, "test error", formula="R = (γ·sᵀα − β)² + αᵀWα + v"),
        "train_ratio": variable(
            dims, ratio, "training error over that of predicting zero", formula="L / mean y²"
        ),
    }


def violations(
    rows: Sequence[Mapping[str, Any]], described: Mapping[str, tuple[str, str]], *cases: str
) -> dict[str, xr.Variable]:
    """Variables over `trial` and any `cases`, from one row a trial. Each has (name, formula)."""
    return {
        key: variable(("trial", *cases), [row[key] for row in rows], name, formula=formula)
        for key, (name, formula) in described.items()
    }
