"""Small summaries of arrays that survive rounding differences but not a changed value.

An array is cut into a few stretches, and each is summed with fixed, uneven weights after
compression by asinh. So a large entry is held to a relative tolerance, and a small one to an
absolute tolerance at the array's own scale. An array of a few entries is kept as it is.
"""

import hashlib
from typing import Any

import numpy as np
import xarray as xr

from misfit.arguments import Array

TOLERANCE = 1e-7  # per entry; a stretch of k entries is allowed √k times this
STRETCHES = 6
SMALLEST_SCALE = 1e-3
HUGE = 1e30  # a diverging run amplifies rounding, so past this only the divergence is recorded


def sketch(values: Array, smallest_scale: float = SMALLEST_SCALE) -> dict[str, Any]:
    flat = np.asarray(values, dtype=float).ravel()
    sizes = np.abs(flat[np.abs(flat) < HUGE])
    scale = max(float(np.median(sizes)) if len(sizes) else 0, smallest_scale)
    squeezed = np.nan_to_num(np.arcsinh(np.clip(flat, -HUGE, HUGE) / scale), nan=-100)
    weights = 1 + np.arange(len(flat)) * (np.sqrt(5) - 1) / 2 % 1
    sums = [part.sum() for part in np.array_split(squeezed * weights, STRETCHES) if len(part)]
    return {
        "shape": list(np.shape(values)),
        "scale": float(f"{scale:.12g}"),
        "sums": [round(float(total), 9) for total in sums],
    }


def sketch_result(result: xr.Dataset) -> dict[str, Any]:
    """The structure, the values and any raw random draws of a result."""
    entries: dict[str, Any] = {"attributes": {k: str(v) for k, v in result.attrs.items()}}
    for key, item in result.variables.items():
        entry: dict[str, Any] = {"dims": list(item.dims), "name": item.attrs["long_name"]}
        if item.dtype.kind in "OU":
            entry["text"] = _digest("\n".join(item.values.ravel()).encode())
        else:  # a violation is often pure rounding error, which has no scale of its own
            entry |= sketch(item.values, 1 if "trial" in item.dims else SMALLEST_SCALE)
        if "drawn" in item.attrs:  # single precision hides the last bits of a platform's log
            entry["draws"] = _digest(item.values.ravel()[:4096].astype("<f4").tobytes())
        entries[str(key)] = entry
    return entries


def differences(found: dict[str, Any], expected: dict[str, Any]) -> list[str]:
    """One line for each entry of a sketch, or of any mapping, that has moved."""
    lines = [f"{key} is missing" for key in expected if key not in found]
    lines += [f"{key} is new" for key in found if key not in expected]
    for key in (key for key in expected if key in found):
        new, old = found[key], expected[key]
        if not isinstance(old, dict):
            lines += [f"{key} is {new!r}, not {old!r}"] * (new != old)
        elif new.get("shape") != old.get("shape"):
            lines.append(f"{key}: shape is {new.get('shape')}, not {old.get('shape')}")
        elif "sums" in old:
            exact = [{k: v for k, v in e.items() if k not in ("sums", "scale")} for e in (new, old)]
            lines += [f"{key}: {line}" for line in differences(*exact) + _moved(new, old)]
        else:
            lines += [f"{key}: {line}" for line in differences(new, old)[:3]]
    return lines


def _moved(new: dict[str, Any], old: dict[str, Any]) -> list[str]:
    if abs(new["scale"] / old["scale"] - 1) > TOLERANCE:
        return [f"median size is {new['scale']:.9g}, not {old['scale']:.9g}"]
    allowed = TOLERANCE * np.sqrt(np.ceil(np.prod(old["shape"]) / STRETCHES))
    shifts = np.abs(np.subtract(new["sums"], old["sums"]))
    if (shifts <= allowed).all():
        return []
    where = f"part {shifts.argmax() + 1} of {len(shifts)}"
    return [f"values moved in {where}, by {shifts.max():.1e} where {allowed:.1e} is allowed"]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
