"""Reads Excel and OpenDocument workbooks."""

import re
import zipfile
from pathlib import Path

import numpy as np
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from binormal.errors import UserError, listing, suggestion
from binormal.ingest.error_cells import with_errors_as_text, xls_errors
from binormal.ingest.table import HEAD, Column, Table, cell_text, find_header, refuse_bytes, wanted_places
from binormal.labels import find_label

MOST_CELLS = 50_000_000
FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*>')


def read_workbook(path: Path, wanted: list[str] | None, sheet_name: str | None) -> Table:
    try:
        if packed := zipfile.is_zipfile(path):
            _refuse_oversized(path)
        with CalamineWorkbook.from_object((packed and with_errors_as_text(path)) or path) as workbook:
            sheet = _pick_sheet(workbook, sheet_name)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise UserError(
            f"it cannot be opened as a workbook ({error}). Remove any password, and save it again as .xlsx or .csv."
        ) from error
    grid = sheet.to_python(skip_empty_area=False)
    for number, column, text in () if packed else xls_errors(path, sheet.name):
        grid[number][column] = text
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        for row in grid[top + 1 : bottom + 1]:  # a label merged down many rows belongs to each of them
            if left < len(row):
                row[left] = grid[top][left]
    place, _ = find_header([[cell_text(cell) for cell in row] for row in grid[:HEAD]], wanted)
    header = [cell_text(cell) for cell in grid[place]]
    below = [index for index in range(place + 1, len(grid)) if any(str(cell).strip() for cell in grid[index])]
    rows = np.array(below, int) + 1
    columns = {
        column: Column.of_cells(header[column], rows, [grid[index][column] for index in below])
        for column in wanted_places(header, wanted)
    }
    return Table(header, columns, how=f"sheet {sheet.name!r}, header in row {place + 1}")


def _pick_sheet(workbook: CalamineWorkbook, name: str | None) -> CalamineSheet:
    names = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if name is not None:
        place = find_label(name, names)
        if place is None:
            raise UserError(
                f"it has no sheet {name!r}.{suggestion(name, names)} Set `sheet` to one of {listing(names)}."
            )
        return workbook.get_sheet_by_name(names[place])
    filled = [sheet for sheet in map(workbook.get_sheet_by_name, names) if sheet.height]
    if not filled:
        raise UserError("it is empty.")
    if len(filled) > 1:
        raise UserError(f"it has several filled sheets. Set `sheet` to one of {listing([s.name for s in filled], 40)}.")
    return filled[0]


def _refuse_oversized(path: Path) -> None:
    """The reader holds a sheet as one block up to its furthest cell, so a stray far cell takes all memory."""
    with zipfile.ZipFile(path) as archive:
        refuse_bytes(sum(member.file_size for member in archive.infolist()), " when unpacked")
        for name in archive.namelist():
            if not name.startswith("xl/worksheets/"):
                continue
            letters, last_row = {b"A"}, 1
            with archive.open(name) as member:
                while block := member.read(1 << 22):
                    cells = FILLED_CELL.findall(block)
                    letters.update(column for column, _ in cells)
                    last_row = max(last_row, int(cells[-1][1]) if cells else 1)
            furthest = max(letters, key=lambda column: (len(column), column))
            width = sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(furthest)))
            if width * last_row > MOST_CELLS:
                raise UserError(
                    f"a sheet reaches column {furthest.decode()} and row {last_row:,}, and the limit is "
                    "50 million cells. Delete the stray cells far from the data, or save it as .csv."
                )
