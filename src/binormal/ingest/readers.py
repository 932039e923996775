"""Opens a data file by its ending. SPSS, Stata and Parquet files bring their own types."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from binormal.errors import UserError, suggestion
from binormal.ingest.delimited import read_delimited
from binormal.ingest.table import Column, Table, cell_text, refuse_bytes, refuse_rows, wanted_places
from binormal.ingest.workbook import read_workbook
from binormal.labels import label_key

TEXT = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TYPED = (".sav", ".dta", ".parquet")


def read_table(
    path: Path,
    wanted: list[str] | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
) -> Table:
    """The columns that may go by the wanted names, or all of them. The file is only ever read."""
    ending = path.suffix.lower()
    if not path.is_file():
        others = [other.name for other in path.parent.glob("*")]
        raise UserError(f"there is no such file. `file` is relative to the config.{suggestion(path.name, others)}")
    if ending not in TEXT + WORKBOOKS + TYPED:
        raise UserError(f"its ending is not one of {', '.join(TEXT + WORKBOOKS + TYPED)}. Save it as one of them.")
    refuse_bytes(path.stat().st_size)
    try:
        if ending in TEXT:
            return read_delimited(path, wanted, separator, encoding)
        if ending in WORKBOOKS:
            return read_workbook(path, wanted, sheet)
        return _read_parquet(path, wanted) if ending == ".parquet" else _read_labelled(path, wanted, encoding)
    except OSError as error:
        raise UserError(f"it cannot be read ({error}).") from error


def _column(name: str, cells: pd.Series) -> Column:
    rows = np.arange(1, len(cells) + 1)
    if cells.dtype.kind not in "fiu":
        return Column.of_cells(name, rows, cells.astype(object).tolist())
    if cells.dtype.kind != "f" and (cells.abs() > 2**53).any():  # long ids, which a float would merge
        return Column.of_cells(name, rows, cells.astype("str").tolist())
    number = cells.to_numpy(float, na_value=np.nan)
    if cells.dtype.kind == "f" and cells.dtype.itemsize == 4:
        # Stored in single precision, 0.7 is 0.699999988 and would fall under a cut-off of 0.7.
        number = number.astype(np.float32).astype(str).astype(float)
    return Column(name, rows, pd.Series("", range(len(cells)), dtype="str"), number)


def _read_parquet(path: Path, wanted: list[str] | None) -> Table:
    import pyarrow
    from pyarrow import parquet

    try:
        file = parquet.ParquetFile(path)
        refuse_rows(file.metadata.num_rows)
        names = file.schema_arrow.names
        header = [cell_text(name) for name in names]
        columns = {
            place: _column(header[place], file.read([names[place]]).column(0).to_pandas(integer_object_nulls=True))
            for place in wanted_places(header, wanted)
        }
    except pyarrow.ArrowException as error:
        raise UserError(f"it cannot be opened as Parquet ({error}).") from error
    return Table(header, columns, how="Parquet")


def _read_labelled(path: Path, wanted: list[str] | None, encoding: str | None) -> Table:
    """pyreadstat turns user-missing codes into NaN unless it is asked to keep them."""
    import pyreadstat

    kind, read = ("SPSS", pyreadstat.read_sav) if path.suffix.lower() == ".sav" else ("Stata", pyreadstat.read_dta)
    try:
        _, about = read(str(path), metadataonly=True, encoding=encoding)
        refuse_rows(about.number_rows or 0)
        header = [cell_text(name) for name in about.column_names]
        names = {place: about.column_names[place] for place in wanted_places(header, wanted)}
        frame, about = read(str(path), usecols=list(names.values()) or about.column_names[:1], encoding=encoding)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        raise UserError(f"it cannot be opened as {kind} data ({error}). Save it again, or set `encoding`.") from error
    refuse_rows(len(frame))
    columns = {}
    for place, name in names.items():
        cells = frame[name].astype("float32") if about.readstat_variable_types[name] == "float" else frame[name]
        labels = about.variable_value_labels.get(name, {})
        by_code = {label_key(cell_text(code)): cell_text(label) for code, label in labels.items()}
        columns[place] = replace(_column(header[place], cells), value_labels=by_code)
    return Table(header, columns, how=kind)
