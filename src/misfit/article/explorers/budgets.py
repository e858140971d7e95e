"""Choose the target and the requirement on the budget curves."""

import xarray as xr

from misfit.article.charts import chart, layer, scale
from misfit.article.explorer import Control, Explorer
from misfit.drawing.style import BEST, INTERPOLATOR, MISFITTING


def explore(bands: xr.Dataset) -> Explorer:
    tests = bands["test_by_examples"].assign_coords(quantile=["low", "median", "high"])
    curve, needed = tests.to_dataset("quantile"), bands["examples_needed"].assign_attrs(digits=0)
    free = {"requirement": "best_in_span"}
    least, targets = needed.sel(free, drop=True), bands["target"].values
    crossing = xr.Dataset(
        {
            "free": least,
            "chosen": needed,
            "decent": needed.sel(requirement="no_worse_than_zero", drop=True),
        }
    )
    layers = [layer("crossing", "rect", "must misfit", {"opacity": 0.5}, x="free", x2="decent")]
    for table, name, look in (
        ("free", "best in span", {}),
        ("chosen", "as required", {"strokeDash": [6, 2]}),
    ):
        layers += [
            layer(table, "area", name, {"opacity": 0.18}, x="examples", y="low", y2="high"),
            layer(table, "line", name, look, x="examples", y="median"),
            layer("crossing", "point", name, x=table, y="target"),
        ]
    view = chart(
        "Median test error against examples, with and without the chosen requirement.",
        scale("number of examples n", (1, float(bands["examples"][-1]))),
        scale("test error", (targets[0] / 4, 1.3)),
        {
            "best in span": BEST,
            "as required": INTERPOLATOR,
            "must misfit": MISFITTING,
        },
        *layers,
        layer("crossing", "rule", None, {"strokeDash": [4, 3]}, y="target"),
    )
    return Explorer(
        [
            Control("target", "target", bands.attrs["target"]),
            Control("requirement", "requirement", "no_worse_than_zero"),
        ],
        {"free": curve.sel(free, drop=True), "chosen": curve, "crossing": crossing},
        {"examples for best in span": least, "examples under the requirement": needed},
        [view],
    )
