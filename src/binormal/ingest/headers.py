"""Finds the header of a sheet or a text file, which may have several rows, and the names of its columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from binormal.errors import Problem, UserError
from binormal.ingest.layout import Merge
from binormal.ingest.numbers import BLANKS
from binormal.ingest.table import wanted_places
from binormal.ingest.unit_row import UNIT
from binormal.labels import label_key, matches

HEAD = 100  # rows in which the header is looked for
VALUE = re.compile(r"[<>=≤≥ ]*[-+−]?[.,]?[0-9][-0-9.,:/ eE%]*")  # a number, a limit or a date
Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Header:
    rows: range  # counted from 0
    names: list[str]
    other_names: dict[int, list[str]]  # by place: `Day 3 CRP` also goes by `CRP` and by `Day 3`

    def places(self, wanted: list[str] | None) -> list[int]:
        """The columns that may go by one of the wanted names."""
        keys = {label_key(name) for name in wanted or []}
        others = (place for place, names in self.other_names.items() if keys.intersection(map(label_key, names)))
        return sorted({*wanted_places(self.names, wanted), *others})

    def label_places(self) -> list[int]:
        """The columns at the left edge of the table, where a row of totals has its label."""
        first = next((place for place, name in enumerate(self.names) if name), 0)
        return list(range(max(first - 1, 0), min(first + 3, len(self.names))))

    def describe(self, source: Problem) -> Problem:
        first, last = self.rows[0] + 1, self.rows[-1] + 1
        return Problem("how_header" if first == last else "how_headers", how=source, first=first, last=last)


def find_header(head: Rows, wanted: list[str] | None) -> tuple[int, int]:
    """The header's place among the first rows, and how many of the wanted names it holds.

    It is the first row with the most of those names or, failing that, the first that is nearly as wide as any.
    """
    keys = {label_key(name) for name in wanted or []}
    filled = [[text for cell in row if (text := cell.strip())] for row in head]
    if not any(filled):
        raise UserError(Problem("empty"))
    hits = []
    for row in filled:
        hits.append(len(keys.intersection(map(label_key, row))) if keys else 0)
        if keys and hits[-1] == len(keys):
            break
    if max(hits):
        return hits.index(max(hits)), max(hits)
    widest = max(map(len, filled))
    place = next(place for place, row in enumerate(filled) if len(row) >= max(0.75 * widest, min(widest, 2)))
    if 3 * sum(map(bool, map(VALUE.fullmatch, filled[place]))) >= len(filled[place]):
        # That is a person's row, and the header above it is narrower, since it leaves some columns without a name.
        for above in reversed(range(max(place - 2, 0), place)):
            if len(filled[above]) >= max(widest / 2, 2) and not any(map(VALUE.fullmatch, filled[above])):
                return above, 0
    return place, 0


def read_header(head: Rows, wanted: list[str] | None, merges: Sequence[Merge] = (), row: int | None = None) -> Header:
    """`head` holds the first rows as tidy text. A cell that is merged downwards has been copied into its rows.

    `row` is where the config says that the header begins, counted from 1. Whatever is above it is then ignored.
    """
    if row and not any(head[row - 1] if row <= len(head) else ()):
        raise UserError(Problem("no_header_there", key="header_row", row=row))
    place = row - 1 if row else find_header(head, wanted)[0]
    head = [[]] * place + [*head[place:]] if row else head
    lengths = [len(cells) for cells in head]
    head = [[*cells, *[""] * (max(lengths) - len(cells))] for cells in head]
    rows = _header_rows(head, place, wanted, merges)
    levels = [_spread(head, level, rows, merges) for level in rows]
    parts = [list(dict.fromkeys(filter(None, cells))) for cells in zip(*levels, strict=True)]
    parts = parts[: max(lengths[level] for level in rows)]
    lowest = Counter(label_key(names[-1]) for names in parts if names)
    names, other_names = [], {}
    for column, own in enumerate(parts):
        name = own[-1] if own else ""
        if len(own) > 1:
            other_names[column] = list(dict.fromkeys([" ".join(own), " ".join(own[-2:]), *reversed(own)]))
            is_enough = lowest[label_key(name)] == 1 and name[0].isalpha() and not UNIT.fullmatch(name)
            name = name if is_enough else " ".join(own)
        names.append(name)
    for name in wanted or []:  # a column takes the name that the config has for it
        called = [column for column, others in other_names.items() if matches(name, others)]
        if len(called) == 1 and not matches(name, names):
            others = other_names[called[0]]
            names[called[0]] = others[matches(name, others)[0]]
    return Header(rows, names, other_names)


def _header_rows(head: Rows, place: int, wanted: list[str] | None, merges: Sequence[Merge]) -> range:
    """A name that is merged over several rows makes them all the header. Without one, the cells must show it."""
    used = wanted_places(list(head[place]), wanted)
    tall = [(top, bottom) for (top, left), (bottom, _) in merges if top <= place <= bottom < len(head) and left in used]
    if wanted is None:  # any column counts, so leave out a note that is merged down beside the numbers
        tall = [(top, bottom) for top, bottom in tall if not _holds_values(head, bottom)]
    if tall := [(top, bottom) for top, bottom in tall if bottom > top]:
        return range(min(top for top, _ in tall), max(bottom for _, bottom in tall) + 1)
    if _is_second_row(head, place + 1):
        return range(place, place + 2)
    if place and _is_first_row(head, place - 1, merges):
        return range(place - 1, place + 1)
    return range(place, place + 1)


def _holds_values(head: Rows, row: int) -> bool:
    """Whether a row has a number that does not stand under a name for several columns, as the hours 0 and 3 may."""
    shared = _shared_columns(head[row - 1], head[row])
    return any(VALUE.fullmatch(cell) for column, cell in enumerate(head[row]) if column not in shared)


def _shared_columns(upper: Sequence[str], lower: Sequence[str]) -> set[int]:
    """The columns that stand side by side under one name, which is written above the first of them."""
    shared: set[int] = set()
    for column in range(1, len(upper)):
        if lower[column] and lower[column - 1] and not upper[column] and (upper[column - 1] or column - 1 in shared):
            shared |= {column - 1, column}
    return shared


def _is_second_row(head: Rows, row: int) -> bool:
    """Whether the row below a header holds further names, and not the first person."""
    if row + 1 >= len(head):
        return False
    upper, lower, body = head[row - 1], head[row], head[row + 1 :]
    shared = _shared_columns(upper, lower)
    if not any(VALUE.fullmatch(cells[column]) for column in shared for cells in body):
        return False
    alone = [column for column, name in enumerate(upper) if name and column not in shared]
    if any(body[0][column] for column in alone) and not any(lower[column] for column in alone):
        return True
    return not any(
        VALUE.fullmatch(cell) or cell.lower() in BLANKS or any(cells[column] == cell for cells in body)
        for column, cell in enumerate(lower)
        if cell
    )


def _is_first_row(head: Rows, row: int, merges: Sequence[Merge]) -> bool:
    """Whether the row above a header names groups of its columns. A title has one cell, at the left or over all."""
    upper, lower = head[row], head[row + 1]
    if not _shared_columns(upper, lower):
        return False
    named = [column for column, name in enumerate(lower) if name]
    ends = [right for (top, _), (_, right) in merges if top == row]
    is_title = sum(map(bool, upper)) == 1 and not any(upper[named[0] + 1 :])
    return not is_title or (bool(ends) and max(ends) < named[-1])


def _spread(head: Rows, row: int, rows: range, merges: Sequence[Merge]) -> list[str]:
    """A row of the header, with a name that stands over several columns written in each of them."""
    cells = list(head[row])
    wide = [(left, right) for (top, left), (bottom, right) in merges if top <= row <= bottom and right > left]
    for left, right in wide:
        for column in range(left + 1, min(right + 1, len(cells))):
            if any(below[column] for below in head[row + 1 :]):
                cells[column] = cells[left]
    if not wide and row != rows[-1]:
        for column in sorted(_shared_columns(cells, head[row + 1])):
            cells[column] = cells[column] or cells[column - 1]
    return cells
