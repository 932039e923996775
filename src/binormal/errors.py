"""Errors that a user can put right, shown without a traceback."""

import difflib
from collections.abc import Iterable, Sequence

DISK_FULL = "A disk is full. Make room beside the config, in the cache and in TMPDIR, then run again."


class UserError(Exception):
    """One or more problems, each with its place and its cure."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest known word as a question, or nothing when none is near."""
    folded = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(word.casefold(), folded, n=1, cutoff=0.6)
    return f" Did you mean {folded[nearest[0]]!r}?" if nearest else ""


def listing(items: Sequence[object], most: int = 12) -> str:
    shown = ", ".join(repr(item) for item in items[:most])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"
