"""Marks that the figures of learners share."""

from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from misfit.drawing.marks import extent, guide, log_axes, note, stretched_axis, tick_text
from misfit.drawing.resource import mark_budgets
from misfit.drawing.style import GUIDE, REQUIREMENT_LINES, SMALL

LEARNER = "#e8710a"  # the learner that a panel is about
RIVAL = "#5d4037"  # the one that it is compared with
DASHED, DOTTED = (0, (4, 2)), (0, (1, 1.5))
RATIO = "training ratio"
ZERO = 1e-20  # an error below this is rounding error
END_NAMES = {"exact_fit": "interpolator", "best_in_span": "best in span"}


def error_range(*series: Any, target: float = 1, margin: float = 1.5) -> tuple[float, float]:
    """Limits around the errors that are not zero, with `target` inside, over 14 decades at most."""
    values = np.concatenate([np.ravel(item) for item in (*series, target)])
    low, high = extent(values[values > ZERO], margin=margin)
    return max(low, high / 1e14), high


def log_frame(ax: Axes, x: Any, ylim: tuple[float, float], xlabel: str, ylabel: str = "") -> None:
    """Logarithmic axes that run over the values `x`."""
    low, high = extent(x, margin=1)
    ax.set(xlim=(low, max(high, 2 * low)), ylim=ylim, xlabel=xlabel, ylabel=ylabel)
    log_axes(ax)


def plain_ticks(ax: Axes, which: str = "xy") -> None:
    """Write linear ticks as the logarithmic ones are written, with no offset in the corner."""
    for name in which:
        getattr(ax, f"{name}axis").set_major_formatter(FuncFormatter(tick_text))


def ratio_axis(ax: Axes, name: str, largest: float) -> None:
    """An axis of training ratios from zero, with a line at that of predicting zero."""
    linear_below = np.clip(largest / 10, 1e-12, 0.01) if largest > ZERO else 0.01
    stretched_axis(ax, name, linear_below, max(3 * largest, 10))
    ax.set(**{f"{name}label": RATIO})
    if name == "x":
        ax.axvline(1, color=GUIDE, lw=0.6, zorder=1)
    else:
        guide(ax, 1, "predicting zero")


def mark_end(ax: Axes, x: Any, y: Any, name: str, *, labelled: bool = True) -> None:
    """The interpolator or best in span, as a point."""
    look: dict = REQUIREMENT_LINES[name] | {"label": END_NAMES[name] if labelled else None}
    ax.plot(x, y, **look, ls="", ms=7, mec="white", mew=0.7, zorder=6, clip_on=False)


def corner(ax: Axes, text: str, x: int, y: int, **look: Any) -> None:
    """A remark in a corner of the panel."""
    offset = (4 - 8 * x, 3 - 6 * y)
    note(ax, text, (x, y), offset, xycoords="axes fraction", **{"color": GUIDE} | look)


def mention_zeros(ax: Axes, errors: Any, x: int = 0, y: int = 0) -> None:
    """Say so if some of `errors` are zero, which a logarithmic axis cannot show."""
    if np.any(np.asarray(errors) < ZERO):
        corner(ax, "errors of zero fall\noff this scale", x, y)


def mark_target(ax: Axes, target: float, budgets: list[tuple[float, dict]], side: str) -> None:
    """The target and the budgets that reach it, leaving the left to any list of those that fail."""
    missing = any(np.isnan(value) for value, _ in budgets)
    guide(ax, target, f"target {target:g}", side="right" if missing else side)
    mark_budgets(ax, budgets, target, digits=0)


def budget_frame(ax: Axes, last: float, target: float, budgets: list[tuple[float, dict]]) -> None:
    """Test error against up to `last` examples, on a linear axis that keeps the budgets apart."""
    needed = [value for value, _ in budgets]
    right = np.fmin(np.nanmax([last, *needed]), 2.5 * np.max(needed) + 3)
    ax.set(xlim=(1, right), ylim=(target / 4.5, 2))
    ax.set(xlabel="number of examples $n$", ylabel="test error")
    ax.locator_params(axis="x", integer=True, nbins=5)
    log_axes(ax, "y")
    mark_target(ax, target, budgets, "left" if np.max(needed) > right / 2 else "right")


def panel_legend(ax: Axes, place: str = "best", **options: Any) -> None:
    """A compact legend inside the panel."""
    ax.legend(loc=place, fontsize=SMALL, labelspacing=0.25, borderaxespad=0.2, **options)  # type: ignore[call-overload]


def top_legend(figure: Figure, axes: Any, scope: str, columns: int, *extra: Any) -> None:
    """One legend for all of `axes`, headed by what the figure was computed on."""
    pairs = [zip(*ax.get_legend_handles_labels()[::-1], strict=True) for ax in np.ravel(axes)]
    keys = {label: key for pair in pairs for label, key in pair}
    keys |= {key.get_label(): key for key in extra}
    heading = {"title": scope, "title_fontsize": SMALL + 0.5, "columnspacing": 1.3}
    legend = figure.legend(
        keys.values(), keys, loc="outside upper center", ncols=columns, **heading
    )
    legend.get_title().set(color=GUIDE, multialignment="center")


def setting_text(result: xr.Dataset, *, examples: bool = True) -> str:
    """The model, and the size of the training set, that a result describes."""
    notes = result.attrs
    nuisance = notes.get("nuisance_used", notes["nuisance"])
    text = rf"$\gamma$ = {tick_text(notes['gamma'])}, $m$ = {nuisance:,} nuisance coordinates"
    if examples:
        text += f", $n$ = {notes['examples_used']:,}"
        if notes["examples_used"] < notes["examples"]:
            text += f" (cut down from {notes['examples']:,})"
    return text


def band_text(result: xr.Dataset) -> str:
    """What a curve inside a band stands for."""
    return f"medians and 10th–90th percentiles of {result.attrs['datasets_used']:,} datasets"
