"""The manuscript is in the author's words, and has neither code nor a number without its place."""

import re

import numpy as np
import pandas as pd
import pytest
from documents import source
from studies import results_of

from binormal.report.page import study_language
from binormal.report.spelled_out import in_words

RNG, STAGE = np.random.default_rng(0), np.arange(120) % 3
PEOPLE = pd.DataFrame(
    {name: RNG.normal(10 + shift * STAGE).round(2) for name, shift in {"x": 0.3, "y": 1, "z": 2}.items()}
)
CONTENT = PEOPLE.assign(d=(STAGE > 0) * 1, stage=STAGE, meno=np.arange(120) % 2).to_csv(index=False)
KEYS = {
    "models": [],
    "markers": {"x": {"cutoffs": [{"value": {0: 10, 1: 11}, "by": "meno"}]}, "y": {}, "z": {}},
    "columns": {"meno": {"label": "Menopause", "values": {0: "before", 1: "after"}}},
    "compare": "all",
}


def manuscript(folder, report=None, **keys):
    return source(results_of(folder, CONTENT, report, **KEYS | keys), folder, "manuscript")


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("(x - y) / (x * 2)", "(x − y) / (x × 2)"),
        ("x - (y - z)", "x − (y − z)"),
        ("(-x) ^ 2", "(−x)^2"),
        ("(x > 1 or y > 1) and z != 2", "(x > 1 or y > 1) and z ≠ 2"),
        ("x >= ifelse(meno == 1, 140, 70)", "x ≥ (140 where Menopause = “after”, and otherwise 70)"),
    ],
)
def test_a_formula_keeps_its_meaning_in_words(tmp_path, written, printed):
    config = results_of(tmp_path, CONTENT, **KEYS | {"compare": []}).config
    assert in_words(study_language(config), written).replace("\xa0", " ") == printed


def test_the_authors_text_stands_in_the_methods_and_a_prompt_in_place_of_what_is_lacking(tmp_path):
    text = manuscript(tmp_path, {"people": "women", "stard": {"eligibility": "We took all comers"}})
    methods = text.partition("# Methods")[2].partition("# Results")[0]
    assert (
        "We took all comers." in methods and "who was eligible" not in methods and "Author: give the setting" in methods
    )
    assert not re.search(r"\b[Pp]eople\b", text)
    assert len(text.partition("# Abstract")[2].partition("# Methods")[0].split()) < 250


def test_a_prognosis_in_vietnamese_has_no_word_of_diagnosis(tmp_path):
    text = manuscript(tmp_path, {"language": "vi", "aim": "prognosis", "layout": "thesis"}, prevalence="sample")
    assert [word for word in ("chẩn đoán", "hiện mắc", "xét nghiệm") if word in text.lower()] == []
    assert text.count("Nhận xét:") == text.count("{#tbl-")


def test_the_text_leaves_the_other_markers_to_the_table_and_a_pair_keeps_its_order(tmp_path):
    text = manuscript(tmp_path)
    findings = text.partition("# Results\n")[2]
    assert findings.count("had an observed AUC") == findings.count("had a sensitivity of") == 1
    assert "≥ 10 (before) and ≥ 11 (after)" in findings and "none found" not in findings
    assert re.findall(r"\b[xyz] vs [xyz]\b", findings) == ["z vs y", "z vs x", "y vs x"] * 2
    first, second, gap = map(
        float,
        re.search(r"z vs y \| Sensitivity \| \d+ \| (\S+)% \| (\S+)% \| (\S+) ", findings.replace("−", "-")).groups(),
    )
    assert gap == pytest.approx(first - second, abs=0.11) and gap != 0


def test_each_split_of_the_stages_is_named_before_its_aucs(tmp_path):
    text = manuscript(
        tmp_path,
        outcome={"column": "stage", "stages": {"Mild": 0, "Worse": 1, "Worst": 2}},
        markers={"z": {}},
        compare=[],
    )
    leads = re.findall(r"^(.*) z had an observed AUC", text, re.MULTILINE)
    assert leads == ["For Worse or higher against lower stages,", "For Worst against lower stages,"]
