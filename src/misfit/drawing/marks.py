"""Canvases, axes and labels that several figures use."""

from string import ascii_lowercase
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator
from numpy.typing import ArrayLike

from misfit.drawing.style import GUIDE, SMALL, WIDTH


def canvas(rows: int = 1, columns: int = 1, *, height: float, **grid: Any) -> tuple[Figure, Any]:
    """A figure of the standard width, and its Axes as `Figure.subplots` returns them."""
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    return figure, figure.subplots(rows, columns, **grid)


def title_panels(axes: Any, *titles: str) -> None:
    """Title each panel, lettered in reading order."""
    for ax, letter, title in zip(np.ravel(axes), ascii_lowercase, titles, strict=False):
        ax.set_title(f"({letter}) {title}")


def tick_text(value: float, _position: Any = None) -> str:
    """A round number as a reader would write it: 0.01, 300, 10,000, 10⁶."""
    if value == 0 or 1e-3 <= abs(value) < 1e5:
        return (
            f"{value:,g}".replace("-", "−") if abs(value) >= 1e4 else f"{value:g}".replace("-", "−")
        )
    mantissa, power = f"{value:.1e}".split("e")
    lead = "" if mantissa == "1.0" else rf"{float(mantissa):g}{{\times}}"
    return f"${lead}10^{{{int(power)}}}$"


def log_axes(ax: Axes, which: str = "xy") -> None:
    """Logarithmic axes with plain labels. Call this once the data or the limits are set."""
    for name in which:
        ax.set(**{f"{name}scale": "log"})
        axis = getattr(ax, f"{name}axis")
        low, high = axis.get_view_interval()
        decades = abs(np.log10(high / low))
        if decades < 0.7:
            axis.set_major_locator(LogLocator(subs=range(1, 10), numticks=7))
        else:
            axis.set_major_locator(LogLocator(subs=(1, 2, 5) if decades < 2 else (1,), numticks=7))
        axis.set_major_formatter(FuncFormatter(tick_text))
        axis.set_minor_locator(NullLocator())


def stretched_axis(ax: Axes, name: str, linear_below: float, top: float) -> None:
    """A logarithmic axis up to `top` that reaches zero through a short linear stretch."""
    first = int(np.floor(np.log10(linear_below)))
    getattr(ax, f"set_{name}scale")("symlog", linthresh=10.0**first, linscale=0.45)
    powers = np.arange(first, np.log10(top) + 1e-9)
    axis = getattr(ax, f"{name}axis")
    stride = -(-len(powers) // 8)
    axis.set_ticks([0, *10.0 ** (powers if stride == 1 else powers[powers % stride == 0])])
    axis.set_major_formatter(FuncFormatter(tick_text))
    axis.set_minor_locator(NullLocator())
    ax.set(**{f"{name}lim": (-0.25 * 10.0**first, top)})


def extent(*series: ArrayLike, margin: float = 1.3) -> tuple[float, float]:
    """Limits for a logarithmic axis around the finite, positive values of `series`."""
    values = np.concatenate([np.ravel(np.asarray(item, dtype=float)) for item in series])
    values = values[np.isfinite(values) & (values > 0)]
    return (values.min() / margin, values.max() * margin) if len(values) else (0.1, 10.0)


def note(
    ax: Axes, text: str, at: tuple[Any, Any], offset: tuple[float, float], **look: Any
) -> None:
    """A direct label `offset` points away from `at`, aligned so that it grows away from there."""
    right, up = np.sign(offset).astype(int)
    align = {"ha": ("center", "left", "right")[right], "va": ("center", "bottom", "top")[up]}
    look = {"fontsize": SMALL + 0.5} | align | look
    ax.annotate(text, at, offset, textcoords="offset points", **look)


def guide(ax: Axes, level: float, text: str, *, side: str = "right", above: bool = True) -> None:
    """A labelled horizontal reference line."""
    ax.axhline(level, color=GUIDE, lw=0.7, ls=(0, (4, 3)), zorder=1)
    x, shift = (1, -2) if side == "right" else (0, 4)
    offset = (shift, 2 if above else -2)
    note(ax, text, (x, level), offset, xycoords=("axes fraction", "data"), color=GUIDE)
