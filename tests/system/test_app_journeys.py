"""The app in Chromium on a small laptop's screen, as a researcher uses it. The journeys share one run."""

import re
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import numpy as np
import openpyxl
import pandas as pd
import psutil
import pytest
from conftest import MARKUP
from playwright.sync_api import expect
from serving import serving
from sklearn.metrics import roc_auc_score

import binormal
from binormal.app.pages import STEPS
from binormal.config.load import load_config, read_yaml
from binormal.resources import ROOT

pytestmark = pytest.mark.xdist_group("app")
expect.set_options(timeout=30_000)

RNG, ILL = np.random.default_rng(3), np.arange(120) % 3 == 0
PEOPLE = pd.DataFrame(
    {
        "Age": RNG.integers(12, 80, 120),
        "Sex": RNG.choice(["f", "m"], 120),
        "Biopsy": np.where(ILL, "cirrhosis", RNG.choice(["normal", MARKUP], 120, p=[0.9, 0.1])),
        "AST": RNG.lognormal(3.5 + 0.6 * ILL, 0.5).round(),
        "Platelets": RNG.normal(240 - 80 * ILL, 55).round(),
        "Days": RNG.integers(10, 2000, 120),
        MARKUP: RNG.normal(size=120).round(2),
    }
)
NO_STORAGE = "'localStorage' property"  # Quarto would remember open tabs there, which the report's sandbox forbids
CONFIG = """datasets:
  s:
    file: s.csv
    outcome: {column: Biopsy, case: cirrhosis, control: normal}
    where: Biopsy in ["cirrhosis", "normal"]
    markers:
      AST: {}
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("app") / "Nghiên cứu 1") as app:
        yield app


@contextmanager
def tab(chromium, app):
    """An error in a script, a dialog, or a request to anywhere but the app fails the test."""
    problems = []
    with chromium.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(60_000)
        context.on("weberror", lambda one: NO_STORAGE in one.error.message or problems.append(one.error))
        context.on("dialog", lambda dialog: (problems.append(dialog), dialog.dismiss()))
        context.on("request", lambda one: one.url.startswith((app.address, "data:")) or problems.append(one))
        page = context.new_page()
        page.goto(app.address)
        yield page
    assert not problems


@pytest.fixture
def page(chromium, app):
    with tab(chromium, app) as page:
        yield page


def settled(page):
    page.wait_for_selector("html:not([aria-busy=true])")
    return page


def go(page, step):
    page.locator(f".steps a[href*='/{step}?']").click()
    page.wait_for_selector(f"body.{step}")


def choose(page, row, choice):
    settled(page).get_by_role("radiogroup", name=row, exact=True).get_by_label(choice).check()


def add(page, topic, **fields):
    if settled(page).locator(f"#{topic}:not([open])").count():
        page.click(f"#{topic} summary")
    form = page.locator(f"#{topic} .adding").last
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        (field.select_option if form.locator(f"select[name={name}]").count() else field.fill)(value)
    form.get_by_role("button").click()


def open_study(page, app, name, people=PEOPLE, language="en", step="options", config=CONFIG):
    app.study(config, people.to_csv(index=False), name)
    page.goto(f"{app.address}{language}/{step}?study={name}")


def shown_config(page):
    return read_yaml("\n".join(settled(page).locator("#config pre span").all_text_contents()), "")


@pytest.fixture(scope="module")
def finished(chromium, app, tmp_path_factory, toolchain):
    """From a workbook to the results by clicks alone, with one run cancelled on the way."""
    workbook = tmp_path_factory.mktemp("desktop") / "liver study.xlsx"
    PEOPLE.to_excel(workbook, index=False)
    with tab(chromium, app) as page:
        page.set_input_files("[type=file]", workbook)
        expect(page.locator("main")).to_contain_text("120 rows, 7 columns")
        go(page, "diagnosis")
        page.get_by_label("Column with the diagnosis").select_option("Biopsy")
        expect(page.locator("tr", has_text="cirrhosis")).to_contain_text("40")
        for label, role in (("cirrhosis", "Case"), ("normal", "Control"), (MARKUP, "Leave out")):
            choose(page, label, role)
        go(page, "markers")
        choose(page, "Platelets", "Lower in cases")
        page.click("#marker-Platelets summary")
        page.get_by_label("Name in the report").fill(MARKUP)
        page.locator("#marker-Platelets select").select_option("bootstrap")
        go(page, "options")
        add(page, "where", name="Adults", value="Age >= 18")
        studied = PEOPLE[(PEOPLE.Age >= 18) & (PEOPLE.Biopsy != MARKUP)]
        auc = roc_auc_score(studied.Biopsy == "cirrhosis", -studied.Platelets)
        expect(page.locator(".areas strong")).to_have_text(f"{auc:.3f}")
        expect(page.locator(".flow td").last).to_have_text(str(len(studied)))

        go(page, "results")
        earlier = set(psutil.Process().children(recursive=True))
        page.get_by_role("button", name="Save and run").click()
        page.wait_for_selector(".progress .active")
        page.route("**/results?*", lambda route: route.abort())
        expect(page.get_by_role("heading", level=1)).to_have_text("No word from the app")
        page.unroute("**/results?*")
        expect(page.get_by_role("heading", level=1)).to_have_text("Running")
        jobs = [one for one in set(psutil.Process().children(recursive=True)) - earlier if is_ours(one)]
        page.get_by_role("button", name="Cancel").click()
        expect(page.locator("#ending")).to_contain_text("cancelled")
        assert len(jobs) > 1 and not any(map(is_ours, jobs))

        page.get_by_role("button", name="Run").click()
        page.wait_for_selector("#progress")
        page.reload()
        page.wait_for_selector("body:not([data-running])", timeout=600_000)
        return page.url, app.root / "liver study"


def is_ours(process):
    """Whether it is a living process of the pipeline."""
    try:
        return any("binormal" in word or "snakemake" in word for word in process.cmdline())
    except psutil.Error:
        return False


def test_the_results_are_those_that_the_command_gives_for_the_config(page, finished):
    address, study = finished
    page.goto(address)
    (row,) = binormal.load(study / "results").tables["accuracy"].itertuples()
    table = page.locator(".main-table")
    expect(table).to_contain_text(f"{row.auc:.3f}")
    expect(table).to_contain_text(f"{row.true_positive:.0f}/{row.n_case}")
    assert MARKUP in table.inner_text() and MARKUP in page.inner_text(".answer")
    assert page.locator(".outcome img").evaluate("image => image.naturalWidth") > 0

    written = (study / "results/tables/accuracy.csv").stat().st_mtime_ns
    said = subprocess.run([sys.executable, "-m", "binormal", "run"], cwd=study, capture_output=True, check=True)
    assert f"{row.auc:.3f}" in said.stdout.decode()
    assert (study / "results/tables/accuracy.csv").stat().st_mtime_ns == written


def test_the_report_opens_and_the_files_download(page, finished):
    page.goto(finished[0])
    inside = {"Manuscript": "word/document.xml", "Workbook": "xl/workbook.xml", "Supplement": "ro-crate-metadata.json"}
    for name, member in inside.items():
        with page.expect_download() as download:
            page.locator(".files").get_by_role("link", name=name).click()
        assert member in zipfile.ZipFile(download.value.path()).namelist()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="html").click()
    report = opened.value
    report.locator("[type=range]").press("End")
    expect(report.get_by_role("textbox", name="Positive when")).not_to_have_value("")
    assert "Adults" in report.text_content("body") and report.evaluate("origin") == "null"


def test_a_submitted_version_is_kept_and_serves_as_a_pilot(page, finished):
    address, study = finished
    page.goto(address)
    with page.expect_download() as download:
        page.get_by_role("link", name="Figure-1.tif").click()
    assert download.value.suggested_filename == "Figure-1.tif"
    page.get_by_role("button", name="Mark this version").click()
    page.get_by_role("link", name="What has changed since").click()
    expect(page.locator("main")).to_contain_text("match their hashes")
    (kept,) = (study / "submitted").iterdir()
    assert kept.read_bytes() == (study / "results/supplement.zip").read_bytes() and not page.locator("table").count()

    page.get_by_role("link", name="Sample size").click()
    page.get_by_role("link", name="From a pilot").click()
    page.get_by_label("supplement").select_option(f"{study.name}/submitted/{kept.name}")
    expect(page.locator("#answer")).to_contain_text(binormal.size.pilot(kept).sentence)


@pytest.mark.thorough
def test_a_supplement_is_recomputed_from_the_data_in_the_folder(page, app, finished):
    page.goto(f"{app.address}vi/supplement?new={finished[1].name}/results/supplement.zip")
    page.get_by_role("button", name="Tính lại và so sánh").click()
    expect(page.locator("#rerun")).to_contain_text("đều khớp với lần chạy lại", timeout=240_000)


def test_a_corrected_file_takes_the_place_of_the_first(page, app):
    open_study(page, app, "corrected", step="data")
    content = PEOPLE[5:].drop(columns="Days").to_csv(index=False).encode()
    page.locator("[type=file]").set_input_files({"name": "s.csv", "mimeType": "text/csv", "buffer": content})
    expect(page.locator("#content")).to_contain_text("Columns that are gone: Days")
    assert shown_dataset(page)["file"] == "s-2.csv" and page.locator(".areas dt").all_inner_texts() == ["AST"]
    page.get_by_role("link", name="binormal").click()
    page.get_by_label("Rename, copy or delete: corrected").click()
    page.locator("details[open]").get_by_role("textbox").fill("Đã sửa")
    page.locator("details[open]").get_by_role("button", name="Rename").click()
    page.get_by_role("link", name="Đã sửa").click()
    expect(page.locator(".lead")).to_contain_text("115 rows")


def test_old_numbers_are_not_shown_beside_a_changed_config(page, app, finished):
    app.edit("set", "interval", value="0.9", study="liver study")
    page.goto(finished[0])
    expect(page.locator("#earlier")).to_contain_text("not up to date")
    assert not page.locator(".main-table").count()
    app.edit("discard", study="liver study")
    page.reload()
    assert page.locator(".main-table").count()


def test_a_run_that_fails_says_why(page, app):
    open_study(page, app, "taken", language="vi", step="results")
    (app.root / "taken/results/work").mkdir(parents=True)
    (app.root / "taken/results/work/notes.txt").write_text("mine")
    page.get_by_role("button", name="Chạy").click()
    expect(page.locator("#ending")).to_contain_text("thư mục đó đã có các tệp khác")


def test_the_example_is_edited_by_keyboard_and_keeps_its_comments(page, app):
    page.get_by_role("button", name="Open the glucose example").press("Enter")
    expect(page.locator(".areas strong")).to_have_text("0.929")
    go(page, "markers")
    page.get_by_label("Higher in cases").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".areas strong")).to_have_text("0.071")
    expect(page.get_by_label("Lower in cases")).to_be_focused()
    for key in ("Tab", "Enter", "Tab", "End"):
        page.keyboard.press(key)
    page.keyboard.type(" after")
    expect(page.locator(".areas dt")).to_have_text("Glucose after")
    page.keyboard.type(" fasting\n")
    settled(page).get_by_label("Not used").click()
    page.get_by_role("button", name="Undo").press("Enter")
    expect(page.get_by_label("Lower in cases")).to_be_checked()
    settled(page).reload()
    page.get_by_role("button", name="Save").press("Enter")
    expect(page.locator(".saving")).to_contain_text("Saved")
    example = (ROOT / "config.yaml").read_text()
    expected = example.replace("direction: higher", "direction: lower").replace(
        "l: Glucose", "l: Glucose after fasting"
    )
    assert (app.root / "glucose" / "config.yaml").read_text() == expected


def test_a_problem_stands_beside_its_field_in_the_language_of_the_page(page, app):
    people = PEOPLE.astype({"AST": object})
    people.loc[3, "AST"] = "tan máu"
    open_study(page, app, "stray", people, step="markers")
    problem = page.locator("#marker-AST .problem")
    expect(problem).to_contain_text("'tan máu' (row 5)", use_inner_text=True)
    page.get_by_role("link", name="Tiếng Việt").click()
    expect(problem).to_contain_text("'tan máu' (dòng 5)", use_inner_text=True)
    page.get_by_label("Mã của giá trị thiếu").fill("tan máu")
    expect(page.locator(".areas strong")).to_contain_text("0,")
    go(page, "options")
    add(page, "derive", name="r.1", value="AST / (Age - Age)")
    expect(page.get_by_role("textbox", name="r.1")).to_have_accessible_description(re.compile("dòng 2"))


def test_each_option_writes_its_key(page, app):
    open_study(page, app, "options")
    add(page, "derive", name="ratio", value="AST / Platelets")
    add(page, "where", name="Adults", value="Age >= 18")
    add(page, "cutoffs", name="specificity", value="0,9")
    add(page, "panels", name="both", value="Age")
    add(page, "compare", name="both", value="AST")
    add(page, "authors", name="Nguyễn An")
    for topic in ("describe", "prevalence", "by", "validation", "documents"):
        page.click(f"#{topic} summary")
    page.locator("#describe").get_by_label("Sex").check()
    page.locator("#panels").get_by_label("ratio", exact=True).check()
    page.get_by_role("checkbox", name="PDF").check()
    page.get_by_label("Repeat the analysis").select_option("Sex")
    typed = {
        "Prevalence": "10%",
        "Hold out the rows": "Days > 1500",
        "Title": "Null: a #1 title",
        "Affiliation": "null",
    }
    for label, text in typed.items():
        page.get_by_label(label).fill(text)
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".saving")).to_contain_text("Saved")
    config = load_config(app.root / "options" / "config.yaml")
    dataset, report = config.datasets["s"], config.report
    assert list(dataset.criteria.values()) == ['Biopsy in ["cirrhosis", "normal"]', "Age >= 18"]
    assert (dataset.derive, dataset.describe, dataset.by) == ({"ratio": "AST / Platelets"}, ["Sex"], "Sex")
    assert (dataset.panels["both"].predictors, dataset.compare) == (["Age", "ratio"], [("both", "AST")])
    assert (dataset.prevalence, dataset.validation) == (0.1, "Days > 1500")
    assert [rule.name for rule in dataset.markers["AST"].cutoffs] == ["specificity=0.9"]
    assert (report.title, report.formats, report.authors[0].affiliation) == (typed["Title"], ["html", "pdf"], "null")
    page.get_by_role("button", name="Remove both", exact=True).click()
    assert not {"panels", "compare"} & set(shown_config(page)["datasets"]["s"])


def test_a_time_to_an_event_has_a_curve_for_each_horizon(page, app):
    open_study(page, app, "followed", step="diagnosis")
    page.click("#time summary")
    page.get_by_label("Column with the time").select_option("Days")
    expect(page.get_by_label("Times at which")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Times at which").fill("700; 1400")
    expect(page.locator(".areas dt")).to_have_text(["AST · Days = 700", "AST · Days = 1400"])
    expect(page.get_by_role("radiogroup", name="normal").get_by_label("Censored")).to_be_checked()


def test_names_and_labels_stay_text_and_no_page_overflows(page, app):
    dropped = """([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.getElementById("drop").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(dropped, ["<img src=x onerror=alert(1)>.csv", PEOPLE.to_csv(index=False)])
    expect(page.locator(".lead strong")).to_have_text("<img src=x onerror=alert(1)>.csv")
    go(page, "diagnosis")
    page.get_by_label("Column with the diagnosis").select_option("Biopsy")
    for label, role in ((MARKUP, "Case"), ("normal", "Control"), ("cirrhosis", "Control")):
        choose(page, label, role)
    go(page, "markers")
    choose(page, MARKUP, "Higher in cases")
    expect(page.locator(".areas dt")).to_have_text(MARKUP)
    (dataset,) = shown_config(page)["datasets"].values()
    assert (dataset["outcome"]["case"], list(dataset["markers"])) == (MARKUP, [MARKUP])
    query = page.url.partition("?")[2]
    overflowing = "[...document.querySelectorAll('header, main')].some(one => one.scrollWidth > one.clientWidth)"
    for language in ("en", "vi"):
        for step in (*STEPS, "config"):
            page.goto(f"{app.address}{language}/{step}?{query}")
            assert not page.locator("body script, img[onerror]").count()
            assert not page.evaluate(overflowing), (language, step)


def test_the_sample_size_is_the_librarys(page):
    page.get_by_role("link", name="Sample size").click()
    page.get_by_label("Power").fill("80")
    expect(page.get_by_label("Power")).to_have_accessible_description(re.compile("Write 80% as 0.8"))
    page.get_by_label("Power").fill("0.8")
    expect(page.locator("#answer")).to_contain_text(binormal.size.auc(0.7, power=0.8).sentence)
    page.get_by_role("link", name="Tiếng Việt").click()
    page.get_by_label("AUC dự kiến").fill("0,75")
    expect(page.locator("#answer")).to_contain_text(binormal.size.auc(0.75, power=0.8, language="vi").sentence)
    page.get_by_role("link", name="English").click()
    expect(page.locator("#answer")).to_contain_text(binormal.size.auc(0.75, power=0.8).sentence)
    page.get_by_label("Significance").fill("5")
    expect(page.locator(".problem")).to_contain_text("“Significance level, two-sided” must lie")


def shown_dataset(page):
    return shown_config(page)["datasets"]["s"]


def saved_dataset(page, app, name):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".saving")).to_contain_text("Saved")
    return load_config(app.root / name / "config.yaml").datasets["s"]


