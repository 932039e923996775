"""Digests of the code and the data that a run reads. They go by content, so a reinstall or a copy changes none."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from binormal.config.schema import MOST_BYTES, Config
from binormal.files import digest, file_digest
from binormal.resources import REPORTS, STAN, own_files, package_files
from binormal.toolchain import prebuilt
from binormal.toolchain.pins import platform_pins
from binormal.toolchain.tools import QUARTO
from binormal.toolchain.versions import cmdstan_version, python_versions


@dataclass(frozen=True)
class Digests:
    code: str
    python: str  # the versions of Python and of every package that binormal needs
    toolchain: str
    translations: str
    templates: str
    source: str  # the copy of the pipeline that goes into a supplement
    programs: dict[str, str]  # by Stan program, each with the functions that it may include
    data: dict[str, str | None]  # by dataset

    @classmethod
    def of(cls, config: Config, folder: Path) -> Self:
        """`folder` is the config's, from which the paths of its data files start."""
        tools = platform_pins() if config.toolchain == "managed" else [cmdstan_version(), QUARTO.version()]
        functions = _files_digest((STAN / "functions").iterdir())
        return cls(
            code=code_digest(),
            python=digest(python_versions()),
            toolchain=digest(tools, prebuilt.build()),
            translations=_files_digest((REPORTS / "translations").rglob("*")),
            templates=_files_digest(REPORTS.rglob("*")),
            source=_files_digest(own_files()),
            programs={path.stem: digest(file_digest(path), functions) for path in STAN.glob("*.stan")},
            data=data_digests(config, folder),
        )


def code_digest() -> str:
    return _files_digest(package_files())


def data_digests(config: Config, folder: Path) -> dict[str, str | None]:
    """The digest of each dataset's file, or None if it cannot be read. Reading it then says what is wrong."""
    found = {}
    for file in {dataset.file for dataset in config.datasets.values()}:
        path = folder / file
        readable = os.access(path, os.R_OK) and path.is_file() and path.stat().st_size <= MOST_BYTES
        found[file] = file_digest(path) if readable else None
    return {name: found[dataset.file] for name, dataset in config.datasets.items()}


def _files_digest(paths: Iterable[Path]) -> str:
    return digest(sorted((path.name, file_digest(path)) for path in paths if path.is_file()))
