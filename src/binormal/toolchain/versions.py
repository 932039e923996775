"""The exact versions behind a run, with no path of the machine."""

import os
import platform
import re
import subprocess
from importlib import metadata
from pathlib import Path

from binormal import __version__


def python_packages() -> dict[str, str]:
    """Everything that binormal needs, directly or not."""
    from packaging.requirements import Requirement

    found, reached, waiting = dict[str, str](), set[str](), {"binormal"}
    while waiting:
        reached |= waiting
        packages = [metadata.metadata(name) for name in waiting]
        found |= {package["Name"]: package["Version"] for package in packages}
        needs = (Requirement(line) for package in packages for line in package.get_all("Requires-Dist") or [])
        waiting = {need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})} - reached
    del found["binormal"]
    return dict(sorted(found.items(), key=lambda item: item[0].lower()))


def cmdstan_version() -> str:
    """As cmdstanpy finds it, without the second that importing cmdstanpy takes."""
    makefile = (Path(os.environ["CMDSTAN"]) / "makefile").read_text()
    return next(iter(re.findall(r"CMDSTAN_VERSION := (\S+)", makefile)), "unknown")


def installed_versions(toolchain: str) -> dict[str, object]:
    """The toolchain must be active."""
    records = Path(os.environ["CONDA_PREFIX"], "conda-meta").glob("*.json") if toolchain == "managed" else []
    return {
        "binormal": __version__,
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        "cmdstan": cmdstan_version(),
        "quarto": subprocess.run(["quarto", "--version"], capture_output=True, text=True, check=True).stdout.strip(),
        "packages": python_packages(),
        "conda": sorted("=".join(record.stem.rsplit("-", 2)) for record in records),
    }
