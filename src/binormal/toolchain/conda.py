"""Installs conda packages into a prefix, with no conda on the machine."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import rattler
from rattler.shell import ActivationVariables, Shell, activate

from binormal.errors import Problem, UserError
from binormal.progress import heartbeat, say
from binormal.toolchain.pins import Pins

MIRROR_VARIABLE = "BINORMAL_CONDA_CHANNEL"
RETRIES = 5  # of a request that a server refused for the moment
# The limit is on silence, and not on the whole download, which may rightly take hours on a slow line.
SILENT_SECONDS, ATTEMPTS = 180.0, 3
PRINT_VARIABLES = "import json, os; print(json.dumps(dict(os.environ)))"


class _Progress(rattler.InstallerReporter):
    total = linked = 0
    last_heard = 0.0

    def hear(self) -> None:
        self.last_heard = time.monotonic()

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self.hear()

    def on_link_complete(self, index: int) -> None:
        self.hear()
        self.linked += 1
        if self.linked % 5 == 0 or self.linked == self.total:
            say("installed", count=self.linked, total=self.total)


async def solve(
    pins: Pins, cache: Path, system: Sequence[Any], platforms: Sequence[Any] | None = None
) -> list[rattler.RepoDataRecord]:
    """The packages that meet the pins on a system, which conda describes by virtual packages like __glibc."""
    return await rattler.solve(
        [os.environ.get(MIRROR_VARIABLE) or "conda-forge"],
        pins.wanted,
        constraints=pins.builds,
        gateway=rattler.Gateway(cache_dir=cache / "repodata", client=rattler.Client.default_client(RETRIES)),
        platforms=platforms,
        virtual_packages=system,
    )


async def _solve_and_install(pins: Pins, prefix: Path, progress: _Progress) -> None:
    records = await solve(pins, prefix.parent, rattler.VirtualPackage.detect())
    progress.total = len(records)
    progress.hear()
    say("downloading", megabytes=round(sum(record.size or 0 for record in records) / 1e6))
    client = rattler.Client.default_client(RETRIES)
    await rattler.install(records, prefix, cache_dir=prefix.parent / "packages", reporter=progress, client=client)


async def _install_unless_silent(pins: Pins, prefix: Path) -> bool:
    """Tries again when nothing arrives. The packages that did arrive are kept."""
    for _ in range(ATTEMPTS):
        progress = _Progress()  # type: ignore[abstract]  # the other events are ignored by default
        progress.hear()
        work = asyncio.create_task(_solve_and_install(pins, prefix, progress))
        while (left := progress.last_heard + SILENT_SECONDS - time.monotonic()) > 0:
            if (await asyncio.wait([work], timeout=left))[0]:
                work.result()
                return True
        work.cancel()
    return False


def install(pins: Pins, prefix: Path) -> None:
    try:
        # The install gets a thread of its own, because a notebook's main thread already runs an event loop.
        with heartbeat("installing"), ThreadPoolExecutor(1) as thread:
            is_installed = thread.submit(asyncio.run, _install_unless_silent(pins, prefix)).result()
    except Exception as error:  # rattler's exceptions share no base class
        kind = "mirror_failed" if os.environ.get(MIRROR_VARIABLE) else "install_failed"
        raise UserError(Problem(f"toolchain_{kind}", reason=str(error).strip())) from error
    if not is_installed:
        raise UserError(Problem("toolchain_stalled", attempts=ATTEMPTS, seconds=round(SILENT_SECONDS)))


def activation(prefix: Path) -> dict[str, str]:
    """The variables that the prefix's activation scripts set. With PATH alone, Quarto cannot find Deno.

    PATH holds only the prefix's own folders.
    """
    shell = Shell.cmd_exe if os.name == "nt" else Shell.bash  # the latter's script keeps to what any `sh` reads
    activated = activate(prefix, ActivationVariables(), shell)
    before, after = _variables_after("", prefix), _variables_after(activated.script, prefix)
    own = [part for part in after["PATH"].split(os.pathsep) if Path(part).is_relative_to(prefix)]
    changed = {name: value for name, value in after.items() if before.get(name) != value}
    return changed | {"PATH": os.pathsep.join(dict.fromkeys(own))}


def _variables_after(script: str, prefix: Path) -> dict[str, str]:
    """Runs a script in the system's shell, with none of the user's variables that a build would heed."""
    if os.name != "nt":
        command = ["sh", "-c", f'{{ :\n{script}\n}} >&2; "$0" -I -c "$1"', sys.executable, PRINT_VARIABLES]
        return json.loads(subprocess.run(command, env={"PATH": os.defpath}, capture_output=True, check=True).stdout)
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "PATH", "PATHEXT") if name in os.environ}
    with tempfile.TemporaryDirectory() as folder:
        # The shell may read its script in a code page that cannot spell the paths, so they come in variables.
        lines = ["@echo off", *script.replace(str(prefix), "%BINORMAL_PREFIX%").splitlines()]
        lines.append(f'"%BINORMAL_PYTHON%" -I -c "{PRINT_VARIABLES}" > found.json')
        Path(folder, "activate.bat").write_text("\n".join([*lines, ""]), "utf-8")
        subprocess.run(
            [os.environ["COMSPEC"], "/d", "/c", r".\activate.bat"],
            cwd=folder,
            env=needed | {"BINORMAL_PYTHON": sys.executable, "BINORMAL_PREFIX": str(prefix)},
            capture_output=True,
            check=True,
        )
        return json.loads(Path(folder, "found.json").read_bytes())
