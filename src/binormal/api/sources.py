"""Where a result's tables, figures and draws come from: memory, a folder of results, or a supplement."""

import io
from pathlib import Path
from typing import Protocol

from binormal.analysis.in_memory import Analysis
from binormal.errors import Problem, UserError
from binormal.files import file_digest
from binormal.pipeline.store import results_of_last_run
from binormal.pipeline.workspace import RESULTS, Workspace
from binormal.report.table_files import write_rows
from binormal.results.lookup import Results
from binormal.supplement.reading import intact_supplement, open_supplement

LAYOUT = Workspace(Path(RESULTS))  # names the files of any results, as a supplement does


class Source(Protocol):
    def file(self, path: Path) -> bytes | None:
        """The content of a path of `LAYOUT`, or None if these results have no such file."""

    def names(self) -> list[Path]:
        """The paths of the stored figures."""

    @property
    def results(self) -> Results | None:
        """The rows from which figures can be drawn, if they are at hand."""


class InMemory:
    def __init__(self, analysis: Analysis) -> None:
        self.results = analysis.results
        self._fits = {
            LAYOUT.draws(*names, fitted.model, fitted.place.name): fitted
            for names, fits in analysis.fits.items()
            for fitted in fits
        }

    def file(self, path: Path) -> bytes | None:
        if path.parent == LAYOUT.tables:
            text = io.StringIO()
            write_rows(text, self.results, path.stem)
            return text.getvalue().encode()
        fitted = self._fits.get(path)
        return fitted.posterior.netcdf(fitted.reported, fitted.attributes) if fitted else None

    def names(self) -> list[Path]:
        return []


class InFolder:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._state = self._state_now()

    def _state_now(self) -> list[str]:
        tables = map(self._workspace.table, ("estimates", "cutoffs"))
        return [file_digest(path) for path in tables if path.is_file()]

    def _require_unchanged(self) -> None:
        """A later run must not put its draws or figures beside the tables that were read before it."""
        if self._state_now() != self._state:
            raise UserError(Problem("results_changed", file=str(self._workspace.root)))

    def file(self, path: Path) -> bytes | None:
        self._require_unchanged()
        own = self._workspace.root / LAYOUT.name_of(path)
        return own.read_bytes() if own.is_file() else None

    def names(self) -> list[Path]:
        return [LAYOUT.root / self._workspace.name_of(path) for path in self._workspace.figures.rglob("*")]

    @property
    def results(self) -> Results | None:
        self._require_unchanged()
        return results_of_last_run(self._workspace)


class InArchive:
    results = None

    def __init__(self, path: Path) -> None:
        self._path = path
        with intact_supplement(path) as supplement:
            self._digests = {entry.filename: entry.CRC for entry in supplement.archive.infolist()}

    def file(self, path: Path) -> bytes | None:
        if path.as_posix() not in self._digests:
            return None
        with open_supplement(self._path) as supplement:
            if {entry.filename: entry.CRC for entry in supplement.archive.infolist()} != self._digests:
                raise UserError(Problem("results_changed", file=str(self._path)))
            return supplement.archive.read(path.as_posix())

    def names(self) -> list[Path]:
        return [*map(Path, self._digests)]
