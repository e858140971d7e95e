"""Checks at the library's public boundary, so that the solvers behind it stay plain."""

from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Seed: TypeAlias = int | np.random.SeedSequence | np.random.Generator | None


def real(name: str, value: Any, *, least: float = -np.inf, most: float = np.inf) -> float:
    """`value` as a finite float within the closed range."""
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    return float(array(name, float(value), ndim=0, least=least, most=most))


def positive(name: str, value: Any) -> float:
    """`value` as a finite float above zero."""
    if real(name, value) <= 0:
        raise ValueError(f"{name} must be positive, not {value}")
    return float(value)


def whole(name: str, value: Any, *, least: int = 1, most: float = np.inf) -> int:
    """`value` as an int within the closed range; 5e4 counts as whole."""
    if real(name, value, least=least, most=most) % 1:
        raise ValueError(f"{name} must be a whole number, not {value}")
    return int(value)


def array(
    name: str,
    values: ArrayLike,
    *,
    ndim: int | None = 1,
    least: float = -np.inf,
    most: float = np.inf,
    infinite: bool = False,
) -> Array:
    """`values` as a non-empty float array within the closed range; a scalar passes as a vector."""
    try:
        if np.iscomplexobj(values) or np.ma.is_masked(values):
            raise ValueError("it has complex or masked entries")
        result = np.array(values, dtype=float, ndmin=int(ndim == 1), copy=None)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be an array of real numbers: {error}") from None
    if ndim is not None and result.ndim != ndim:
        raise ValueError(f"{name} must be {ndim}-dimensional, but its shape is {result.shape}")
    if result.size == 0:
        raise ValueError(f"{name} is empty")
    low, high = result.min(), result.max()
    if np.isnan(low) or not (infinite or np.isfinite([low, high]).all()):
        raise ValueError(f"{name} must be finite, but it holds NaN or infinity")
    if low < least:
        raise ValueError(f"{name} must be at least {least:g}, not {low:g}")
    if high > most:
        raise ValueError(f"{name} must be at most {most:g}, not {high:g}")
    return result


def counts(name: str, values: ArrayLike, *, most: float = np.inf) -> Array:
    """`values` as a vector of whole numbers from 1 to `most`."""
    result = array(name, values, least=1, most=most)
    if (result % 1).any():
        raise ValueError(f"{name} must hold whole numbers")
    return result.astype(np.int64)
