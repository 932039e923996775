"""Installs the pinned toolchain into the user's cache, once, and activates it."""

import os
import platform
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from packaging.version import Version
from platformdirs import user_cache_path

from binormal.errors import Problem, UserError
from binormal.files import digest, read_json, write_json
from binormal.progress import say, worded
from binormal.toolchain import conda, prebuilt
from binormal.toolchain.pins import LEAST_GLIBC, SYSTEMS, platform_pins
from binormal.toolchain.tools import CMDSTAN, QUARTO, require

PINS = platform_pins()


def cache_folder() -> Path:
    return Path(os.environ.get("BINORMAL_CACHE") or user_cache_path("binormal")).expanduser().resolve()


@contextmanager
def exclusive(target: Path, while_waiting: str) -> Iterator[None]:
    """Holds the lock on one entry of the cache. The system frees it if the process dies."""
    target.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{target}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print(while_waiting, flush=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def activate(toolchain: str) -> None:
    """Puts Quarto within reach of this process and its children for good, and CmdStan if programs need compiling."""
    if toolchain == "system":
        require(*([QUARTO] if prebuilt.build() else [CMDSTAN, QUARTO]))
        return
    variables = _provision()
    inherited = os.environ.get("PATH", "")
    if not inherited.startswith(variables["PATH"]):
        os.environ.update(variables | {"PATH": variables["PATH"] + os.pathsep + inherited})


def activate_stan(toolchain: str) -> None:
    """Does only what sampling needs. A system's own CmdStan is checked where it is used, and its Quarto not at all."""
    if prebuilt.build():
        # On Windows CmdStanPy would look for TBB in a CmdStan. There is none, and the programs have it linked in.
        os.environ.setdefault("STAN_TBB", str(prebuilt.PROGRAMS))
    elif toolchain != "system":
        activate(toolchain)


@contextmanager
def activated(toolchain: str) -> Iterator[None]:
    """Lets one block sample, and then puts the environment back as it was."""
    before = dict(os.environ)
    try:
        activate_stan(toolchain)
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)


def has_space(path: Path | str) -> bool:
    """Make, which CmdStan builds with, cannot handle such a path."""
    return any(character.isspace() for character in str(path))


def _require_supported_system() -> None:
    if (sys.platform, platform.machine()) not in SYSTEMS:
        raise UserError(Problem("toolchain_unsupported", system=f"{platform.system()} ({platform.machine()})"))
    if sys.platform != "linux":
        return
    library, version = platform.libc_ver()
    if library != "glibc":
        raise UserError(Problem("toolchain_no_glibc", least=LEAST_GLIBC))
    if Version(version) < Version(LEAST_GLIBC):
        raise UserError(Problem("toolchain_old_glibc", least=LEAST_GLIBC, found=version))


def _provision() -> dict[str, str]:
    _require_supported_system()  # on every use, since a newer machine may have filled a shared cache
    cache = cache_folder()
    # Packages record the prefix in their files, so a cache that was moved needs an install of its own.
    prefix = cache / f"toolchain-{digest((*PINS.wanted, *PINS.builds), str(cache))[:12]}"
    ready = prefix / "activation.json"  # written last: a prefix without it is an interrupted install
    if not ready.exists():
        # Neither Make nor Quarto's activation for POSIX quotes its paths. Many a home on Windows has a space, though.
        if has_space(cache) and not (os.name == "nt" and prebuilt.build()):
            raise UserError(Problem("toolchain_space_in_cache", folder=str(cache)))
        with exclusive(prefix, worded("wait_install")):
            if not ready.exists():
                shutil.rmtree(prefix, ignore_errors=True)
                say("first_use_quarto" if prebuilt.build() else "first_use", folder=cache)
                conda.install(PINS, prefix)
                write_json(ready, conda.activation(prefix))
    return read_json(ready)
