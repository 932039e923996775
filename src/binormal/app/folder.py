"""The one folder in which the app reads and writes. A study is a folder in it that has a config.yaml."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path, PureWindowsPath
from typing import IO

from binormal.config.rewriting import rewritten
from binormal.errors import Problem, UserError
from binormal.files import is_device
from binormal.ingest.readers import read_table
from binormal.ingest.table import refuse_bytes
from binormal.pipeline.workspace import RESULTS
from binormal.resources import EXAMPLE, ROOT

CONFIG = "config.yaml"
SETTLED_BY_A_KEY = ("sheet", "encoding", "separator")  # a file with such a problem is kept, and its page asks


@dataclass(frozen=True)
class Folder:
    root: Path

    def holds(self, path: Path) -> bool:
        """Says whether the path lies inside the folder, after following every link."""
        return "\0" not in str(path) and Path(os.path.realpath(path)).is_relative_to(self.root)

    def inside(self, path: Path) -> Path:
        if not self.holds(path):
            raise UserError(Problem("app_outside", name=path.name, folder=str(self.root)))
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def has_study(self, study: Path) -> bool:
        return self.holds(study) and self.holds(study / CONFIG) and os.path.isfile(study / CONFIG)  # noqa: PTH113

    def studies(self) -> list[Path]:
        """Those at most two folders down, the latest first."""
        found = (config.parent for depth in ("", "*/", "*/*/") for config in self.root.glob(depth + CONFIG))
        shown = [study for study in found if "/." not in f"/{self.name_of(study)}" or study == self.root]
        return sorted(filter(self.has_study, shown), key=lambda study: -study.stat().st_mtime)

    def require_results_inside(self, study: Path) -> None:
        """A run would write through a link, and the results page would read through one."""
        for top in (study / RESULTS, study / ".snakemake"):
            for path in filter(Path.is_symlink, [top, *self.inside(top).rglob("*")]):
                self.inside(path)

    def add_example(self) -> Path:
        with self._new_study("glucose") as study:
            for name in EXAMPLE:
                (study / name).parent.mkdir(exist_ok=True)
                shutil.copyfile(ROOT / name, study / name)
        return study

    def add_upload(self, given_name: str, content: IO[bytes], size: int, language: str) -> Path:
        """A new study around a copy of the file. `content` must end after `size` bytes."""
        stem = folder_name(Path(_file_name(given_name)).stem) or "study"
        with self._new_study(stem) as study:
            name = store_upload(study, given_name, content, size)
            report = {"language": language, "formats": ["html", "docx"]}
            text = rewritten("", {"report": report, "datasets": {stem: {"file": name}}})
            (study / CONFIG).write_text(text, encoding="utf-8")
        return study

    @contextmanager
    def _new_study(self, name: str) -> Iterator[Path]:
        """A folder that did not exist. It is removed again if the block fails."""
        for number in count(1):
            study = self.root / (name if number == 1 and name != RESULTS else f"{name}-{number}")
            with suppress(FileExistsError):
                study.mkdir()
                break
        try:
            yield study
        except BaseException:
            shutil.rmtree(study)
            raise


def folder_name(given: str) -> str:
    name = re.sub(r"[^\w -]+", "-", unicodedata.normalize("NFC", given))[:60].strip("- ")
    return f"{name}-1" if is_device(name) else name


def _file_name(given: str) -> str:
    given = unicodedata.normalize("NFC", given)  # a Mac gives a letter and its accents apart
    return "".join(filter(str.isprintable, PureWindowsPath(given).name)).lstrip(". ") or "data"


def unused(path: Path) -> Path:
    """The path itself or, if that is taken, the first like `name-2.csv` that is not."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(one for one in chain([path], numbered) if not os.path.lexists(one))


def store_upload(study: Path, given_name: str, content: IO[bytes], size: int) -> str:
    """Gives the name under which the file is kept. It replaces no other, and one that is refused leaves nothing."""
    path = unused(study / _file_name(given_name))
    try:
        refuse_bytes(size)
        with path.open("xb") as file:
            shutil.copyfileobj(content, file)
        _require_readable(path)
    except BaseException as error:
        path.unlink(missing_ok=True)
        if isinstance(error, UserError):
            raise UserError(*(problem.at(file=path.name) for problem in error.problems)) from error
        raise
    return path.name


def _require_readable(path: Path) -> None:
    try:
        read_table(path)
    except UserError as error:
        if not all(problem.key in SETTLED_BY_A_KEY for problem in error.problems):
            raise
