"""Keeps a run from deleting or overwriting a file that it did not write, or that was edited since.

Every result goes into place through `publishing`, which notes its checksum. A file is ours while it has that checksum.
"""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from binormal.files import file_digest, replacing, write_text
from binormal.pipeline.workspace import Workspace
from binormal.progress import say

ENDING = ".sha256"


def _checksum_file(workspace: Workspace, path: Path) -> Path:
    return workspace.checksums / (workspace.name_of(path) + ENDING)


def note_as_ours(workspace: Workspace, path: Path, *checksums: str) -> None:
    write_text(_checksum_file(workspace, path), " ".join(checksums))


def was_published(workspace: Workspace, path: Path) -> bool:
    return _checksum_file(workspace, path).exists()


def is_ours(workspace: Workspace, path: Path) -> bool:
    noted = _checksum_file(workspace, path)
    return path.is_file() and noted.exists() and file_digest(path) in noted.read_text().split()


def published_files(workspace: Workspace) -> list[Path]:
    names = (noted.relative_to(workspace.checksums) for noted in workspace.checksums.rglob(f"*{ENDING}"))
    return [workspace.root / name.with_suffix("") for name in names]


@contextmanager
def publishing(workspace: Workspace, folder: Path) -> Iterator[Path]:
    """A folder for drafts. If the block ends well, each file in it takes its place in `folder`."""
    workspace.drafts.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=workspace.drafts) as drafts:
        yield Path(drafts)
        folder.mkdir(parents=True, exist_ok=True)
        for draft in sorted(Path(drafts).iterdir()):
            _publish(workspace, draft, folder / draft.name)


def _publish(workspace: Workspace, draft: Path, path: Path) -> None:
    checksum = file_digest(draft)
    if is_ours(workspace, path):
        note_as_ours(workspace, path, file_digest(path), checksum)  # both count, in case the run is killed here
    elif path.exists() and not (path.is_file() and file_digest(path) == checksum):
        set_aside(workspace, path)
    with replacing(path) as partial:
        shutil.move(draft, partial)
    note_as_ours(workspace, path, checksum)


def set_aside(workspace: Workspace, path: Path) -> None:
    """Renames a user's file, so that a result can have its name."""
    edited = was_published(workspace, path)
    stem = f"{path.stem}-{'edited' if edited else 'kept'}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    kept = path.rename(next(name for name in names if not name.exists()))
    say("edited" if edited else "foreign", path=path, kept=kept.name)


def discard(workspace: Workspace, path: Path) -> None:
    """Deletes a file that is no longer needed, unless it is the user's."""
    if path.is_relative_to(workspace.work) or is_ours(workspace, path):
        path.unlink(missing_ok=True)
    if not path.exists():
        _checksum_file(workspace, path).unlink(missing_ok=True)


def remove_empty_folders(workspace: Workspace, path: Path) -> None:
    """Removes the folders that held this file and hold nothing now."""
    for name in path.relative_to(workspace.root).parents[:-1]:
        folder = workspace.root / name
        if folder.is_dir() and not folder.is_symlink() and not any(folder.iterdir()):
            folder.rmdir()
