"""Gives Pandoc's Word file a journal's look: one font that covers Vietnamese, and ruled tables."""

from pathlib import Path

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

FONT = "Times New Roman"
SIZES = {
    "Title": 20,
    "Heading 1": 14,
    "Heading 2": 12,
    "Normal": 11,
    "Compact": 8.5,
    "Image Caption": 9.5,
    "Verbatim Char": 8,
}
RULE = 'w:val="single" w:sz="8" w:space="0" w:color="000000"'


def restyle(path: Path) -> None:
    document = docx.Document(str(path))
    for section in document.sections:
        section.page_width, section.page_height = Mm(210), Mm(297)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(25)
    for style in document.styles:
        if style.name in SIZES:
            style.font.size = Pt(SIZES[style.name])
        if style.type == WD_STYLE_TYPE.PARAGRAPH and style.name != "Source Code":
            for themed in style.element.findall(f".//{qn('w:rFonts')}"):
                themed.getparent().remove(themed)
            style.font.name, style.font.color.rgb = FONT, RGBColor(0, 0, 0)
        if style.name == "Table":
            borders = f"<w:tblBorders {nsdecls('w')}><w:top {RULE}/><w:bottom {RULE}/></w:tblBorders>"
            style.element.find(qn("w:tblPr")).find(qn("w:tblCellMar")).addprevious(parse_xml(borders))
    document.save(str(path))
