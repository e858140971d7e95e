"""Golub–Kahan bidiagonalisation of many prefixes at once, by masked matrix products."""

import numpy as np

from misfit.arguments import Array

STRIP = 96  # products run in strips of this size, to skip the zero half of the trapezoid


def bidiagonalise(
    whitened: Array, sizes: Array, start: Array, normal: Array, levels: int
) -> tuple[Array, Array]:
    """Squared diagonals and couplings, by level and prefix, of F/√n restricted to the span.

    Row j of `start` and of `normal` belongs to the first `sizes[j]` rows of F = `whitened`.
    Orthogonality may be lost on the way: that delays a quadrature but does not bias it.
    """
    inputs = whitened[: sizes.max(), : start.shape[1]]
    inside = np.arange(len(inputs)) < sizes[:, None]
    diagonal, coupling = np.empty((2, levels, len(sizes)))
    right, left = start.copy(), np.zeros(inside.shape)
    length = _normalise(right)
    for level in range(levels):
        left *= -length
        _add_forward(left, right, inputs)
        left *= inside
        length = _normalise(left)
        diagonal[level] = length[:, 0] ** 2
        right *= -length
        _add_backward(right, left, inputs)
        right -= np.vecdot(right, normal)[:, None] * normal
        length = _normalise(right)
        coupling[level] = length[:, 0] ** 2
    return diagonal / sizes, coupling / sizes


def _normalise(rows: Array) -> Array:
    """Scale each row to length 1 in place, leave zero rows alone, and return the lengths."""
    length = np.sqrt(np.vecdot(rows, rows))[:, None]
    rows *= 1 / np.where(length > 0, length, 1)
    return length


def _add_forward(total: Array, rows: Array, inputs: Array) -> None:
    """total += rows·Fᵀ, where row i of F ends at column i + 1."""
    for first in range(0, len(inputs), STRIP):
        last = first + STRIP
        total[:, first:last] += rows[:, : last + 1] @ inputs[first:last, : last + 1].T


def _add_backward(total: Array, rows: Array, inputs: Array) -> None:
    """total += rows·F, where column j of F starts at row j − 1."""
    for first in range(0, inputs.shape[1], STRIP):
        last, top = first + STRIP, max(first - 1, 0)
        total[:, first:last] += rows[:, top:] @ inputs[top:, first:last]
