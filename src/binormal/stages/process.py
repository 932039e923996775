"""Runs each job in a process of its own. Standard output reaches the terminal, and standard error the rule's log.

Loading the libraries takes longer than most jobs do. So one server loads them, and each job is a fork of it.
"""

import errno
import importlib
import multiprocessing
import os
import shutil
import sys
import tempfile
import threading
import traceback
from contextlib import suppress
from multiprocessing.process import BaseProcess

import psutil

from binormal.errors import Problem, UserError
from binormal.pipeline.events import announce, fail
from binormal.pipeline.faults import explained
from binormal.pipeline.plan import Job, Plan
from binormal.pipeline.receipts import write_receipt
from binormal.pipeline.stopping import kill_descendants
from binormal.pipeline.workflow import Pipeline
from binormal.pipeline.workspace import Workspace
from binormal.progress import speak

LEAST_FREE = 50_000_000  # bytes
LONGEST_FOR_SOCKET = 70  # bytes of the temporary folder's path; the server's socket lies there, and may have only 104
SHARED = [f"binormal.stages.{name}" for name in ("process", "ingest", "sample", "compare", "figures", "report")]
SHARED += ["cmdstanpy", "scipy.stats", "arviz_stats.base"]  # the package itself loads these only on first use
# Threaded linear algebra adds in another order, which would make the tables depend on the number of cores.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Workers:
    def __init__(self, pipeline: Pipeline, is_main_process: bool) -> None:
        """A cluster's node starts Snakemake afresh for each job, and so has no use for a server."""
        os.environ.update(ONE_THREAD, PYTHONSAFEPATH="1")  # the latter keeps a study's own scripts from being imported
        self.pipeline = pipeline
        can_serve = "forkserver" in multiprocessing.get_all_start_methods()
        self.forks = is_main_process and can_serve and len(tempfile.gettempdirb()) <= LONGEST_FOR_SOCKET
        if self.forks:
            multiprocessing.set_forkserver_preload(SHARED)

    def dismiss(self) -> None:
        """Ends the idle server, which would take a second to unload its libraries while `binormal run` waits."""
        for child in psutil.Process().children() if self.forks else []:
            with suppress(psutil.Error):
                if "multiprocessing.forkserver" in " ".join(child.cmdline()):
                    child.kill()

    def __call__(self, stage: str, part: str = "", threads: int = 1) -> None:
        workspace, job = self.pipeline.plan.workspace, Job(stage, part, threads)
        if not self.pipeline.may_run_jobs:
            raise UserError(Problem("hooks_disabled"))
        context = multiprocessing.get_context("forkserver") if self.forks else multiprocessing.get_context("spawn")
        process = context.Process(target=_in_own_process, args=(workspace, job))
        process.start()
        process.join()
        # The receipt decides. If two threads ask the server for one job's exit code at once, one of them is told 255.
        if not self.pipeline.plan.receipt(job).exists():
            raise ChildProcessError(f"The job {job.name} ended with code {process.exitcode}.")


def perform(plan: Plan, job: Job) -> None:
    speak(plan.config.report.language)
    announce(plan.workspace, job=job.name, done=0)
    files = importlib.import_module(f"binormal.stages.{job.stage}").perform(plan, job)
    write_receipt(plan.workspace, plan.receipt(job), files)
    announce(plan.workspace, job=job.name, done=1)


def _in_own_process(workspace: Workspace, job: Job) -> None:
    threading.Thread(target=_end_with, args=[multiprocessing.parent_process()], daemon=True).start()
    try:
        with workspace.log(job.name).open("wb") as log:
            os.dup2(log.fileno(), sys.stderr.fileno())
        # Stan's and Quarto's temporary files hold people's values, and a job that is killed cannot delete them.
        workspace.drafts.mkdir(exist_ok=True)
        tempfile.tempdir = os.environ["TMPDIR"] = str(workspace.drafts)
        perform(Plan.stored(workspace), job)
    except UserError as error:
        fail(workspace, error.problems)
    except Exception as error:
        traceback.print_exc()
        failed = Problem("step_failed", stage=job.stage, error=repr(error), log=str(workspace.log(job.name)))
        causes = _causes(workspace, error)
        fail(workspace, causes if any(cause.kind == "file_in_use" for cause in causes) else [*causes, failed])


def _end_with(snakemake: BaseProcess) -> None:
    """If Snakemake is killed, its lock is gone, and this job must not write beside the next run."""
    snakemake.join()
    kill_descendants()
    os._exit(1)


def _causes(workspace: Workspace, error: Exception) -> list[Problem]:
    """Stan and Quarto do not say that a disk is full, and their temporary files are gone by now."""
    if os.strerror(errno.ENOSPC) in str(error) or shutil.disk_usage(workspace.root).free < LEAST_FREE:
        return [Problem("disk_full")]
    cause = explained(error) if isinstance(error, OSError) else None
    return [cause] if cause else []
