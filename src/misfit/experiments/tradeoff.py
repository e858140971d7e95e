"""The opening training set's frontier, the interpolator's ray, and the four minima."""

import numpy as np
import xarray as xr

from misfit.datasets.opening import training_set
from misfit.labels import axis, number, variable
from misfit.optima import REQUIREMENT_AXIS, best_scale, minima
from misfit.predictors import frontier_points, ray


def run(opening: xr.Dataset) -> xr.Dataset:
    sample = training_set(opening)
    least = minima(sample, examples=len(sample)).squeeze("examples")
    scale = best_scale(sample)
    near = np.geomspace(1e-3, 1, 60)  # the ray turns sharply where it crosses zero training error
    beyond = np.append(near, np.linspace(1, 1.25, 11)) * (scale - 1)
    scales = np.unique(np.concatenate([1 - near, [1], 1 + beyond, np.linspace(0, scale, 120)]))
    along, frontier = ray(sample, scales), frontier_points(sample, 160)
    tests = least["test"].to_series()
    return xr.Dataset(
        {
            "ray_ratio": variable("scale", along["train_ratio"], "training ratio on the ray"),
            "ray_test": variable("scale", along["test"], "test error on the ray"),
            "frontier_ratio": variable("point", frontier["train_ratio"], "training ratio"),
            "frontier_test": variable("point", frontier["test"], "lowest test error at that ratio"),
            "ratio": variable("requirement", least["train_ratio"], "training ratio at the minimum"),
            "test": variable("requirement", least["test"], "lowest test error"),
            "best_test": number(tests["best_in_span"], "test error of best in span", digits=2),
            "decent_test": number(
                tests["no_worse_than_zero"],
                "lowest test error, fitting no worse than zero",
                digits=2,
            ),
            "interpolator_test": number(tests["exact_fit"], "interpolator's test error", digits=2),
        },
        axis("scale", scales, "multiple of the interpolator") | REQUIREMENT_AXIS,
    )
