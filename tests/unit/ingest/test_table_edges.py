"""Rows of a text file that are not people: a second header row, units, summaries, and rows lost to ditto marks."""

import numpy as np
import pandas as pd
import pytest
from studies import Study, dataset, read

from binormal.errors import UserError
from binormal.ingest.readers import read_table

WELL, ILL = [1, 2, 3, 4, 5, 7], [5, 9, 7, 8, 10, 12]
STACK = {"stack": {"columns": ["Well", "Ill"], "values": "x"}}
STACK["outcome"] = {"column": "group", "case": "Ill", "control": "Well"}
SIDE_BY_SIDE = "Well,Ill\n" + "".join(f"{well},{ill}\n" for well, ill in zip(WELL, ILL, strict=True))
PEOPLE = "".join(f"{n % 2},{n + 1}\n" for n in range(8))


def values(ingested):
    return ingested.cohorts["x"].sample.values.tolist()


def labelled(first_column, name="No"):
    return "".join(f"{cell},{line}\n" for cell, line in zip([name, *first_column], SIDE_BY_SIDE.split(), strict=True))


@pytest.mark.parametrize("first_column", [range(1, 7), "ABCDEF", [""] * 6], ids=["numbers", "names", "empty"])
@pytest.mark.parametrize(
    "foot",
    [
        "Median,3.5,8.5\nSD,2.2,2.4\nn,6,6\n",
        "TOTAL:,22,51\n",
        "\nMean ± SD,3.7 ± 2.2,8.5 ± 2.4\nMin,1,5\n",
        "Trung bình,3.7,8.5\nĐộ lệch chuẩn,2.2,2.4\n",
        "Tổng,22,51\n",
        ",22,51\n",
    ],
)
def test_summaries_are_not_people(tmp_path, first_column, foot):
    found = read(tmp_path, labelled(first_column) + foot, **STACK)
    assert (values(found), found.notices) == (WELL + ILL, ())
    assert "skipping the totals or summaries in row" in found.flow.how


def test_a_mean_below_each_group(tmp_path):
    found = read(tmp_path, "No,d,x\n1,0,1\n2,0,4\nMean,0,2.5\n3,1,5\n4,1,7\nMean,1,6\n")
    assert values(found) == [1, 4, 5, 7]
    assert found.flow.how.endswith("rows 4, 7")


@pytest.mark.parametrize(("foot", "rows"), [("22,9\n", "8"), ("3.67,8.5\n2.2,2.4\n", "9"), ("6,6\n3.67,8.5\n", "8")])
def test_a_row_that_may_be_a_summary_is_a_doubt(tmp_path, foot, rows):
    with pytest.raises(UserError, match=rf"counted as people \(rows {rows}\).*add summary_row"):
        read(tmp_path, SIDE_BY_SIDE + foot, **STACK)
    assert len(values(read(tmp_path, SIDE_BY_SIDE + foot, confirmed=["summary_row"], **STACK))) == 14


@pytest.mark.parametrize(
    "cells",
    [
        ["PR", "CR", "PR", "PD", "CR", "SD"],
        ["y", "n", "y", "y", "n", "n"],
        ["total", "partial", "subtotal", "partial", "total", "total"],
        ["Ann", "Bo", "Cy", "Di", "Ed", "Max"],
        ["", "TB", "", "", "", "TB"],
        ["nhẹ", "trung bình", "nặng", "nhẹ", "nặng", "trung bình"],
    ],
)
def test_a_category_that_reads_like_a_summary_is_a_person(tmp_path, cells):
    found = read(tmp_path, labelled(cells, "kind"), **STACK)
    assert (values(found), found.notices) == (WELL + ILL, ())


def test_ordinary_tables_lose_no_row(tmp_path):
    rng = np.random.default_rng(25)
    for _ in range(60):
        size = rng.integers(8, 40)
        frame = pd.DataFrame({"x": rng.lognormal(2, 1, size).round(rng.integers(3)), "d": rng.integers(2, size=size)})
        frame.to_csv(tmp_path / "s.csv", index=False)
        table = read_table(tmp_path / "s.csv")
        assert (table.length, table.notices) == (size, ())


