"""Runs Snakemake as a child process, and follows what it and its jobs say."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import IO
from uuid import uuid4

from binormal.errors import Problem
from binormal.pipeline.display import Display
from binormal.pipeline.events import Event, Listener, unpacked
from binormal.pipeline.options import command_line
from binormal.pipeline.plan import Plan

POLL_SECONDS = 0.1
LAST_LINES = 12
UTF8 = {"PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}  # for a child, whatever the system's code page


@dataclass
class Ending:
    succeeded: bool = False
    ran_jobs: bool = False
    began: set[str] = field(default_factory=set)  # the names of the jobs
    printed: bool = False  # on standard output, where Snakemake answers options like --dag
    problems: list[Problem] = field(default_factory=list)  # of the jobs that failed
    last_words: str = ""  # of Snakemake's log, if it was not shown


def run_snakemake(
    plan: Plan,
    options: Sequence[str],
    show_log: bool,
    on_progress: Callable[[Event], None] | None = None,
    meanwhile: Callable[[Plan], None] | None = None,
) -> Ending:
    listener, ending = Listener(plan.workspace, uuid4().hex), Ending()
    with (
        tempfile.TemporaryFile() as log,
        Display(plan, bars=not show_log) as display,
        subprocess.Popen(
            command_line(plan, options, listener.name),
            cwd=plan.workdir,
            env=os.environ | UTF8,
            stdin=subprocess.PIPE,  # Snakemake stops its jobs when this closes, even if we are killed
            stdout=subprocess.PIPE,
            stderr=None if show_log else log,
            encoding="utf-8",
            errors="replace",
        ) as process,
        ThreadPoolExecutor(1) as pool,
    ):
        assert process.stdin and process.stdout
        try:
            if meanwhile:
                meanwhile(plan)
            relay, finished = pool.submit(_relay, process.stdout, display), False
            while not finished:
                finished = bool(wait([relay], POLL_SECONDS).done)
                for event in listener.new_events():
                    ending.problems += map(unpacked, event.get("problems", []))
                    if "done" in event:
                        ending.began.add(event["job"])
                        display.advance(event["job"], event["done"])
                        if on_progress:
                            on_progress(event)
                display.remind()
            ending.printed = relay.result()
        except BaseException:
            process.stdin.close()
            raise
        ending.succeeded, ending.ran_jobs = process.wait() == 0, listener.run_has_begun
        if ending.succeeded:
            display.complete()
        log.seek(0)
        ending.last_words = "\n".join(log.read().decode(errors="replace").splitlines()[-LAST_LINES:])
        if ending.ran_jobs and not show_log:
            log.seek(0)
            plan.workspace.logs.mkdir(exist_ok=True)
            with plan.workspace.log("snakemake").open("wb") as kept:
                shutil.copyfileobj(log, kept)
    return ending


def _relay(output: IO[str], display: Display) -> bool:
    """Passes on each line, and returns whether there was any."""
    printed = False
    for line in output:
        display.say(line.rstrip("\n"))
        printed = True
    return printed
