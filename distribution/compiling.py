"""Compiles the Stan programs for another system, with Zig's C++ compiler and CmdStan's own sources.

TBB and the C++ library are linked in, so a program needs nothing that the system lacks.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from binormal.toolchain.programs import source, stanc_options
from distribution.targets import Target

# No processor may fuse a product with a sum, which CmdStan forbids too: it changes the last digits.
OPTIONS = ("-std=c++17", "-O3", "-ffp-contract=off", "-DBOOST_DISABLE_ASSERTS", "-D__TBB_SOURCE_DIRECTLY_INCLUDED=1")
QUIET_AND_SMALL = ("-w", "-g0", "-ffunction-sections", "-fdata-sections")
TBB_OPTIONS = ("-D__TBB_BUILD=1", "-D__TBB_DYNAMIC_LOAD_ENABLED=0", "-D__TBB_TSX_AVAILABLE=0")


@dataclass(frozen=True)
class Compiler:
    target: Target
    cmdstan: Path
    folder: Path  # for the C++ and the object files

    @property
    def libraries(self) -> Path:
        return self.cmdstan / "stan" / "lib" / "stan_math" / "lib"

    def library(self, name: str) -> Path:
        (folder,) = self.libraries.glob(f"{name}_*")
        return folder

    def build(self, programs: list[Path], into: Path) -> list[Path]:
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "version_string.ver").write_text('#define __TBB_VERSION_STRINGS(N) ""\n', "utf-8")
        tbb = self.library("tbb") / "src"
        of_tbb = [path for path in sorted(tbb.glob("tbb/*.cpp")) if path.stem != "tbb_bind"]  # that one needs hwloc
        with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
            main = pool.submit(self._object, self.cmdstan / "src" / "cmdstan" / "main.cpp")
            shared = [
                pool.submit(self._object, path, *TBB_OPTIONS, f"-I{tbb}", f"-I{tbb / 'rml' / 'include'}")
                for path in [*of_tbb, tbb / "rml" / "client" / "rml_tbb.cpp"]
            ]
            objects = [one.result() for one in (main, *shared)]
            return list(pool.map(lambda program: self._program(program, objects, into), programs))

    def _program(self, program: Path, shared: list[Path], into: Path) -> Path:
        print(f"Compiling {program.name} for {self.target.triple}", flush=True)
        (self.folder / program.name).write_text(source(program), "utf-8")
        options = [f"--{name}" for name in stanc_options(program)]
        stanc = [str(self.cmdstan / "bin" / "stanc"), *options, f"--o={program.stem}.cpp", program.name]
        subprocess.run(stanc, cwd=self.folder, check=True)
        manifest = [Path(__file__).with_name("utf8.manifest")] if self.target.ending == ".exe" else []
        made, own = into / f"{program.stem}{self.target.ending}", self._object(self.folder / f"{program.stem}.cpp")
        self._zig("-O3", "-s", "-w", own, *shared, *manifest, "-o", made)
        return made

    def _object(self, code: Path, *more: str) -> Path:
        stan, made = self.cmdstan / "stan", self.folder / f"{code.stem}.o"
        includes = [
            *(self.folder, self.cmdstan / "src", stan / "src", self.libraries.parent),
            *(*stan.glob("lib/rapidjson_*"), *self.cmdstan.glob("lib/CLI11-*")),
            *(self.library("boost"), self.library("eigen"), self.library("tbb") / "include"),
            *(self.library("sundials") / "include", self.library("sundials") / "src" / "sundials"),
        ]
        without_paths = (f"-ffile-prefix-map={self.cmdstan}=cmdstan", f"-ffile-prefix-map={self.folder}=.")
        options = (*OPTIONS, *QUIET_AND_SMALL, *without_paths, *self.target.options, *more)
        self._zig(*options, *(f"-I{path}" for path in includes), "-c", code, "-o", made)
        return made

    def _zig(self, *arguments: str | Path) -> None:
        subprocess.run([sys.executable, "-m", "ziglang", "c++", "-target", self.target.triple, *arguments], check=True)
