"""Stan programs: their full text, and their executables, cached by content."""

import logging
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from binormal.errors import Problem, UserError
from binormal.files import digest
from binormal.progress import heartbeat, say, worded
from binormal.resources import STAN
from binormal.toolchain.pins import CMDSTAN_PIN
from binormal.toolchain.prebuilt import ENDING, prebuilt
from binormal.toolchain.provision import cache_folder, exclusive, has_space
from binormal.toolchain.tools import CMDSTAN, cmdstan_path, require
from binormal.toolchain.versions import cmdstan_version

INCLUDE = re.compile(r"^ *#include (\S+)$", re.MULTILINE)
# A Stan program is so large that GCC stops inlining before it reaches the autodiff allocator. The draws stay the same.
GCC_OPTIONS = {"CXXFLAGS_OPTIM": "--param=inline-unit-growth=200"}


def source(program: Path) -> str:
    """The program with its includes written out, since a space in the path breaks `#include`."""
    return INCLUDE.sub(lambda match: (STAN / match[1]).read_text("utf-8"), program.read_text("utf-8"))


@contextmanager
def quiet_cmdstanpy() -> Iterator[None]:
    """Lets cmdstanpy log only errors for one block. The convergence gate reports what its warnings would."""
    logger = logging.getLogger("cmdstanpy")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)


def stanc_options(program: Path) -> dict[str, bool]:
    """The optimiser takes gradients a vector at a time. It is used where it pays, in the version that tests check."""
    return {"O1": True} if program.stem == "rank" and cmdstan_version() == CMDSTAN_PIN else {}


@cache
def make_options(compiler: str) -> dict[str, str]:
    """The compiler is asked what it is, since a Mac's `g++` is clang."""
    try:
        printed = subprocess.run([*compiler.split(), "--version"], capture_output=True, text=True, check=False).stdout
    except OSError:
        return {}
    return GCC_OPTIONS if "Free Software Foundation" in printed else {}


def executable(program: Path) -> Path:
    """Compiles the program with the active toolchain, unless the wheel holds it or this machine has done so."""
    if ready := prebuilt(program):
        return ready
    require(CMDSTAN)
    build = source(program), stanc_options(program), make_options(os.environ.get("CXX", "g++"))
    key = digest(*build, cmdstan_path(), cmdstan_version(), os.environ.get("CXX"))
    target = cache_folder() / "programs" / f"{program.stem}-{key[:16]}{ENDING}"
    if not target.exists():
        with exclusive(target, worded("wait_compile", name=program.name)):
            if not target.exists():
                _compile(program, target)
    return target


def _compile(program: Path, target: Path) -> None:
    import cmdstanpy  # slow to load, and needed only once Stan runs

    if has_space(target) and has_space(tempfile.gettempdir()):  # cmdstanpy builds in whichever of the two has none
        raise UserError(Problem("toolchain_space_in_cache", folder=str(cache_folder())))
    name = program.name
    for abandoned in target.parent.glob(f"{target.name}.build-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    say("compile", name=name)
    started = time.monotonic()
    with (
        tempfile.TemporaryDirectory(prefix=f"{target.name}.build-", dir=target.parent) as build,
        heartbeat("compiling", name=name),
        quiet_cmdstanpy(),
    ):
        copy = Path(build) / name
        copy.write_text(source(program), encoding="utf-8")
        compiled = cmdstanpy.compile_stan_file(
            copy,
            stanc_options=stanc_options(program),
            cpp_options=dict(make_options(os.environ.get("CXX", "g++"))),
        )
        Path(compiled).replace(target)
    say("compiled", name=name, seconds=round(time.monotonic() - started))
