"""Killed runs, two runs at once, and a toolchain that is not there."""

import os
import signal
import socket
import subprocess
import sys
import time

import pytest
from studies import CASES, CONTROLS, Study, csv_text, dataset

from binormal.toolchain.provision import cache_folder

FILES = {"s.csv": csv_text(CONTROLS, CASES)}
DATASETS = {"s": dataset(marker={"models": ["normal"]})}


def kill_at(study, words, meanwhile=lambda: None):
    process = study.start("run", start_new_session=True)
    assert any(words in line for line in process.stdout)
    meanwhile()
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()


def test_runs_killed_while_sampling_and_rendering_recover(glucose, tmp_path):
    study = Study(tmp_path)
    study.passes("init", ".")
    kill_at(study, "Sampling", lambda: time.sleep(0.3))

    def second_run():
        assert "Another run is at work" in study.fails("run")

    kill_at(study, "Rendering", second_run)
    study.passes("run")
    assert study.tables() == glucose.tables()


def test_an_interrupted_install_and_compile_poison_nothing(toolchain, tmp_path):
    """In a cache of its own, which borrows the packages that were downloaded."""
    cache = tmp_path / "cache"
    cache.mkdir()
    for name in ("packages", "repodata"):
        (cache / name).symlink_to(cache_folder() / name)
    study = Study(tmp_path, FILES, {"BINORMAL_CACHE": str(cache)}, datasets=DATASETS)
    kill_at(study, "installed 5 of")
    assert not list(cache.glob("toolchain-*/activation.json"))

    code = "from binormal.toolchain.provision import activate; activate('managed')"
    both = [subprocess.Popen([sys.executable, "-c", code], env=study.env, stdout=subprocess.PIPE) for _ in range(2)]
    said = b"".join(process.communicate()[0] for process in both)
    assert [process.returncode for process in both] == [0, 0] and said.count(b"First use") == 1

    for _ in range(2):  # the second finds neither a program nor a lock, and starts afresh
        kill_at(study, "Compiling normal.stan", lambda: time.sleep(1))
        assert len([path for path in (cache / "programs").iterdir() if path.suffix != ".lock"]) == 1
        assert next((cache / "programs").glob("*.build-*")).is_dir()


def test_draws_that_do_not_fit_on_the_disk_give_an_error_and_leave_nothing(tmp_path):
    """A limit on the size of files stands in for a full disk, which only root can mount."""
    code = """
import pathlib, resource, sys, numpy
from binormal.models.posterior import Posterior
draws = numpy.ones((4, 5000))
resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
try:
    Posterior({"mu": draws}, {"lp": draws, "diverging": draws}).write(pathlib.Path("draws.nc"), {}, {})
except OSError:
    sys.exit(3)
"""
    assert subprocess.run([sys.executable, "-B", "-c", code], cwd=tmp_path).returncode == 3
    assert list(tmp_path.iterdir()) == []


def test_the_system_toolchain_is_used_when_asked_for(toolchain, tmp_path):
    env = {"PATH": os.environ["PATH"]}  # this process has a CmdStan and a Quarto activated
    study = Study(tmp_path, FILES, env, toolchain="system", datasets=DATASETS)
    assert "AUC of 0.9" in study.passes("run")
    assert '"conda": []' in (study.results / "work/versions.json").read_text()


@pytest.mark.parametrize(
    ("toolchain_key", "cache", "words"),
    [("system", "cache", ["CMDSTAN", "`quarto` is not on PATH"]), ("managed", "my cache", ["space", "BINORMAL_CACHE"])],
)
def test_a_toolchain_that_cannot_work_says_what_to_do(tmp_path, toolchain_key, cache, words):
    env = {"BINORMAL_CACHE": str(tmp_path / cache), "CMDSTAN": str(tmp_path), "PATH": str(tmp_path)}
    (tmp_path / "bash").symlink_to("/bin/bash")
    said = Study(tmp_path, FILES, env, toolchain=toolchain_key, datasets=DATASETS).fails("run")
    assert all(word in said for word in words), said


def test_with_no_network_and_no_cache_the_message_says_what_to_do(tmp_path):
    with socket.socket() as closed:  # a proxy of our own that refuses every connection
        closed.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
        env = {"BINORMAL_CACHE": str(tmp_path / "cache"), "NO_PROXY": "", "no_proxy": ""}
        env |= dict.fromkeys(("HTTPS_PROXY", "https_proxy"), proxy)
        said = Study(tmp_path, FILES, env, datasets=DATASETS).fails("run")
    assert "needs a network connection once" in said and "toolchain: system" in said
