"""Installs the pinned toolchain into the user's cache, once, and activates it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from binormal.errors import UserError
from binormal.files import digest, read_json, write_json
from binormal.progress import heartbeat

CMDSTAN_PIN = "2.39.0"
PINS = (f"cmdstan=={CMDSTAN_PIN}", "quarto==1.9.38", "gxx_linux-64 14.*" if sys.platform == "linux" else "make")
SYSTEM_PATH = "/usr/bin:/bin"


def cache_folder() -> Path:
    return Path(os.environ.get("BINORMAL_CACHE") or user_cache_path("binormal")).expanduser().resolve()


@contextmanager
def exclusive(target: Path, work: str) -> Iterator[None]:
    """Holds the lock on one entry of the cache. The system frees it if the process dies."""
    target.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{target}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print(f"Waiting for another run that is {work} ...", flush=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def activate(toolchain: str) -> None:
    """Puts CmdStan and Quarto within reach of this process and its children."""
    if toolchain == "system":
        _require_system_tools()
        return
    variables = _provision()
    inherited = os.environ.get("PATH", "")
    if not inherited.startswith(variables["PATH"]):
        os.environ.update(variables | {"PATH": variables["PATH"] + os.pathsep + inherited})


def _require_system_tools() -> None:
    import cmdstanpy

    cure = "or set `toolchain: managed` to have it installed for you."
    problems = []
    try:
        os.environ["CMDSTAN"] = cmdstanpy.cmdstan_path()
    except ValueError:
        problems.append(f"toolchain: system, but no CmdStan was found. Set CMDSTAN to its folder, {cure}")
    if not shutil.which("quarto"):
        problems.append(f"toolchain: system, but `quarto` is not on PATH. Install Quarto, {cure}")
    if problems:
        raise UserError(*problems)


def _provision() -> dict[str, str]:
    cache = cache_folder()
    # Packages record the prefix in their files, so a cache that was moved needs an install of its own.
    prefix = cache / f"toolchain-{digest(PINS, str(cache))[:12]}"
    ready = prefix / "activation.json"  # written last: a prefix without it is an interrupted install
    if not ready.exists():
        if any(character.isspace() for character in str(cache)):
            raise UserError(
                f"CmdStan cannot build in {cache}, because that path has a space in it. "
                "Set the environment variable BINORMAL_CACHE to a folder whose path has none."
            )
        with exclusive(prefix, "installing the toolchain"):
            if not ready.exists():
                shutil.rmtree(prefix, ignore_errors=True)
                _install(prefix)
                write_json(ready, _activation(prefix))
    return read_json(ready)


def _install(prefix: Path) -> None:
    import asyncio

    import rattler

    class Progress(rattler.InstallerReporter):
        total = linked = 0

        def on_link_complete(self, index: int) -> None:
            self.linked += 1
            if self.linked % 5 == 0 or self.linked == self.total:
                print(f"  installed {self.linked} of {self.total} packages", flush=True)

    async def solve_and_install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            PINS,
            gateway=rattler.Gateway(cache_dir=prefix.parent / "repodata"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        progress = Progress()  # type: ignore[abstract]  # the other events are ignored by default
        progress.total = len(records)
        print(f"  downloading {sum(record.size or 0 for record in records) / 1e6:.0f} MB", flush=True)
        await rattler.install(records, prefix, cache_dir=prefix.parent / "packages", reporter=progress)

    print(f"First use: installing CmdStan, a compiler and Quarto into {prefix.parent}", flush=True)
    try:
        with heartbeat("  still installing"):
            asyncio.run(solve_and_install())
    except Exception as error:  # rattler's exceptions share no base class
        raise UserError(
            f"The toolchain could not be installed from conda-forge: {str(error).strip()}\n"
            "It needs a network connection once, and 2.5 GB of free disk. Connect or make room, and run "
            "again. On a machine with no network, set BINORMAL_CACHE to a shared folder that a connected "
            "machine has filled, or install CmdStan and Quarto yourself and set `toolchain: system`."
        ) from error


def _activation(prefix: Path) -> dict[str, str]:
    """The variables that the prefix's activation scripts set. With PATH alone, Quarto cannot find Deno."""
    from rattler.shell import ActivationVariables, Shell, activate

    script = activate(prefix, ActivationVariables(), Shell.bash).script
    printed = subprocess.run(
        ["bash", "-c", f"{{ {script}\n}} >&2; env -0"], env={"PATH": SYSTEM_PATH}, capture_output=True, check=True
    ).stdout.decode()
    variables = dict(entry.split("=", 1) for entry in printed.split("\0") if entry)
    own = {name: value for name, value in variables.items() if name not in ("PWD", "SHLVL", "_")}
    return own | {"PATH": str(prefix / "bin")}
