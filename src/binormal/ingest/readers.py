"""Opens a data file by its ending. SPSS, Stata and Parquet files bring their own types."""

from pathlib import Path

import pyarrow
from pyarrow import parquet

from binormal.errors import Problem, UserError, suggestion
from binormal.ingest.delimited import read_delimited
from binormal.ingest.frames import typed_column
from binormal.ingest.labelled import read_labelled
from binormal.ingest.table import DataTable, cell_text, refuse_bytes, refuse_rows, wanted_places
from binormal.ingest.workbook import read_workbook

TEXT = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TYPED = (".sav", ".dta", ".parquet")


def read_table(
    path: Path,
    wanted: list[str] | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    header_row: int | None = None,
) -> DataTable:
    """The columns that may go by the wanted names, or all of them. The file is only ever read."""
    ending = path.suffix.lower()
    if not path.is_file():
        others = [other.name for other in path.parent.glob("*")]
        raise UserError(Problem("no_file", suggestion=suggestion(path.name, others)))
    if ending not in TEXT + WORKBOOKS + TYPED:
        raise UserError(Problem("unknown_ending", value=ending, endings=", ".join(TEXT + WORKBOOKS + TYPED)))
    if header_row and ending in TYPED:
        raise UserError(Problem("header_row_unused", key="header_row"))
    refuse_bytes(path.stat().st_size)
    try:
        if ending in TEXT:
            return read_delimited(path, wanted, separator, encoding, header_row)
        if ending in WORKBOOKS:
            return read_workbook(path, wanted, sheet, header_row)
        return _read_parquet(path, wanted) if ending == ".parquet" else read_labelled(path, wanted, encoding)
    except OSError as error:
        raise UserError(Problem("unreadable_file", reason=str(error))) from error


def _read_parquet(path: Path, wanted: list[str] | None) -> DataTable:
    try:
        file = parquet.ParquetFile(path)
        refuse_rows(file.metadata.num_rows)
        names = file.schema_arrow.names
        header = [cell_text(name) for name in names]
        columns = {
            place: typed_column(header[place], file.read([names[place]]).column(0).to_pandas(integer_object_nulls=True))
            for place in wanted_places(header, wanted)
        }
    except pyarrow.ArrowException as error:
        raise UserError(Problem("not_parquet", reason=str(error))) from error
    return DataTable(header, columns, how="Parquet")
