"""Samples each model of a batch of markers."""

from collections.abc import Iterator
from pathlib import Path

from binormal.imports import loading_libraries
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import Task, run_tasks
from binormal.toolchain.provision import activate


def run(plan: Plan, batch: str, cores: str) -> None:
    def work(task: Task) -> Iterator[Path]:
        # Not at the top: a batch with no model, or with none that changed, should not wait for ArviZ.
        with loading_libraries():
            from binormal.analysis.fitting import store_fits

        name, key, model = task.names
        print(f"Sampling {name} / {key} / {model}", flush=True)
        activate(plan.config.toolchain)
        return store_fits(plan.config, name, key, model, int(cores))

    run_tasks(layout.receipt("sample", batch), plan.sample_tasks(batch), work)
