"""From nothing to the first Bayesian AUC: the Linux wheel against an install from source. It needs `make wheels`."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.ratio import Ratio, seconds
from binormal import __version__
from binormal.resources import ROOT

ANALYSE = f"""
import binormal
outcome = dict(column="diabetes", case=1, control=0)
binormal.analyse({str(ROOT / "data" / "glucose.csv")!r}, outcome=outcome, markers=dict(glucose=dict()))
"""


def _afresh(package: Path) -> tuple[float, float, float]:
    """The seconds of pip and of the first analysis, and the gigabytes that they leave, with empty caches."""
    with tempfile.TemporaryDirectory() as folder:
        python, own = Path(folder, "python", "bin", "python"), os.environ | {"BINORMAL_CACHE": f"{folder}/cache"}
        own.pop("PYTHONPATH", None)
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)

        def timed(*words: str | Path) -> float:
            return seconds(lambda: subprocess.run([python, *words], env=own, capture_output=True, check=True))

        installing = timed("-m", "pip", "install", "--no-cache-dir", "--constraint", ROOT / "requirements.txt", package)
        analysing = timed("-c", ANALYSE)
        sizes = {
            found.st_ino: found.st_size for found in map(Path.lstat, Path(folder).rglob("*"))
        }  # a link counts once
        return installing, analysing, sum(sizes.values()) / 1e9


def wheel_against_source() -> Iterator[Ratio]:
    for wheel in (ROOT / "dist").glob(f"binormal-{__version__}-*manylinux*.whl"):
        ours, theirs = _afresh(wheel), _afresh(ROOT)
        yield Ratio(("The first analysis, from the wheel", "from source"), ours[1], theirs[1])
        yield Ratio(("The same with pip's install", "from source"), sum(ours[:2]), sum(theirs[:2]))
        yield Ratio(("The disk that both take", "from source"), ours[2], theirs[2], "GB")
