"""An interactive view as data: controls that choose a slice of stored arrays, and a chart of it.

The page's script only indexes these arrays, so no mathematics is written twice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import xarray as xr

from misfit.printing import significant

DIGITS = 4  # of a plotted value; a readout shows three


@dataclass(frozen=True)
class Control:
    """A slider over the numeric dimension `dim`, or a menu over a named one, set at `start`."""

    dim: str
    label: str
    start: Any


@dataclass(frozen=True)
class Explorer:
    """The charts' layers name `tables`. A readout is one value once the controls are set."""

    controls: Sequence[Control]
    tables: Mapping[str, xr.Dataset]
    readouts: Mapping[str, xr.DataArray]
    charts: Sequence[dict[str, Any]]
    missing: str = "not reached"


def as_data(explorer: Explorer) -> dict[str, Any]:
    """The explorer as the page's script reads it."""
    arrays = [*explorer.tables.values(), *explorer.readouts.values()]
    axes = {str(dim): item[dim].values for item in arrays for dim in item.dims}
    return {
        "controls": [_control(control, axes[control.dim]) for control in explorer.controls],
        "tables": {name: _table(table) for name, table in explorer.tables.items()},
        "readouts": [
            {
                "label": label,
                **_array(item, [_text(v, item, explorer.missing) for v in item.values.flat]),
            }
            for label, item in explorer.readouts.items()
        ],
        "charts": explorer.charts,
    }


def _control(control: Control, values: np.ndarray) -> dict[str, Any]:
    slider = values.dtype.kind in "iuf"
    options = [f"{value:,.6g}" if slider else value.replace("_", " ") for value in values]
    start = (
        np.abs(values - control.start).argmin() if slider else (values == control.start).argmax()
    )
    return vars(control) | {"slider": slider, "options": options, "start": int(start)}


def _table(table: xr.Dataset) -> dict[str, Any]:
    columns = {
        str(key): _array(item, [_plotted(value) for value in item.values.ravel().tolist()])
        for key, item in table.variables.items()
    }
    return {"sizes": dict(table.sizes), "columns": columns}


def _array(item: xr.Variable | xr.DataArray, values: list[Any]) -> dict[str, Any]:
    return {"dims": list(item.dims), "shape": list(item.shape), "values": values}


def _plotted(value: Any) -> Any:
    if not isinstance(value, float):
        return value
    return float(f"{value:.{DIGITS}g}") if abs(value) < 1e300 else None


def _text(value: float, item: xr.DataArray, missing: str) -> str:
    if np.isnan(value):
        return missing
    return significant(value, item.attrs.get("digits", 3)) if np.isfinite(value) else "diverged"
