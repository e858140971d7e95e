"""What the lessons say about expected errors, from actual hat matrices and from simulation."""

import numpy as np
import xarray as xr
from numpy.polynomial.legendre import legvander

from misfit.arguments import Array
from misfit.labels import axis, variable
from misfit.primer.curve_fitting import TARGETS, draw_points
from misfit.primer.evidence import violation, z_score
from misfit.primer.least_squares import draw_design, simulate_noise_fits
from misfit.streams import stream

# The lesson's (rows, coefficients). Each is a trial; other statements get as many trials.
SIZES = ((50, 10), (500, 10), (120, 100), (100, 25))
DRAWS, MARGIN = 1_000, 4  # an effect counts as shown once it is MARGIN standard errors clear


def run(
    seed: int, optimism: xr.Dataset, double_descent: xr.Dataset, hoeffding: xr.Dataset
) -> xr.Dataset:
    parts = enumerate((_hat_matrices, _noise_fits, _smallest_gap, _validation))
    own = [part(stream(seed, "expectation_claims", index)) for index, part in parts]
    return xr.merge([*own, _optimism(optimism), _descent(double_descent), _selection(hoeffding)])


def _expected_errors(design: Array, signal: Array | float = 0.0) -> Array:
    """Expected error on the training labels and on new ones at the same inputs, at unit noise."""
    hat, rows = design @ np.linalg.pinv(design), len(design)
    rest = np.eye(rows) - hat
    bias = np.sum((rest @ np.broadcast_to(signal, rows)) ** 2)
    return (bias + np.array([np.sum(rest**2), rows + np.sum(hat**2)])) / rows


def _hat_matrices(rng: np.random.Generator) -> xr.Dataset:
    train, same = np.transpose([_expected_errors(draw_design(rng, *size)) for size in SIZES])
    values = {
        "train": (train, "expected training error", "‖I − H‖²/n, H a drawn design's hat matrix"),
        "same": (same, "expected error on new noise at the same inputs", "1 + ‖H‖²/n"),
        "gap": (same - train, "expected optimism", "1 + ‖H‖²/n − ‖I − H‖²/n"),
        "flattery": (1 - train, "share of the noise that the fit absorbs", "1 − ‖I − H‖²/n"),
    }
    return xr.Dataset(
        {key: variable("fit", v, name, formula=how) for key, (v, name, how) in values.items()},
        axis("fit", [f"{p} on {n}" for n, p in SIZES], "coefficients on rows"),
    )


def _noise_fits(rng: np.random.Generator) -> xr.Dataset:
    draws = np.stack([simulate_noise_fits(rng, *size, DRAWS)[..., -1] for size in SIZES], axis=1)
    n, p = np.transpose(SIZES)
    below = np.abs(z_score(draws[..., 0], 1 - p / n))
    above = np.abs(z_score(draws[..., 1:], (1 + p / n)[:, None]))
    name = "standard errors from the rule"
    return xr.Dataset(
        {
            "train_rule": violation(below, name, "|z| of simulated training error, from 1 − p/n"),
            "test_rule": violation(above, name, "|z| of simulated error, from 1 + p/n", "new_rows"),
            "beats_noise": violation(
                -z_score(draws[..., 1], 1), "standard errors below the noise", "−z of new error − 1"
            ),
        },
        axis("new_rows", ["the same inputs", "fresh inputs"], "what the new rows hold"),
    )


def _smallest_gap(rng: np.random.Generator) -> xr.Dataset:
    def distance(x: Array, signal: Array) -> int:
        train, test = np.transpose([_expected_errors(legvander(x, d), signal) for d in range(13)])
        return abs(int(np.argmin(test - train) - test.argmin()))

    designs = [draw_points(rng, "smooth", 0, rows).x for rows in (20, 30, 50, 100)]
    apart = [[distance(x, height * TARGETS["smooth"](x)) for height in (0, 5)] for x in designs]
    name = "degrees between the smallest optimism and the smallest test error"
    formula = "|argmin(test − train) − argmin(test)|, in expectation at the same inputs"
    return xr.Dataset(
        {"gap_distance": violation(apart, name, formula, "target")},
        axis("target", ["a flat target", "a curved target"], "target"),
    )


