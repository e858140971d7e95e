"""The quotable numbers: every scalar that a result marks with `misfit.labels.number`."""

import math
import re
from collections.abc import Mapping
from typing import Any

import xarray as xr

from misfit.printing import significant

DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def collect_numbers(files: Mapping[str, xr.Dataset]) -> dict[str, dict[str, Any]]:
    """id → entry, from results by path. `<id>_typical` is also shown beside `<id>`."""
    entries: dict[str, dict[str, Any]] = {}
    for path, result in files.items():
        for key, scalar in result.data_vars.items():
            if "digits" not in scalar.attrs:
                continue
            if key in entries:
                raise ValueError(f"{path} and {entries[str(key)]['file']} both define {key}")
            entries[str(key)] = _entry(scalar) | {"file": path, "function": result.attrs["source"]}
            if "opening_dataset" in result.attrs and not str(key).endswith("_typical"):
                entries[str(key)]["dataset"] = result.attrs["opening_dataset"]
    for key, entry in entries.items():
        if typical := entries.get(f"{key}_typical"):
            entry |= {"typical": typical["value"], "typical_text": typical["text"]}
    return entries


def latex_macros(entries: Mapping[str, Mapping[str, Any]]) -> str:
    r"""One macro for each number: `misfit_ratio` becomes `\misfitMisfitRatio`."""
    lines = ["% Computed by misfit. Each macro works in text and in mathematics."]
    for key, entry in entries.items():
        words = re.sub(r"\d", lambda digit: f"_{DIGIT_NAMES[int(digit[0])]}_", key).split("_")
        body = re.sub(r"e(-?\d+)", r"\\times10^{\1}", entry["text"])
        for plain, typeset in {"×": r"{\times}", "−": "-", "%": r"\%", ",": "{,}"}.items():
            body = body.replace(plain, typeset)
        wrapper = "mbox" if entry["value"] is None else "ensuremath"
        origin = f" (opening dataset: {entry['dataset']})" if "dataset" in entry else ""
        name = "".join(word.capitalize() for word in words)
        lines.append(
            f"\\newcommand{{\\misfit{name}}}{{\\{wrapper}{{{body}}}}}"
            f" % {entry['description']}{origin}"
        )
    return "\n".join(lines) + "\n"


def _entry(scalar: xr.DataArray) -> dict[str, Any]:
    value, notes = float(scalar), scalar.attrs
    if math.isfinite(value):
        text = significant(value, int(notes["digits"])) + notes["suffix"]
    else:
        text = notes.get("missing", "not reached") if math.isnan(value) else "unbounded"
    return {
        "value": (value if notes["digits"] else round(value)) if math.isfinite(value) else None,
        "text": text,
        "description": notes["long_name"],
    }
