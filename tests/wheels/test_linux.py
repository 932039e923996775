"""The Linux wheel, in a fresh environment outside the checkout. `make test-wheel` builds it first."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from binormal import __version__
from binormal.resources import ROOT, STAN

WHEEL = ROOT / "dist" / f"binormal-{__version__}-py3-none-manylinux_2_28_x86_64.whl"
ANALYSE = """
import binormal
outcome = {"column": "diabetes", "case": 1, "control": 0}
found = binormal.analyse("data/glucose.csv", outcome=outcome, markers={"glucose": {"models": ["normal"]}})
print(found.tables["accuracy"].auc[0])
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs a command in a home with a space and accents. Nothing but the system's shell tools is on its PATH."""
    home = tmp_path_factory.mktemp("wheel") / "Nguyễn Đức An"
    cache = home.with_name("cache")
    subprocess.run([sys.executable, "-m", "venv", home / "python"], check=True)
    python = home / "python" / "bin" / "python"
    pip = [python, "-m", "pip", "install", "--quiet", "--no-compile", "--constraint", ROOT / "requirements.txt"]
    subprocess.run([*pip, WHEEL], check=True)

    def run(*words):
        own = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        own |= {"BINORMAL_CACHE": str(cache), "PATH": os.defpath}
        done = subprocess.run([python, *words], cwd=home, env=own, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run.home, run.cache = home, cache
    run("-m", "binormal", "init", ".")
    return run


def test_it_holds_every_program_and_their_licences():
    names = zipfile.ZipFile(WHEEL).namelist()
    assert all(f"binormal/bundle/programs/{path.stem}" in names for path in STAN.glob("*.stan"))
    assert all(any(f"/licenses/{one}/" in name for name in names) for one in ("TBB", "Boost", "Eigen", "libcxx"))


def test_a_bayesian_auc_needs_no_download(installed):
    assert float(installed("-c", ANALYSE)) == pytest.approx(0.910, abs=0.005)
    assert not installed.cache.exists()


def test_a_run_fetches_only_quarto_and_records_the_programs_build(installed):
    said = installed("-m", "binormal", "run")
    assert "installing Quarto" in said and "Compiling" not in said
    supplement = installed.home / "results" / "supplement.zip"
    versions = json.loads(zipfile.ZipFile(supplement).read("manifest.json"))["versions"]
    assert versions["programs"]["target"] == "x86_64-linux-gnu.2.28" and versions["cmdstan"] == "2.39.0"
    assert not [name for name in versions["conda"] if name.startswith(("cmdstan", "gxx"))]
    assert "agree with the rerun" in installed("-m", "binormal", "verify", "--rerun", supplement)
