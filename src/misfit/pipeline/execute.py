"""Call an experiment's functions, and label what they return with its origin."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any

import xarray as xr
from threadpoolctl import threadpool_limits

from misfit.pipeline.store import FORMAT_VERSION


def run_shard(module: str, setting: Mapping[str, Any], indices: Iterable[int]) -> xr.Dataset:
    """The datasets numbered `indices` of a sharded experiment."""
    return _call(import_module(module).shard, {**setting, "indices": indices})


def run_experiment(
    module: str,
    setting: Mapping[str, Any],
    inputs: Mapping[str, xr.Dataset],
    shards: Sequence[xr.Dataset] = (),
) -> xr.Dataset:
    """The experiment's result, with its settings and the kind of opening dataset as attributes."""
    experiment = import_module(module)
    given = {**setting, **inputs}
    if shards:
        given["draws"] = xr.concat(shards, "dataset", "minimal", "minimal", "equals", join="exact")
    result = _call(experiment.run, given)
    result.attrs = {
        "title": (experiment.__doc__ or "").splitlines()[0],
        "source": f"{module}.run",
        "format_version": FORMAT_VERSION,
        **{key: value for key, value in setting.items() if key != "matched_blocks"},
        **result.attrs,
    }
    if "matched_blocks" in setting:
        result.attrs["opening_dataset"] = "matched" if setting["matched_blocks"] else "seeded draw"
    return result


def _call(function: Callable[..., xr.Dataset], given: Mapping[str, Any]) -> xr.Dataset:
    with threadpool_limits(1):  # the last bits of a product depend on the number of threads
        return function(**{key: given[key] for key in inspect.signature(function).parameters})
