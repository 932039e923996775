"""Puts a fault of the machine into words that say what to do."""

import errno
import os
from pathlib import Path

from binormal.errors import Problem

NO_PERMISSION = (errno.EACCES, errno.EPERM, errno.EROFS)


def explained(error: OSError) -> Problem | None:
    if error.errno == errno.ENOSPC:
        return Problem("disk_full")
    if error.errno in NO_PERMISSION and error.filename:
        # Windows refuses to move or replace a file that a program has open, in the words for a lack of permission.
        held = [name for name in (error.filename2, error.filename) if name and _is_writable_file(name)]
        if os.name == "nt" and held:
            return Problem("file_in_use", path=str(held[0]))
        return Problem("no_permission", path=str(error.filename2 or error.filename))
    return None


def _is_writable_file(name: str) -> bool:
    return Path(name).is_file() and os.access(name, os.W_OK)
