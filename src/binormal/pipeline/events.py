"""How jobs tell `binormal run` what they are doing: a file of JSON lines, which works from a cluster's nodes too."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from filelock import FileLock

from binormal.errors import Problem
from binormal.pipeline.workspace import Workspace

Event = dict[str, Any]


def open_events(workspace: Workspace, listener: str | None) -> None:
    """Starts the file afresh for a listener. Under plain Snakemake there is none, and so no file."""
    if listener:  # it is written in place, since Windows cannot replace a file while the listener reads it
        workspace.events.write_text(json.dumps({"listener": listener}) + "\n", "utf-8")
    else:
        workspace.events.unlink(missing_ok=True)


def announce(workspace: Workspace, **event: object) -> bool:
    """Returns whether anyone is listening."""
    if not workspace.events.exists():
        return False
    # On Windows and on a shared disk, two jobs that append at once would write over each other.
    with FileLock(f"{workspace.events}.lock"), workspace.events.open("a", encoding="utf-8") as file:
        file.write(json.dumps(event, default=str) + "\n")
    return True


def fail(workspace: Workspace, problems: Sequence[Problem]) -> NoReturn:
    """Ends this process, and tells `binormal run` why, or else the terminal."""
    heard = False
    with suppress(OSError):  # a full disk may be the very problem
        heard = announce(workspace, problems=[packed(problem) for problem in problems])
    if not heard:
        print(*problems, sep="\n", flush=True)
    sys.exit("\n".join(problems))


@dataclass
class Listener:
    workspace: Workspace
    name: str
    position: int = 0

    @property
    def run_has_begun(self) -> bool:
        return self.position > 0

    def new_events(self) -> list[Event]:
        """Those since the last call. The events of another run are ignored."""
        try:
            file = self.workspace.events.open("rb")
        except OSError:
            return []
        with file:
            if self.name.encode() not in file.readline():
                return []
            file.seek(max(self.position, file.tell()))
            self.position = file.tell()
            lines = [line for line in file if line.endswith(b"\n")]
        self.position += sum(map(len, lines))
        return [json.loads(line) for line in lines]


def packed(problem: Problem) -> Event:
    """A problem as JSON can hold it, with the problems among its details kept apart from plain values."""
    inner = {name: packed(detail) for name, detail in problem.details.items() if isinstance(detail, Problem)}
    return {"kind": problem.kind, "details": problem.details, "inner": inner}


def unpacked(event: Event) -> Problem:
    return Problem(event["kind"], **event["details"] | {name: unpacked(one) for name, one in event["inner"].items()})