def test_back_shows_the_study_as_it_is_now(page, app):
    open_study(page, app, "back", step="markers")
    choose(page, "Age", "Lower in cases")
    page.get_by_role("link", name="Edit").click()
    text = page.locator("textarea")
    text.fill(CONFIG + "# first\n")
    go(page, "markers")
    for marker in ("Days", "Platelets"):
        choose(page, marker, "Higher in cases")
    settled(page).go_back()
    expect(text).to_have_value(re.compile("Platelets"))
    text.press("Control+End")
    page.keyboard.type("# second")
    assert list(saved_dataset(page, app, "back").markers) == ["AST", "Days", "Platelets"]
    settled(page).go_back()
    expect(page.get_by_role("radiogroup", name="Age").get_by_label("Not used")).to_be_checked()
    choose(page, "Age", "Lower in cases")
    assert shown_dataset(page)["markers"]["Age"] == {"direction": "lower"}


def test_a_tab_that_is_behind_takes_nothing_away_and_keeps_what_was_typed(page, app):
    open_study(page, app, "tabs", step="config")
    text = page.get_by_role("textbox")
    text.press("Control+End")
    settled(page)
    app.edit("add_entry", "datasets", "s", "where", name="Adults", value="Age >= 18", study="tabs")
    page.keyboard.insert_text("# mine")
    expect(page.locator("#refusals")).to_contain_text("changed elsewhere")
    expect(page.locator("#unsent")).to_contain_text("# mine")
    text.press("Control+End")
    page.keyboard.type("# again")
    assert "Adults" in saved_dataset(page, app, "tabs").criteria

    app.edit("set", "interval", value="0.9", study="tabs")
    page.evaluate("dispatchEvent(new Event('focus'))")  # a browser without a screen never leaves a tab
    expect(text).to_have_value(re.compile("interval: 0.9"))