@pytest.mark.parametrize(
    "units", [",mg/L", ",-", "0/1,(ng/mL)", "yes/no,%", ",10^9/L", ",mL/min/1.73 m2", "Đơn vị,µmol/l"]
)
def test_a_row_of_units_is_not_a_person(tmp_path, units):
    found = read(tmp_path, f"d,x\n{units}\n{PEOPLE}")
    assert (values(found), found.flow.rows_read) == (list(range(1, 9)), 8)
    assert found.flow.how.endswith("skipping the units in row 2")


@pytest.mark.parametrize("first", [",N/A,", "1,(5),", ",n/d,", ",,mg/L", "1,NA,note"])
def test_a_first_person_with_odd_cells_is_kept(tmp_path, first):
    (tmp_path / "s.csv").write_text(f"d,x,\n{first}\n{PEOPLE}")
    assert read_table(tmp_path / "s.csv").length == 9


@pytest.mark.parametrize(
    ("header", "name", "names"),
    [
        ("d,Troponin,\n,0 h,3 h", "Troponin 3 h", ["d", "Troponin 0 h", "Troponin 3 h"]),
        ("d,Troponin,\n,0,3", "Troponin 3", ["d", "Troponin 0", "Troponin 3"]),
        (",Troponin,\nd,0 h,3 h", "3 h", ["d", "Troponin 0 h", "Troponin 3 h"]),
        ("Clinic,Laboratory,\nd,CRP,PCT", "Laboratory PCT", ["d", "CRP", "PCT"]),
        ("A title,,\nd,CRP,25(OH)D", "25(OH)D", ["d", "CRP", "25(OH)D"]),
    ],
)
def test_a_header_of_two_rows_saved_as_text(tmp_path, header, name, names):
    found = read(tmp_path, header + "\n" + PEOPLE.replace(",", ",50,"), marker={"column": name})
    assert (values(found), found.flow.rows_read) == (list(range(1, 9)), 8)
    table = read_table(tmp_path / "s.csv")
    assert (table.header, table.place(name), table.length) == (names, 2, 8)


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        ('1,0,a,"\n2,0,b,\n3,1,c,"', "2–4"),
        ('1,0,",a\n2,0,",b', "2–3"),
        ('1,0,","', "2"),
        ('1,0,a,"see below\n2,0,b,\n3,1,c,above"', "2–4"),
    ],
)
def test_ditto_marks_that_swallow_cells_are_a_doubt(tmp_path, rows, lines):
    with pytest.raises(UserError, match=rf"lines {lines}\).*ditto.*add rows_inside_cell"):
        read(tmp_path, f"x,d,site,note\n{rows}\n5,0,,\n6,0,,\n7,1,,\n8,1,,\n")


def test_a_note_of_several_lines_is_no_doubt(tmp_path):
    assert not read(tmp_path, 'x,d,note\n1,0,"fever, cough, rash\nwell, now"\n2,0,\n3,1,\n4,1,\n').notices


def test_check_prints_vietnamese_whatever_the_code_page(tmp_path):
    files = {"s.csv": f"d,Nồng độ\n,mg/L\n{PEOPLE}"}
    entry = dataset(marker={"column": "Nồng độ", "models": []})
    process = Study(tmp_path, files, {"PYTHONIOENCODING": "cp1252"}, datasets={"s": entry}).start("check")
    said = process.communicate()[0]
    assert process.returncode == 0
    assert "Nồng độ" in said and "skipping the units in row 2" in said


@pytest.mark.parametrize("file", ["s.csv", "s.xlsx"])
@pytest.mark.parametrize("above", [0, 150])
def test_header_row_passes_over_an_earlier_table_with_the_same_names(tmp_path, file, above):
    rows = [["d", "x"], *[[1, 99]] * (above + 1), ["d", "x"], *([n % 2, n + 1] for n in range(8))]
    save = pd.DataFrame(rows).to_csv if file == "s.csv" else pd.DataFrame(rows).to_excel
    save(tmp_path / file, header=False, index=False)
    found = read(tmp_path, file=file, header_row=above + 3)
    assert sorted(values(found)) == list(range(1, 9)) and f"header in row {above + 3}" in found.flow.how
    with pytest.raises(UserError, match="Row 400 is empty"):
        read(tmp_path, file=file, header_row=400)
