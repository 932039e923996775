"""One whole run with panels: what a reader computes from the documents is what the product computed."""

import html
import re
import zipfile

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from pipelines import pack_numbers
from scipy.special import expit
from studies import OUTCOME, Study, one

HELD = "set=validation"
MARKUP = "<b>x</b> *a* $"
PREDICTORS = ["Age", "sex", "log(`CA 125`)", "CA19-9", "Age >= 60"]


def people(n=360):
    rng = np.random.default_rng(3)
    frame = pd.DataFrame({"Age": rng.integers(30, 80, n), "sex": rng.choice(["female", "male", MARKUP], n)})
    frame["CA 125"], frame["CA19-9"] = rng.lognormal(3, 1, n).round(1), rng.normal(20_000, 40, n).round()
    risk = expit(-6 + 0.04 * frame.Age + 0.7 * (frame.sex == "male") + 1.1 * np.log(frame["CA 125"]))
    return frame.assign(d=(rng.random(n) < risk).astype(int), roma=risk.round(3), site=np.tile(list("AAB"), n // 3))


@pytest.fixture(scope="module")
def combined(tmp_path_factory, toolchain):
    panels = {
        "clinical": {"predictors": ["Age", "sex"], "label": MARKUP},
        "full": {"predictors": PREDICTORS, "cutoffs": ["youden", {"value": 0.2}]},
    }
    dataset = {"file": "s.csv", "outcome": OUTCOME, "markers": {"roma": {"risk": True, "models": []}}, "panels": panels}
    dataset |= {"prevalence": 0.2, "validation": 'site == "B"', "compare": "all", "columns": {"Age": {"unit": "years"}}}
    dataset["variations"] = {"Under 70": {"where": "Age < 70"}}
    report = {"formats": ["html", "docx"], "layout": "thesis", "figures": {"dpi": 150, "grey": True}}
    keys = {"report": report, "sampler": {"draws": 1000}, "supplement": {"include_data": True}}
    files = {"s.csv": people().assign(secret="kept out").to_csv(index=False)}
    study = Study(tmp_path_factory.mktemp("combined"), files, datasets={"s": dataset}, draws="none", **keys)
    study.passes("run")
    return study


def manuscript(study, name="manuscript.docx"):
    with zipfile.ZipFile(study.results / name) as file:
        xml = file.read("word/document.xml").decode().replace("</w:p>", "\n")
    return html.unescape(re.sub("<[^>]*>", "", xml)).replace("\xa0", " ")


def risks_by_hand(study, frame):
    """From the words of the manuscript alone."""
    written = re.search(
        r"With full, the risk is 1 / \(1 \+ exp\(−L\)\), where L = (.*?)\. The formula", manuscript(study)
    )
    values = {"age": frame.Age, "log(CA 125)": np.log(frame["CA 125"]), "(CA19-9)": frame["CA19-9"]}
    values |= {"(age ≥ 60)": frame.Age >= 60} | {f"(sex = {level})": frame.sex == level for level in ("female", "male")}
    intercept, *terms = re.split(r" (?=[+−] [\d.e−]+ × )", written[1])
    log_odds = float(intercept.replace("−", "-"))
    for term in terms:
        coefficient, name = term.split(" × ")
        log_odds += float(coefficient.replace("−", "-").replace(" ", "")) * values.pop(name)
    assert not values
    return expit(log_odds)


@pytest.mark.thorough
def test_the_printed_formula_gives_the_products_scores(combined):
    held = people().query("site == 'B'")
    risks, where = risks_by_hand(combined, held), {"marker": "full", "stratum": HELD}
    scores = [float(row["cutoff"]) for row in combined.table("thresholds") if where.items() <= row.items()]
    assert np.sort(risks) == pytest.approx(scores, abs=2e-4)
    counts = one(combined.table("accuracy"), rule="value=0.2", **where)
    assert int(counts["true_positive"]) == (risks[held.d == 1] >= 0.2).sum()


@pytest.mark.thorough
def test_the_manuscript_says_which_auc_is_which(combined):
    text, rows = manuscript(combined), combined.table("estimates")
    validated, apparent = (
        float(one(rows, marker="full", model="logistic", stratum="", quantity=name)["estimate"])
        for name in ("auc", "auc_apparent")
    )
    assert re.search(rf"full had a cross-validated AUC of {validated:.3f} .*?apparent {apparent:.3f}", text)
    assert f"adding log(CA 125), CA19-9 and age ≥ 60 to {MARKUP} improved discrimination" in text
    assert "age in years" in text and "?@" not in text


@pytest.mark.thorough
def test_the_calculator_applies_the_formula(combined, browser):
    browser.goto((combined.results / "report.html").as_uri())
    assert "TRIPOD+AI" in browser.inner_text("main") and "?@" not in browser.inner_text("main")
    box, frame = browser.locator(".calculator").nth(1), people().head(3)
    assert box.locator("output").inner_text() == "Risk: –"
    for (_, person), risk in zip(frame.iterrows(), risks_by_hand(combined, frame), strict=True):
        for label, column in (("Age (years)", "Age"), ("CA 125", "CA 125"), ("CA19-9", "CA19-9")):
            box.get_by_label(label).fill(str(person[column]))
        box.get_by_label("sex").select_option(label=person.sex)
        box.get_by_label("Age ≥ 60").select_option(label="yes" if person.Age >= 60 else "no")
        assert box.locator("output").inner_text() == f"Risk: {risk:.1%}"
    box.get_by_label("CA 125").fill("100000")
    assert "extrapolation: log(CA 125)" in box.inner_text()
    box.get_by_label("CA 125").fill("0")
    assert box.locator("output").inner_text() == "Risk: –" and "cannot be worked out" in box.inner_text()


@pytest.mark.thorough
def test_the_supplement_holds_the_predictors_and_reruns(combined):
    with zipfile.ZipFile(combined.results / "supplement.zip") as archive:
        (name,) = (name for name in archive.namelist() if name.startswith("data/") and name.endswith(".csv"))
        assert set(pd.read_csv(archive.open(name))) == set(people())
        assert not any(name.endswith(".nc") for name in archive.namelist())
        assert "draws were not kept" in archive.read("README.md").decode()
    combined.passes("verify", "results/supplement.zip", "--rerun")


@pytest.mark.thorough
def test_the_submission_has_the_manuscripts_exhibits_under_their_numbers(combined):
    text, folder = manuscript(combined), combined.results / "submission"
    figures, tables = (sorted(set(re.findall(rf"{word} 3\.(\d+)", text)), key=int) for word in ("Figure", "Table"))
    others = {"Tables.docx", "Figure-legends.docx", "STARD-checklist.docx", "TRIPOD-AI-checklist.docx"}
    assert len(figures) > 3
    assert {path.name for path in folder.iterdir()} == others | {f"Figure-3-{number}.tif" for number in figures}
    with Image.open(folder / "Figure-3-1.tif") as image:
        assert (image.mode, round(image.info["dpi"][0])) == ("L", 150)
    captions = re.findall(r"^Table (3\.\d+)\. (.*)$", manuscript(combined, "submission/Tables.docx"), re.MULTILINE)
    assert len(captions) == len(tables)
    assert [number for number, caption in captions if f"Table {number}: {caption}" not in text] == []


@pytest.mark.thorough
def test_a_typed_prevalence_stays_when_the_marker_changes(combined, browser):
    browser.goto((combined.results / "report.html").as_uri())
    browser.locator(".explorer:visible [name=prevalence]").fill("7")
    browser.select_option("[name=marker]", index=1)
    assert browser.locator(".explorer:visible [name=prevalence]").input_value() == "7"


def test_the_list_of_changes_has_what_moved_and_nothing_else(tmp_path, toolchain):
    dataset = {"file": "s.csv", "outcome": OUTCOME, "models": []}
    markers = {"Age": {}, "roma": {"cutoffs": [{"value": 0.2}]}}
    study = Study(tmp_path, {"s.csv": people().to_csv(index=False)}, datasets={"s": dataset | {"markers": markers}})
    pack_numbers(study)
    (study.folder / "sent.zip").write_bytes((study.results / "supplement.zip").read_bytes())
    assert "→" not in study.passes("diff", "sent.zip", "results/supplement.zip")

    study.edit("config.yaml", "0.2", "0.4")
    pack_numbers(study)
    said = study.passes("diff", "sent.zip", "results/supplement.zip", "--output", "results/changes.docx")
    before, after = (f"{(people().query('d == 1').roma >= cutoff).mean():.1%}" for cutoff in (0.2, 0.4))
    assert re.search(rf"Sensitivity: {before} .* → {after} ", said) and "Age" not in said and "auc" not in said.lower()
    assert after in manuscript(study, "changes.docx")
    study.fails("diff", "sent.zip", "results/supplement.zip", "--output", "results/changes.docx")
