"""The exact versions behind a run, with no path of the machine."""

import os
import platform
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from binormal import __version__
from binormal.toolchain import prebuilt
from binormal.toolchain.tools import CMDSTAN, QUARTO


def python_packages() -> dict[str, str]:
    """Everything that binormal needs, directly or not."""
    found, reached, waiting = dict[str, str](), set[str](), {"binormal"}
    while waiting:
        reached |= waiting
        packages = [metadata.metadata(name) for name in waiting]
        found |= {package["Name"]: package["Version"] for package in packages}
        needs = (Requirement(line) for package in packages for line in package.get_all("Requires-Dist") or [])
        waiting = {need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})} - reached
    del found["binormal"]
    return dict(sorted(found.items(), key=lambda item: item[0].lower()))


def python_versions() -> dict[str, object]:
    return {
        "binormal": __version__,
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        "packages": python_packages(),
    }


def cmdstan_version() -> str:
    build = prebuilt.build()
    return build["cmdstan"] if build else CMDSTAN.version() or "unknown"


def installed_versions(toolchain: str) -> dict[str, object]:
    """The toolchain must be active."""
    records = Path(os.environ["CONDA_PREFIX"], "conda-meta").glob("*.json") if toolchain == "managed" else []
    programs = {"programs": prebuilt.build()} if prebuilt.build() else {}
    return (
        python_versions()
        | programs
        | {
            "cmdstan": cmdstan_version(),
            "quarto": QUARTO.version() or "unknown",
            "conda": sorted("=".join(record.stem.rsplit("-", 2)) for record in records),
        }
    )
