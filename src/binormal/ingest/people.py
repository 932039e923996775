"""Keeps the rows of a sheet or a text file that are people, and says which others were skipped."""

from binormal.errors import Doubt, Problem
from binormal.ingest.headers import Header
from binormal.ingest.summaries import find_summaries
from binormal.ingest.table import Column, DataTable, row_list
from binormal.ingest.unit_row import starts_with_units


def table_of_people(header: Header, columns: dict[int, Column], wanted: list[int], source: Problem) -> DataTable:
    """`columns` holds those at the `wanted` places, and those at the header's `label_places`."""
    how, doubts = header.describe(source), []
    rows = next(iter(columns.values())).rows
    if len(rows) and starts_with_units(list(columns.values())):
        how = Problem("how_units", how=how, row=int(rows[0]))
        columns, rows = {place: column.subset(rows > rows[0]) for place, column in columns.items()}, rows[1:]
    certain, possible = find_summaries(columns, header.label_places())
    if certain.any():
        how = Problem("how_totals", how=how, count=int(certain.sum()), rows=row_list(rows[certain]))
    if possible.any():
        doubts.append(Doubt("summary_row", {"rows": row_list(rows[possible])}))
    people = {place: columns[place].subset(~certain) for place in wanted}
    return DataTable(header.names, people, how=how, notices=tuple(doubts), other_names=header.other_names)
