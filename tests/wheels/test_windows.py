"""The Windows wheel under Wine, in a home with a space and accents. `make test-windows` builds it first."""

import csv
import json
import re
import shutil
import time
import urllib.request

import psutil
import pytest
from wine import Wine

from binormal import __version__
from binormal.resources import ROOT

ANALYSE = """
import binormal
outcome = {"column": "diabetes", "case": 1, "control": 0}
found = binormal.analyse("data/glucose.csv", outcome=outcome, markers={"glucose": {"models": ["normal"]}})
print("AUC", found.tables["accuracy"].auc[0])
"""
# Word and Excel let others read a file that they have open, and nothing more. So does Python's `open`.
HOLD = "import sys; held = open(sys.argv[1]); print('open', flush=True); input()"
ACTIVATE = """
import json, sys
from pathlib import Path
from binormal.toolchain.conda import activation
print(json.dumps(activation(Path(sys.argv[1]))))
"""


@pytest.fixture(scope="module")
def windows():
    wine = Wine(ROOT / "build" / "wine")
    wine.set_up(ROOT / "dist" / f"binormal-{__version__}-py3-none-win_amd64.whl")
    shutil.rmtree(wine.home / "các nghiên cứu", ignore_errors=True)
    yield wine
    wine.stop()


def new_study(windows, name):
    folder = windows.home / "các nghiên cứu" / name
    windows.binormal("init", windows.named(folder))
    return folder


@pytest.fixture(scope="module")
def study(windows):
    return new_study(windows, "đường huyết")


@pytest.fixture(scope="module")
def finished(windows, study):
    windows.binormal("run", "config.yaml", "--until", "tables", "workbook", "figures", cwd=study)
    return study / "results"


def main_row(results):
    with (results / "tables" / "accuracy.csv").open(encoding="utf-8-sig") as file:
        return next(csv.DictReader(file))


def test_check_reads_the_example(windows, study):
    assert "The config and the data are sound" in windows.binormal("check", cwd=study)


def test_analyse_gives_linuxs_auc_with_no_toolchain(windows, study, glucose):
    said = windows.run(windows.python, "-c", ANALYSE, cwd=study)
    assert float(re.search(r"AUC (.+)", said)[1]) == pytest.approx(float(main_row(glucose.results)["auc"]), abs=0.005)
    assert not list(windows.home.glob("cache/toolchain*"))


def test_a_run_gives_linuxs_tables_and_figures(finished, glucose):
    here, there = main_row(finished), main_row(glucose.results)
    assert all(here[name] == there[name] for name in ("cutoff", "sensitivity", "specificity"))
    assert float(here["auc"]) == pytest.approx(float(there["auc"]), abs=0.005)
    for folder in ("tables", "figures"):
        ours, theirs = (
            {path.relative_to(results) for path in (results / folder).rglob("*")}
            for results in (finished, glucose.results)
        )
        assert ours == theirs


def test_a_linux_supplement_reruns_within_monte_carlo_error(windows, study, glucose):
    shutil.copy(glucose.results / "supplement.zip", study / "từ Linux.zip")
    assert "agree with the rerun" in windows.binormal("verify", "--rerun", "từ Linux.zip", cwd=study)


def test_a_result_that_is_open_elsewhere_is_named_and_kept(windows, study, finished):
    workbook = finished / "tables" / "tables.xlsx"
    before, config = workbook.read_bytes(), (study / "config.yaml").read_text("utf-8")
    (study / "config.yaml").write_text(config.replace("label: Glucose", "label: Đường huyết"), "utf-8")
    excel = windows.start(windows.python, "-c", HOLD, windows.named(workbook))
    assert excel.stdout.readline().strip() == "open"
    said = windows.binormal("run", "config.yaml", "workbook", cwd=study, status=1)
    excel.communicate("\n")
    assert "tables.xlsx is open in another program" in said and workbook.read_bytes() == before
    windows.binormal("run", "config.yaml", "workbook", cwd=study)
    assert workbook.read_bytes() != before


def running(*endings):
    commands = (" ".join(one.info["cmdline"] or []) for one in psutil.process_iter(["cmdline"]))
    return [command for command in commands if any(ending in command for ending in endings)]


def wait_until(condition, seconds):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.2)


def test_a_run_that_is_killed_takes_snakemake_and_stan_with_it(windows):
    study = new_study(windows, "hủy")
    config = study / "config.yaml"
    config.write_text(config.read_text().replace("warmup: 4000", "warmup: 100000"))
    run = windows.start(windows.python, "-m", "binormal", "run", "config.yaml", "tables", cwd=study)
    wait_until(lambda: running("method=sample"), 300)
    run.kill()
    wait_until(lambda: not running("method=sample", "-m snakemake", "multiprocessing.spawn"), 20)


def test_a_prefix_is_activated_without_a_posix_shell(windows):
    prefix = windows.home / "các nghiên cứu" / "prefix"
    (scripts := prefix / "etc" / "conda" / "activate.d").mkdir(parents=True)
    (scripts / "tool.bat").write_text('@set "QUARTO_DENO=%CONDA_PREFIX%\\deno.exe"\r\n')
    found = json.loads(windows.run(windows.python, "-c", ACTIVATE, windows.named(prefix)))
    assert found["QUARTO_DENO"] == windows.named(prefix / "deno.exe")
    assert windows.named(prefix / "Library" / "bin") in found["PATH"].replace("/", "\\").split(";")


def test_the_desktops_file_starts_the_app(windows, study):
    said = windows.binormal("shortcut", windows.named(study.parent))
    app = windows.start("cmd", "/c", re.search(r"Wrote (.+\.cmd)", said)[1], "--no-browser")
    address = next(line.strip() for line in app.stdout if "http://127.0.0.1" in line)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert "đường huyết" in opener.open(f"{address}vi/").read().decode()
    assert opener.open(f"{address}static/app.js").headers.get_content_type() == "text/javascript"
    for step in ("data", "diagnosis", "markers", "options", "results"):
        page = opener.open(f"{address}en/{step}?study={urllib.parse.quote(study.name)}").read().decode()
        assert "data/glucose.csv" in page
