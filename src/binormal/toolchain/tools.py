"""Whether the CmdStan and the Quarto within reach can do the work."""

import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from packaging.version import Version

from binormal.errors import Problem, UserError
from binormal.progress import worded
from binormal.toolchain.pins import CMDSTAN_PIN, QUARTO_PIN


@dataclass(frozen=True)
class Tool:
    name: str
    command: Callable[[], str]  # the program that answers to --version
    least: str
    tested: str

    def version(self) -> str | None:
        """The tool's version, or None when it is not there or does not run."""
        try:
            printed = _version_text(shutil.which(self.command()) or self.command())
        except (ValueError, OSError, subprocess.CalledProcessError):  # cmdstanpy raises ValueError for no CmdStan
            return None
        number = re.search(r"\d+\.\d+\.\d+", printed)
        return number[0] if number else None


@cache
def _version_text(program: str) -> str:
    """Every fit asks, so an answer is kept. A failure is not."""
    return subprocess.run([program, "--version"], capture_output=True, text=True, check=True).stdout


def cmdstan_path() -> str:
    import cmdstanpy  # slow to load, and needed only once Stan runs

    return cmdstanpy.cmdstan_path()


# cmdstanpy's own function for the version leaves out the patch number, which a supplement records.
CMDSTAN = Tool("CmdStan", lambda: str(Path(cmdstan_path(), "bin", "stanc")), "2.37", CMDSTAN_PIN)
# The PDF's theme needs Typst 0.12 or later, which Quarto has carried since 1.7.
QUARTO = Tool("Quarto", lambda: "quarto", "1.7", QUARTO_PIN)


def require(*tools: Tool) -> None:
    """Refuses the tools that are missing or too old, and mentions those that merely differ from the tested ones."""
    problems = []
    for tool in tools:
        found = tool.version()
        if found is None:
            problems.append(Problem(f"toolchain_no_{tool.name.lower()}", key="toolchain"))
        elif Version(found) < Version(tool.least):
            details = {"tool": tool.name, "found": found, "least": tool.least, "tested": tool.tested}
            problems.append(Problem("toolchain_too_old", key="toolchain", **details))
        elif found != tool.tested:
            _say_once(worded("other_version", tool=tool.name, found=found, tested=tool.tested))
    if problems:
        raise UserError(*problems)


@cache
def _say_once(message: str) -> None:
    print(message, flush=True)
