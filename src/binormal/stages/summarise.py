"""Computes the results of a batch of markers."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from binormal.analysis.fitted import read_fits
from binormal.analysis.primer import add_primer
from binormal.analysis.summary import Summary
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import Task, run_tasks
from binormal.pipeline.store import read_cohort, write_rows
from binormal.progress import heartbeat


def run(plan: Plan, batch: str) -> None:
    tasks = plan.marker_tasks("summarise", batch)
    with heartbeat("  still summarising"):
        run_tasks(layout.receipt("summarise", batch), tasks, partial(_summarise, plan, batch))


def _summarise(plan: Plan, batch: str, task: Task) -> Iterator[Path]:
    config, (name, key) = plan.config, task.names
    print(f"Summarising {name} / {key}{plan.progress(batch, (name, key))}", flush=True)
    cohort = read_cohort(name, key)
    fits = read_fits(config, name, key, cohort)
    rows = Summary(config, name, key, cohort).compute(fits)
    if config.report.primer and task.names == config.markers[0]:
        add_primer(rows, cohort.sample, next((fitted for fitted in fits if fitted.model == "normal"), None))
    return write_rows("summarise", task.names, rows)
