"""A Windows with Python and the wheel in it, under Wine. What stands in for Wine's gaps is here and nowhere else."""

import asyncio
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import rattler

from binormal.resources import ROOT
from binormal.toolchain.conda import solve
from binormal.toolchain.pins import Pins

# Windows' usual code page has no letter for one of the bytes of Đ.
HOME = "Nguyễn Đức An"
WINDOWS = [rattler.GenericVirtualPackage(rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0"))]


@dataclass(frozen=True)
class Wine:
    root: Path

    @property
    def home(self):
        return self.root / "prefix" / "drive_c" / HOME

    @property
    def python(self):
        return self.home / "python" / "python.exe"

    def named(self, path):
        """The path as Windows knows it."""
        return "C:\\" + "\\".join(path.relative_to(self.home.parent).parts)

    @property
    def environment(self):
        return {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "BINORMAL"))} | {
            "WINEPREFIX": str(self.root / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=",
            "LC_ALL": "C.UTF-8",
            "BINORMAL_CACHE": self.named(self.home / "cache"),
        }

    def start(self, *command, cwd=None, **variables):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        options = {"cwd": cwd or self.home, "env": self.environment | variables, "errors": "replace"}
        return subprocess.Popen(["wine", *map(str, command)], encoding="utf-8", **pipes, **options)

    def run(self, *command, status=0, **options):
        process = self.start(*command, **options)
        said = process.communicate(timeout=900)[0]
        assert process.returncode == status, said
        return said

    def binormal(self, *words, **options):
        return self.run(self.python, "-m", "binormal", *words, **options)

    def set_up(self, wheel):
        """Python is kept from one time to the next, and the wheel is installed afresh."""
        if not self.python.exists():
            self._install_python()
        install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy"]
        install += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.12"]
        install += ["--target", self.python.parent / "Lib" / "site-packages", "--constraint", ROOT / "requirements.txt"]
        subprocess.run([*install, "--reinstall-package", "binormal", wheel], check=True)

    def stop(self):
        subprocess.run(["wineserver", "-k"], env=self.environment, check=False)

    def _install_python(self):
        (self.root / "prefix").mkdir(parents=True, exist_ok=True)
        quiet = {"env": self.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
        subprocess.run(["wine", "winecfg", "-v", "win10"], **quiet)
        (self.home / "temp").mkdir(parents=True, exist_ok=True)
        for name in ("TEMP", "TMP"):
            value = ["/v", name, "/d", self.named(self.home / "temp"), "/f"]
            subprocess.run(["wine", "reg", "add", "HKCU\\Environment", *value], **quiet)
        subprocess.run(["wineserver", "-k"], **quiet)
        asyncio.run(self._fetch_python())
        (self.python.parent / "DLLs" / "_wmi.pyd").unlink()  # it hangs in Wine, and Python does without it
        library = self.root / "bcryptprimitives.dll"
        zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared", "-O2", "-s"]
        subprocess.run([*zig, Path(__file__).with_name("process_prng.c"), "-ladvapi32", "-o", library], check=True)
        shutil.copy(library, self.home.parent / "windows" / "system32")

    async def _fetch_python(self):
        records = await solve(Pins(("python 3.12.*",)), self.root, WINDOWS, ["win-64", "noarch"])
        options = {"cache_dir": self.root / "packages", "platform": rattler.Subdir("win-64"), "show_progress": False}
        await rattler.install(records, self.python.parent, **options)
