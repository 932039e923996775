"""Renders a document with Quarto, in a private folder, since renders that share one collide."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path

from binormal.files import digest, replacing
from binormal.report.document import Document
from binormal.resources import REPORTS
from binormal.toolchain.provision import cache_folder

QUARTO_FORMATS = {"html": "html", "pdf": "typst", "docx": "docx"}


def prepare(document: Document, folder: Path) -> None:
    (folder / "report.qmd").write_text(document.text(), encoding="utf-8")
    for name, figure in document.shown.items():
        shutil.copyfile(figure, folder / name)
    for part in (*(REPORTS / "theme").iterdir(), REPORTS / "references.bib", REPORTS / "_quarto.yml"):
        shutil.copyfile(part, folder / part.name)


def quarto(folder: Path, kind: str) -> Path:
    matplotlib = find_spec("matplotlib")
    assert matplotlib and matplotlib.origin
    pinned = {
        # Typst's own Libertinus, then Matplotlib's DejaVu: the same glyphs on every machine.
        "TYPST_FONT_PATHS": str(Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"),
        "TYPST_IGNORE_SYSTEM_FONTS": "true",
        "SOURCE_DATE_EPOCH": os.environ.get("SOURCE_DATE_EPOCH", "946684800"),  # equal results, equal bytes
    }
    command = ["quarto", "render", "report.qmd", "--to", QUARTO_FORMATS[kind]]
    subprocess.run(
        command, cwd=folder, env=os.environ | pinned, stdout=sys.stderr, stdin=subprocess.DEVNULL, check=True
    )
    return folder / f"report.{kind}"


@contextmanager
def _theme_cache(folder: Path) -> Iterator[None]:
    """Quarto keeps its analysis of the theme beside the source. It holds no results, and saves seconds."""
    theme = (REPORTS / "theme" / "journal.scss").read_text("utf-8")
    kept = cache_folder() / "themes" / digest(theme, shutil.which("quarto"))[:16]
    own = folder / ".quarto" / "project-cache"
    if kept.exists():
        shutil.copytree(kept, own)
    yield
    if not kept.exists():
        with suppress(OSError):  # another run was first, or the cache is not ours to write to
            kept.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=kept.parent) as partial:
                Path(shutil.copytree(own, Path(partial, "copy"))).rename(kept)


def render(document: Document, target: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="binormal-report-") as scratch, replacing(target) as partial:
        prepare(document, Path(scratch))
        with _theme_cache(Path(scratch)) if document.kind == "html" else nullcontext():
            rendered = quarto(Path(scratch), document.kind)
        if document.kind == "docx":
            from binormal.report.word import restyle

            restyle(rendered)
        shutil.copyfile(rendered, partial)
