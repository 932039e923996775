"""`python -m distribution.wheels [SYSTEM ...]` builds wheels with compiled Stan programs, into dist/."""

import shutil
import subprocess
import sys
import tempfile
from importlib import metadata, util
from pathlib import Path

from binormal.files import file_digest, read_json, write_json, write_text
from binormal.resources import ROOT, STAN
from binormal.toolchain import prebuilt
from binormal.toolchain.provision import activate
from binormal.toolchain.tools import cmdstan_path
from binormal.toolchain.versions import cmdstan_version
from distribution.compiling import OPTIONS, Compiler
from distribution.targets import TARGETS

MOST_BYTES = 100_000_000
OF_CMDSTAN = {
    "CmdStan": "LICENSE",
    "Stan": "stan/LICENSE.md",
    "Stan-Math": "stan/lib/stan_math/LICENSE.md",
    "Boost": "stan/lib/stan_math/lib/boost_*/LICENSE_1_0.txt",
    "Eigen": "stan/lib/stan_math/lib/eigen_*/COPYING.*",
    "SUNDIALS": "stan/lib/stan_math/lib/sundials_*/LICENSE",
    "TBB": "stan/lib/stan_math/lib/tbb_*/LICENSE",
}
OF_ZIG = ("LICENSE", "lib/libcxx/LICENSE.TXT", "lib/libcxxabi/LICENSE.TXT", "lib/libunwind/LICENSE.TXT")


def build_wheel(system: str) -> Path:
    """Takes the wheel of the source, adds the programs and their licences, and names it for the system."""
    target = TARGETS[system]
    compiler = Compiler(target, Path(cmdstan_path()), ROOT / "build" / system / "objects")
    with tempfile.TemporaryDirectory() as scratch:
        _python("hatchling", "build", "--target", "wheel", "--directory", scratch)
        _python("wheel", "unpack", "--dest", scratch, *Path(scratch).glob("*.whl"))
        (tree,) = Path(scratch).glob("*/")
        (about,) = tree.glob("*.dist-info")
        shutil.copytree(_programs(compiler), tree / "binormal" / "bundle" / prebuilt.PROGRAMS.name)
        _copy_licences(compiler, about / "licenses")
        tagged = (about / "WHEEL").read_text("utf-8").replace("py3-none-any", f"py3-none-{target.tag}")
        (about / "WHEEL").write_text(tagged.replace("Purelib: true", "Purelib: false"), "utf-8")
        (ROOT / "dist").mkdir(exist_ok=True)
        _python("wheel", "pack", "--dest-dir", ROOT / "dist", tree)
    wheel = ROOT / "dist" / f"{tree.name}-py3-none-{target.tag}.whl"
    if wheel.stat().st_size > MOST_BYTES:
        sys.exit(f"{wheel.name} is over {MOST_BYTES / 1e6:.0f} MB.")
    return wheel


def _programs(compiler: Compiler) -> Path:
    """Gives the folder with the programs and the record of their build. They are compiled only if that would differ."""
    folder, target = compiler.folder.with_name("programs"), compiler.target
    record = {
        "cmdstan": cmdstan_version(),
        "compiler": f"Zig {metadata.version('ziglang')}",
        "target": target.triple,
        "options": " ".join([*OPTIONS, *target.options]),
        "sources": prebuilt.stan_digest(),
    }
    if not ((kept := folder / prebuilt.RECORD).exists() and record.items() <= read_json(kept).items()):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        made = compiler.build(sorted(STAN.glob("*.stan")), folder)
        write_json(kept, record | {"sha256": {path.name: file_digest(path) for path in made}})
    return folder


def _copy_licences(compiler: Compiler, folder: Path) -> None:
    zig = Path(str(util.find_spec("ziglang").origin)).parent  # type: ignore[union-attr]
    found = [(name, path) for name, pattern in OF_CMDSTAN.items() for path in compiler.cmdstan.glob(pattern)]
    found += [((zig / name).parent.name, zig / name) for name in (*OF_ZIG, *compiler.target.licences)]
    if lacking := OF_CMDSTAN.keys() - dict(found).keys():
        sys.exit(f"This CmdStan has no licence for {', '.join(lacking)} where it is expected.")
    for name, path in found:
        (folder / name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name / path.name)
    # CmdStan has only RapidJSON's headers. Each opens with its copyright and names the MIT licence, which is ours too.
    (header,) = compiler.cmdstan.glob("stan/lib/rapidjson_*/rapidjson/reader.h")
    notice, ours = header.read_text("utf-8").partition("#ifndef")[0], (ROOT / "LICENSE").read_text("utf-8")
    write_text(folder / "RapidJSON" / "LICENSE", notice + ours[ours.index("Permission is") :])


def _python(module: str, *arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", module, *arguments], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    activate("managed")
    for name in sys.argv[1:]:
        built = build_wheel(name)
        print(f"{built.relative_to(ROOT)}: {built.stat().st_size / 1e6:.1f} MB")
