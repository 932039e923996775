"""Installing the toolchain, refusing one that cannot work, and leaving the caller's process alone."""

import io
import json
import logging
import os
import platform
import shutil
import signal
import socket
import subprocess
import sys
import tarfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from studies import CASES, CONTROLS

from binormal.config.schema import Sampler
from binormal.errors import UserError
from binormal.models.registry import build_model
from binormal.models.sampling import run_stan
from binormal.resources import STAN, own_files
from binormal.stats.sample import Sample
from binormal.toolchain import conda, pins, prebuilt, provision, repin
from binormal.toolchain.programs import executable
from binormal.toolchain.provision import activate, activated, cache_folder
from binormal.toolchain.versions import installed_versions

FILL_CACHE = [sys.executable, "-m", "binormal.toolchain", "normal"]


def refusal(kind):
    with activated("system"), pytest.raises(UserError) as caught:  # the block only puts the environment back
        activate(kind)
    return str(caught.value)


def pinned(file):
    return [line for line in file.read_text().splitlines() if not line.startswith("#")]


def test_exactly_the_pinned_builds_are_installed_and_the_pins_travel_with_the_source(toolchain):
    versions = installed_versions("managed")
    assert versions["conda"] == pinned(pins.PIN_FILE)
    assert (versions["cmdstan"], versions["quarto"]) == (pins.CMDSTAN_PIN, pins.QUARTO_PIN)
    assert pins.PIN_FILE in own_files() and "/" not in pins.PIN_FILE.read_text()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A channel in a folder, with two builds of a small package, and an empty cache."""
    channel = tmp_path / "mirror"
    for subdir, builds in {"noarch": [], "linux-64": [0, 1]}.items():
        (channel / subdir).mkdir(parents=True)
        packages = {}
        for build in builds:
            index = {"name": "tool", "version": "1.0", "build": f"h_{build}", "build_number": build, "subdir": subdir}
            index["depends"] = [f"__glibc >={pins.LEAST_GLIBC}"]
            packages[name := f"tool-1.0-h_{build}.tar.bz2"] = index
            paths = {"paths": [{"_path": "bin/tool", "path_type": "hardlink"}], "paths_version": 1}
            with tarfile.open(channel / subdir / name, "w:bz2") as archive:
                for path, content in {"info/index.json": index, "info/paths.json": paths, "bin/tool": build}.items():
                    member, data = tarfile.TarInfo(path), json.dumps(content).encode()
                    member.size = len(data)
                    archive.addfile(member, io.BytesIO(data))
        (channel / subdir / "repodata.json").write_text(json.dumps({"info": {"subdir": subdir}, "packages": packages}))
    monkeypatch.setenv("BINORMAL_CONDA_CHANNEL", str(channel))
    monkeypatch.setenv("BINORMAL_CACHE", str(tmp_path / "cache"))
    return channel


def test_a_mirror_gives_the_pinned_build_and_its_address_is_not_recorded(mirror, tmp_path, monkeypatch, capsys):
    (tmp_path / "pins.txt").write_text("tool=1.0=h_0\n")
    monkeypatch.setattr(pins, "PIN_FILE", tmp_path / "pins.txt")
    monkeypatch.setattr(provision, "PINS", pins.platform_pins())
    before = dict(os.environ)
    with activated("managed"):
        assert Path(os.environ["CONDA_PREFIX"], "bin", "tool").read_text() == "0"
        versions = installed_versions("managed")
    assert dict(os.environ) == before
    assert versions["conda"] == ["tool=1.0=h_0"]
    assert str(mirror) not in json.dumps(versions) + capsys.readouterr().out


def test_a_mirror_that_lacks_the_packages_is_named_as_the_cause(mirror):
    assert "from the channel in BINORMAL_CONDA_CHANNEL" in refusal("managed")


@contextmanager
def serving(channel, monkeypatch, faults):
    """Serves the channel on this machine. `faults` gives, by a path's ending, what its first requests meet."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            waiting = next((one for ending, one in faults.items() if self.path.endswith(ending)), None)
            fault = waiting.pop() if waiting else None
            if fault == "busy":
                self.send_error(503)
            elif fault == "silent":
                ended.wait()
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    ended = threading.Event()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=channel)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("BINORMAL_CONDA_CHANNEL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setattr(provision, "PINS", pins.Pins(("tool",)))
        try:
            yield
        finally:
            ended.set()
            server.shutdown()


@pytest.mark.parametrize(("fault", "patience"), [("busy", 60), ("silent", 2)])
def test_a_download_is_tried_again_when_the_server_is_busy_or_silent(mirror, monkeypatch, fault, patience):
    faults = {"linux-64/repodata.json": [fault], ".tar.bz2": [fault]}
    monkeypatch.setattr(conda, "SILENT_SECONDS", patience)
    monkeypatch.setattr(conda, "ATTEMPTS", 10)
    with serving(mirror, monkeypatch, faults), activated("managed"):
        assert Path(os.environ["CONDA_PREFIX"], "bin", "tool").read_text() == "1"
    assert not any(faults.values())


def test_a_download_that_stays_silent_ends_and_says_so(mirror, monkeypatch):
    monkeypatch.setattr(conda, "SILENT_SECONDS", 0.3)
    with serving(mirror, monkeypatch, {".tar.bz2": ["silent"] * 9}):
        assert "The download of the toolchain stalled" in refusal("managed")


@pytest.fixture
def wheel(toolchain, tmp_path, monkeypatch):
    """The programs' folder of a wheel, with this machine's own build of one of them."""
    shutil.copy(executable(STAN / "normal.stan"), tmp_path / "normal")
    record = {"cmdstan": "2.39.0", "sources": prebuilt.stan_digest()}
    (tmp_path / prebuilt.RECORD).write_text(json.dumps(record))
    monkeypatch.setattr(prebuilt, "PROGRAMS", tmp_path)
    prebuilt.build.cache_clear()
    yield record
    prebuilt.build.cache_clear()


def test_a_wheels_program_samples_with_no_toolchain_and_only_quarto_is_wanted(wheel, tmp_path, monkeypatch):
    monkeypatch.setenv("BINORMAL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CMDSTAN", str(tmp_path / "nothing"))
    given = build_model("normal").stan_input(Sample.of(CONTROLS, CASES))
    with activated("managed"):
        assert run_stan(given, Sampler(chains=2, draws=10), seed=1).sample_stats["lp"].shape == (2, 10)
    assert not (tmp_path / "cache").exists()
    assert pins.platform_pins().wanted == (f"quarto=={pins.QUARTO_PIN}",)
    assert installed_versions("system")["programs"] == wheel


def test_a_wheels_programs_are_not_used_once_a_stan_file_differs(wheel, tmp_path):
    (tmp_path / prebuilt.RECORD).write_text(json.dumps(wheel | {"sources": "those of other files"}))
    assert prebuilt.prebuilt(STAN / "normal.stan") is None
    assert any(pin.startswith("cmdstan") for pin in pins.platform_pins().wanted)


def test_pinning_afresh_takes_the_newest_build(mirror, tmp_path, monkeypatch):
    monkeypatch.setattr(repin, "LINUX_PINS", ["tool==1.0"])
    with ThreadPoolExecutor(1) as thread:  # Playwright may be running an event loop in this one
        thread.submit(repin.write_pins, tmp_path / "pins.txt").result()
    assert pinned(tmp_path / "pins.txt") == ["tool=1.0=h_1"]


def test_with_no_network_and_no_cache_the_message_says_what_to_do(tmp_path):
    with socket.socket() as closed:  # a proxy of our own that refuses every connection
        closed.bind(("127.0.0.1", 0))
        env = {"BINORMAL_CACHE": str(tmp_path), "BINORMAL_CONDA_CHANNEL": "", "NO_PROXY": "", "no_proxy": ""}
        env |= dict.fromkeys(("HTTPS_PROXY", "https_proxy"), f"http://127.0.0.1:{closed.getsockname()[1]}")
        ended = subprocess.run(FILL_CACHE, env=os.environ | env, capture_output=True, text=True)
    assert ended.returncode == 1 and "Traceback" not in ended.stderr
    assert "needs a network connection once" in ended.stderr and "toolchain: system" in ended.stderr


@pytest.mark.thorough
def test_an_interrupted_install_and_compile_poison_nothing(toolchain, tmp_path):
    """In a cache of its own, which borrows the packages that were downloaded."""
    for name in ("packages", "repodata"):
        (tmp_path / name).symlink_to(cache_folder() / name)
    options = {"env": os.environ | {"BINORMAL_CACHE": str(tmp_path)}, "stdout": subprocess.PIPE, "text": True}

    def kill_at(words, wait=0):
        process = subprocess.Popen(FILL_CACHE, start_new_session=True, **options)
        assert any(words in line for line in process.stdout)
        time.sleep(wait)
        os.killpg(process.pid, signal.SIGKILL)
        process.communicate()

    kill_at("installed 5 of")
    assert not list(tmp_path.glob("toolchain-*/activation.json"))

    code = "from binormal.toolchain.provision import activate; activate('managed')"
    both = [subprocess.Popen([sys.executable, "-c", code], **options) for _ in range(2)]
    said = "".join(process.communicate()[0] for process in both)
    assert [process.returncode for process in both] == [0, 0] and said.count("First use") == 1

    for _ in range(2):  # the second finds neither a program nor a lock, and starts afresh
        kill_at("Compiling normal.stan", wait=1)
        (left,) = (path for path in (tmp_path / "programs").iterdir() if path.suffix != ".lock")
        assert ".build-" in left.name


def test_a_cache_with_a_space_in_its_path_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("BINORMAL_CACHE", str(tmp_path / "my cache"))
    assert "has a space in it. Set the environment variable BINORMAL_CACHE" in refusal("managed")


@pytest.mark.parametrize(("library", "words"), [(("glibc", "2.9"), "has 2.9"), (("", ""), "another C library")])
def test_a_c_library_that_the_packages_cannot_run_on_is_refused(monkeypatch, library, words):
    monkeypatch.setattr(platform, "libc_ver", lambda: library)
    said = refusal("managed")
    assert "glibc 2.28" in said and words in said


def test_missing_system_tools_are_both_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CMDSTAN", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    said = refusal("system")
    assert "Set CMDSTAN" in said and "`quarto` is not on PATH" in said


def use_tools(folder, monkeypatch, cmdstan, quarto):
    """Stand-ins for other releases, which only tell their versions."""
    (folder / "bin").mkdir()
    (folder / "makefile").touch()
    for name, printed in {"stanc": f"stanc3 v{cmdstan} (Unix)", "quarto": quarto}.items():
        (folder / "bin" / name).write_text(f"#!/bin/sh\necho '{printed}'\n")
        (folder / "bin" / name).chmod(0o755)
    monkeypatch.setenv("CMDSTAN", str(folder))
    monkeypatch.setenv("PATH", str(folder / "bin"))


def test_system_tools_that_are_too_old_are_refused(tmp_path, monkeypatch):
    use_tools(tmp_path, monkeypatch, "2.36.0", "1.6.43")
    said = refusal("system")
    assert "CmdStan 2.36.0 is too old" in said and "Quarto 1.6.43 is too old" in said and "toolchain: managed" in said
    with pytest.raises(UserError, match="too old"):
        executable(STAN / "normal.stan")


def test_system_tools_that_merely_differ_are_mentioned_once(tmp_path, monkeypatch, capsys):
    use_tools(tmp_path, monkeypatch, pins.CMDSTAN_PIN, "1.10.2")
    activate("system")
    activate("system")
    (line,) = capsys.readouterr().out.splitlines()
    assert "Quarto 1.10.2" in line and pins.QUARTO_PIN in line


def test_sampling_with_the_systems_cmdstan_needs_no_quarto_and_leaves_the_process_alone(toolchain, monkeypatch):
    executable(STAN / "normal.stan")
    monkeypatch.setenv("PATH", "")
    logger = logging.getLogger("cmdstanpy")
    before = dict(os.environ), logger.level
    given = build_model("normal").stan_input(Sample.of(CONTROLS, CASES))
    with activated("system"):
        posterior = run_stan(given, Sampler(chains=2, draws=10), seed=1)
    assert posterior.sample_stats["lp"].shape == (2, 10)
    assert (dict(os.environ), logger.level) == before
