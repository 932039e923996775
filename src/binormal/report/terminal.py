"""What the terminal shows of the results when a run ends."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from binormal.report.association_table import association_table
from binormal.report.language import Language
from binormal.report.main_table import (
    auc_cells,
    auc_names,
    blocks,
    corrected_note,
    cutoff_cell,
    estimate_cell,
    main_header,
    overall_rows,
)
from binormal.report.markdown import Across
from binormal.report.page import study_language
from binormal.report.sentences import placed_warning
from binormal.results.lookup import Results

MOST_WARNINGS = 20
MOST_ROWS = 25
WIDEST_CELL, WIDEST_NOTE = 22, 80
RATES = ("sensitivity", "specificity")


def closing_text(results: Results) -> str:
    t, datasets = study_language(results.config), results.config.datasets
    warnings = [
        t("terminal.warning", text=placed_warning(t.about(datasets[row["dataset"]]), row))
        for row in results.all_rows("warnings")
    ]
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [t("terminal.all_warnings", count=len(warnings))]
    tables = [_table_lines(t, results)] if results.markers else []
    for dataset in (one for one in results.datasets.values() if one.config.associations):
        ratios = association_table(t.about(dataset.config), dataset)
        tables.append(_aligned(t, ratios.header, ratios.rows))
    return "\n\n".join([*map("\n".join, tables), *warnings])


def _table_lines(t: Language, results: Results) -> Iterator[str]:
    """The main table's columns up to the specificity."""
    header = main_header(t, auc_names(results), RATES)
    rows = [*overall_rows(t, results, len(header)), *_rows(t, results)]
    yield from _aligned(t, header, rows[:MOST_ROWS])
    yield t("main.terminal_more" if len(rows) > MOST_ROWS else "main.terminal")
    yield from textwrap.wrap(corrected_note(t, results.all_rows("accuracy")), WIDEST_NOTE)


def _aligned(t: Language, header: Sequence[object], rows: Sequence[Sequence[object] | Across]) -> Iterator[str]:
    grid = [
        [[row.text]] if isinstance(row, Across) else [_wrapped(t.ready(cell)) for cell in row]
        for row in [header, *rows]
    ]
    columns = zip(*(row for row in grid if len(row) > 1), strict=True)
    widths = [max(len(line) for cell in column for line in cell) for column in columns]
    for number, row in enumerate(grid):
        for line in zip_longest(*row, fillvalue=""):
            yield "  ".join(text.ljust(width) for text, width in zip(line, widths, strict=False)).rstrip()
        if not number:
            yield "  ".join("-" * width for width in widths)


def _rows(t: Language, results: Results) -> Iterator[list[object] | Across]:
    aucs = auc_names(results)
    for block in blocks(t, results):
        if block.title:
            yield Across("block", block.title)
        for marker in block.markers:
            for place, row in enumerate(marker.rows("accuracy", block.stratum)):
                opening = [""] * (1 + len(aucs)) if place else [marker.label, *auc_cells(t, marker, row, aucs)]
                yield [*opening, cutoff_cell(t, marker, row), *(estimate_cell(t, row, name) for name in RATES)]


def _wrapped(cell: str) -> list[str]:
    return [part for line in cell.splitlines() for part in textwrap.wrap(line, WIDEST_CELL)] or [""]
