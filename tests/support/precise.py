"""Constrained minima on explicit features in 60-digit arithmetic, sharing no code with misfit."""

import mpmath as mp
import numpy as np


def precise_minima(problem, limits=None):
    """Rows of (train, test) for the four requirements, or for `limits` given as (cap, slope)."""
    with mp.workdps(60):
        errors, energy = _frontier(problem)
        limits = limits or [(mp.inf, 0), (energy, 0), (0, 1), (0, 0)]
        return np.array([_least(errors, *limit) for limit in limits], dtype=float)


def _frontier(problem):
    n, d = problem.X.shape
    root, noise = mp.sqrt(problem.model.gamma), mp.mpf(problem.model.noise)
    inputs, labels = mp.matrix(problem.X.tolist()), mp.matrix(problem.y.tolist())
    if not noise:  # the label is the signal itself, and not its rounded copy
        labels = inputs[:, 0] / root
    span = inputs.T if n < d else mp.eye(d)
    spread = mp.diag([root] + [1] * (d - 1)) * span
    truth = mp.matrix([mp.sqrt(1 - noise)] + [0] * (d - 1))
    whitening = mp.inverse(mp.cholesky(spread.T * spread)).T
    design = inputs * span * whitening
    curvature, axes = mp.eigsy(design.T * design / n)
    best = axes.T * whitening.T * spread.T * truth
    pull = axes.T * design.T * labels / n
    energy = mp.norm(labels) ** 2 / n

    def errors(weight):
        train, test = energy, 1
        for g, p, b in zip(curvature, pull, best, strict=True):
            z = (p + weight * b) / (g + weight)
            train, test = train + z * (g * z - 2 * p), test + z * (z - 2 * b)
        return mp.chop(train, 1e-40), mp.chop(test, 1e-40)

    return errors, energy


def _least(errors, cap, slope):
    def allowed(weight):
        train, test = errors(weight)
        return train <= cap + slope * test

    low, high = mp.mpf(10) ** -45, mp.mpf(10) ** 45
    if allowed(high):
        return errors(high)
    if not allowed(0):
        return np.nan, np.nan
    if cap == slope == 0:
        return errors(0)
    for _ in range(52):
        middle = mp.sqrt(low * high)
        low, high = (middle, high) if allowed(middle) else (low, middle)
    return errors(low)
