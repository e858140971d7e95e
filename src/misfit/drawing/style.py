"""One look for every figure. A colour means the same thing everywhere, and never stands alone."""

from typing import Any

SIGNAL = "#d9a400"
NUISANCE = "#3b78c3"
BEST = "#1d8348"
INTERPOLATOR = "#111111"
RAY = "#d62828"
TRAIN = "#b0501c"
TEST = "#0d7480"
ARRIVING = "#7d4fb3"
SGD = "#cc3d92"
MISFITTING = "#fbec88"  # the target can be reached, but only by misfitting
FITTING = "#d5e8a0"  # it can be reached with a decent fit, but not with an exact one
GUIDE = "#6f6f6f"
FAINT = "#c4c4c4"

WIDTH = 7.0  # inches: figures are drawn at the size at which they are printed
SMALL = 8

REQUIREMENT_LINES: dict[str, dict[str, Any]] = {
    "best_in_span": {"color": BEST, "marker": "o", "label": "best in span"},
    "no_worse_than_zero": {"color": "#857a00", "marker": "s", "label": "no worse than zero"},
    "train_equals_test": {"color": "#667085", "marker": "D", "label": "train = test"},
    "exact_fit": {"color": INTERPOLATOR, "marker": "^", "label": "exact fit"},
}
SGD_LINE: dict[str, Any] = {"color": SGD, "marker": "v", "label": "SGD"}

# Applied over Matplotlib's defaults, so that a personal matplotlibrc changes nothing.
# The fonts ship with Matplotlib.
SHEET: dict[str, Any] = {
    "axes.edgecolor": "#444444",
    "axes.labelsize": 9.5,
    "axes.linewidth": 0.6,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "font.family": ["STIXGeneral", "DejaVu Sans"],
    "font.size": 9,
    "legend.fontsize": 8.5,
    "legend.frameon": False,
    "legend.handlelength": 2.2,
    "lines.linewidth": 1.4,
    "lines.markersize": 5,
    "mathtext.fontset": "stix",
    "pdf.fonttype": 42,
    "savefig.dpi": 200,
    "svg.hashsalt": "misfit",
    "xtick.major.width": 0.6,
    "xtick.minor.width": 0.4,
    "ytick.major.width": 0.6,
    "ytick.minor.width": 0.4,
}
