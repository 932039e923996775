"""`binormal verify`, on supplements that are sound, altered, or malformed."""

import csv
import io
import re
import zipfile

import pytest
import xlsxwriter
from studies import FORMAT_1, OF_0_2_0, Study, config_of, dataset, one

import binormal
from binormal.analysis.flow import dataset_rows
from binormal.errors import Problem
from binormal.ingest.dataset import ingest
from binormal.supplement.agreement import Agreement
from binormal.supplement.archive import write_zip
from binormal.supplement.corrections import as_released, corrections
from binormal.supplement.pilot import open_pilot
from binormal.supplement.reading import open_supplement

ESTIMATES = "results/tables/estimates.csv"


@pytest.fixture
def reader(tmp_path):
    return Study(tmp_path)


def contents(path=FORMAT_1):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def list_none(table):
    return []


def repacked(reader, files, rehash=False):
    path = reader.folder / "edited.zip"
    if rehash:
        write_zip(path, {name: content for name, content in files.items() if name != "SHA256SUMS"})
        return path
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_format_1_verifies_and_reruns(reader, toolchain):
    process = reader.start("verify", FORMAT_1, "--rerun")
    said = process.communicate()[0]
    assert process.returncode == 3 and re.search("CORRECTED: glucose.*too few bins", said), said
    assert "supplement format 1" in said and "agree with the rerun" in said
    assert list(reader.folder.iterdir()) == []


def test_a_supplement_of_0_2_0_opens_and_its_rerun_names_the_corrections(reader, toolchain):
    assert len(binormal.load(OF_0_2_0).tables["accuracy"]) == 5
    with open_pilot(OF_0_2_0, "x", "plain") as pilot:
        assert pilot.auc().sizes == (30, 30)
    process = reader.start("verify", OF_0_2_0, "--rerun")
    said = process.communicate()[0]
    assert process.returncode == 3, said
    assert re.search("CORRECTED: subgroups / x.*overall prevalence", said)
    assert re.search("CORRECTED: computed / rise.*without rounding", said)


def test_a_correction_covers_only_its_own_release_and_rows():
    def explained(release, table, column, **row):
        with open_supplement(OF_0_2_0) as old:
            found = corrections(release, old.config(), old.rows, old.rows, {})
            return any(one.explains(table, {"marker": "x"} | row, column, False) for one in found)

    assert explained("0.2.0", "accuracy", "ppv", dataset="subgroups", stratum="sex=f")
    assert explained("0.2.0", "accuracy", "auc", dataset="subgroups", stratum="")
    assert not explained("0.2.0", "accuracy", "sensitivity", dataset="subgroups", stratum="sex=f")
    assert not explained("0.2.0", "accuracy", "ppv", dataset="subgroups", stratum="")
    assert not explained("0.2.0", "accuracy", "auc", dataset="plain", stratum="", model="rank", auc_median="0.8")
    assert not explained(binormal.__version__, "accuracy", "ppv", dataset="subgroups", stratum="sex=f")


@pytest.mark.parametrize(
    ("row", "keys", "fault"),
    [
        (["", "mg/L", "", ""], {}, "row of totals, means or units"),
        (["Total", 210, 10, ""], {}, "row of totals, means or units"),
        ([], {"markers": {"x": {"column": "share", "models": []}}}, "shows 30% as 0.3"),
        ([], {"centre": "site", "prevalence": 0.1}, "overall prevalence"),
        ([], {}, None),
    ],
)
def test_a_correction_is_found_from_what_the_rerun_read(tmp_path, row, keys, fault):
    people = [[f"P{n}", n, n % 2, f"C{n // 2 % 5}", n / 40] for n in range(1, 21)]
    rows = [*people, row] if row[:1] != [""] else [row, *people]
    with xlsxwriter.Workbook(tmp_path / "s.xlsx") as book:
        sheet = book.add_worksheet()
        for place, cells in enumerate([["who", "x", "d", "site", "share"], *rows]):
            sheet.write_row(place, 0, cells[:4])
            sheet.write_row(place, 4, cells[4:], book.add_format({"num_format": "0%"}))
    config = config_of(dataset("s.xlsx", **keys))
    read = dataset_rows("s", config.datasets["s"], ingest(config.datasets["s"], tmp_path))
    found = corrections("0.2.0", config, list_none, read.find, {"s": read.find("reading")[0]["how"]})
    of_any_data = {one.correction for one in corrections("0.2.0", config_of(dataset()), list_none, list_none, {})}
    faults = [Problem(f"fault_{one.correction.fault}") for one in found if one.correction not in of_any_data]
    assert [fault in one for one in faults] == ([True] if fault else [])


def test_only_an_older_release_is_given_its_own_choices_and_spared_the_doubts():
    config = config_of(dataset())
    first, second, own = (as_released(config, one).datasets["s"] for one in ("0.1.0", "0.2.0", binormal.__version__))
    assert [one.cutoffs_from for one in (first, second, own)] == ["model", "model", "sample"]
    assert "hidden_rows" in second.confirmed and not own.confirmed


