"""Both ends of the frontier for every prefix of a sample, in closed form.

Coordinates are whitened: z = (a, w), with signal gain a and stored nuisance w.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.linalg import lapack, solve_triangular

from misfit.arguments import Array
from misfit.frontier import EXACT_FIT, Ends
from misfit.sample import Sample

DEPENDENT = 1e-6  # a pivot this far below the largest marks a nearly dependent example


@dataclass(frozen=True, eq=False)
class PrefixEnds:
    """The ends at the prefixes `sizes`.

    For chosen entries, `vectors` gives one row each of the step from best in span to the best fit,
    and of the unit normal to the span (zero where the span is everything).
    """

    sizes: Array
    ends: Ends
    vectors: Callable[[Array], tuple[Array, Array]]


def wide_ends(sample: Sample, sizes: Array) -> PrefixEnds:
    """Those of `sizes` that are at most m and whose nuisance vectors are independent.

    With c = C⁻¹s, the span is the plane a = γ·cᵀw. C is triangular, so c serves every prefix.
    """
    gamma, beta = sample.model.gamma, sample.model.beta
    pivots = np.abs(np.diagonal(sample.factor))
    regular = np.count_nonzero(np.logical_and.accumulate(pivots > DEPENDENT * pivots.max()))
    sizes = sizes[sizes <= regular]
    top = sizes.max(initial=0)
    signal = sample.signal[:top]
    error = sample.label[:top] - beta * signal
    both = np.column_stack([signal, error])
    c, e = solve_triangular(sample.factor[:top, :top], both, lower=True, check_finite=False).T

    def dot(left: Array, right: Array) -> Array:
        return np.cumsum(left * right)[sizes - 1]

    q, overlap = dot(c, c), dot(c, e)
    loud, louder = 1 + gamma * q, 1 + gamma**2 * q
    overshoot = beta * (gamma - 1) / louder  # best in span leaves the residual ε − overshoot·s
    gain_step = gamma * (overlap - overshoot * q) / loud
    c_step = -(overshoot + gamma * overlap) / loud
    residual = dot(error, error) - overshoot * (
        2 * dot(signal, error) - overshoot * dot(signal, signal)
    )
    ends = Ends(
        train_floor=np.zeros(len(sizes)),
        test_floor=sample.model.noise + beta**2 / louder,
        train_rise=np.maximum(residual, 0) / sizes,
        test_rise=gain_step**2 + np.maximum(dot(e, e) + c_step * (2 * overlap + c_step * q), 0),
    )

    def vectors(chosen: Array) -> tuple[Array, Array]:
        width = sizes[chosen].max()
        inside = np.arange(width) < sizes[chosen, None]
        step = (c_step[chosen, None] * c[:width] + e[:width]) * inside
        unit = 1 / np.sqrt(louder[chosen, None])
        normal = np.hstack([unit, -gamma * unit * c[:width] * inside])
        return np.column_stack([gain_step[chosen], step]), normal

    return PrefixEnds(sizes, ends, vectors)


def tall_ends(sample: Sample, sizes: Array) -> PrefixEnds:
    """Those of the increasing `sizes` whose examples span every feature.

    Best in span is then the truth, and the best fit is least squares, updated row by row.
    """
    features = sample.model.nuisance + 1
    sizes = sizes[sizes >= features]
    error = sample.label - sample.model.beta * sample.signal
    stuck, steps, spans = np.zeros(len(sizes)), [], np.zeros(len(sizes), dtype=bool)
    if len(sizes):
        rows = np.column_stack([sample.whitened, error])
        upper = np.zeros((features + 1, features + 1), order="F")
        for index, (start, size) in enumerate(zip((0, *sizes), sizes, strict=False)):
            upper = lapack.dtpqrt(0, min(features, 16), upper, rows[start:size], overwrite_a=1)[0]
            pivots = np.abs(np.diagonal(upper))
            spans[index] = pivots[:-1].min() > DEPENDENT * pivots[:-1].max()
            stuck[index] = pivots[-1] ** 2 if size > features else 0
            if spans[index]:  # the leading block solves in place, without a copy
                steps.append(lapack.dtrtrs(upper[:, :-1], upper[:-1, -1], lda=features + 1)[0])
    sizes, stuck, step = sizes[spans], stuck[spans], np.reshape(steps, (len(steps), features))
    stuck[stuck <= EXACT_FIT * np.cumsum(sample.label**2)[sizes - 1]] = 0
    ends = Ends(
        train_floor=stuck / sizes,
        test_floor=np.full(len(sizes), sample.model.noise),
        train_rise=np.maximum(np.cumsum(error**2)[sizes - 1] - stuck, 0) / sizes,
        test_rise=np.vecdot(step, step),
    )
    return PrefixEnds(sizes, ends, lambda chosen: (step[chosen], np.zeros_like(step[chosen])))
