"""A study over the weeks: new data, a new name, a copy, and the bin. Nothing is lost by any of them."""

from urllib.parse import urlencode

import pytest
from serving import serving
from studies import CASES, CONTROLS, csv_text, dataset

from binormal.config.load import load_config
from binormal.resources import ROOT

DATA = csv_text(CONTROLS, CASES)
FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def app(tmp_path):
    with serving(tmp_path / "studies") as app:
        app.study({"datasets": {"s": dataset(confirmed=["hidden_rows"])}}, DATA)
        yield app


def manage(app, action, name="", study="s"):
    return app.ask("en/manage", "POST", urlencode({"study": study, "action": action, "name": name}), Content_Type=FORM)


def saved(app):
    app.edit("save")
    return load_config(app.root / "s" / "config.yaml").datasets["s"]


def test_new_data_keep_the_choices_and_the_old_file_but_not_what_was_confirmed(app):
    before, lines = saved(app), DATA.splitlines()
    corrected = "\n".join([f"{lines[0]},age", *(f"{line},50" for line in lines[2:])])
    said = app.ask("en/data?study=s&_file=s.csv", "POST", corrected).text
    assert f"s.csv, had {len(lines) - 1} rows. New columns: age." in said and f"{len(lines) - 2} rows" in said
    assert saved(app) == before.model_copy(update={"file": "s-2.csv", "confirmed": []})
    app.edit("undo")
    assert saved(app) == before and (app.root / "s" / "s.csv").read_text("utf-8") == DATA

    assert "bad.xlsx" in app.ask("en/data?study=s&_file=bad.xlsx", "POST", "no workbook").text
    assert saved(app) == before and not (app.root / "s" / "bad.xlsx").exists()


def test_a_study_is_copied_renamed_and_put_away(app):
    (app.root / "s" / "results").mkdir()
    manage(app, "copy", "s")
    assert {path.name for path in (app.root / "s-2").iterdir()} == {"config.yaml", "s.csv"}
    assert "already" in manage(app, "rename", "s-2").text
    manage(app, "rename", "../Số liệu/1")
    manage(app, "delete", study="s-2")
    assert {path.name for path in app.root.iterdir()} == {"Số liệu-1", ".deleted"}
    assert (app.root / ".deleted" / "s-2" / "s.csv").read_text("utf-8") == DATA
    listed = app.ask("en/").text
    assert "Số liệu-1 changed 2" in listed and "s-2" not in listed


def test_only_a_study_of_its_own_inside_the_folder_is_moved(app):
    app.study("{}", DATA, "s/inner")
    (app.root / "config.yaml").write_text("{}")
    (app.root.parent / "config.yaml").write_text("{}")
    assert [manage(app, "delete", study=name).status for name in ("s", ".", "..")] == [422] * 3
    assert not (app.root / ".deleted").exists()


@pytest.mark.parametrize("language", ["en", "vi"])
def test_supplements_of_earlier_releases_are_checked_and_compared(app, language):
    old, new = ((ROOT / "tests/fixtures" / f"supplement-{name}.zip").read_bytes() for name in ("format-1", "0.2.0"))
    for name, content in {"old.zip": old, "new.zip": new, "cut.zip": new[:-100], "../out.zip": new}.items():
        (app.root / name).write_bytes(content)

    def page(**names):
        return app.ask(f"{language}/supplement?{urlencode(names)}")

    intact = {"en": "match their hashes", "vi": "khớp với mã băm"}[language]
    assert [intact in page(new=name).text for name in ("new.zip", "cut.zip", "../out.zip")] == [True, False, False]
    compared = page(old="old.zip", new="new.zip").body.decode()
    for row in (("binormal", "0.1.0", "0.2.0"), ("sampler.draws", "400", "500")):
        assert "</td><td>".join(row) in compared
    assert page(old="old.zip", new="new.zip", download="docx").body.startswith(b"PK")


def test_a_cutoff_for_each_group_and_a_partial_area_are_set_by_their_controls(app):
    marker = ("datasets", "s", "markers", "x")
    app.edit("add_entry", "datasets", "s", "derive", name="odd", value="round(x / 2) * 2 == x")
    app.edit("add_group_cutoff", *marker, "cutoffs", name="odd")
    page = app.page("options").text
    assert "odd = 0 odd = 1" in page
    for label, value in {"1": "110,5", "0": "120"}.items():
        app.edit("number", *marker, "cutoffs", 0, "value", label, value=value)
    app.edit("add_partial_area", *marker, "partial_auc", value="10%")
    found = saved(app).markers["x"]
    assert {group: found.fixed_cutoff(rule) for group, rule in found.group_rules[0].of_groups.items()} == {
        "1": 110.5,
        "0": 120,
    }
    assert found.partial_auc[0].fpf == (0, 0.1)


def test_the_header_row_and_a_columns_words_have_controls(app):
    (app.root / "s" / "s.csv").write_text(f"x,d\n1,1\n{DATA}ND,0\n", "utf-8")
    assert "header in row 3" in app.edit("set", "datasets", "s", "header_row", value="3", step="data").text
    page = app.edit("meanings", "datasets", "s", "markers", "x", "words", value="ND = <=50; high=200")
    assert saved(app).markers["x"].words == {"ND": "<=50", "high": "200"} and b"ND = &lt;=50; high = 200" in page.body
