"""Results without Snakemake: in memory for the library, or through a build's folder."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import xarray as xr
from tqdm import tqdm

from misfit.pipeline.execute import run_experiment, run_shard
from misfit.pipeline.receipts import sign, trusted
from misfit.pipeline.settings import load_settings
from misfit.pipeline.sources import dotted
from misfit.pipeline.store import load, save
from misfit.pipeline.tasks import Task, task_for


def compute(name: str, **settings: Any) -> xr.Dataset:
    """The result that a build stores as `<name>.nc`, at the default settings or those given."""

    @cache
    def in_memory(task: Task) -> xr.Dataset:
        return perform(task, in_memory)

    return in_memory(task_for(name, load_settings(overrides=settings)))


def stored(task: Task, folder: Path) -> str:
    """The path in `folder` of a trusted result for `task`, which is computed first if need be."""
    for path in (task.path, task.evidence_path):
        if trusted([path], task.recipe, folder):
            return path
    result = perform(task, lambda needed: load(folder / stored(needed, folder)), progress=True)
    save(result, folder / task.evidence_path)
    sign([task.evidence_path], task.recipe, folder)
    return task.evidence_path


def perform(
    task: Task, fetch: Callable[[Task], xr.Dataset], *, progress: bool = False
) -> xr.Dataset:
    """Run `task` here, with its inputs from `fetch`."""
    module, shards = dotted(task.source), []
    inputs = {name: fetch(needed) for name, needed in task.inputs.items()}
    if task.sharded:
        indices = range(task.setting["datasets"])
        shown = tqdm(indices, task.name, unit="dataset", disable=not progress, leave=False, delay=1)
        shards = [run_shard(module, task.setting, shown)]
    return run_experiment(module, task.setting, inputs, shards)
