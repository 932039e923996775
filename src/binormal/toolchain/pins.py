"""Which conda packages make up the managed toolchain."""

import platform
import sys
from typing import NamedTuple

from binormal.resources import ROOT
from binormal.toolchain import prebuilt

CMDSTAN_PIN, QUARTO_PIN = "2.39.0", "1.9.38"
LEAST_GLIBC = "2.28"  # the oldest C library on which every pinned package runs
SYSTEMS = {("linux", "x86_64"), ("linux", "aarch64"), ("darwin", "x86_64"), ("darwin", "arm64"), ("win32", "AMD64")}
PIN_FILE = ROOT / "workflow" / "envs" / "toolchain.linux-64.txt"

QUARTO_ALONE = (f"quarto=={QUARTO_PIN}",)
TOOL_PINS = (f"cmdstan=={CMDSTAN_PIN}", *QUARTO_ALONE)
LINUX_PINS = (*TOOL_PINS, "gxx_linux-64 14.*")


class Pins(NamedTuple):
    wanted: tuple[str, ...]
    builds: tuple[str, ...] = ()  # each holds if the wanted packages need that package


def platform_pins() -> Pins:
    """Names every package's version and build on Linux for x86-64. Elsewhere the solver chooses around the tools.

    With the Stan programs compiled beforehand, only Quarto is wanted.
    """
    if (sys.platform, platform.machine()) == ("linux", "x86_64"):
        pins = (line.split("=") for line in PIN_FILE.read_text("utf-8").splitlines() if not line.startswith("#"))
        builds = tuple(f"{name} =={version} {build}" for name, version, build in pins)
        return Pins(QUARTO_ALONE, builds) if prebuilt.build() else Pins(builds)
    if prebuilt.build():
        return Pins(QUARTO_ALONE)
    return Pins((*TOOL_PINS, "make", "gxx 14.*") if sys.platform == "linux" else (*TOOL_PINS, "make"))
