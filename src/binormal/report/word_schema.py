"""Mends what Quarto and python-docx leave in a Word file against the format's schema."""

from docx.document import Document
from docx.oxml import OxmlElement


def make_valid(document: Document) -> None:
    body, styles = document.element.body, document.styles.element
    for doubled in body.xpath(".//w:pPr[preceding-sibling::w:pPr] | .//w:tblLook[following-sibling::w:tblLook]"):
        doubled.getparent().remove(doubled)
    for look in body.xpath(".//w:tbl[not(w:tblGrid)]/w:tblPr"):  # a warning's box, of one column
        look.addnext(grid := OxmlElement("w:tblGrid"))
        grid.append(OxmlElement("w:gridCol"))
    for shade in styles.xpath(".//w:shd[preceding-sibling::w:wordWrap]"):
        shade.getparent().insert(0, shade)
    for parent in styles.xpath(".//w:basedOn[not(@w:val = //w:style/@w:styleId)]"):
        parent.getparent().remove(parent)
    # This is a second copy of the styles, for Word 2010. It would disagree with the first once that is changed.
    for name in [name for name, link in document.part.rels.items() if link.reltype.endswith("stylesWithEffects")]:
        del document.part.rels[name]
