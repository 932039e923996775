"""Checks the fits of a batch of markers."""

from collections.abc import Iterator
from pathlib import Path

from binormal.analysis.diagnosis import diagnose
from binormal.analysis.fitted import read_fits
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import Task, run_tasks
from binormal.pipeline.store import read_cohort, write_rows


def run(plan: Plan, batch: str) -> None:
    def work(task: Task) -> Iterator[Path]:
        name, key = task.names
        fits = read_fits(plan.config, name, key, read_cohort(name, key))
        return write_rows("diagnose", task.names, diagnose(name, key, fits, plan.config.interval))

    run_tasks(layout.receipt("diagnose", batch), plan.marker_tasks("diagnose", batch), work)
