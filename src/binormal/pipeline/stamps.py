"""Lets one Snakemake job carry many small tasks and redo only those that changed.

Starting Python costs more than a fit, so jobs are batches. A task's stamp records what it was made from and
the files that it wrote. A job's output is a receipt, which lists its tasks' stamps.
"""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from binormal.files import digest, file_digest, read_json, write_json
from binormal.pipeline import layout


@dataclass(frozen=True)
class Task:
    stage: str
    names: tuple[str, ...]
    settings: str  # a digest of its code and its slice of the config
    inputs: tuple[Path, ...] = ()

    @property
    def stamp(self) -> Path:
        return layout.stamp(self.stage, *self.names)

    def key(self) -> str:
        return digest(self.settings, [file_digest(path) for path in self.inputs])

    def is_done(self) -> bool:
        return _holds(self.stamp, self.key())

    def record(self, files: Iterable[Path]) -> None:
        written = {str(path): _state(path) for path in files}
        for path in set(stamped_files(self.stamp)) - set(map(Path, written)):
            path.unlink(missing_ok=True)
        write_json(self.stamp, {"key": self.key(), "files": written})


def _state(path: Path) -> list[int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return [status.st_size, status.st_mtime_ns]


def _holds(stamp: Path, key: str) -> bool:
    if not stamp.exists():
        return False
    content = read_json(stamp)
    return content["key"] == key and all(_state(Path(path)) == state for path, state in content["files"].items())


def stamped_files(stamp: Path) -> list[Path]:
    paths = map(Path, read_json(stamp)["files"] if stamp.exists() else [])
    return [path for path in paths if path.is_relative_to(layout.RESULTS) and ".." not in path.parts]


def run_tasks(receipt: Path, tasks: list[Task], work: Callable[[Task], Iterable[Path]]) -> None:
    for task in tasks:
        done = task.is_done()
        print(f"{'kept' if done else 'computing'}: {' / '.join(task.names)}", file=sys.stderr, flush=True)
        if not done:
            task.record(list(work(task)))
    write_json(receipt, {str(task.stamp): read_json(task.stamp)["key"] for task in tasks})


def receipt_files(receipts: Iterable[Path]) -> list[Path]:
    return [path for receipt in receipts for stamp in read_json(receipt) for path in stamped_files(Path(stamp))]


def withdraw_broken(receipts: Iterable[Path]) -> None:
    """Removes a receipt whose files were deleted or altered, so that Snakemake runs its job again."""
    for receipt in filter(Path.exists, receipts):
        if not all(_holds(Path(stamp), key) for stamp, key in read_json(receipt).items()):
            receipt.unlink()


def prune(receipts: Iterable[Path]) -> None:
    """Removes what was written for markers, models and figures that the config no longer has."""
    receipts = list(receipts)
    current = {Path(stamp) for receipt in receipts for stamp in read_json(receipt)}
    obsolete = set((layout.WORK / "stamps").rglob("stamp.json")) - current
    if not obsolete:
        return
    needed = set(receipt_files(receipts))
    for stamp in obsolete:
        for path in {*stamped_files(stamp), stamp} - needed:
            path.unlink(missing_ok=True)
            for folder in path.parents[:-2]:
                if folder.exists() and not any(folder.iterdir()):
                    folder.rmdir()
