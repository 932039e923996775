"""The systems for which a wheel is built."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    triple: str  # the system's name for Zig's compiler, with the oldest version that the programs run on
    tag: str  # its name for pip
    options: tuple[str, ...]
    licences: tuple[str, ...] = ()  # of what Zig links in on this system alone, as paths in Zig's folder
    ending: str = ""


POSIX = ("-DUSE_PTHREAD", "-D_REENTRANT")
WINDOWS = ("-DUSE_WINTHREAD", "-D_USE_MATH_DEFINES", "-D_BOOST_LGAMMA", "-D__TBB_NO_IMPLICIT_LINKAGE=1")
TARGETS = {
    "linux": Target("x86_64-linux-gnu.2.28", "manylinux_2_28_x86_64", POSIX, ("lib/libc/glibc/LICENSES",)),
    "windows": Target("x86_64-windows-gnu", "win_amd64", WINDOWS, ("lib/libc/mingw/COPYING",), ".exe"),
    "macos": Target("aarch64-macos.13.0", "macosx_13_0_arm64", POSIX),
}
