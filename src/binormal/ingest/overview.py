"""A look at a whole file while its study is being set up: the columns, their labels, and their values by group."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from binormal.config.schema import Dataset
from binormal.errors import Problem, UserError
from binormal.ingest import categories, workbook
from binormal.ingest.carry import carried
from binormal.ingest.columns import ColumnReader, with_value_labels
from binormal.ingest.declared_missing import with_named_codes
from binormal.ingest.formulas import Formulas
from binormal.ingest.readers import WORKBOOKS, read_table
from binormal.ingest.shapes import all_columns_joined, stacked
from binormal.ingest.table import DataTable
from binormal.stats.sample import Sample

# The keys on which `whole_table` depends.
FILE_KEYS = ("file", "sheet", "header_row", "separator", "encoding", "stack", "value_labels")


@dataclass(frozen=True)
class Label:
    names: list[str]  # its text and, in an SPSS or Stata file, its code
    rows: int
    is_missing: bool


def sheet_names(path: Path) -> list[str]:
    """Lists the sheets of a file that `read_table` has opened already, and so has held to the limits."""
    if path.suffix.lower() not in WORKBOOKS:
        return []
    with workbook.open_workbook(path) as opened:
        return workbook.sheet_names(opened)


def whole_table(dataset: Dataset, folder: Path) -> DataTable:
    """Every column of the file, in the shape that the config gives it."""
    path = folder / dataset.file
    if isinstance(dataset.sheet, list):
        table = all_columns_joined(
            {name: read_table(path, sheet=name, header_row=dataset.header_row) for name in dataset.sheet}
        )
    else:
        table = read_table(path, None, dataset.sheet, dataset.separator, dataset.encoding, dataset.header_row)
    return with_value_labels(
        stacked(with_named_codes(table, dataset), dataset.stack) if dataset.stack else table, dataset
    )


class Overview:
    """The rows that meet the criteria, read as the analysis would read them."""

    def __init__(self, dataset: Dataset, table: DataTable) -> None:
        formulas = Formulas(dataset)
        formulas.check(table.header)
        self.dataset, self.reader = dataset, ColumnReader(dataset, carried(table, dataset, formulas), formulas)
        for criterion in formulas.criteria:
            self.reader.apply(criterion)
        self._eligible = self.reader.kept

    def labels(self, name: str, most: int) -> list[Label]:
        """Lists a column's different cells, or nothing if it has more than `most` of them."""
        self.reader.kept = self._eligible
        column = self.reader.column(name)
        if column.written().nunique() > most:
            return []
        found = []
        for label, rows in sorted(categories.label_counts(column).items()):
            codes = [code for code, text in column.value_labels.items() if text == label]
            missing = categories.is_missing(column, next(iter(codes), label), self.reader.missing(name))
            found.append(Label([label, *codes], rows, missing))
        return found

    def sample(self, name: str, marker: str | None = None) -> Sample:
        """The cases' and controls' values of a column, with the settings of the `marker` that reads it, if any."""
        reader, outcome = self.reader, self.dataset.outcome
        reader.kept = self._eligible
        roles = categories.read_outcome(reader.column(outcome.column), outcome, reader.missing(outcome.column))
        in_a_group = np.isin(roles, (categories.CONTROL, categories.CASE))
        reader.keep(in_a_group)
        numbers = reader.marker(marker) if marker else reader.numbers(reader.cells(name, None), Problem("marker_cure"))
        counts = reader.counts(self.dataset.count) if self.dataset.count else 1
        people = np.where(np.isnan(numbers.values), 0, counts)
        sample = Sample(numbers.values, roles[in_a_group] == categories.CASE, numbers.side)
        sample = sample.subset(np.repeat(np.arange(len(people)), people))
        if not min(sample.sizes):
            raise UserError(Problem("no_values_in_a_group", column=name))
        return sample
