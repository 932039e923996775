"""Clears away obsolete results, and archives the rest if every fit converged."""

from binormal.config.schema import FORMATS
from binormal.files import read_json
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import Task, prune, run_tasks
from binormal.supplement.archive import write_supplement


def run(plan: Plan) -> None:
    task = Task("supplement", (), plan.signature("supplement"))
    layout.SUPPLEMENT.unlink(missing_ok=True)
    task.stamp.unlink(missing_ok=True)
    prune(plan.all_receipts)
    for report in set(map(layout.report, FORMATS)) - set(plan.reports):
        report.unlink(missing_ok=True)
    if read_json(layout.OUTCOME)["converged"]:
        write_supplement(plan)
    run_tasks(layout.receipt("supplement"), [task], lambda _: [layout.SUPPLEMENT])
