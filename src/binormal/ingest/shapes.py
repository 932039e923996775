"""Brings several sheets, or a column for each group, into the usual shape of one row for each person."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
import pandas as pd

from binormal.config.data_keys import Stack
from binormal.errors import Problem, UserError, listing
from binormal.ingest.categories import empty_cells
from binormal.ingest.table import Column, DataTable, refuse_rows
from binormal.labels import label_key, matches

SHEET = "sheet"  # the column that says which sheet a row came from


def joined_sheets(names: list[str], wanted: list[str], read: Callable[[str], DataTable]) -> DataTable:
    """Columns are matched by name, so they may stand in another order in each sheet."""
    sheets = {name: read(name) for name in names}
    header = list({label_key(name): name for table in sheets.values() for name in table.header}.values())
    _refuse_taken(SHEET, header, "sheet")
    columns: dict[str, Column] = {}
    for name in wanted:
        if any(table.has(name) for table in sheets.values()):
            parts = {sheet: _column_of_sheet(table, name, sheet) for sheet, table in sheets.items()}
            own_name = parts[names[0]].name
            column = _joined(own_name if matches(name, [own_name]) else name, parts)
            columns[column.name] = column
    if columns:
        columns[SHEET] = _names_column(SHEET, next(iter(columns.values())), {n: t.length for n, t in sheets.items()})
    notices = [
        replace(notice, details=notice.details | {"rows": f"{sheet}: {notice.details['rows']}"})
        for sheet, table in sheets.items()
        for notice in table.notices
    ]
    unread = [name for name in header if not matches(name, list(columns))]
    how = reduce(
        lambda first, second: Problem("how_and", first=first, second=second), (one.how for one in sheets.values())
    )
    return DataTable([*columns, *unread], dict(enumerate(columns.values())), how=how, notices=tuple(notices))


def all_columns_joined(sheets: dict[str, DataTable]) -> DataTable:
    """Every column of every sheet, to choose from. Where a sheet lacks one, its cells are empty."""
    names = list({label_key(name): name for table in sheets.values() for name in table.header if name}.values())
    lacking = {sheet: [name for name in names if not table.has(name)] for sheet, table in sheets.items()}
    if set().union(*lacking.values()) == set(names):
        problem = Problem("sheets_unlike", key="sheet")
        for sheet, table in sheets.items():
            problem = problem.followed_by(" ").followed_by(Problem("in_sheet", sheet=sheet))
            problem = problem.followed_by(table.describe())
        raise UserError(problem)

    def completed(sheet: str) -> DataTable:
        table, absent = sheets[sheet], lacking[sheet]
        empty = {place: replace(table.blank, name=name) for place, name in enumerate(absent, len(table.header))}
        how = Problem("how_without", how=table.how, names=listing(absent)) if absent else table.how
        return replace(table, header=table.header + absent, columns=table.columns | empty, how=how)

    return joined_sheets(list(sheets), names, completed)


def _column_of_sheet(table: DataTable, name: str, sheet: str) -> Column:
    try:
        return table.column(name)
    except UserError as error:
        raise UserError(*(one.preceded_by(Problem("in_sheet", sheet=sheet)) for one in error.problems)) from error


def stacked(table: DataTable, stack: Stack) -> DataTable:
    """The other columns of a row go with each of its values."""
    try:
        places = [table.place(name) for name in stack.columns]
    except UserError as error:
        raise UserError(*(problem.under("stack.columns") for problem in error.problems)) from error
    header = ["" if place in places else name for place, name in enumerate(table.header)]
    _refuse_taken(stack.names, header, "stack.names")
    _refuse_taken(stack.values, header, "stack.values")
    groups = {table.header[place]: table.columns[place] for place in places}
    filled = {name: _holds_a_person(column) for name, column in groups.items()}
    values = _joined(stack.values, {name: column.subset(filled[name]) for name, column in groups.items()})
    columns = {
        place: _joined(column.name, {name: column.subset(rows) for name, rows in filled.items()})
        for place, column in table.columns.items()
        if place not in places
    }
    columns[len(header)] = _names_column(stack.names, values, {name: rows.sum() for name, rows in filled.items()})
    columns[len(header) + 1] = values
    return replace(table, header=[*header, stack.names, stack.values], columns=columns)


def _holds_a_person(column: Column) -> np.ndarray:
    """An empty cell is nobody, and nor is the run of NA with which some programs fill out a shorter column."""
    last = np.flatnonzero(~empty_cells(column, [])).max(initial=-1)
    has_text = (column.text.str.strip() != "").to_numpy(bool)
    return (has_text | ~np.isnan(column.number)) & (np.arange(len(column.rows)) <= last)


def _refuse_taken(name: str, header: Sequence[str], key: str) -> None:
    if found := matches(name, header):
        raise UserError(Problem("name_taken", key=key, name=name, column=header[found[0]]).preceded_by(f"{key}: "))


def _joined(name: str, parts: dict[str, Column]) -> Column:
    """The parts one below another, each row remembering the part that it came from."""
    columns = list(parts.values())
    refuse_rows(sum(len(column.rows) for column in columns))
    origins = [
        np.full(len(column.rows), part, object) if column.origins is None else column.origins + f", {part}"
        for part, column in parts.items()
    ]
    marks = [np.zeros(len(column.rows), int) if column.marks is None else column.marks for column in columns]
    return Column(
        name,
        rows=np.concatenate([column.rows for column in columns]),
        text=pd.concat([column.text for column in columns], ignore_index=True),
        number=np.concatenate([column.number for column in columns]),
        value_labels={code: label for column in columns for code, label in column.value_labels.items()},
        marks=np.concatenate(marks),
        origins=np.concatenate(origins),
    )


def _names_column(name: str, like: Column, lengths: dict[str, int]) -> Column:
    text = pd.Series(np.repeat(list(lengths), list(lengths.values())), dtype="str")
    return Column(name, like.rows, text, np.full(len(text), np.nan), origins=like.origins)
