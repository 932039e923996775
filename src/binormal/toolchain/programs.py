"""Stan programs: their full text, and their executables, cached by content."""

import os
import re
import shutil
import tempfile
import time
from pathlib import Path

from binormal.files import digest
from binormal.progress import heartbeat
from binormal.resources import STAN
from binormal.toolchain.provision import CMDSTAN_PIN, cache_folder, exclusive
from binormal.toolchain.versions import cmdstan_version

INCLUDE = re.compile(r"^ *#include (\S+)$", re.MULTILINE)
# A Stan program is so large that GCC stops inlining before it reaches the autodiff allocator. The draws stay the same.
MAKE_OPTIONS = {"CXXFLAGS_OPTIM": "--param=inline-unit-growth=200"}
HEADER = STAN / "quick_output.hpp"


def source(program: Path) -> str:
    """The program with its includes written out, since a space in the path breaks `#include`."""
    return INCLUDE.sub(lambda match: (STAN / match[1]).read_text("utf-8"), program.read_text("utf-8"))


def _stanc_options(program: Path) -> dict[str, bool]:
    """The optimiser takes gradients a vector at a time. It is used where it pays, in the version that tests check."""
    return {"O1": True} if program.stem == "rank" and cmdstan_version() == CMDSTAN_PIN else {}


def executable(program: Path) -> Path:
    """Compiles the program with the active toolchain, unless this machine has done so before."""
    build = source(program), HEADER.read_text("utf-8"), _stanc_options(program), MAKE_OPTIONS
    key = digest(*build, os.environ["CMDSTAN"], cmdstan_version(), os.environ.get("CXX"))
    target = cache_folder() / "programs" / f"{program.stem}-{key[:16]}"
    if not target.exists():
        with exclusive(target, f"compiling {program.name}"):
            if not target.exists():
                _compile(program, target)
    return target


def _compile(program: Path, target: Path) -> None:
    import cmdstanpy

    name = program.name
    for abandoned in target.parent.glob(f"{target.name}.build-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    print(f"Compiling {name}, once for this machine; it takes a minute or two ...", flush=True)
    started = time.monotonic()
    with (
        tempfile.TemporaryDirectory(prefix=f"{target.name}.build-", dir=target.parent) as build,
        tempfile.TemporaryDirectory(prefix="binormal-header-") as elsewhere,  # its path must have no space
        heartbeat(f"  still compiling {name}"),
    ):
        copy = Path(build) / name
        copy.write_text(source(program), encoding="utf-8")
        compiled = cmdstanpy.compile_stan_file(
            copy,
            stanc_options=_stanc_options(program),
            cpp_options=dict(MAKE_OPTIONS),
            user_header=shutil.copy(HEADER, elsewhere),
        )
        Path(compiled).replace(target)
    print(f"Compiled {name} in {time.monotonic() - started:.0f} s", flush=True)
