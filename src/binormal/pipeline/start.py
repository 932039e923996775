"""What the Snakefile does before it builds its graph of jobs."""

from contextlib import chdir
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout

from binormal.config.load import load_config
from binormal.errors import UserError
from binormal.files import write_text
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.seals import set_edited_aside
from binormal.pipeline.stamps import withdraw_broken


@cache
def claim(folder: Path) -> FileLock:
    """One run in a folder at a time. Unlike Snakemake's own lock, this one ends with its process."""
    (folder / layout.WORK).mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / layout.WORK / "run.lock", thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout as error:
        raise UserError(f"Another run is at work in {folder}. Wait for it to end, then run again.") from error
    return lock


@cache
def read_plan(config: Path) -> Plan:
    return Plan(load_config(config))


def _withdraw_damaged(plan: Plan) -> None:
    """Snakemake remakes a missing file only for a job that runs anyway, so the last jobs must run again too."""
    last = [layout.receipt("supplement"), layout.receipt("gate")]
    withdraw_broken([*plan.all_receipts, last[0]])
    set_edited_aside(plan.deliverables)
    if not all(path.exists() for path in [*plan.all_receipts, *plan.deliverables, last[0]]):
        for receipt in last:
            receipt.unlink(missing_ok=True)


def begin(config: Path, is_main_process: bool) -> Plan:
    """A cluster's nodes read the Snakefile too. They take the main process's config and change nothing."""
    with chdir(config.parent):
        if not is_main_process:
            return Plan.current()
        plan = read_plan(config)
        claim(config.parent)
        write_text(layout.CONFIG, plan.config.model_dump_json())
        _withdraw_damaged(plan)
        return plan
