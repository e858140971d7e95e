"""Draw a figure under the style sheet, and save it with the same bytes every time."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import matplotlib.style
import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from misfit.drawing.style import GUIDE, SHEET, SMALL
from misfit.pipeline.files import replacing

OPENING_NOTES = {
    "matched": "The single dataset shown is the matched one: its seeds were searched to give the "
    "article's numbers, so it is no evidence for them.",
    "seeded draw": "The single dataset shown is a plain seeded draw.",
}
NO_DATES: dict[str, dict[str, Any]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
CROWD = 1_000
FOOTER = 0.17  # inches


@contextmanager
def drawn(module: str, results: Mapping[str, xr.Dataset]) -> Iterator[Figure]:
    """The module's figure, laid out. One that shows the opening dataset says what kind that is."""
    with matplotlib.style.context(SHEET, after_reset=True):
        figure = import_module(module).draw(**results)
        layout = figure.get_layout_engine()
        if kinds := {result.attrs.get("opening_dataset") for result in results.values()} - {None}:
            strip = FOOTER / figure.get_figheight()
            layout.set(rect=(0, strip, 1, 1 - strip))
            text = OPENING_NOTES[str(kinds.pop())]
            figure.text(0.5, strip / 3, text, ha="center", size=SMALL, color=GUIDE, style="italic")
        layout.execute(figure)
        figure.set_layout_engine(None)  # so that saving one format cannot move the next
        for ax in figure.axes:  # the layout's last bits vary between runs, and SVG ids hash them
            ax.set_position(tuple(round(edge, 7) for edge in ax.get_position(original=True).bounds))
            for line in ax.lines:  # a crowd of dots would swell the vector files
                line.set_rasterized(
                    line.get_linestyle() == "None" and np.size(line.get_xdata()) > CROWD
                )
        yield figure


def save_images(figure: Figure, paths: Sequence[str]) -> None:
    for path in paths:
        kind = Path(path).suffix[1:]
        with replacing(path) as scratch:
            figure.savefig(scratch, format=kind, metadata=NO_DATES.get(kind))
