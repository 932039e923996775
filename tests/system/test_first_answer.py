"""What works, and what is said, before there is a toolchain or where there can be none."""

import os
import platform
import subprocess
import sys

import pytest
from studies import CASES, CONTROLS, Study, csv_text, dataset

from binormal.errors import UserError
from binormal.toolchain import programs
from binormal.toolchain.provision import activate

FILES = {"s.csv": csv_text(CONTROLS, CASES)}


@pytest.mark.thorough
def test_a_run_gives_the_empirical_auc_before_it_needs_the_toolchain(tmp_path):
    env = {"BINORMAL_CACHE": str(tmp_path / "cache"), "BINORMAL_CONDA_CHANNEL": str(tmp_path / "no mirror")}
    sampler = {"chains": 32, "draws": 100_000}
    marker = {"label": "Glu\x1b[2Jcose", "models": ["rank", "normal"]}
    study = Study(tmp_path, FILES, env, sampler=sampler, datasets={"s": dataset(marker=marker)})
    said = study.fails("run")
    pairs = CASES[:, None] - CONTROLS
    auc = (pairs > 0).mean() + (pairs == 0).mean() / 2
    assert said.index("3 GB") < said.index(f"cose: {auc:.3f} (95% CI") < said.index("First use")
    assert "\x1b" not in said


@pytest.mark.parametrize(("system", "machine"), [("win32", "ARM64"), ("linux", "ppc64le")])
def test_an_unsupported_system_gets_one_message_with_the_way_out(monkeypatch, system, machine):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    with pytest.raises(UserError) as caught:
        activate("managed")
    (problem,) = caught.value.problems
    assert machine in problem and "`toolchain: system`" in problem


def test_only_gcc_is_given_gccs_option(toolchain, tmp_path):
    clang = tmp_path / "g++"
    clang.write_text("#!/bin/sh\necho 'Apple clang version 17.0.0'\n")
    clang.chmod(0o755)
    assert programs.make_options(os.environ["CXX"]) == programs.GCC_OPTIONS
    assert programs.make_options(str(clang)) == {}


def test_check_size_and_an_analysis_with_no_model_start_no_other_program(tmp_path):
    study = Study(tmp_path, FILES, datasets={"s": dataset()})
    code = """
import sys
import binormal.api, binormal.size
from binormal.commands.check import check_study
from pathlib import Path
def forbid(event, details):
    assert event not in ("subprocess.Popen", "os.system", "os.posix_spawn"), details
sys.addaudithook(forbid)
check_study(Path("config.yaml"))
result = binormal.analyse("s.csv", outcome={"column": "d", "case": 1, "control": 0}, markers={"x": {"models": []}})
print(result.tables["accuracy"].n_case[0], binormal.size.auc(0.7, power=0.9).textbook.n_case)
"""
    env = os.environ | {"PATH": "", "BINORMAL_CACHE": str(tmp_path / "cache")}
    ended = subprocess.run([sys.executable, "-c", code], cwd=study.folder, env=env, capture_output=True, text=True)
    assert ended.stdout.endswith("59 41\n"), ended.stderr
    assert not (tmp_path / "cache").exists()


@pytest.mark.thorough
def test_run_names_every_problem_before_it_downloads_anything(tmp_path):
    study = Study(tmp_path, env={"BINORMAL_CACHE": str(tmp_path / "cache")})
    (study.folder / "s.csv").write_text(csv_text([1, 2, "low"], [3, 4]) + "5,maybe\n")
    study.configure(datasets={"a": dataset(), "b": dataset("gone.csv")})
    said = study.fails("run")
    assert all(word in said for word in ("'low' (row 4)", "'maybe' (row 7)", "gone.csv"))
    assert not (tmp_path / "cache").exists()
