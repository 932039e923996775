"""What the manuscript and the report say, from studies that need neither Stan nor Quarto."""

import html
import re

import numpy as np
import openpyxl
import pytest
from documents import planned, source, texts
from pytest import approx
from scipy.stats import beta
from studies import results_of

from binormal.analysis.display import add_auc_density
from binormal.analysis.rows import marker_rows
from binormal.report.language import Language
from binormal.report.main_table import main_table
from binormal.report.markdown import Across
from binormal.report.notebook import main_table_html
from binormal.report.page import study_language
from binormal.report.table_files import write_workbook
from binormal.report.terminal import closing_text
from binormal.resources import REPORTS
from binormal.wording import translations

NAMES = {"en": {"case": "died", "control": "survived"}, "vi": {"case": "Nhóm tử vong", "control": "sống"}}


def cohort(folder, language="en"):
    """Among the 96 adults, `good` is at least 30 in exactly 39 of the 48 who died, and in 6 of the 48 who survived."""
    rng, lines = np.random.default_rng(0), ["good,weak,d,age,meno"]
    for number in range(100):
        d, rank = number % 2, number // 2
        weak = "" if d and rank < 12 else f"{rng.normal(0.4 * d):.2f}"
        lines.append(f"{rank + 21 if d else rank - 12},{weak},{d},{15 if number > 95 else 30 + rank},{rank % 2}")
    markers = {
        "weak": {"models": []},
        "good": {"models": [], "unit": "U/L", "cutoffs": [{"value": 30}, {"specificity": 0.9}]},
    }
    return results_of(
        folder,
        "\n".join(lines),
        report={"language": language, "primer": True},
        outcome={"column": "d", "case": 1, "control": 0, "names": NAMES[language]},
        markers=markers,
        where={"Adults": "age >= 18"},
        derive={"old": "age * 2 > 100"},
        describe=["age", "meno", "old"],
        columns={"meno": {"label": "Menopause", "values": {"0": "Before", "1": "After"}}},
        by="meno",
        prevalence=0.2,
        compare="all",
    )


def screen(folder):
    rng, shifts = (
        np.random.default_rng(0),
        {"m1": 1.0, "m2": 2.0, "down": -1.5} | dict.fromkeys("abcdefghijklmnopqr", 0.5),
    )
    lines = [",".join([*(f"{rng.normal(s * (n % 2)):.2f}" for s in shifts.values()), str(n % 2)]) for n in range(80)]
    header = ",".join([*(f"x_{name}" for name in shifts), "d"])
    return results_of(folder, "\n".join([header, *lines]), markers={f"x_{name}": {"models": []} for name in shifts})


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return cohort(tmp_path_factory.mktemp("cohort"))


def test_the_manuscript_has_a_papers_exhibits_and_the_counts_own_numbers(results, tmp_path):
    text = source(results, tmp_path, "manuscript")
    exhibits = [
        "fig-flow-d1",
        "tbl-baseline-d1",
        "tbl-accuracy",
        "fig-curves-d1",
        "fig-values-d1",
        "tbl-comparisons-d1",
        "tbl-differences-d1",
    ]
    assert re.findall(r"\{#((?:tbl|fig)-[\w-]+)", text) == exhibits
    # Wilson's limits for 39/48, by hand. An exact half rounds up.
    assert "At the fixed cut-off of ≥ 30 U/L, good had a sensitivity of 81.3% (39/48; 95% CI 68.1% to 89.8%)" in text
    assert "81.3 (39/48)<br>[68.1–89.8] | 87.5 (42/48)" in text
    for words in ("Adults (age ≥ 18)", "old as age × 2 > 100", "assumed prevalence of 20%", "Of 100 people", "Welch"):
        assert words in text
    assert text.count("unevenly spread") == 1 and "weak (12, all in the group that died)" in text
    target = results.markers[1].row("accuracy", rule="specificity=0.9")["at_target"]
    assert f"At 90% specificity, good had an estimated sensitivity of {100 * target:.1f}% (95% CI" in text


def test_a_difference_stands_with_its_own_terms_and_the_better_marker_first(results, tmp_path):
    text = source(results, tmp_path, "manuscript")
    found = re.search(
        r"good did better than weak: their observed AUCs were (\S+) and (\S+), a difference of (\S+) ", text
    )
    first, second, difference = map(float, found.groups())
    assert first - second == approx(difference, abs=0.0011) and difference > 0
    assert "only the 84 people with both results, since 12 with a result for good had none for weak" in text
    levels = re.findall(r"was (0\.\d+) \(.*?subgroup .*? and (0\.\d+) \(.*?a difference of (\S+) ", text)
    assert levels and all(float(a) - float(b) == approx(float(gap), abs=0.0011) for a, b, gap in levels)
    assert len(levels) + text.count("that difference was") == 2


def test_the_methods_name_each_summary_and_test_that_the_results_use(results, tmp_path):
    methods, _, findings = source(results, tmp_path, "manuscript").partition("# Results\n")
    assert "median (IQR)" in findings and "Markers' values are given as medians" in methods
    assert re.search(r"subgroup [^;]*a difference of [^)]*; p [<=>] ", findings) and "DeLong's unpaired test" in methods
    assert "Corrected for the optimism" in findings and "repeated the selection in bootstrap resamples" in methods


@pytest.mark.parametrize(("p", "text"), [(0.0, "p < 0.001"), (0.0123, "p = 0.012"), (1.0, "p > 0.999")])
def test_a_p_value_in_a_sentence_has_the_digits_of_its_table(p, text):
    assert Language("en", 0.95).p_value(p) == text.replace(" ", "\xa0")


