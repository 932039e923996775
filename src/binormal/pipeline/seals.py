"""Tells the tables and reports that the pipeline wrote from those that a user has edited since."""

import time
from collections.abc import Iterable
from pathlib import Path

from binormal.files import file_digest, write_text
from binormal.pipeline import layout


def _seal_of(path: Path) -> Path:
    return layout.WORK / "seals" / f"{path.name}.sha256"


def seal(path: Path) -> None:
    write_text(_seal_of(path), file_digest(path))


def set_edited_aside(paths: Iterable[Path]) -> None:
    """The user keeps the edit, and the supplement never takes it for a result."""
    for path in paths:
        if path.exists() and _seal_of(path).exists() and _seal_of(path).read_text() != file_digest(path):
            kept = path.rename(path.with_stem(f"{path.stem}-edited-{time.strftime('%Y%m%d-%H%M%S')}"))
            print(f"{path} was edited. It is kept as {kept.name}, and will be written afresh.", flush=True)