def test_each_changed_missing_and_added_file_is_named(reader):
    files = contents() | {"notes.txt": b"", ESTIMATES: b"dataset"}
    del files["README.md"]
    said = reader.fails("verify", repacked(reader, files)).splitlines()
    assert said == [f"Error: changed: {ESTIMATES}", "Error: missing: README.md", "Error: added: notes.txt"]


def test_an_altered_estimate_with_redone_hashes_fails_only_the_rerun(reader, toolchain):
    files = contents()
    row = one(list(csv.DictReader(io.StringIO(files[ESTIMATES].decode()))), model="bootstrap", quantity="auc")
    flattering = str(float(row["estimate"]) + 0.015)
    files[ESTIMATES] = files[ESTIMATES].replace(row["estimate"].encode(), flattering.encode())
    files["source/Snakefile"] = files["source/src/binormal/cli.py"] = b"raise SystemExit('this ran')"
    path = repacked(reader, files, rehash=True)
    reader.passes("verify", path)
    said = reader.fails("verify", path, "--rerun")
    assert f"bootstrap / auc: estimate is {flattering}" in said and "1 numbers differ" in said


@pytest.mark.thorough
def test_withheld_data_are_found_by_hash_and_other_draws_differ_only_where_altered(panel, reader):
    """Another seed stands in for another machine, whose draws and cut-offs differ."""
    files = contents(panel.results / "supplement.zip")
    files["config.yaml"] = files["config.yaml"].replace(b"seed: 123", b"seed: 124")
    table = "results/tables/cutoffs.csv"
    where = {"model": "log", "stratum": "", "rule": "youden", "quantity": "sensitivity"}
    true = one(panel.table("cutoffs"), **where)["estimate"]
    files[table] = files[table].replace(true.encode(), str(float(true) + 0.02).encode())  # well inside its interval
    path, data = repacked(reader, files, rehash=True), (panel.folder / "s.csv").read_bytes()
    assert "--data DIR" in reader.fails("verify", path, "--rerun")
    (reader.folder / "theirs").write_bytes(data.replace(b"MRN", b"mrn"))
    assert "SHA-256" in reader.fails("verify", path, "--rerun", "--data", ".")
    (reader.folder / "theirs").write_bytes(data)
    said = reader.fails("verify", path, "--rerun", "--data", ".", "--language", "en")
    assert "log / youden / sensitivity: estimate is" in said and "Error: 1 numbers differ" in said


@pytest.mark.parametrize(
    ("table", "where", "column", "change"),
    [
        ("estimates", {"model": "empirical", "quantity": "auc"}, "estimate", 1e-4),
        ("estimates", {"model": "empirical", "quantity": "n_case"}, "estimate", 1),
        ("estimates", {"model": "rank", "quantity": "auc"}, "lower", 0.05),
        ("cutoffs", {"model": "rank", "quantity": "specificity"}, "estimate", 0.04),
        ("cutoffs", {"model": "rank", "quantity": "specificity"}, "cutoff", 2),
        ("cutoffs", {"model": "empirical", "quantity": "sensitivity"}, "lower", 1e-4),
        ("roc", {"model": "empirical", "fpf": "0.5"}, "lower", 0.1),
        ("roc", {"model": "bootstrap", "fpf": "0.1"}, "estimate", 0.1),
    ],
)
def test_one_altered_number_is_one_difference(table, where, column, change):
    files = contents()

    def rows(name, altered=False):
        found = list(csv.DictReader(io.StringIO(files.get(f"results/tables/{name}.csv", b"").decode())))
        if altered and name == table:
            one(found, **where)[column] = str(float(one(found, **where)[column]) + change)
        return found

    agreement = Agreement(0.95, is_older=True)
    agreement.compare(lambda name: rows(name, altered=True), rows)
    assert len(agreement.differences) == 1 and f"{column} is" in agreement.differences[0].text


@pytest.mark.parametrize(
    ("name", "edit", "words"),
    [
        ("../outside.txt", lambda _: b"", "leads outside"),
        ("zeros", lambda _: bytes(500_000_000), "too large"),
        ("config.yaml", lambda text: text.replace(b"data/", b"../data/"), "names a file outside"),
        ("manifest.json", lambda text: text.replace(b'"format": 1', b'"format": 99'), "newer binormal"),
    ],
)
def test_a_malformed_supplement_is_refused_before_anything_runs(reader, name, edit, words):
    files = contents()
    assert words in reader.fails("verify", repacked(reader, files | {name: edit(files.get(name))}, True), "--rerun")


def test_a_download_that_broke_off(reader):
    (reader.folder / "half.zip").write_bytes(FORMAT_1.read_bytes()[:50_000])
    assert "fresh copy" in reader.fails("verify", "half.zip")
