"""Minima over many independent datasets, each drawn directly in its reduced form.

Rotating examples and features leaves the errors and the Gaussian law unchanged, and it leaves a
banded matrix of independent χ entries (Dumitriu and Edelman, 2002). Its first rows are enough.
"""

from functools import cache

import numpy as np
import xarray as xr

from misfit.arguments import Array, Seed, whole
from misfit.chain import chain_frontier, levels_needed
from misfit.frontier import Ends, Frontier, Points, requirement_limits, solve
from misfit.labels import axis
from misfit.model import SpikeModel
from misfit.optima import REQUIREMENT_AXIS, label_minima
from misfit.span import span_frontier, spike_problem

MOST_DATASETS = 10_000_000
MOST_ROWS = 5_000  # of one reduced dataset; reached only by noisy labels with n close to a large m
DEEPEST = 256  # noiseless requirements bind only where q < 1, which this depth covers amply
TOLERANCE = 1e-13  # for a typical dataset, which leaves room for the untypical ones


def ensemble(model: SpikeModel, *, examples: int, datasets: int, rng: Seed = None) -> xr.Dataset:
    """`train` and `test` over (dataset, requirement), for Gaussian datasets of one size.

    With the same seed, a smaller ensemble is the start of a larger one, and models that differ
    only in γ see the same draws.
    """
    n, m = whole("examples", examples, most=1e15), model.nuisance
    datasets = whole("datasets", datasets, most=MOST_DATASETS)
    levels = levels_needed(n, m, TOLERANCE) + 2
    if model.noise:
        draw, rows = _noisy, int(min(2 * levels, n, m + 2))
    else:
        draw, rows = _noiseless, int(min(levels, n, DEEPEST)) if n <= m else 1
    if rows > MOST_ROWS:
        raise ValueError(
            f"{n} examples are too close to {m} nuisance coordinates: each dataset would need "
            f"{rows} rows, and the limit is {MOST_ROWS}"
        )
    block = int(np.clip(2**20 // rows ** (2 if model.noise else 1), 1, 4096))
    starts = range(0, datasets, block)
    points, energies = [], []
    for start, generator in zip(starts, np.random.default_rng(rng).spawn(len(starts)), strict=True):
        frontier, energy = draw(model, n, rows, min(block, datasets - start), generator)
        points.append(solve(frontier, requirement_limits(energy)))
        energies.append(energy)
    batch = axis("dataset", np.arange(datasets), "independent dataset")
    stacked = Points(*np.concatenate(points, axis=-1))
    return label_minima(stacked, np.concatenate(energies), batch, REQUIREMENT_AXIS)


def _noiseless(
    model: SpikeModel, n: int, rows: int, count: int, rng: np.random.Generator
) -> tuple[Frontier, Array]:
    """A chain with diagonal χ²(m − n + 1), χ²(m), χ²(m − 1), … and couplings χ²(n − 1), …."""
    gamma, m = model.gamma, model.nuisance
    head, tail = rng.spawn(2)
    signal, pivot = head.chisquare([n, max(m - n + 1, 1)], (count, 2)).T
    energy, q, zero = signal / n, signal / pivot, np.zeros(count)
    if n > m:  # the span holds the truth, which fits exactly
        ends = Ends(zero, zero, zero, zero)
    else:
        best = 1 / (1 + gamma**2 * q)
        misfit = (gamma - 1) ** 2 * best
        ends = Ends(zero, best, misfit * best * energy, misfit * q / (1 + gamma * q) ** 2)

    @cache  # the tail is drawn only if a requirement binds, which it seldom does near n = m
    def chain() -> Frontier:
        below = np.arange(1, rows)
        entries = tail.chisquare([m + 1 - below, n - below], (count, 2, rows - 1)) / n
        diagonal, coupling = np.ascontiguousarray(entries.transpose(1, 2, 0))
        first = pivot * (1 + gamma * q) ** 2 * ends.test_floor / n
        return chain_frontier(ends, np.vstack([first, diagonal]), coupling)

    return Frontier(ends, lambda multiplier: chain().excess(multiplier)), energy


def _noisy(
    model: SpikeModel, n: int, rows: int, count: int, rng: np.random.Generator
) -> tuple[Frontier, Array]:
    """s and ε fill the first two rows; column j of C holds χ(m − j), a normal and χ(n − 2 − j)."""
    m = model.nuisance
    column = np.arange(rows if n <= m else min(m, rows if rows == n else rows - 2))
    lengths, overlaps = rng.spawn(2)
    freedom = np.concatenate([[n, n - 1], m - column, np.maximum(n - 2 - column, 0)])
    chi = np.sqrt(2 * lengths.standard_gamma(freedom / 2, (count, len(freedom))))
    normal = overlaps.standard_normal((count, len(column) + 1))
    whitened, labels = np.zeros((count, rows + 2, len(column) + 1)), np.zeros((count, rows + 2))
    whitened[:, 0, 0] = chi[:, 0]
    whitened[:, column, column + 1], whitened[:, column + 2, column + 1] = np.hsplit(chi[:, 2:], 2)
    whitened[:, column + 1, column + 1] = normal[:, 1:]
    labels[:, 0] = model.beta * chi[:, 0] + np.sqrt(model.noise) * normal[:, 0]
    labels[:, 1] = np.sqrt(model.noise) * chi[:, 1]
    problem = spike_problem(whitened[:, :rows], labels[:, :rows], model.gamma, model.noise, n)
    return span_frontier(problem), np.vecdot(labels, labels) / n
