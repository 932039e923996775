"""Reads CSV, TSV and other delimited text."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np
import pandas as pd

from binormal.errors import Doubt, Problem, UserError
from binormal.ingest.headers import HEAD, find_header, read_header
from binormal.ingest.people import table_of_people
from binormal.ingest.table import Column, DataTable, cell_text, refuse_rows, row_list

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
CELLS_AT_ONCE = 200_000
# A table holds too few letters to choose among all encodings: µ in Windows-1252 would be read as Chinese.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1258"]


def read_delimited(
    path: Path, wanted: list[str] | None, separator: str | None, encoding: str | None, header_row: int | None
) -> DataTable:
    refuse_rows(_count_lines(path) - HEAD)
    content, encoding = _as_utf8(path, encoding)
    above = (header_row or 1) - 1

    def records(delimiter: str, strict: bool) -> Any:
        lines = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", newline="")
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)

    def first_rows(delimiter: str) -> list[list[str]]:
        head: list[list[str]] = []
        with suppress(csv.Error):  # reading the body reports it, with its row
            head.extend(islice(records(delimiter, strict=False), above, above + HEAD))
        return head

    given = "\t" if separator in ("tab", "\\t") else separator
    heads = {delimiter: first_rows(delimiter) for delimiter in given or SEPARATORS}
    delimiter = max(heads, key=lambda one: _fitness(heads[one], wanted))
    if not content.strip(b"\xef\xbb\xbf \r\n\t,;"):
        raise UserError(Problem("empty"))
    swallowed: list[str] = []
    rows = _numbered(records(delimiter, strict=True), swallowed)
    head = list(islice(rows, above + HEAD))
    header = read_header([[cell_text(cell) for cell in row] for _, row in head], wanted, row=header_row)
    places = header.places(wanted)
    body = chain(head[header.rows.stop :], rows)
    columns = _read_body(body, header.names, sorted({*places, *header.label_places()}))
    between = Problem(f"how_{SEPARATORS[delimiter]}") if delimiter in SEPARATORS else repr(delimiter)
    source = Problem("how_text", encoding=encoding, separator=between)
    table = table_of_people(header, columns, places, source)
    doubts = [Doubt("rows_inside_cell", {"lines": row_list(swallowed)})] if swallowed else []
    code_page = encoding if encoding.startswith("cp") else None
    return replace(table, point_is_decimal=delimiter == ",", code_page=code_page, notices=(*doubts, *table.notices))


def _fitness(head: list[list[str]], wanted: list[str] | None) -> tuple[int, int]:
    """How well a separator fits: the wanted names that it finds, and the rows as wide as the header."""
    if not any(cell.strip() for row in head for cell in row):
        return -1, 0
    place, hits = find_header(head, wanted)
    return hits, sum(len(row) == len(head[place]) > 1 for row in head)


def _swallows(cell: str, delimiter: str, width: int) -> bool:
    """Two lone quotation marks, written for "ditto", make one cell of all between them, separators included."""
    opens_alone, closes_alone = (end in (delimiter, "\r", "\n") for end in (cell[:1], cell[-1:]))
    if opens_alone and closes_alone:
        return delimiter in cell
    return width > 1 and any(line.count(delimiter) == width - 1 for line in cell.splitlines()[1:-1])


def _count_lines(path: Path) -> int:
    feeds = returns = 0
    with path.open("rb") as file:
        while block := file.read(1 << 24):
            feeds, returns = feeds + block.count(b"\n"), returns + block.count(b"\r")
    return max(feeds, returns)


def _as_utf8(path: Path, encoding: str | None) -> tuple[bytes, str]:
    if encoding:
        try:
            return path.read_bytes().decode(encoding).encode(), encoding
        except (LookupError, UnicodeError) as error:
            raise UserError(Problem("wrong_encoding", key="encoding", value=encoding, reason=str(error))) from error
    best = charset_normalizer.from_path(path, cp_isolation=ENCODINGS).best()
    if best is None:
        raise UserError(Problem("unknown_encoding", key="encoding"))
    return str(best).encode(), best.encoding


def _numbered(reader: Any, swallowed: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Numbers the records of a csv.reader. The lines of one that has swallowed other cells are added to `swallowed`."""
    number = line = width = 0
    try:
        for number, record in enumerate(reader, start=1):
            if reader.line_num > line + 1 or len(record) != width:
                width = max(width, len(record))
                if any(_swallows(cell, reader.dialect.delimiter, width) for cell in record):
                    swallowed.append("–".join(map(str, sorted({line + 1, reader.line_num}))))
            line = reader.line_num
            yield number, record
    except csv.Error as error:
        raise UserError(Problem("open_quote", row=number + 1, reason=str(error))) from error


def _read_body(rows: Iterator[tuple[int, list[str]]], header: list[str], places: list[int]) -> dict[int, Column]:
    width = len(header)
    numbers: list[int] = []
    parts = {place: [pd.Series([], dtype="str")] for place in places}
    block: list[str] = []

    def flush() -> None:
        for place in places:
            parts[place].append(pd.Series(block[place::width], dtype="str"))
        block.clear()

    for number, row in rows if places else ():
        if not "".join(row).strip():
            continue
        if len(row) != width:
            if "".join(row[width:]).strip():
                raise UserError(Problem("row_too_wide", row=number, count=len(row), width=width, value=row[:8]))
            row = (row + [""] * width)[:width]
        numbers.append(number)
        block += row
        if len(block) > max(CELLS_AT_ONCE, 1000 * width):
            flush()
    flush()
    refuse_rows(len(numbers))
    row_numbers, unset = np.array(numbers, int), np.full(len(numbers), np.nan)
    return {
        place: Column(header[place], row_numbers, pd.concat(parts[place], ignore_index=True), unset) for place in places
    }