def test_a_change_that_did_not_arrive_is_not_shown_as_made(page, app):
    open_study(page, app, "lost", step="markers")
    age = page.get_by_role("radiogroup", name="Age")
    page.click("#marker-AST summary")
    page.route("**/markers?*", lambda route: route.abort())
    age.get_by_label("Lower in cases").click()
    expect(age.get_by_label("Not used")).to_be_checked()
    expect(page.locator("#unsent")).to_be_visible()
    page.get_by_label("Unit").fill("U/L")
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#unsent")).to_contain_text("U/L")
    expect(page.get_by_label("Unit")).to_have_value("")
    page.unroute("**/markers?*")
    expect(page.locator("#offline")).to_be_hidden()
    choose(page, "Age", "Lower in cases")
    assert shown_dataset(page)["markers"] == {"AST": {}, "Age": {"direction": "lower"}}


def test_criteria_and_formulas_are_what_the_screen_says(page, app):
    open_study(page, app, "criteria")
    add(page, "where", value="Age > 40")
    add(page, "where", name="Followed", value="Days > 20")
    condition = settled(page).locator(".criterion [name=value]").nth(1)
    condition.fill("")
    expect(page.locator("#where .problem")).to_be_visible()
    page.keyboard.type("Age > 50")
    expect(page.locator(".flow th").nth(2)).to_have_text("Age > 50")
    add(page, "derive", name="ratio", value="AST / Age")
    page.get_by_role("textbox", name="ratio").fill("")
    expect(page.locator("#derive .problem")).to_be_visible()
    page.keyboard.type("AST / Days")

    page.locator("#derive .adding [name=value]").fill("Age * 12")
    page.locator("#where .adding [name=value]").fill("AST > 5")
    assert not settled(page).evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))"), "it must ask"
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#derive .adding [name=name]")).to_be_focused()
    page.keyboard.type("months")
    page.get_by_role("link", name="Next").click()
    page.wait_for_selector("body.results")
    dataset = shown_dataset(page)
    assert dataset["derive"] == {"ratio": "AST / Days", "months": "Age * 12"}
    assert list(dataset["where"].items())[1:] == [("Age > 50",) * 2, ("Followed", "Days > 20"), ("AST > 5",) * 2]


