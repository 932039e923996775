"""Compares the markers of each dataset that asks for it."""

from collections.abc import Iterator
from pathlib import Path

from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import Task, run_tasks
from binormal.progress import heartbeat


def run(plan: Plan) -> None:
    def work(task: Task) -> Iterator[Path]:
        # Not at the top: most studies compare nothing, and should not wait for SciPy.
        from binormal.analysis.comparison import compare
        from binormal.pipeline.store import read_cohort, write_rows

        (name,) = task.names
        cohorts = {key: read_cohort(name, key) for key in plan.config.datasets[name].compared}
        return write_rows("compare", task.names, compare(plan.config, name, read_cohort(name), cohorts))

    with heartbeat("  still comparing"):
        run_tasks(layout.receipt("compare"), plan.compare_tasks(), work)
