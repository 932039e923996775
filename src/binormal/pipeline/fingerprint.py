"""Digests of the code behind a stage, so that an edit reruns the stages that use it and no others."""

import re
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from binormal.files import digest, file_digest
from binormal.resources import PACKAGE

IMPORT = re.compile(r"^\s*from (binormal[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
LIBRARIES = ("numpy", "scipy", "pandas", "arviz-stats", "cmdstanpy", "formulaic", "matplotlib")


@cache
def _imported(module: Path) -> frozenset[Path]:
    """The package's own modules that this one imports. The package writes all of them as `from binormal...`."""
    found = set()
    for source, names in IMPORT.findall(module.read_text("utf-8")):
        base = PACKAGE.joinpath(*source.split(".")[1:])
        found |= {base.with_suffix(".py"), base / "__init__.py", *(base / f"{n}.py" for n in re.findall(r"\w+", names))}
    return frozenset(filter(Path.is_file, found))


def stage_modules(stage: str) -> list[Path]:
    reached, waiting = set(), {PACKAGE / "stages" / f"{stage}.py"}
    while waiting:
        reached |= waiting
        waiting = set().union(*map(_imported, waiting)) - reached
    return sorted(reached)


@cache
def _library_versions() -> list[str]:
    return [metadata.version(name) for name in LIBRARIES]


_source_digest = cache(file_digest)


def sources_digest(paths: Iterable[Path]) -> str:
    """By content alone, so that an identical reinstall reruns nothing."""
    return digest([_source_digest(path) for path in sorted(paths) if path.is_file()])


@cache
def code_digest(stage: str) -> str:
    return digest(sources_digest(stage_modules(stage)), _library_versions())
