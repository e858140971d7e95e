"""Test error against a resource, for the four requirements: shared by examples and by γ."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from misfit.drawing.marks import guide, log_axes, note
from misfit.drawing.style import FAINT, GUIDE, MISFITTING, REQUIREMENT_LINES
from misfit.printing import significant

THEORY_LINES = {"stylized": (0, (1, 1.6)), "approximate": (0, (5, 2.5))}


def draw_curve(ax: Axes, x: xr.DataArray, test: xr.DataArray, look: dict) -> None:
    """A curve with a few markers, so that it can be told from the others without colour."""
    start = 0.03 + 0.045 * (len(ax.lines) % 5)
    ax.plot(x, test, **look, markersize=3, markevery=(start, 0.24), lw=1.2, zorder=3)


def draw_band(ax: Axes, x: xr.DataArray, band: xr.DataArray, look: dict) -> None:
    """A median inside its 10th–90th band."""
    low, middle, high = band.clip(1e-300, 1e300)
    ax.fill_between(x, low, high, color=look["color"], alpha=0.17, lw=0)
    draw_curve(ax, x, middle, look | {"label": None})


def draw_requirements(
    axes: tuple[Axes, Axes], dim: str, one: xr.Dataset, bands: xr.Dataset, curves: xr.Dataset
) -> None:
    """One dataset on the left; bands and both theories on the right."""
    key = f"test_by_{dim}"
    for name, look in REQUIREMENT_LINES.items():
        draw_curve(axes[0], one[dim], one[key].sel(requirement=name), look)
        draw_band(axes[1], bands[dim], bands[key].sel(requirement=name), look)
    for theory, dashes in THEORY_LINES.items():
        for name, look in REQUIREMENT_LINES.items():
            test = curves[key].sel(theory=theory, requirement=name)
            axes[1].plot(curves[dim], test, color=look["color"], ls=dashes, lw=0.9)


def shade_misfitting(ax: Axes, start: float, end: float) -> None:
    """Shade from where the span reaches the target to where a decent fit does, if ever."""
    if np.isfinite(start) and not end <= start:
        ax.axvspan(
            start, np.fmin(end, ax.get_xlim()[1]), color=MISFITTING, alpha=0.6, lw=0, zorder=0
        )


def mark_budgets(ax: Axes, budgets: list[tuple[float, dict]], target: float, digits: int) -> None:
    """A marker on the target line for each budget, with its value at the foot of the panel."""
    low, high = np.log(ax.get_xlim())
    missing = [look["label"] for value, look in budgets if np.isnan(value)]
    row, last = 0, -np.inf
    for value, look in sorted((b for b in budgets if np.isfinite(b[0])), key=lambda b: b[0]):
        row = (row + 1) % 3 if np.log(value) - last < 0.085 * (high - low) else 0
        last = np.log(value)
        ax.plot(value, target, look["marker"], c=look["color"], mec="white", ms=7, zorder=5)
        ax.vlines(value, ax.get_ylim()[0], target, look["color"], lw=0.5, zorder=2)
        box = {"facecolor": "white", "edgecolor": look["color"], "lw": 0.5, "pad": 1.3}
        at = {
            "xycoords": ("data", "axes fraction"),
            "color": look["color"],
            "bbox": box,
            "zorder": 6,
        }
        note(ax, significant(value, digits), (value, 0), (0, 4 + 13 * row), **at)
    if missing:
        text = "not reached:\n" + ("any of these" if last == -np.inf else "\n".join(missing))
        backing = {"facecolor": "white", "lw": 0, "pad": 1, "alpha": 0.85}
        note(ax, text, (0, 0), (4, 20), xycoords="axes fraction", color=GUIDE, bbox=backing)


def frame(axes: tuple[Axes, Axes], grid: xr.DataArray, target: float, label: str) -> None:
    for ax in axes:
        ax.set(xlim=(float(grid[0]), float(grid[-1])), ylim=(target / 16, 1.4), xlabel=label)
        log_axes(ax)
        guide(ax, target, f"target {target:g}", side="left", above=False)
        if all(np.nanmax(line.get_ydata(), initial=0) < target / 16 for line in ax.lines[:4]):
            text = "every minimum is\nbelow this scale"
            note(ax, text, (1, 1), (-4, -4), xycoords="axes fraction", color=GUIDE)
    axes[0].set_ylabel("test error")


def add_legend(figure: Figure, ax: Axes) -> None:
    keys = [
        Patch(color=MISFITTING, alpha=0.6, lw=0, label="requires misfitting"),
        Patch(color=FAINT, lw=0, label="10th–90th percentile"),
        Line2D([], [], color=GUIDE, ls=THEORY_LINES["stylized"], label="stylized"),
        Line2D([], [], color=GUIDE, ls=THEORY_LINES["approximate"], label="approximation"),
    ]
    handles = [*ax.get_legend_handles_labels()[0], *keys]
    figure.legend(
        handles=handles, loc="outside upper center", ncols=-(-len(handles) // 2), columnspacing=1
    )
