"""`binormal init`."""

import os
import shlex
import subprocess
from pathlib import Path

from binormal.errors import Problem, UserError
from binormal.files import path_from
from binormal.ingest.draft import draft
from binormal.ingest.readers import read_table
from binormal.resources import EXAMPLE, ROOT


def _write_new(folder: Path, files: dict[str, bytes]) -> None:
    if taken := [folder / name for name in files if os.path.lexists(folder / name)]:
        raise UserError(*(Problem("init_overwrites", file=str(path)) for path in taken))
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(content)


def _to_type(path: Path) -> str:
    """Quoted as this system's shell needs it."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def write_example(folder: Path) -> None:
    _write_new(folder, {name: (ROOT / name).read_bytes() for name in EXAMPLE})
    print(f"Wrote the glucose example. Next: binormal run {_to_type(folder / 'config.yaml')}")


def _with_option(problem: Problem) -> Problem:
    """There is no config yet, so a cure that names a key is given as an option of the command."""
    if problem.key in ("sheet", "encoding"):
        return problem.followed_by(Problem("init_option", name=problem.key))
    return problem


def write_draft(folder: Path, source: Path, sheet: str | None, encoding: str | None) -> None:
    try:
        table = read_table(source, sheet=sheet, encoding=encoding)
    except UserError as error:
        raise UserError(*(_with_option(problem.at(file=str(source))) for problem in error.problems)) from error
    keys = {"file": path_from(folder.resolve(), source.resolve()), "sheet": sheet, "encoding": encoding}
    _write_new(folder, {"config.yaml": draft(source.stem, keys, table).encode()})
    config = _to_type(folder / "config.yaml")
    print(f"Wrote {config}. Fill in its outcome and choose its markers. Next: binormal check {config}")
