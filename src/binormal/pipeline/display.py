"""Shows how far a run has come: a bar for each stage on a terminal, and a few plain lines elsewhere."""

import time
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn, TimeElapsedColumn

from binormal.pipeline.plan import Plan
from binormal.progress import worded

# Installing and compiling get no line here, since they say for themselves when they have something to do.
UNLABELLED = ("toolchain", "compile")
SHARED_LABELS = {"workbook": "tables", "submission": "report"}
FIRST_REMINDER = 30  # seconds; each later one waits twice as long, so that a long run prints few of them


class Display:
    def __init__(self, plan: Plan, bars: bool) -> None:
        self.language = plan.config.report.language
        self.labels = {
            job.name: worded(SHARED_LABELS.get(job.stage, job.stage), self.language)
            for job in plan.jobs()
            if job.stage not in UNLABELLED
        }
        self.done = dict.fromkeys(self.labels, 0.0)
        self.running: set[str] = set()
        self.rows: dict[str, TaskID] = {}
        self.began, self.reminder = time.monotonic(), FIRST_REMINDER
        console = Console()
        columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
        self.plain = not (bars and console.is_interactive)
        self.progress = Progress(
            *columns, console=console, disable=self.plain, redirect_stdout=False, redirect_stderr=False
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.progress.live.is_started:
            self.progress.stop()

    def say(self, line: str) -> None:
        if self.plain:
            print(line, flush=True)
        else:
            self.progress.console.out(line, highlight=False)

    def advance(self, job: str, done: float) -> None:
        """`done` is the share of the job's tasks that are finished."""
        if job not in self.labels:
            return
        label, self.done[job] = self.labels[job], done
        self.running = self.running | {job} if done < 1 else self.running - {job}
        if label not in self.rows:
            self.rows[label] = self.progress.add_task(label, total=1)
            if self.plain:
                self.say(label)
            self.progress.start()
        self.progress.update(self.rows[label], completed=self._share(label))

    def complete(self) -> None:
        """Fills the bars, some of whose jobs had no need to run."""
        for row in self.rows.values():
            self.progress.update(row, completed=1)

    def remind(self) -> None:
        """Gives a sign of life where there is no bar."""
        seconds = time.monotonic() - self.began
        if self.plain and self.running and seconds > self.reminder:
            self.reminder = 2 * int(seconds)
            labels = sorted({self.labels[job] for job in self.running})
            shares = ", ".join(f"{label.lower()} {self._share(label):.0%}" for label in labels)
            self.say(worded("after", self.language, seconds=round(seconds), shares=shares))

    def _share(self, label: str) -> float:
        shares = [done for job, done in self.done.items() if self.labels[job] == label]
        return sum(shares) / len(shares)
