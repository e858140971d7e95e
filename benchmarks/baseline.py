"""What a careful NumPy user would write: explicit features, then one eigenproblem for each size."""

import numpy as np
from scipy.linalg import eigh
from scipy.optimize import brentq

from misfit.explicit import Explicit


def minima(problem: Explicit, sizes: range) -> np.ndarray:
    """Test errors over (size, requirement), for at most as many examples as features."""
    nuisance = problem.X[:, 1:]
    gram = nuisance @ nuisance.T
    return np.array([_one_size(problem, gram[:n, :n], n) for n in sizes])


def _one_size(problem: Explicit, gram: np.ndarray, n: int) -> list[float]:
    model, y, spike = problem.model, problem.y[:n], problem.X[:n, 0]
    loud = np.sqrt(model.gamma) * spike
    kernel = gram + np.outer(spike, spike)
    curvature, basis = eigh(kernel @ kernel / n, gram + np.outer(loud, loud))
    fit, best = basis.T @ (kernel @ y) / n / curvature, basis.T @ (model.beta * loud)
    gaps, floor = (fit - best) ** 2, 1 - best @ best

    def errors(log_weight: float) -> tuple[float, float]:
        kept = curvature / (curvature + np.exp(log_weight))
        return gaps @ (curvature * (1 - kept) ** 2), floor + gaps @ kept**2

    def limited(cap: float, slope: float) -> float:
        def excess(log_weight: float) -> float:
            train, test = errors(log_weight)
            return train - cap - slope * test

        return floor if excess(50) <= 0 else errors(brentq(excess, -50, 50))[1]

    return [floor, limited(np.mean(y**2), 0), limited(0, 1), floor + gaps.sum()]
