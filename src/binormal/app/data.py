"""A dataset's file as the pages show it, even while the config is incomplete or has mistakes."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from binormal.analysis.preview import histogram
from binormal.app.plots import Histogram, histogram_plot
from binormal.config.load import validate_config
from binormal.config.marker import Marker
from binormal.config.schema import Dataset
from binormal.errors import Problem, UserError
from binormal.ingest.guesses import Guess, Role, guess
from binormal.ingest.overview import FILE_KEYS, Label, Overview, sheet_names, whole_table
from binormal.ingest.readers import read_table
from binormal.ingest.table import DataTable
from binormal.report.language import Language

ROWS_SHOWN, COLUMNS_SHOWN, MOST_LABELS = 100, 60, 30
# These stand in for the required keys until the user has chosen them.
UNCHOSEN = {"outcome": {"column": "?", "case": "1", "control": "0"}, "markers": {"?": {}}}
ROW_KEYS = (*FILE_KEYS, "decimal", "missing", "count", "id", "carry", "derive", "where")
ABOUT_SHEETS = ("several_sheets", "no_sheet", "empty_sheet", "sheets_unlike", "no_header_there")


def stamp(path: Path) -> tuple[int, int] | None:
    """Changes when the file does, and so keeps a cache from serving an earlier version."""
    with suppress(OSError):
        return path.stat().st_mtime_ns, path.stat().st_size
    return None


@dataclass
class OpenFile:
    table: DataTable
    lacking: dict[str, list[str]]  # for each of several sheets, the columns that only others have

    @cached_property
    def guesses(self) -> dict[str, Guess]:
        return {column.name: guess(column) for column in self.table.columns.values()}

    @cached_property
    def head(self) -> list[tuple[str, list[str]]]:
        """The first rows, each under the number that a spreadsheet gives it."""
        first = np.arange(self.table.length) < ROWS_SHOWN
        columns = [column.subset(first) for column in list(self.table.columns.values())[:COLUMNS_SHOWN]]
        cells = ([column.names(cell)[0] for cell in column.written()] for column in columns)
        numbers = self.table.blank.row_names(np.flatnonzero(first))
        return [(number, row) for number, *row in zip(numbers, *cells, strict=True)]


@lru_cache(maxsize=2)
def _opened(dataset: str, study: Path, version: object) -> OpenFile:
    given = Dataset.model_validate_json(dataset)
    table = whole_table(given, study)
    sheets = {
        name: read_table(study / given.file, sheet=name, header_row=given.header_row) for name in _several(given.sheet)
    }
    names = list(dict.fromkeys(name for sheet in sheets.values() for name in sheet.header if name))
    return OpenFile(table, {key: [name for name in names if not sheet.has(name)] for key, sheet in sheets.items()})


def _several(sheets: str | list[str] | None) -> list[str]:
    return sheets if isinstance(sheets, list) else []


class Data:
    """`given` is the dataset's part of the config. Its file must be known to lie inside the app's folder."""

    def __init__(self, study: Path, name: str, given: dict) -> None:
        self._name, self._given = name, given
        self.problems: list[Problem] = []
        self.file: OpenFile | None = None
        self.sheets: list[str] = []
        try:
            dataset = self._dataset(FILE_KEYS)
        except UserError:
            return  # the check of the whole config names these mistakes
        path = study / dataset.file
        try:
            self.file = _opened(dataset.model_dump_json(), study, stamp(path))
        except UserError as error:
            self.problems = [one.at(file=dataset.file, key="file").under(f"datasets.{name}") for one in error.problems]
        if self.file or self.problems[0].kind in ABOUT_SHEETS:
            self.sheets = sheet_names(path)

    def _dataset(self, keys: tuple[str, ...]) -> Dataset:
        kept = {key: self._given[key] for key in keys if self._given.get(key)}
        (dataset,) = validate_config({"datasets": {self._name: UNCHOSEN | kept}}).datasets.values()
        return dataset

    @cached_property
    def overview(self) -> Overview | None:
        """Summarises the file's columns, reading them with as much of the config as is sound."""
        choices = [(*ROW_KEYS, "outcome", "markers"), (*ROW_KEYS, "outcome"), ROW_KEYS, (*FILE_KEYS, "missing")]
        for keys in choices if self.file else []:
            with suppress(UserError):
                assert self.file
                return Overview(self._dataset(keys), self.file.table)
        return None

    @cached_property
    def formula_problems(self) -> list[Problem]:
        """The mistakes in derived columns and criteria, which show before a diagnosis and a marker are chosen."""
        try:
            dataset = self._dataset(ROW_KEYS)
        except UserError:
            return []  # the check of the whole config names these mistakes
        try:
            if self.file and (dataset.derive or dataset.where):
                Overview(dataset, self.file.table)
        except UserError as error:
            return [problem.under(f"datasets.{self._name}") for problem in error.problems]
        return []

    @property
    def header(self) -> list[str]:
        return [column.name for column in self.file.table.columns.values()] if self.file else []

    def named(self, *roles: Role) -> list[str]:
        return [name for name, column in self.file.guesses.items() if column.role in roles] if self.file else []

    def holds_only_text(self, column: str) -> bool:
        return bool(self.file and column in self.file.guesses and not self.file.guesses[column].numbers)

    def labels(self, column: str) -> list[Label]:
        with suppress(UserError):
            return self.overview.labels(column, MOST_LABELS) if self.overview else []
        return []

    def plot(self, t: Language, column: str, key: str) -> Histogram | None:
        """Plots a column by group, unless it is text, no groups are chosen, or censoring would make them mislead."""
        if not self.overview or not self.overview.dataset.outcome_kind.has_fixed_groups:
            return None
        marker = self.overview.dataset.markers.get(key)
        with suppress(UserError):
            sample = self.overview.sample(column, key if marker else None)
            return histogram_plot(t, histogram(sample, marker or Marker()), marker or Marker())
        return None
