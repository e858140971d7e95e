"""What the lessons say about polynomial fits, tried on many small random problems."""

from collections.abc import Callable

import numpy as np
import xarray as xr
from numpy.polynomial import Polynomial
from numpy.polynomial.legendre import legvander

from misfit.arguments import Array
from misfit.labels import axis, variable
from misfit.primer.curve_fitting import NODES, WEIGHTS, Points, draw_points, errors_by_degree
from misfit.primer.evidence import violation
from misfit.primer.polynomials import fit_polynomial
from misfit.streams import stream

TRIALS, TOP, NOISE = 24, 20, 0.3
DEGREES, RIDGES = (0, 1, 2, 3, 4, 6, 8, 12, 16, TOP), (0, 1e-4, 1e-3, 1e-2, 1e-1, 1)

Measure = tuple[str, str, str]  # what is measured, its formula, and any dimension of cases
MEASURES: dict[str, Measure] = {
    "train_rise": ("rise in training error with degree", "max of MSE(d + 1) − MSE(d)", ""),
    "interpolation": ("training error at degree n − 1", "MSE of the fitted values", "inputs"),
    "naive_success": (
        "whether plain least squares on powers of 60 inputs interpolates",
        "1 if its largest residual is below 1e-6",
        "",
    ),
    "ridge_gradient": ("gradient of the objective at the fit", "max |2Vᵀ(Vw − y)/n + 2λw|", ""),
    "ridge_limit": ("distance of a tiny penalty from none", "max |w(1e-14) − w(0)|", ""),
    "ridge_growth": ("growth in size as λ rises", "max of size(next λ) − size(λ)", "size_of"),
    "capacity_growth": (
        "growth in the hat matrix's trace as λ rises",
        "max of tr H(next λ) / tr H(λ) − 0.99, with H found by fitting unit labels",
        "",
    ),
    "roughness_growth": ("growth in roughness with ridge", "log(∫f″² at λ = 0.001 / at 0)", ""),
    "ridge_harm": ("harm from ridge at degree 20", "log(risk at λ = 0.001 / risk at 0)", ""),
    "u_missing": (
        "how far the test error is from falling and then rising",
        "1.05·(least risk) − min(risk at degree 0, risk at degree 20), in units of the latter",
        "data",
    ),
    "clean_overfit_missing": (
        "how far a noiseless fit is from overfitting",
        "log(10·training error / risk), step target, 22 points, degree 20",
        "",
    ),
    "clean_gap_growth": ("widening of the gap without noise", "|gap at σ = 0| − |gap at 0.3|", ""),
    "jump_shortfall": (
        "error that lies away from the step",
        "½ − the share of the risk within |x| < 0.2, at degree 10 on 200 points",
        "",
    ),
    "variance_growth": (
        "growth in the fit's variance with ten times the data",
        "log of the ratio of ∫Σᵢ hᵢ(x)², with hᵢ the fit to the i-th unit label",
        "",
    ),
}
CASES = (
    axis("inputs", ["distinct inputs", "two labels at one input"], "training inputs")
    | axis("size_of", ["the norm of w", "each coefficient"], "what is to shrink")
    | axis("data", ["noisy labels", "a smooth target without noise"], "data")
)


def run(seed: int) -> xr.Dataset:
    parts: tuple[Callable[..., dict], ...] = (_fitting, _penalties, _generalising)
    streams = [stream(seed, "polynomial_claims", trial) for trial in range(TRIALS)]
    trials = [{key: v for part in parts for key, v in part(rng).items()} for rng in streams]
    rank = np.linalg.matrix_rank(np.vander(NODES, TOP + 1))
    return xr.Dataset(
        {key: violation([t[key] for t in trials], *about) for key, about in MEASURES.items()}
        | {
            "dimension": variable(
                (), rank, "free coefficients at degree 20", formula="rank of the powers x⁰ … x²⁰"
            )
        },
        CASES,
    )