def test_what_a_choice_removes_comes_back(page, app):
    config = CONFIG + "      Age: {direction: lower, unit: years}\n    compare: [[AST, Age]]\n"
    open_study(page, app, "undo", step="diagnosis", config=config)
    whole = shown_config(page)
    page.get_by_label("Column with the diagnosis").press("ArrowDown")
    expect(page.locator("#lost")).to_contain_text("labels of Biopsy")
    page.keyboard.press("ArrowUp")
    assert shown_config(page) == whole
    go(page, "markers")
    choose(page, "Age", "Not used")
    expect(page.locator("#lost")).to_contain_text("Age, with its settings and comparisons")
    page.keyboard.press("ArrowLeft")
    assert shown_config(page) == whole
    choose(page, "Age", "Not used")
    go(page, "options")
    for button, is_whole in (("Discard changes", True), ("Undo", False), ("Undo", True), ("Redo", False)):
        page.get_by_role("button", name=button).click()
        assert (shown_config(page) == whole) == is_whole


def test_a_doubt_is_a_question_that_leads_to_its_control_or_is_confirmed(page, app):
    study = app.study(CONFIG.replace("s.csv", "s.xlsx"), "", "doubt")
    PEOPLE.to_excel(study / "s.xlsx", index=False)
    workbook = openpyxl.load_workbook(study / "s.xlsx")
    workbook.active.row_dimensions[5].hidden = True
    workbook.save(study / "s.xlsx")
    page.goto(f"{app.address}en/results?study=doubt")
    question, run = page.locator(".doubt"), page.locator("#start button")
    expect(run).to_be_disabled()
    assert "hidden" in question.inner_text() and "to the dataset's" not in question.inner_text()
    question.get_by_role("link", name="Inclusion criteria").click()
    expect(page.locator("#where input").first).to_be_focused()
    question.get_by_role("button").click()
    expect(page.locator(".areas strong")).to_be_visible()
    assert shown_dataset(page)["confirmed"] == ["hidden_rows"]
    page.get_by_role("button", name="Withdraw").click()
    expect(question).to_be_visible()
    assert "confirmed" not in shown_dataset(page)
