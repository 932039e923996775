"""Gives Quarto's Word file a journal's look: one font that covers Vietnamese, and plain ruled tables."""

import io
import zipfile
from copy import deepcopy
from pathlib import Path

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm, Pt, RGBColor
from docx.table import Table

from binormal.report.word_schema import make_valid

FONT = "Times New Roman"
SIZES = {
    "Title": 18,
    "Heading 1": 14,
    "Heading 2": 12,
    "Normal": 11,
    "Compact": 8,
    "Table Note": 8.5,
    "Affiliation": 10,
    "Bibliography": 9.5,
    "Image Caption": 9.5,
    "Verbatim Char": 7,
}
THESIS_SIZES = {"Normal": 13, "Heading 2": 13, "Image Caption": 13, "Bibliography": 13, "Compact": 9, "Table Note": 10}
MARGINS, THESIS_MARGINS = (22, 22, 22, 22), (35, 20, 35, 30)  # left, right, top and bottom, in millimetres
RULE = 'w:val="single" w:sz="8" w:space="0" w:color="000000"'
LABELLED = "w:tr/w:tc/w:bookmarkStart[starts-with(@w:name, 'tbl-') or starts-with(@w:name, 'fig-')]"
MOST_ROWS_TOGETHER = 18
MOST_UPRIGHT = 8  # columns
WIDE_FIGURE = 120  # millimetres


def restyle(path: Path, chapter: str = "") -> None:
    """`chapter` is the word for one, if the document is a thesis."""
    is_thesis = bool(chapter)
    document = docx.Document(str(path))
    set_page(document, THESIS_MARGINS if is_thesis else MARGINS)
    _set_styles(document)
    if is_thesis:
        _set_thesis_styles(document)
        for heading in (one for one in document.paragraphs if one.style and one.style.name == "Heading 1"):
            if heading.text[:1].isdigit():
                heading.runs[0].text = f"{chapter} {heading.runs[0].text}"
    for table in document.tables:
        if table._tbl.xpath(LABELLED):
            _unwrap(table)
    _widen_figures(document, 210 - sum((THESIS_MARGINS if is_thesis else MARGINS)[:2]))
    for paragraph in document.paragraphs:  # Pandoc gives a list's items the style of table cells, which is small
        if paragraph.style and paragraph.style.name == "Compact":
            for run in paragraph.runs:
                run.font.size = Pt(SIZES["Normal"])
    for spacer in document.element.xpath("//w:body/w:tbl/following-sibling::w:p[1][not(w:r)]"):
        if spacer.xpath("following-sibling::w:p[1]/w:pPr/w:pStyle[@w:val='TableNote']"):
            spacer.getparent().remove(spacer)
    save(document, path)


def set_page(document: Document, margins: tuple[int, ...] = MARGINS) -> None:
    """The format's schema requires all seven of a page's margins."""
    for section in document.sections:
        section.page_width, section.page_height = Mm(210), Mm(297)
        section.left_margin, section.right_margin, section.top_margin, section.bottom_margin = map(Mm, margins)
        section.header_distance, section.footer_distance, section.gutter = Mm(12), Mm(12), Mm(0)


def save(document: Document, path: Path) -> None:
    _turn_wide_tables(document)
    make_valid(document)
    saved = io.BytesIO()
    document.save(saved)
    with zipfile.ZipFile(saved) as dated, zipfile.ZipFile(path, "w") as undated:  # equal results, equal bytes
        for name in dated.namelist():
            undated.writestr(zipfile.ZipInfo(name), dated.read(name), zipfile.ZIP_DEFLATED)


def _turn_wide_tables(document: Document) -> None:
    """Gives a table of many columns, with its caption and its note, a page that lies on its side."""
    upright = document.sections[-1]._sectPr
    for table in (one._tbl for one in document.tables if len(one._tbl.xpath("w:tblGrid/w:gridCol")) > MOST_UPRIGHT):
        (caption,), notes = table.xpath("preceding-sibling::w:p[1]"), table.xpath("following-sibling::w:p[1]")
        before, after = document.add_paragraph()._p, document.add_paragraph()._p
        before.set_sectPr(deepcopy(upright))
        after.set_sectPr(turned := deepcopy(upright))
        turned.orientation, turned.page_width, turned.page_height = WD_ORIENT.LANDSCAPE, Mm(297), Mm(210)
        caption.addprevious(before)
        (notes or [table])[0].addnext(after)
        for width in table.xpath("w:tblPr/w:tblW"):
            width.attrib.update({qn("w:type"): "pct", qn("w:w"): "5000"})  # in fiftieths of a percent


