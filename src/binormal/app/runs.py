"""Starts a run, follows it, and cancels it."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from binormal.app import worker
from binormal.app.data import stamp
from binormal.errors import Problem
from binormal.pipeline.child import UTF8
from binormal.pipeline.events import unpacked
from binormal.pipeline.plan import Job

# What the page shows as one step, with the stages of the pipeline that make it up.
STEPS = {
    "reading": ("ingest",),
    "installing": ("toolchain",),
    "compiling": ("compile",),
    "sampling": ("sample",),
    "summarising": ("diagnose", "summarise", "compare", "vary", "tables"),
    "drawing": ("figures",),
    "writing": ("report", "workbook"),
    "packing": ("supplement",),
}
INSTALLED = re.compile(r"(?:installed|đã cài) (\d+) \w+ (\d+)")
GRACE_SECONDS = 2


@dataclass(frozen=True)
class RunStep:
    name: str
    share: float
    is_running: bool


class Run:
    def __init__(self, jobs: list[Job], *work: str | Path) -> None:
        """`work` names a function of the worker, and gives its arguments."""
        self.verdict: dict[str, list[str]] = {}  # of a rerun, by language
        self.log: list[str] = []
        self.problems: list[Problem] = []
        self.cancelled = False
        self._jobs, self._began = jobs, time.monotonic()
        self._stamps = {path: stamp(path) for path in work if isinstance(path, Path)}
        self._done: dict[str, float] = {}
        self._process = psutil.Popen(
            [sys.executable, "-P", "-m", worker.__name__, *work],
            env=os.environ | UTF8,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._follower = threading.Thread(target=self._follow, daemon=True)
        self._follower.start()

    @property
    def is_running(self) -> bool:
        return self._follower.is_alive()

    def is_about(self, file: Path) -> bool:
        """Whether the file is still the one that the work began with."""
        return self._stamps.get(file) == stamp(file)

    @property
    def failed(self) -> bool:
        return not self.is_running and not self.cancelled and self._process.returncode != 0

    @property
    def clock(self) -> str:
        return "{}:{:02}".format(*divmod(int(time.monotonic() - self._began), 60))

    def steps(self) -> list[RunStep]:
        """A job that is current says nothing, so a step that never began counts as done once a later one has."""
        found: list[RunStep] = []
        later_began = False
        for name, stages in reversed(STEPS.items()):
            shares = [self._done.get(job.name) for job in self._jobs if job.stage in stages]
            if began := any(share is not None for share in shares):
                share = sum(share or 0 for share in shares) / len(shares)
                found.append(RunStep(name, share, share < 1))
            elif shares:
                found.append(RunStep(name, 1 if later_began else 0, False))
            later_began |= began and name not in ("installing", "compiling")  # these two run beside the others
        return found[::-1]

    def cancel(self) -> None:
        """The pipeline writes each file whole or not at all, so the next run carries on from what was finished."""
        if not self.is_running:
            return
        self.cancelled = True
        processes = {self._process}
        for end in (psutil.Process.terminate, psutil.Process.kill):
            for process in list(processes):  # Snakemake, its jobs, Stan and Quarto
                with suppress(psutil.NoSuchProcess):
                    processes.update(process.children(recursive=True))
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    end(process)
            self._follower.join(GRACE_SECONDS)

    def _follow(self) -> None:
        with self._process:
            assert self._process.stdout
            for line in self._process.stdout:
                said, _, event = line.partition(worker.EVENT)
                if event:
                    self._note(json.loads(event))
                if installed := INSTALLED.search(said):
                    self._done["toolchain"] = min(int(installed[1]) / int(installed[2]), 0.99)
                if said.strip():
                    self.log.append(said.rstrip())

    def _note(self, event: dict) -> None:
        self.problems += map(unpacked, event.get("problems", []))
        self.verdict = event.get("verdict", self.verdict)
        if "done" in event:
            self._done[event["job"]] = event["done"]