def _validation(rng: np.random.Generator) -> xr.Dataset:
    """Choose among degrees on ten held-out points, and score the choice on ten more."""
    flattery = []
    for rows in (20, 30, 50, 100):
        x = draw_points(rng, "smooth", 0, rows).x, np.linspace(-0.9, 0.9, 10)
        train, held, new = (
            TARGETS["smooth"](at) + 0.3 * rng.standard_normal((10 * DRAWS, len(at)))
            for at in (*x, x[1])
        )
        smoothers = [legvander(x[1], d) @ np.linalg.pinv(legvander(x[0], d)) for d in range(11)]
        fits = train @ np.array(smoothers).mT
        validation, test = (np.mean((fits - labels) ** 2, axis=-1) for labels in (held, new))
        chosen = np.take_along_axis(test - validation, validation.argmin(axis=0)[None], axis=0)
        flattery.append(z_score(chosen[0]))
    name, formula = "shortfall of the evidence", "4 − z of the choice's test − validation error"
    return xr.Dataset({"validation_honest": violation(MARGIN - np.array(flattery), name, formula)})


def _stored_z(result: xr.Dataset, key: str, expected: xr.DataArray | float) -> xr.DataArray:
    return (result[key] - expected) / result[f"{key}_error"]


def _optimism(optimism: xr.Dataset) -> xr.Dataset:
    split = _stored_z(optimism, "risk", optimism["total"]).sel(degree=[1, 3, 6, 10])
    excess = _stored_z(optimism, "best_subset", optimism["kept"]).sel(kept=[1, 2, 4, 7])
    trade = optimism[["bias", "variance"]].sel(degree=[0, 2, 4, 8, 12]).diff("degree")
    return xr.Dataset(
        {
            "split": violation(
                abs(split),
                "standard errors from the sum of the parts",
                "|z| of simulated test error, from noise + bias² + variance",
            ),
            "trade": violation(
                np.maximum(trade["bias"], -trade["variance"]),
                "movement against the trade-off",
                "rise in bias² or fall in variance from one degree to a higher one",
            ),
            "subset_plain": violation(
                MARGIN - excess,
                "shortfall of the evidence",
                "4 − z of Σ Cov(ŷ, y)/σ² − k, for the best 1, 2, 4 and 7 of 10 inputs",
            ),
        }
    )


def _descent(descent: xr.Dataset) -> xr.Dataset:
    rows, medians = int(descent["descent_rows"]), descent["test_median"]
    beyond = descent.sel(used=[24, 32, 52, 80])
    rise = beyond["test_median"] / medians.sel(used=rows, drop=True) - 1
    best_large = descent["test"].sel(used=slice(rows + 4, None)).min("used")
    return xr.Dataset(
        {
            "second_rise": violation(
                np.maximum(rise.max("signal"), beyond["train"].max("signal") - 1e-12),
                "rise in test error past the threshold, or failure to interpolate there",
                "median test error at p > n over that at p = n, less 1",
            ),
            "large_worse": violation(
                (best_large - descent["test"].sel(used=[1, 4, 8, 14])).T,
                "test error of the best interpolator above that of a small model",
                "least mean test error at p > n − the mean at p = 1, 4, 8 and 14",
                "signal",
            ),
        },
        {"signal": descent["signal"].variable},
    )


def _selection(hoeffding: xr.Dataset) -> xr.Dataset:
    gaps = hoeffding.sel(candidates=[1, 5, 20, 100, 1000])
    gap, error = gaps["winner_gap"].values, gaps["winner_gap_error"].values
    growth = np.diff(gap) / (error[1:] + error[:-1])  # an upper bound on a difference's error
    return xr.Dataset(
        {
            "search_harmless": violation(
                MARGIN - growth,
                "shortfall of the evidence",
                "4 − z of the rise in the winner's mean gap, over 1, 5, 20, 100 and 1,000 rules",
            )
        }
    )
