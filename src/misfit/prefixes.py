"""Constrained minima for many prefixes of one sample, each by the cheapest exact route.

Closed forms settle the prefixes where no limit binds. The rest get a chain that deepens until its
unknown tail no longer matters. Dependent or very ill-conditioned examples get a full decomposition.
"""

import numpy as np

from misfit.arguments import Array
from misfit.bidiagonal import bidiagonalise
from misfit.chain import chain_frontier, levels_needed
from misfit.frontier import Ends, Limit, Points, end_points, solve
from misfit.prefix_ends import PrefixEnds, tall_ends, wide_ends
from misfit.sample import Sample
from misfit.span import sample_problem, span_frontier

TOLERANCE = 1e-9  # on the relative test error; what is left is typically far smaller
PANEL = 64  # prefixes per matrix product


def prefix_minima(
    sample: Sample, sizes: Array, limit: Limit, tolerance: float = TOLERANCE
) -> Points:
    """The minima over (limit, size), for increasing `sizes` and limits of that same shape."""
    answers = np.empty((len(Points._fields), *limit.cap.shape))
    pending = np.ones(len(sizes), dtype=bool)
    for route in (wide_ends, tall_ends):
        prefixes = route(sample, sizes)
        index = np.searchsorted(sizes, prefixes.sizes)
        answers[..., index], pending[index] = _by_chain(
            sample, prefixes, _pick(limit, index), tolerance
        )
    for entry in np.flatnonzero(pending):
        frontier = span_frontier(sample_problem(sample.prefix(sizes[entry])))
        answers[..., entry] = solve(frontier, _pick(limit, entry))
    return Points(*answers)


def _by_chain(
    sample: Sample, prefixes: PrefixEnds, limit: Limit, tolerance: float
) -> tuple[Array, Array]:
    """The stacked points, and a mask of the prefixes that no affordable chain settles."""
    points, between = end_points(prefixes.ends, limit)
    answers, pending = np.array(points), np.asarray(between.any(axis=0))
    if not pending.any():
        return answers, pending
    largest = prefixes.sizes[pending].max()
    levels = int(np.clip(levels_needed(largest, sample.model.nuisance, tolerance), 1, 12))
    while pending.any() and levels <= 12 + 2 * min(largest, sample.model.nuisance):
        chosen = np.flatnonzero(pending)
        panels = [
            bidiagonalise(sample.whitened, prefixes.sizes[panel], *prefixes.vectors(panel), levels)
            for panel in np.array_split(chosen, -(-len(chosen) // PANEL))
        ]
        diagonal, coupling = np.concatenate(panels, axis=-1)
        ends = Ends(*(values[chosen] for values in vars(prefixes.ends).values()))
        found, doubt = _solve_truncated(ends, diagonal, coupling, _pick(limit, chosen))
        answers[..., chosen] = found
        pending[chosen] = (between[:, chosen] & ~(doubt <= tolerance)).any(axis=0)
        levels *= 3
    return answers, pending


def _solve_truncated(
    ends: Ends, diagonal: Array, coupling: Array, limit: Limit
) -> tuple[Points, Array]:
    """Solve with a guess for the next level, and say how much the guess could matter.

    A change in L + λR moves the constrained R by that change over λ.
    """
    last = diagonal[-1:]
    found = solve(chain_frontier(ends, np.vstack([diagonal, last]), coupling), limit)
    rigid = chain_frontier(ends, diagonal, coupling[:-1])
    soft = chain_frontier(ends, np.vstack([diagonal, last / 4]), coupling)
    with np.errstate(all="ignore"):  # λ is 0, ∞ or NaN where the limit does not bind
        train, test = np.subtract(rigid.excess(found.multiplier), soft.excess(found.multiplier))
        return found, np.abs(train / found.multiplier + test) / found.test


def _pick(limit: Limit, index: Array | np.integer) -> Limit:
    return Limit(limit.cap[:, index], limit.slope[:, index])
