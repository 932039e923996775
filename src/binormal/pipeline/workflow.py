"""The Snakefile's view of a study. Making one only reads. Nothing is written before `start`, which a dry run skips."""

import os
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path

from filelock import FileLock, Timeout

from binormal.config.load import load_config
from binormal.errors import Problem, UserError
from binormal.files import path_from, read_json, write_text
from binormal.pipeline.digests import data_digests
from binormal.pipeline.events import fail, open_events
from binormal.pipeline.plan import Job, Plan
from binormal.pipeline.stopping import kill_descendants
from binormal.pipeline.upgrade import adopt_earlier_results
from binormal.pipeline.workspace import RESULTS, Workspace
from binormal.toolchain import prebuilt

NOTICE = (
    "The last run did not finish, so the files in this folder may come from an earlier config or earlier data.\n"
    "Run `binormal run` again. This file goes when it succeeds.\n"
)


class Pipeline:
    def __init__(self, config_file: Path, settings: Mapping[str, str], is_main_process: bool) -> None:
        """`settings` are those of Snakemake's `--config`. A cluster's nodes take the main process's plan."""
        results = Path(settings["results"]) if "results" in settings else None
        self.listener = settings.get("listener") if is_main_process else None
        if is_main_process:
            self.plan = Plan.load(config_file, results)
        else:
            self.plan = Plan.stored(Workspace.of(config_file, results))
        self.may_run_jobs = not is_main_process
        self.lock: FileLock | None = None
        if self.listener:
            signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts deaf to it
            threading.Thread(target=self._stop_when_abandoned, args=[_take_input()], daemon=True).start()

    def receipt(self, stage: str, part: str = "") -> Path:
        """A rule's output. `part` may be a wildcard."""
        return self.plan.receipt(Job(stage, part)).relative_to(self.plan.workdir)

    def receipts(self, jobs: Iterable[Job]) -> list[Path]:
        return [self.receipt(job.stage, job.part) for job in jobs]

    def after(self, *stages: str) -> list[Path]:
        """A rule's input: the receipts of all jobs of these stages, or of every stage."""
        return self.receipts(self.plan.jobs(*stages))

    @property
    def before_stan(self) -> list[Path]:
        """What a Stan program waits for. One that came compiled needs no toolchain, and so no network."""
        return self.after("ingest" if prebuilt.build() else "toolchain")

    def log(self, name: str) -> Path:
        return self.plan.workspace.log(name).relative_to(self.plan.workdir)

    @property
    def targets(self) -> dict[str, list[Path]]:
        """Each file that a user can ask for, as `results/...`, with the receipt that says that it is current."""
        name_of = self.plan.workspace.name_of
        return {f"{RESULTS}/{name_of(path)}": self.receipts([job]) for path, job in self.plan.targets.items()}

    def start(self) -> None:
        """Snakemake calls this once it is sure to run a job."""
        plan, workspace = self.plan, self.plan.workspace
        try:
            self.lock = lock(workspace)
        except UserError as error:
            sys.exit(str(error))
        open_events(workspace, self.listener)
        self._say_what_is_replaced()
        mark_out_of_date(workspace)
        adopt_earlier_results(workspace)
        shutil.rmtree(workspace.drafts, ignore_errors=True)
        wanted = {workspace.receipts / name for name in plan.folders.values()}
        for folder in wanted:
            folder.mkdir(parents=True, exist_ok=True)
        for folder in set(workspace.receipts.glob("*/")) - wanted:
            shutil.rmtree(folder)
        plan.store()
        self.may_run_jobs = True

    def finish(self) -> None:
        """Fails a run whose config or data are no longer those that it began with."""
        plan = self.plan
        try:
            same_config = load_config(plan.config_file) == plan.config
        except (UserError, OSError):
            same_config = False
        if not same_config or data_digests(plan.config, plan.folder) != plan.digests.data:
            mark_out_of_date(plan.workspace)
            fail(plan.workspace, [Problem("changed_during_run")])
        if plan.is_current():
            plan.workspace.out_of_date.unlink(missing_ok=True)

    def _say_what_is_replaced(self) -> None:
        plan, workspace = self.plan, self.plan.workspace
        if not (workspace.request.exists() and workspace.tables.exists()):
            return
        earlier = read_json(workspace.request)  # as plain JSON, since another release may have written it
        first = Path(os.path.normpath(workspace.root / earlier["config_from_results"]))
        if plan.config_file not in (first, Path(earlier["config_file"])):
            names = {"first": path_from(plan.folder, first), "second": plan.config_file.name}
            notice = Problem("results_replaced", folder=str(workspace.root), **names)
            print(notice.text(plan.config.report.language), flush=True)

    def _stop_when_abandoned(self, pipe: int) -> None:
        """`binormal run` holds the other end of the pipe, which closes however that process ends."""
        os.read(pipe, 1)
        self.may_run_jobs = False
        kill_descendants()
        if self.lock:
            shutil.rmtree(self.plan.workspace.drafts, ignore_errors=True)
        os.kill(os.getpid(), signal.SIGINT)  # Snakemake then cancels any jobs on a cluster; Windows just ends it


def _take_input() -> int:
    """Keeps standard input from the jobs. On Windows, a process hangs at its start on a pipe that is being read."""
    pipe = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return pipe


def lock(workspace: Workspace) -> FileLock:
    """One run in a folder at a time. Unlike Snakemake's own lock, this one ends with its process."""
    workspace.work.mkdir(parents=True, exist_ok=True)
    held = FileLock(workspace.lock, thread_local=False)
    try:
        held.acquire(timeout=0)
    except Timeout as error:
        raise UserError(Problem("another_run", folder=str(workspace.root))) from error
    return held


def mark_out_of_date(workspace: Workspace) -> None:
    if workspace.tables.exists():
        write_text(workspace.out_of_date, NOTICE)
