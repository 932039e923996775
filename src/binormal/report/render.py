"""Renders a document with Quarto, in a private folder, since renders that share one collide."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import matplotlib

from binormal.files import replacing
from binormal.report.document import Document
from binormal.report.pictures import copy_for_word
from binormal.report.word import restyle
from binormal.resources import REPORTS
from binormal.toolchain.tools import QUARTO, require

QUARTO_FORMATS = {"html": "html", "pdf": "typst", "docx": "docx"}


def prepare(document: Document, folder: Path) -> None:
    (folder / "report.qmd").write_text(document.text(), encoding="utf-8")
    for name, figure in document.shown.items():
        (copy_for_word if figure.suffix == ".png" else shutil.copyfile)(figure, folder / name)
    for part in (*(REPORTS / "theme").iterdir(), REPORTS / "references.bib", REPORTS / "_quarto.yml"):
        shutil.copyfile(part, folder / part.name)


def quarto(folder: Path, kind: str) -> Path:
    require(QUARTO)
    pinned = {
        # Typst's own Libertinus, then Matplotlib's DejaVu: the same glyphs on every machine.
        "TYPST_FONT_PATHS": str(Path(matplotlib.get_data_path(), "fonts", "ttf")),
        "TYPST_IGNORE_SYSTEM_FONTS": "true",
        "SOURCE_DATE_EPOCH": os.environ.get("SOURCE_DATE_EPOCH", "946684800"),  # equal results, equal bytes
    }
    # On Windows it may be quarto.cmd, which only a search of PATH finds.
    command = [shutil.which("quarto") or "quarto", "render", "report.qmd", "--to", QUARTO_FORMATS[kind]]
    subprocess.run(
        command, cwd=folder, env=os.environ | pinned, stdout=sys.stderr, stdin=subprocess.DEVNULL, check=True
    )
    return folder / f"report.{kind}"


def render(document: Document, target: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="binormal-report-") as scratch, replacing(target) as partial:
        prepare(document, Path(scratch))
        rendered = quarto(Path(scratch), document.kind)
        if document.kind == "docx":
            restyle(rendered, document.t("author.chapter") if document.is_thesis else "")
        shutil.copyfile(rendered, partial)
