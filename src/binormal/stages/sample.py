"""Samples each model of a batch of markers."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from binormal.config.schema import Config
from binormal.imports import loading_libraries
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import Task, run_tasks
from binormal.toolchain.provision import activate


def run(plan: Plan, batch: str, cores: str) -> None:
    def work(task: Task) -> Iterator[Path]:
        name, key, model = task.names
        print(f"Sampling {name} / {key} / {model}{plan.progress(batch, (name, key))}", flush=True)
        return _fitter(plan.config.toolchain)(plan.config, name, key, model, int(cores))

    run_tasks(layout.receipt("sample", batch), plan.sample_tasks(batch), work)


@cache
def _fitter(toolchain: str) -> Callable[[Config, str, str, str, int], Iterator[Path]]:
    """On first use: a batch with no model, or with none that changed, should not wait for ArviZ."""
    with loading_libraries():
        from binormal.analysis.fitting import store_fits

    activate(toolchain)
    return store_fits
