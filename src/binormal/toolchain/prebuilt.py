"""The compiled Stan programs that a wheel for one system holds. An install from source has none."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from binormal.files import digest, file_digest, read_json
from binormal.resources import ROOT, STAN

PROGRAMS = ROOT / "programs"
RECORD = "build.json"
ENDING = ".exe" if os.name == "nt" else ""


def stan_digest() -> str:
    return digest(sorted((path.relative_to(STAN).as_posix(), file_digest(path)) for path in STAN.rglob("*.stan")))


@cache
def build() -> dict[str, Any] | None:
    """How the programs were compiled, or None if there are none or a Stan file was edited since."""
    record = read_json(PROGRAMS / RECORD) if (PROGRAMS / RECORD).is_file() else None
    return record if record and record["sources"] == stan_digest() else None


def prebuilt(program: Path) -> Path | None:
    return PROGRAMS / f"{program.stem}{ENDING}" if build() and program.parent == STAN else None
