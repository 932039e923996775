"""Reads Excel and OpenDocument workbooks."""

import struct
import zipfile
import zlib
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import numpy as np
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum
from xlrd import XLRDError
from xlrd.compdoc import CompDocError

from binormal.errors import Doubt, Problem, UserError, listing, suggestion
from binormal.ingest.headers import HEAD, read_header
from binormal.ingest.layout import Layout, Merge, times_ten_to
from binormal.ingest.ods import ods_layouts
from binormal.ingest.people import table_of_people
from binormal.ingest.table import Column, DataTable, Mark, cell_text, refuse_bytes, row_list
from binormal.ingest.xls import xls_layouts
from binormal.ingest.xlsx import xlsx_layouts
from binormal.labels import find_label

Grid = list[list[Any]]
ZIP, XLS = b"PK", b"\xd0\xcf"  # the first bytes of each kind of workbook
DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, KeyError, XLRDError, CompDocError, struct.error)


def read_workbook(path: Path, wanted: list[str] | None, sheet_name: str | None, header_row: int | None) -> DataTable:
    try:
        layouts = _packed_layouts(path, sheet_name) if _is_packed(path) else xls_layouts(path, sheet_name)
        with open_workbook(path) as workbook:
            sheet = _pick_sheet(workbook, sheet_name)
    except DAMAGE as error:
        raise UserError(Problem("workbook_unopened", reason=str(error))) from error
    layout = layouts.get(sheet.name, Layout())
    grid: Grid = sheet.to_python(skip_empty_area=False)
    _write_texts(grid, layout)
    merges = sheet.merged_cell_ranges or layout.merges
    _copy_down(grid, layout, merges)
    filled = [index for index, cells in enumerate(grid) if any(str(cell).strip() for cell in cells)]
    if not filled:
        raise UserError(Problem("empty_sheet", key="sheet", sheet=sheet.name))
    head = [[cell_text(cell) for cell in row] for row in grid[: (header_row or filled[0]) + HEAD]]
    header = read_header(head, wanted, merges, header_row)
    below, places = [index for index in filled if index >= header.rows.stop], header.places(wanted)
    columns = {
        place: _column(header.names[place], place, below, grid, layout)
        for place in sorted({*places, *header.label_places()})
    }
    table = table_of_people(header, columns, places, Problem("how_sheet", sheet=sheet.name))
    if any(column.marked(Mark.PERCENT).any() for column in table.columns.values()):
        table = replace(table, how=Problem("how_percent", how=table.how))
    if hidden := [row for row in table.blank.rows.tolist() if row - 1 in layout.hidden]:
        doubt = Doubt("hidden_rows", {"count": len(hidden), "rows": row_list(hidden)})
        return replace(table, notices=(doubt, *table.notices))
    return table


def open_workbook(path: Path) -> CalamineWorkbook:
    """Goes by the file's content, since an xlsx file may be named .xls."""
    with path.open("rb") as file:
        return CalamineWorkbook.from_filelike(file)


def sheet_names(workbook: CalamineWorkbook) -> list[str]:
    return [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]


def _column(name: str, place: int, rows: list[int], grid: Grid, layout: Layout) -> Column:
    """The cells as the sheet shows them, though with all of their decimals."""
    marks, cells = layout.marks.get(place, {}), []
    for row in rows:
        cell = grid[row][place]
        if type(cell) is float and not cell.is_integer():
            cell = _without_noise(cell, (row, place) in layout.computed)
        elif type(cell) is datetime:  # a time is stored as a fraction of a day, which is seldom exact
            cell = (cell + timedelta(seconds=0.5)).replace(microsecond=0)
        is_percent = marks.get(row) is Mark.PERCENT and type(cell) in (int, float)
        cells.append(times_ten_to(2, cell) if is_percent else cell)
    column = Column.of_cells(name, np.array(rows, int) + 1, cells)
    return replace(column, marks=np.array([marks.get(row, Mark.PLAIN) for row in rows], int)) if marks else column


def _without_noise(number: float, has_formula: bool) -> float:
    """A spreadsheet computes 1.2 - 0.9 as 0.29999999999999993, so its results are rounded to 12 significant digits.

    A result that was pasted as a value has lost its formula. It is known by having more than the 15 digits that can
    be typed, and by lying next to a short number.
    """
    if not has_formula and float(f"{number:.15g}") == number:
        return number
    rounded = float(f"{number:.12g}")
    return rounded if has_formula or rounded == float(f"{number:.8g}") else number


def _copy_down(grid: Grid, layout: Layout, merges: list[Merge]) -> None:
    """A cell that is merged down many rows belongs to each of them."""
    for (top, left), (bottom, _) in merges:
        for row in range(top + 1, min(bottom + 1, len(grid))):
            if left < len(grid[row]):
                grid[row][left] = grid[top][left]
                if mark := layout.marks.get(left, {}).get(top):
                    layout.mark((row, left), mark)


def _is_packed(path: Path) -> bool:
    """Only the first bytes tell a zip archive from an xls file, in which Excel embeds a zip of its own.

    Laboratory systems often export text, or a web page, under the ending .xls, and those are refused.
    """
    with path.open("rb") as file:
        start = file.read(200)
    if not start:
        raise UserError(Problem("empty"))
    if not start.startswith((ZIP, XLS)):
        is_markup = start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith((b"<", b"MIME"))
        raise UserError(Problem("web_page_as_workbook" if is_markup else "text_as_workbook"))
    return start.startswith(ZIP)


def _packed_layouts(path: Path, sheet_name: str | None) -> dict[str, Layout]:
    with zipfile.ZipFile(path) as archive:
        refuse_bytes(sum(member.file_size for member in archive.infolist()), Problem("when_unpacked"))
        return (ods_layouts if "content.xml" in archive.namelist() else xlsx_layouts)(archive, sheet_name)


def _write_texts(grid: Grid, layout: Layout) -> None:
    """A cell with no stored value may lie outside the block that calamine returns, which then grows."""
    if not layout.texts or not grid:
        return
    width = max(len(grid[0]), 1 + max(column for _, column in layout.texts))
    grid += [[] for _ in range(len(grid), 1 + max(row for row, _ in layout.texts))]
    for cells in grid:
        cells += [""] * (width - len(cells))
    for (row, column), text in layout.texts.items():
        grid[row][column] = text


def _pick_sheet(workbook: CalamineWorkbook, name: str | None) -> CalamineSheet:
    names = sheet_names(workbook)
    if name is not None:
        place = find_label(name, names)
        if place is None:
            nearest = suggestion(name, names)
            raise UserError(Problem("no_sheet", key="sheet", value=name, suggestion=nearest, names=listing(names)))
        return workbook.get_sheet_by_name(names[place])
    filled = [sheet for sheet in map(workbook.get_sheet_by_name, names) if sheet.height]
    if not filled:
        raise UserError(Problem("empty"))
    if len(filled) > 1:
        raise UserError(Problem("several_sheets", key="sheet", names=listing([sheet.name for sheet in filled], 40)))
    return filled[0]
