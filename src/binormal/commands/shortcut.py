"""`binormal shortcut`: a file on the Windows desktop that starts the app with a double click."""

import os
import sys
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path

from binormal.errors import Problem, UserError
from binormal.files import replacing


def write_shortcut(folder: Path | None) -> None:
    if os.name != "nt":
        raise UserError(Problem("no_desktop_starter"))
    folder = (folder or user_documents_path() / "binormal").absolute()
    python, studies = (str(path).replace("%", "%%") for path in (sys.executable, folder))
    lines = [
        "@echo off",
        "chcp 65001 > nul",  # from here on, Windows reads this file as UTF-8
        "title binormal: close this window to stop",
        f'"{python}" -P -m binormal app "{studies}{os.sep}." %*',  # a backslash must not meet the closing quote
        "if errorlevel 1 pause",
    ]
    starter = user_desktop_path() / "binormal.cmd"
    with replacing(starter) as partial:
        partial.write_text("\n".join([*lines, ""]), "utf-8")
    print(f"Wrote {starter}. Double-click it to open the app. Your studies will be in {folder}.")