def test_every_subgroup_has_every_cutoff(results):
    rows = main_table(study_language(results.config), results, footnotes=True).rows
    blocks = [row.text for row in rows if isinstance(row, Across)]
    assert blocks == ["All participants", "Menopause: Before", "Menopause: After"] and len(rows) == 3 * (1 + 3)


@pytest.mark.parametrize(
    ("language", "wanted", "unwanted"),
    [
        ("en", "people who died", r"\b[Cc]ases?\b|\b[Cc]ontrols?\b|disease|meno=|\btrue\b(?! value)"),
        ("vi", "người thuộc nhóm tử vong", r"có bệnh|không bệnh|nhóm Nhóm|meno=|\b0\.\d{3}\b"),
    ],
)
def test_the_authors_words_replace_ours_everywhere(tmp_path, language, wanted, unwanted):
    results = cohort(tmp_path, language)
    figures = [text for one in planned(results) for text in texts(one.draw())]
    documents = [source(results, tmp_path, name) for name in ("manuscript", "report")]
    assert wanted in documents[1] and wanted in closing_text(results)
    for text in (*documents, *figures, closing_text(results), main_table_html(results)):
        assert not re.findall(unwanted, text)


def test_the_flow_diagram_adds_up_and_fits_its_page(results, tmp_path):
    (flow,) = (one for one in planned(results) if one.name == "flow")
    for figure in (flow.draw(), flow.draw(narrow=True)):
        said = texts(figure)
        wanted = ["n = 100", "Excluded (n = 4)", "Did not meet “Adults”: 4", "n = 96", "Died: 48"]
        assert {*wanted, "Tested: 84; no result: 12", "39", "9", "6", "42"} <= set(said)
        boxes = [text.get_window_extent() for text in figure.axes[0].texts]
        assert all(figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max) for box in boxes)
        assert not any(box.padded(-1).count_overlaps(boxes) > 1 for box in boxes)


def test_the_figure_of_values_draws_each_person(results):
    (values,) = (one for one in planned(results) if one.name == "values")
    died, survived = (line.get_ydata() for line in values.draw().axes[1].lines if line.get_marker() == "o")
    assert sorted(survived) == list(range(-12, 36)) and sorted(died) == list(range(21, 69))


def test_a_screen_gives_each_marker_its_row_and_says_what_was_picked(tmp_path):
    results = screen(tmp_path)
    rows = main_table(study_language(results.config), results).rows
    markers = [row for row in rows if not isinstance(row, Across)]
    assert len(markers) == 21 and markers[0][0] == "x_m2" and all("≥" in row[2] for row in markers)
    heading, down, remark = rows[-3:]
    assert "against the assumed direction" in heading.text and "reversed: 0.8" in down[1] and "lower" in remark.text
    text = source(results, tmp_path, "report")
    assert "We examined 21 markers; the 5 in the text and figures were picked afterwards" in text
    assert re.search(r"\| x_down \| The observed AUC is 0\.1", text)


def test_held_out_people_are_told_apart(tmp_path):
    rows = "x,d,site\n" + "".join(f"{n % 17 + 5 * (n % 2)},{n % 2},{n // 40}\n" for n in range(60))
    results = results_of(tmp_path, rows, marker={"models": []}, validation="site == 1")
    text = source(results, tmp_path, "manuscript")
    assert "We studied 20 cases and 20 controls. They formed the development set, and a further 20" in text
    assert "**Development set**" in text and "**Validation set**" in text and "set=" not in text


def test_the_workbook_the_notebook_and_the_terminal_show_the_main_table(tmp_path):
    label = "=1+<b>x</b>"
    rows = "x,d\n" + "".join(f"{n // 2 + 3 * (n % 2)},{n % 2}\n" for n in range(32))
    results = results_of(tmp_path, rows, marker={"models": [], "label": label, "cutoffs": [{"value": 6}]})
    write_workbook(tmp_path / "tables.xlsx", results)
    sheet = openpyxl.load_workbook(tmp_path / "tables.xlsx").worksheets[0]
    assert (sheet.title, sheet["A3"].value, sheet["A3"].data_type) == ("Main table", label, "s")
    page = main_table_html(results)
    assert html.escape(label) in page and label not in page
    assert all("81.3 (13/16)" in text for text in (sheet["D3"].value, page, closing_text(results)))


def test_the_density_of_the_auc_falls_to_nothing_or_ends_at_one():
    for shape in ((40, 10), (30, 1)):
        rows = marker_rows("s", "x")
        add_auc_density(rows, beta.ppf((np.arange(10_000) + 0.5) / 10_000, *shape), None)
        (curve,) = rows.tables["auc_density"]
        auc, density = np.array(curve["auc"]), np.array(curve["density"])
        assert np.trapezoid(density, auc) == approx(1, abs=0.01) and density[0] < 0.001 * density.max()
        assert auc[-1] == 1 or density[-1] < 0.001 * density.max()
        assert density == approx(beta.pdf(auc, *shape), abs=0.15 * density.max())


def test_every_caution_is_a_warning_and_every_reference_has_a_doi():
    words = translations("en")
    assert set(words["caution"]) - set(words["warning"]) == {"reversed"}
    entries = (REPORTS / "references.bib").read_text("utf-8").split("@article")[1:]
    assert len(entries) > 20 and all(re.search(r"doi = \{10\.\d+/", entry) for entry in entries)
