"""The page on supplements: whether one is intact, and what changed between two."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from binormal.app.folder import Folder
from binormal.app.life import SUBMITTED
from binormal.errors import Problem, UserError
from binormal.pipeline.workspace import RESULTS
from binormal.report.language import Language
from binormal.report.markdown import Table
from binormal.supplement.changes import changes
from binormal.supplement.reading import Supplement, intact_supplement


def supplements(folder: Folder) -> dict[str, Path]:
    """The zip files in the app's folder, in each study, and among its results and submissions, by name."""
    places = [folder.root, *(study / part for study in folder.studies() for part in ("", RESULTS, SUBMITTED))]
    found = (path for place in places for path in sorted(place.glob("*.zip")) if folder.holds(path))
    return {folder.name_of(path): path for path in found}


def chosen(folder: Folder, name: str) -> Path:
    if path := supplements(folder).get(name):
        return path
    raise UserError(Problem("app_no_supplement"))


@dataclass(frozen=True)
class Examined:
    files: int  # whose hashes match
    tables: list[Table] | None = None  # of the changes, if an earlier supplement was given


def examined(t: Language, new: Path, old: Path | None) -> Examined:
    with _trusted(new) as after, _trusted(old) if old else nullcontext() as before:
        return Examined(len(after.names) - 1, list(changes(t, before, after)) if before else None)


@contextmanager
def _trusted(path: Path) -> Iterator[Supplement]:
    with ExitStack() as stack:
        try:
            supplement = stack.enter_context(intact_supplement(path))
        except UserError as error:
            raise UserError(Problem("app_damaged"), *error.problems[:10]) from error
        yield supplement