def _set_styles(document: Document) -> None:
    for style in document.styles:
        if style.name in SIZES:
            style.font.size = Pt(SIZES[style.name])
        if style.type == WD_STYLE_TYPE.PARAGRAPH and style.name != "Source Code":
            for themed in style.element.findall(f".//{qn('w:rFonts')}"):
                themed.getparent().remove(themed)
            style.font.name, style.font.color.rgb = FONT, RGBColor(0, 0, 0)
        if style.name in ("Title", "Heading 1", "Heading 2"):
            style.font.bold = True
        if style.name == "Hyperlink":
            style.font.color.rgb = RGBColor(0, 0, 0)
        if style.name == "Table Note":
            style.paragraph_format.keep_together = True
            style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(3), Pt(12)
        if style.name == "Affiliation":
            style.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
            style.paragraph_format.space_before = style.paragraph_format.space_after = Pt(0)
        if style.name == "Image Caption":
            style.font.italic = False
        if style.name == "Bibliography":
            style.paragraph_format.space_after = Pt(3)
        if style.name == "Table":
            borders = f"<w:tblBorders {nsdecls('w')}><w:top {RULE}/><w:bottom {RULE}/></w:tblBorders>"
            (margins,) = style.element.xpath("w:tblPr/w:tblCellMar")
            margins.addprevious(parse_xml(borders))
            for side in ("w:left", "w:right"):
                margins.find(qn(side)).set(qn("w:w"), str(Pt(2).twips))


def _set_thesis_styles(document: Document) -> None:
    for style in document.styles:
        if style.name in THESIS_SIZES:
            style.font.size = Pt(THESIS_SIZES[style.name])
        if style.name in ("Body Text", "Compact"):  # the second is for tables' cells, and is based on the first
            style.paragraph_format.line_spacing = 1.5 if style.name == "Body Text" else 1


def _widen_figures(document: Document, width: int) -> None:
    """Pandoc knows nothing of our page, and shrinks a wide figure to a narrower one."""
    for shape in document.inline_shapes:
        if shape.width > Mm(WIDE_FIGURE):
            shape.width, shape.height = Mm(width), Emu(shape.height * Mm(width) // shape.width)


def _unwrap(frame: Table) -> None:
    """Quarto puts each table or figure, with its caption, into a table of one cell, and centres all in it.

    An author could not paste such a table into a manuscript, and its cells would have two alignments.
    """
    cell = frame.cell(0, 0)
    for doubled in cell._tc.xpath(".//w:pPr[following-sibling::w:pPr] | .//w:pPr/w:jc[position() > 1]"):
        doubled.getparent().remove(doubled)
    for name in cell._tc.xpath("./w:p/w:pPr/w:pStyle"):  # the schema wants style, spacing, alignment
        name.getparent()[:] = [name, *name.getparent().xpath("w:spacing"), *name.getparent().xpath("w:jc")]
    cell.paragraphs[0].paragraph_format.keep_with_next = True
    for table in cell.tables:
        _keep_whole(table)
    for part in cell._tc.xpath("./*[not(self::w:tcPr)]"):
        frame._tbl.addprevious(part)
    frame._tbl.getparent().remove(frame._tbl)


def _keep_whole(table: Table) -> None:
    """No row, and no short table, runs over a page's end. A heading stays with its rows, and the note with the last."""
    rows = list(table.rows)
    for row in rows:
        row._tr.get_or_add_trPr().insert(0, OxmlElement("w:cantSplit"))
        is_heading = row is rows[0] or bool(row._tr.xpath("w:tc[w:tcPr/w:gridSpan]//w:b"))
        if len(rows) <= MOST_ROWS_TOGETHER or is_heading or row is rows[-1]:
            for cell in row.cells:
                cell.paragraphs[0].paragraph_format.keep_with_next = True
    for cell in rows[0].cells:
        for run in cell.paragraphs[0].runs:
            run.bold = True
