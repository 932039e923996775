"""Numbers a document's tables and figures, and writes them in the form that its format needs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from PIL import Image

from binormal.config.schema import Config
from binormal.files import subfolder
from binormal.report import markdown
from binormal.report.anonymous import anonymous
from binormal.report.language import Language, Markup, escape_markdown
from binormal.report.prose import Prose
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row

Owner = MarkerResults | DatasetResults | None  # of a table, a figure or a section; None is the whole study
NARROW = "-narrow"  # ends the name of a wide figure's twin for phones
CITATION = re.compile(r" \[@[^]]*\]")
MILLIMETRES_PER_INCH, POINTS_PER_INCH = 25.4, 72


def study_language(config: Config, escape: Callable[[str], str] = str) -> Language:
    """With the author's names for the groups, if all datasets have the same ones."""
    t, (first, *others) = Language.of_study(config, escape), config.datasets.values()
    names = [(one.outcome.names, one.outcome_kind.name) for one in (first, *others)]
    return t.about(first) if all(one == names[0] for one in names) else t


@dataclass
class Page:
    """`shown` collects the figures that the text uses, each under the name by which the text refers to it."""

    results: Results
    kind: str  # html, pdf or docx
    figures: set[Path]
    versions: Row
    shown: dict[str, Path] = field(default_factory=dict)
    figure_folder: Path = Path("results/figures")
    name: str = "report"  # or manuscript; it is also the template's name
    escape: Callable[[str], str] = escape_markdown

    def __post_init__(self) -> None:
        self.results = anonymous(self.results)  # a document is published, so it is never given the exact results
        self.t = study_language(self.results.config, self.escape)
        self.plain = study_language(self.results.config)
        self.prose = Prose(self.t, self.results.config)
        self._placed: set[str] = set()
        self.tables: dict[str, markdown.Table] = {}  # those that were placed, by label, in their order
        self.captions: dict[str, Markup] = {}  # of the figures, likewise
        self.is_thesis = self.name == "manuscript" and self.results.config.report.layout == "thesis"

    def label(self, name: str, marker: Owner = None) -> Markup:
        """Unique in the document, and free of the user's text."""
        if isinstance(marker, DatasetResults):
            return Markup(f"{name}-d{list(self.results.datasets).index(marker.name) + 1}")
        return Markup(f"{name}-m{self.results.markers.index(marker) + 1}" if marker else name)

    def ref(self, name: str, marker: Owner = None) -> Markup:
        return Markup(f"@{self.label(name, marker)}")

    def _is_new(self, label: str) -> bool:
        """A table or a figure stands where it is first asked for, so a document may bring one forward."""
        is_new = label not in self._placed
        self._placed.add(label)
        return is_new

    def table(self, table: markdown.Table, name: str, marker: Owner = None) -> Markup:
        label, table = self.label(name, marker), replace(table, caption=self.prose(table.caption))
        self.tables.setdefault(label, table)
        return table.markdown(self.t, label) if self._is_new(f"tbl-{label}") else Markup()

    def _figure_file(self, name: str, marker: Owner) -> Path:
        folder = self.figure_folder / subfolder(*(marker.names if marker else ()))
        return folder / f"{name}.{'png' if self.kind == 'docx' else 'svg'}"

    def has_figure(self, name: str, marker: Owner = None) -> bool:
        return self._figure_file(name, marker) in self.figures

    def figure(self, name: str, caption: Markup, marker: Owner = None, alt: Markup | None = None) -> Markup:
        """`alt` is for a reader who cannot see the figure. By default it is the caption."""
        file, label, caption = self._figure_file(name, marker), self.label(name, marker), self.prose(caption)
        if not self._is_new(f"fig-{label}"):
            return Markup()
        self.shown[label + file.suffix], self.captions[label] = file, caption
        alt = alt or Markup(CITATION.sub("", caption))
        if self.kind != "html":
            width = min(round(100 * _millimetres_wide(file) / markdown.TEXT_WIDTH), 100)
            return markdown.image(label + file.suffix, caption, label, width, alt)
        paths = {"single" if _millimetres_wide(file) < markdown.TEXT_WIDTH else "scrolling": f"{label}.svg"}
        if self.has_figure(name + NARROW, marker):
            paths = {"wide": f"{label}.svg", "narrow": f"{label}{NARROW}.svg"}
            self.shown[paths["narrow"]] = self._figure_file(name + NARROW, marker)
        address = quote(file.relative_to(self.figure_folder.parent).with_suffix("").as_posix())
        kinds = ("pdf", "png", "svg") if file.with_suffix(".pdf") in self.figures else ("png", "svg")
        links = " ".join(f"[{kind.upper()}]({address}.{kind}){{.print-file}}" for kind in kinds)
        return markdown.screen_image(paths, Markup(f"{caption} {links}"), label, alt)


def _millimetres_wide(figure: Path) -> float:
    if figure.suffix == ".png":
        with Image.open(figure) as image:
            return MILLIMETRES_PER_INCH * image.width / image.info["dpi"][0]
    points = re.findall(r'<svg [^>]*width="([\d.]+)pt"', figure.read_text("utf-8"))[0]
    return MILLIMETRES_PER_INCH * float(points) / POINTS_PER_INCH