def _fitting(rng: np.random.Generator) -> dict:
    size, shape = int(rng.integers(4, 14)), str(rng.choice(["smooth", "step"]))
    points = draw_points(rng, shape, NOISE, size)
    tied = Points(np.append(points.x[1], points.x[1:]), points.y, points.target, NOISE)
    many = draw_points(rng, shape, NOISE, 60)
    powers = np.vander(many.x)
    residuals = powers @ np.linalg.lstsq(powers, many.y)[0] - many.y
    return {
        "train_rise": np.diff(errors_by_degree(points, range(size + 2))[0]).max(),
        "interpolation": [errors_by_degree(case, [size - 1])[0, 0] for case in (points, tied)],
        "naive_success": np.abs(residuals).max() < 1e-6,
    }


def _penalties(rng: np.random.Generator) -> dict:
    degree = int(rng.integers(3, 8))
    points = draw_points(rng, "smooth", NOISE, degree + 6)
    x, powers = points.x, np.vander(points.x, degree + 1, increasing=True)

    def coefficients(ridge: float) -> Array:
        return fit_polynomial(x, points.y, degree, ridge).convert(kind=Polynomial).coef

    def trace(ridge: float) -> float:
        return sum(fit_polynomial(x, x == at, degree, ridge)(at) for at in x)

    path, traces = np.array([coefficients(r) for r in RIDGES]), [trace(r) for r in (0, 1e-2, 1)]
    gradient = (path @ powers.T - points.y) @ powers / len(x) + np.array(RIDGES)[:, None] * path
    sizes = np.linalg.norm(path, axis=1), np.abs(path)
    return {
        "ridge_gradient": np.abs(2 * gradient).max(),
        "ridge_limit": np.abs(coefficients(1e-14) - path[0]).max(),
        "ridge_growth": [np.diff(size, axis=0).max() for size in sizes],
        "capacity_growth": np.max(np.divide(traces[1:], traces[:-1])) - 0.99,
    }


def _generalising(rng: np.random.Generator) -> dict:
    noisy = draw_points(rng, "smooth", NOISE, 25)
    clean = Points(noisy.x, noisy.target(noisy.x), noisy.target, 0)
    train, risk = np.stack([errors_by_degree(case, DEGREES) for case in (noisy, clean)], axis=1)
    risk = np.maximum(risk, 1e-12)  # anything less is a perfect fit, to rounding error
    gaps = np.abs(risk - train)[:, -1]
    free, tamed = (fit_polynomial(noisy.x, noisy.y, TOP, ridge) for ridge in (0, 1e-3))
    rough, smooth = (fit.deriv(2)(NODES) ** 2 @ WEIGHTS for fit in (free, tamed))
    step_train, step_risk = errors_by_degree(draw_points(rng, "step", 0, TOP + 2), [TOP])[:, 0]
    step = draw_points(rng, "step", 0, 200)
    misses = (fit_polynomial(step.x, step.y, 10)(NODES) - step.target(NODES)) ** 2 * WEIGHTS
    return {
        "u_missing": 1.05 * risk.min(axis=1) / risk[:, [0, -1]].min(axis=1) - 1,
        "clean_gap_growth": gaps[1] - gaps[0],
        "roughness_growth": np.log(smooth / rough),
        "ridge_harm": np.log(noisy.risk(tamed) / noisy.risk(free)),
        "clean_overfit_missing": np.log(max(10 * step_train / step_risk, 1)),
        "jump_shortfall": 0.5 - misses[np.abs(NODES) < 0.2].sum() / misses.sum(),
        "variance_growth": np.log(_variance(rng, 200) / _variance(rng, 20)),
    }


def _variance(rng: np.random.Generator, size: int) -> float:
    """The mean variance of a degree-10 fit over [−1, 1], for labels of unit variance."""
    influence = legvander(NODES, 10) @ np.linalg.pinv(legvander(rng.uniform(-1, 1, size), 10))
    return WEIGHTS @ np.sum(influence**2, axis=1)
