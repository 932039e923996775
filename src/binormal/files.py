"""Writing files whole or not at all, and hashing them."""

import hashlib
import json
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary name that takes the place of `path` once the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{os.getpid()}-{path.name}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> Path:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8", newline="\n")
    return path


def write_json(path: Path, content: object) -> Path:
    return write_text(path, json.dumps(content, ensure_ascii=False))


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(*parts: object) -> str:
    """SHA-256 of values that JSON can hold."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def derive_seed(*parts: object) -> int:
    """A seed from the config's seed and a fit's names, so that neither cores nor other fits move it."""
    return int(digest(*parts)[:8], 16) >> 1


def slug(name: str) -> str:
    """A name that is safe in any path, shell and file system, and different for different names."""
    letters = unicodedata.normalize("NFKD", name.lower().replace("đ", "d")).encode("ascii", "ignore").decode()
    safe = re.sub(r"[^a-z0-9_]+", "-", letters).strip("-")[:40]
    return safe if safe == name and safe and not is_device(safe) else f"{safe or 'x'}-{digest(name)[:6]}"


def is_device(name: str) -> bool:
    """Windows keeps some names for its devices, and no file or folder there can have one."""
    return os.name == "nt" and bool(re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name, re.IGNORECASE))


def path_from(folder: Path, path: Path) -> str:
    """The way from a folder to a path, as every system reads it. Between two drives of Windows it is the whole path."""
    return (Path(os.path.relpath(path, folder)) if path.drive.lower() == folder.drive.lower() else path).as_posix()


def subfolder(*names: str) -> str:
    """Gives the folder of a dataset's files, or of one of its markers', within a folder of results."""
    return "/".join(map(slug, names))
