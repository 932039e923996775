"""Reads each dataset, and stores a clean cohort for each of its markers."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from binormal.errors import UserError
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import run_tasks

if TYPE_CHECKING:
    from binormal.ingest.dataset import Ingested


def read_all(plan: Plan, names: list[str]) -> dict[str, "Ingested"]:
    """Raises the problems of all datasets together."""
    from binormal.ingest.dataset import ingest  # not at the top: a run with nothing to do needs no pandas

    found, problems = {}, list[str]()
    for name in names:
        try:
            found[name] = ingest(plan.config.datasets[name], Path())
        except UserError as error:
            problems += error.problems
    if problems:
        raise UserError(*dict.fromkeys(problems))
    return found


def update(plan: Plan) -> None:
    """Writes nothing unless every dataset is sound."""
    stale = [task for task in plan.ingest_tasks if not task.is_done()]
    if stale:
        found = read_all(plan, [task.names[0] for task in stale])
        for task in stale:
            task.record(list(_write(task.names[0], found[task.names[0]])))


def _write(name: str, ingested: "Ingested") -> Iterator[Path]:
    from binormal.analysis.rows import marker_rows
    from binormal.pipeline.store import write_cohort, write_rows

    rows, flow = marker_rows(name, ""), ingested.flow
    rows.keep("flow", **asdict(flow))
    if flow.outcome_missing:
        rows.warn("outcome_missing", rows=flow.outcome_missing)
    for key, cohort in ingested.cohorts.items():
        yield write_cohort(layout.cohort(name, key), cohort)
        if flow.labelled_values[key]:
            rows.within(marker=key).warn("labelled_values", values=", ".join(flow.labelled_values[key]))
    yield write_cohort(layout.cohort(name), ingested.people)
    yield from write_rows("ingest", (name,), rows)


def run(plan: Plan) -> None:
    update(plan)
    run_tasks(layout.receipt("ingest"), plan.ingest_tasks, lambda task: [])
