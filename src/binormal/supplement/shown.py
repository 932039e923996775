"""Whether a supplement's documents show the numbers of its main table."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import PurePosixPath
from xml.etree import ElementTree

import pypdf

from binormal.config.schema import Config
from binormal.errors import Problem
from binormal.report.anonymous import anonymous
from binormal.report.main_table import main_table
from binormal.report.markdown import Across
from binormal.report.page import study_language
from binormal.results.lookup import Results
from binormal.supplement.agreement import Tables
from binormal.supplement.format import RESULTS, WORKBOOK
from binormal.supplement.reading import MOST_IN_MEMORY, Supplement
from binormal.supplement.tolerances import number

MOST_BYTES = 10 * MOST_IN_MEMORY  # of one document
TEXT_PARTS = {".docx": "word/document.xml", ".xlsx": "xl/worksheets/sheet1.xml"}


def unshown_rows(supplement: Supplement, results: Results) -> Iterator[Problem]:
    """A difference for each row of these results' main table that a document does not have, cell for cell.

    A PDF may break a row between two pages, so there each line of each cell is looked for.
    """
    printed, t = anonymous(results), study_language(results.config)
    tables = [main_table(t, printed, footnotes).rows for footnotes in (False, True)]
    plain, marked = (
        [[t.ready(cell) for cell in row] for row in rows if not isinstance(row, Across)] for rows in tables
    )
    for name, text in _documents(supplement, results.config, [WORKBOOK]):
        shown, place = _essence(text), 0
        for row in marked if name == WORKBOOK or PurePosixPath(name).stem == "manuscript" else plain:
            pieces = "\n".join(row).splitlines() if name.endswith(".pdf") else ["".join(row)]
            for piece in map(_essence, pieces):
                if (found := shown.find(piece, place)) < 0:
                    yield Problem("verify_unshown_row", name=name, cells=" ".join(" | ".join(row).split()))
                    break
                place = found + len(piece)


def unshown_estimates(supplement: Supplement, config: Config, stored: Tables) -> Iterator[Problem]:
    """An earlier release laid its main table out differently, so each estimate is looked for anywhere."""
    t, wanted = study_language(config), []
    for row in stored("accuracy"):
        shares = [number(row.get(name)) for name in ("sensitivity", "specificity")]
        wanted += [(row, [t.percent(share).removesuffix("%")]) for share in shares if share >= 0]
        if number(row.get("auc")) >= 0 and row.get("rule") != "positive":
            wanted += [(row, [t.probability(number(row[name]))]) for name in ("auc", "auc_lower", "auc_upper")]
    if not wanted:  # the first release had no accuracy.csv, and printed the AUC by every method
        rows = (row for row in stored("estimates") if (row["model"], row["quantity"]) == ("empirical", "auc"))
        wanted = [(row, [t.probability(number(row["estimate"]))]) for row in rows if not row["stratum"]]
    for name, text in _documents(supplement, config, []):
        shown = _essence(text)
        for row, (figure,) in wanted:
            if _essence(figure) not in shown:
                yield Problem(
                    "verify_unshown", name=name, figure=str(figure), dataset=row["dataset"], marker=row["marker"]
                )


def _documents(supplement: Supplement, config: Config, others: list[str]) -> Iterator[tuple[str, str]]:
    """Each one's name and text. A report that is missing shows nothing."""
    reports = [f"{RESULTS}/report.{kind}" for kind in dict.fromkeys(config.report.formats)]
    manuscripts = [name for name in supplement.names if re.fullmatch(rf"{RESULTS}/manuscript\.(pdf|docx)", name)]
    for name in [*reports, *manuscripts, *others]:
        yield name, _text(name, supplement.read(name, MOST_BYTES)) if name in supplement.names else ""


def _essence(text: str) -> str:
    """The letters, digits and decimal marks, which are the same however a format breaks and spaces a table."""
    return re.sub(r"[^a-zA-Z0-9.,]", "", unicodedata.normalize("NFKD", text))


def _text(name: str, content: bytes) -> str:
    """Empty for a file that cannot be read."""
    suffix = PurePosixPath(name).suffix
    if suffix == ".html":
        reader = _VisibleText()
        reader.feed(content.decode(errors="replace"))
        return "".join(reader.parts)
    try:
        if suffix == ".pdf":
            return "".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages)
        with zipfile.ZipFile(io.BytesIO(content)) as archive, archive.open(TEXT_PARTS[suffix]) as part:
            return "".join(ElementTree.fromstring(part.read(MOST_BYTES)).itertext())
    except (pypdf.errors.PyPdfError, zipfile.BadZipFile, KeyError, ElementTree.ParseError):
        return ""


class _VisibleText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.in_code = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.in_code = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self.in_code = False

    def handle_data(self, data: str) -> None:
        if not self.in_code:
            self.parts.append(data)
