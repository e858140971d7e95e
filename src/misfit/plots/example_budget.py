"""Test error against the number of examples, for each requirement and for one pass of SGD.

In the yellow interval the span reaches the target, but only by fitting worse than predicting zero.
"""

import xarray as xr
from matplotlib.figure import Figure

from misfit.drawing import resource
from misfit.drawing.marks import canvas, title_panels
from misfit.drawing.style import REQUIREMENT_LINES, SGD, SGD_LINE


def draw(
    headline: xr.Dataset, bands: xr.Dataset, curves: xr.Dataset, independent: xr.Dataset
) -> Figure:
    figure, axes = canvas(1, 2, height=3.9, sharey=True)
    one, many = axes
    target = bands.attrs["target"]
    resource.draw_requirements(axes, "examples", headline, bands, curves)
    resource.draw_curve(one, headline["examples"], headline["sgd_test"], SGD_LINE)
    resource.draw_band(many, independent["update"], independent["sgd_band"], SGD_LINE)
    dots = resource.THEORY_LINES["stylized"]
    many.plot(curves["examples"], curves["stylized_sgd"], color=SGD, ls=dots, lw=0.9)
    resource.frame(axes, curves["examples"], target, "number of examples $n$")

    own = [(float(headline[f"examples_{name}"]), look) for name, look in REQUIREMENT_LINES.items()]
    usual = [(float(bands[f"median_curve_{k}"]), look) for k, look in REQUIREMENT_LINES.items()]
    own.append((float(headline["examples_sgd"]), SGD_LINE))
    usual.append((float(independent["median_curve_sgd"]), SGD_LINE))
    for ax, budgets in ((one, own), (many, usual)):
        resource.shade_misfitting(ax, budgets[0][0], budgets[1][0])
        resource.mark_budgets(ax, budgets, target, digits=0)
    title_panels(axes, "One dataset, example by example", "Median of independent datasets")
    resource.add_legend(figure, one)
    return figure
