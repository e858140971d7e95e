"""Test error against the spike strength γ, with the number of examples fixed.

Every requirement on the training error asks for a louder signal than best in span does.
"""

import xarray as xr
from matplotlib.figure import Figure

from misfit.drawing import resource
from misfit.drawing.marks import canvas, title_panels
from misfit.drawing.style import REQUIREMENT_LINES


def draw(headline: xr.Dataset, bands: xr.Dataset, curves: xr.Dataset) -> Figure:
    figure, axes = canvas(1, 2, height=3.7, sharey=True)
    target, n = bands.attrs["target"], bands.attrs["examples"]
    resource.draw_requirements(axes, "gamma", headline, bands, curves)
    resource.frame(axes, bands["gamma"], target, r"spike strength $\gamma$")
    budgets = headline["gamma_needed"], curves["gamma_needed"].sel(theory="approximate")
    for ax, needed in zip(axes, budgets, strict=True):
        resource.shade_misfitting(ax, *needed.values[:2])
        marks = list(zip(needed.values, REQUIREMENT_LINES.values(), strict=True))
        resource.mark_budgets(ax, marks, target, digits=2)
    title_panels(axes, f"One dataset, $n$ = {n}", "Independent datasets; approximate budgets")
    resource.add_legend(figure, axes[0])
    return figure
