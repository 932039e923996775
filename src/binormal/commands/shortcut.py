"""`binormal shortcut`: a file on the Windows desktop that starts the app with a double click."""

import ctypes
import os
import sys
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path

from binormal.errors import Problem, UserError
from binormal.files import replacing

LONGEST_PATH = 32_768


def write_shortcut(folder: Path | None) -> None:
    if os.name != "nt":
        raise UserError(Problem("no_desktop_starter"))
    folder = (folder or user_documents_path() / "binormal").absolute()
    folder.mkdir(parents=True, exist_ok=True)
    python, studies = (_in_plain_letters(path).replace("%", "%%") for path in (Path(sys.executable), folder))
    lines = [
        "@echo off",
        "chcp 65001 > nul",  # UTF-8, for a disk that keeps no short names
        "title binormal: close this window to stop",
        f'"{python}" -P -m binormal app "{studies}{os.sep}." %*',  # a backslash must not meet the closing quote
        "if errorlevel 1 pause",
    ]
    starter = user_desktop_path() / "binormal.cmd"
    with replacing(starter) as partial:
        partial.write_text("\n".join([*lines, ""]), "utf-8")
    print(f"Wrote {starter}. Double-click it to open the app. Your studies will be in {folder}.")


def _in_plain_letters(path: Path) -> str:
    """A path with accents goes by the short name that Windows keeps for it, which every code page can spell."""
    short = ctypes.create_unicode_buffer(LONGEST_PATH)
    found = not str(path).isascii() and ctypes.windll.kernel32.GetShortPathNameW(str(path), short, LONGEST_PATH)  # type: ignore[attr-defined]
    return short.value if found else str(path)
