"""For maintainers: `python -m binormal.toolchain.repin` solves the main pins afresh and rewrites the file of pins."""

import asyncio
from pathlib import Path

import rattler

from binormal.files import replacing
from binormal.toolchain.conda import solve
from binormal.toolchain.pins import LEAST_GLIBC, LINUX_PINS, PIN_FILE, Pins
from binormal.toolchain.provision import cache_folder

HEADING = "# Every package of the toolchain, as name=version=build. Written by python -m binormal.toolchain.repin."


def write_pins(target: Path) -> None:
    """Solves for the oldest system that is supported, whatever machine this is."""
    oldest_system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in {"__unix": "0", "__linux": "4.18", "__glibc": LEAST_GLIBC}.items()
    ]
    records = asyncio.run(solve(Pins(LINUX_PINS), cache_folder(), oldest_system, ["linux-64", "noarch"]))
    pins = sorted(f"{record.name.normalized}={record.version}={record.build}" for record in records)
    with replacing(target) as partial:
        partial.write_text("\n".join([HEADING, *pins, ""]), encoding="utf-8")


if __name__ == "__main__":
    write_pins(PIN_FILE)
