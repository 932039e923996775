"""What a manuscript concludes from its numbers. Each study is made so that the right sentence is known beforehand."""

import re

import numpy as np
import pytest
from documents import source
from pytest import approx
from scipy.special import expit
from studies import config_of, dataset, results_of

from binormal.report.page import study_language
from binormal.report.prose import Prose
from binormal.report.topics.comparisons import outcome_of

AREA = {"models": [], "partial_auc": [{"fpf": [0, 0.3]}]}


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    """The cases are older and more often smoke. `noise` means nothing, and `low` is a risk that is far too low."""
    folder, rng, lines = tmp_path_factory.mktemp("study"), np.random.default_rng(0), ["x,y,low,age,smoking,noise,d"]
    for number in range(400):
        d = number % 2
        x, y, smokes = rng.normal(1.5 * d), rng.normal(0.8 * d), rng.random() < 0.2 + 0.4 * d
        cells = [x, y, expit(1.5 * x - 1.125 - 1.5), rng.normal(50 + 8 * d, 10)]
        lines.append(
            ",".join([*(f"{cell:.4f}" for cell in cells), ["no", "yes"][smokes], str(number // 2 % 20), str(d)])
        )
    markers = {"x": AREA | {"label": "Liver score"}, "y": AREA, "low": {"models": [], "risk": True}}
    keys = {"describe": ["age", "smoking", "noise"], "associations": {"predictors": ["age", "noise"]}}
    keys |= {
        "compare": [["x", "y"]],
        "prevalence": "sample",
        "variations": {"Quiet": {"markers": {"y": {"cutoffs": [{"value": 1}]}}}},
    }
    results = results_of(folder, "\n".join(lines), report={"title": "A liver score"}, markers=markers, **keys)
    return source(results, folder, "manuscript")


def test_it_says_which_way_the_groups_differed(text):
    assert "In cases, age was higher and smoking was more common (p < 0.05)." in text


def test_it_names_the_predictors_that_adjustment_left_unclear(text):
    assert "After adjustment, noise was not clearly associated with the outcome." in text


def test_risks_that_are_too_low_are_called_so_and_the_decision_curve_is_reported(text):
    assert "The risks from low were too low on average." in text
    assert re.search(r"Using low had a higher net benefit .* from \d+% to \d+%", text)


def test_a_partial_area_has_one_scale_in_the_text_and_the_table(text):
    areas = re.findall(r"standardised partial area was (0\.\d+)", text)
    first, second, gap = re.search(r"Partial area[^|]*\| 400 \| (\S+) \| (\S+) \| (\S+) ", text).groups()
    assert [first, second] == areas and float(gap) == approx(float(first) - float(second), abs=0.0011)


def test_a_variation_has_no_row_for_a_marker_that_it_leaves_alone(text):
    assert text.count("| Quiet |") == 1 and "no row for an analysis that does not affect it" in text


def test_the_abstract_names_every_marker_within_a_journals_limit(text):
    abstract = text.partition("# Abstract")[2].partition("\n# ")[0]
    assert "the liver score" in abstract.lower() and " y at " in abstract and len(abstract.split()) < 250


@pytest.mark.parametrize(
    ("label", "fitted"),
    [
        ("Age", "Age rose with age (age), unlike “Age”."),
        ("Cox model", "The Cox model rose with the Cox model (Cox model), unlike “Cox model”."),
        ("Our panel", "Our panel rose with our panel (our panel), unlike “Our panel”."),
        ("Child-Pugh", "Child-Pugh rose with Child-Pugh (Child-Pugh), unlike “Child-Pugh”."),
        ("Wells", "Wells rose with Wells (Wells), unlike “Wells”."),
        ("miR-21", "miR-21 rose with miR-21 (miR-21), unlike “miR-21”."),
    ],
)
def test_a_label_is_fitted_into_a_sentence_and_a_proper_name_keeps_its_capital(label, fitted):
    config = config_of(dataset(marker={"label": label}))
    prose = Prose(study_language(config), config)
    assert prose(f"{label} rose with {label} ({label}), unlike “{label}”.") == fitted == prose(fitted)


def test_a_bootstraps_limit_that_prints_as_zero_claims_nothing():
    assert [outcome_of({"lower": lower}, 0.95) for lower in (0.00005, 0.001)] == ["close", "beat"]
    assert outcome_of({"lower": 0.00005, "p_value": 0.049}, 0.95) == "beat"


def test_a_bare_difference_between_subgroups_never_follows_one_that_points_the_other_way(tmp_path):
    """`a` and `c` are better in subgroup 0, and `b`, which ranks between them, in subgroup 1."""
    rng, shifts, lines = np.random.default_rng(0), [(3, 1.6), (0.8, 2), (1.2, 0.1)], ["a,b,c,d,g"]
    for number in range(400):
        d, g = number % 2, number // 2 % 2
        lines.append(",".join([*(f"{rng.normal(d * shift[g]):.3f}" for shift in shifts), str(d), str(g)]))
    results = results_of(tmp_path, "\n".join(lines), markers={key: {"models": []} for key in "abc"}, by="g")
    text = source(results, tmp_path, "manuscript")
    assert "that difference was" not in text and text.count("”, a difference of") == 3
