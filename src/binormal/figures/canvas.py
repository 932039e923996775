"""The look that all figures share, and saving them for journals."""

import io
import string
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import FuncFormatter, NullFormatter, ScalarFormatter
from PIL import Image

from binormal.figures import svg
from binormal.figures.coarsening import GRID, coarsen, round_limits
from binormal.files import replacing, write_text
from binormal.report.language import Language
from binormal.report.pictures import with_palette
from binormal.results.lookup import MarkerResults, Row

SINGLE, DOUBLE = 89 / 25.4, 183 / 25.4  # column widths, in inches
PRINT_DPI, REPORT_DPI = 600, 200  # for a paper's figure, and for one that only the report shows
RED, BLUE, GREY, INK = "#B2182B", "#0072B2", "#8C8C8C", "#222222"
GROUP_COLOURS = (BLUE, "#D55E00")
# Okabe and Ito's colours after our red, the darker ones first. Each has a dash pattern too, for grey print.
COLOURS = (RED, BLUE, "#009E73", "#000000", "#E69F00", "#CC79A7", "#56B4E9", "#7F7F7F")
DASHES = ("-", "--", "-.", ":", (0, (6, 1.5)), (0, (3, 1, 1, 1, 1, 1)), (0, (2, 2)), (0, (8, 2, 1, 2)))

JOURNAL_STYLE: dict[Any, Any] = {
    "font.family": "DejaVu Sans",  # it ships with Matplotlib and covers Vietnamese
    "font.size": 8,  # and nothing smaller: a single column on a phone then has text of over 10 pixels
    "axes.titlesize": 8,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.handletextpad": 0.5,
    "legend.labelspacing": 0.35,
    "legend.frameon": False,
    "lines.linewidth": 1.3,
    "text.parse_math": False,  # a dollar sign in a label is a dollar sign
    "pdf.fonttype": 42,
    "svg.hashsalt": "binormal",
}


@contextmanager
def journal_style() -> Iterator[None]:
    """Puts our settings in place of the user's own, which must not change a result. Theirs come back afterwards."""
    with matplotlib.style.context(["default", JOURNAL_STYLE]):
        yield


@journal_style()
def settled(figure: Figure) -> Figure:
    """Makes the ticks of a figure that a user will show. Left until then, they would take the user's style."""
    for axes in figure.axes:
        axes.tick_params(labelsize=JOURNAL_STYLE["font.size"])  # it also decides how many ticks there is room for
    figure.draw_without_rendering()
    return figure


class _Ticks(ScalarFormatter):
    def __init__(self, decimal_mark: str) -> None:
        super().__init__()
        self.decimal_mark = decimal_mark

    def __call__(self, x: float, pos: int | None = None) -> str:
        return super().__call__(x, pos).replace(".", self.decimal_mark)


@journal_style()
def panels(
    t: Language, width: float, height: float, rows: int = 1, columns: int = 1, **options: Any
) -> tuple[Figure, list[Axes]]:
    figure = Figure((width, height), layout="constrained")
    FigureCanvasAgg(figure)
    axes = list(figure.subplots(rows, columns, squeeze=False, **options).flat)
    for one in axes:
        one.xaxis.set_major_formatter(_Ticks(t.decimal_mark))
        one.yaxis.set_major_formatter(_Ticks(t.decimal_mark))
    return figure, axes


def title(axes: Axes, letter: str, text: str = "") -> None:
    """Panels are lettered, since on a phone none is to the left or the right of another."""
    axes.set_title(f"{letter}   {text}".strip(), loc="left", weight="bold")


def lettered(panels: list[Axes]) -> None:
    for letter, axes in zip(string.ascii_uppercase, panels, strict=False):
        title(axes, letter)


def legend_below(axes: Axes, **options: Any) -> None:
    """Puts the legend under the axis's label, where it can hide no curve."""
    axes.legend(loc="upper center", bbox_to_anchor=(0.45, 0), borderaxespad=3.8, **options)


def log_axis(t: Language, axes: Axes, which: str = "x") -> None:
    axes.set(**{f"{which}scale": "log"})
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_major_formatter(FuncFormatter(lambda value, _: t.value(value, 6)))
    axis.set_minor_formatter(NullFormatter())


def roc_frame(t: Language, axes: Axes) -> None:
    axes.plot([0, 1], [0, 1], color=GREY, linewidth=0.6, linestyle=":")
    axes.set(xlim=(-0.01, 1.01), ylim=(-0.01, 1.01), aspect="equal", xlabel=t("figure.fpf"), ylabel=t("figure.tpf"))
    axes.set_xticks(np.linspace(0, 1, 6))
    axes.set_yticks(np.linspace(0, 1, 6))


def styles() -> Iterator[dict[str, Any]]:
    return cycle({"color": colour, "linestyle": dash} for colour, dash in zip(COLOURS, DASHES, strict=True))


def series(rows: list[Row], *columns: str) -> list[np.ndarray]:
    return [np.array([row[column] for row in rows], float) for column in columns]


def line_with_band(axes: Axes, rows: list[Row], x: str, label: str, style: dict[str, Any]) -> None:
    position, estimate, lower, upper = series(rows, x, "estimate", "lower", "upper")
    axes.fill_between(position, lower, upper, color=style["color"], alpha=0.15, linewidth=0)
    axes.plot(position, estimate, label=label, **style)


def fitted_text(text: str, width: int, lines: int = 2) -> str:
    """Wraps or cuts a user's text to fit. Matplotlib drops a legend entry that starts with an underscore."""
    parts = textwrap.wrap(text, width)
    if len(parts) > lines:  # cut within a word, since names like HLA_DRB1_… may differ only late
        parts[lines - 1 :] = [" ".join(parts[lines - 1 :])[: width - 1] + "…"]
    wrapped = "\n".join(parts)
    return "\u200b" + wrapped if wrapped.startswith("_") else wrapped


def axis_label(marker: MarkerResults) -> str:
    return f"{marker.label} ({marker.config.unit})" if marker.config.unit else marker.label


@journal_style()
def save(figure: Figure, stem: Path, kinds: list[str], dpi: int = PRINT_DPI, stacked: Path | None = None) -> list[Path]:
    """Lays the figure out once, and writes a file of each kind. With no date inside, equal results give equal bytes.

    `stacked` names a second SVG file, for phones. It is written if a wide figure has panels side by side.
    """
    _finish(figure)
    paths = [stem.with_suffix(f".{kind}") for kind in kinds]
    for kind in kinds:
        with replacing(stem.with_suffix(f".{kind}")) as partial:
            if kind == "png":
                _save_png(figure, partial, dpi)
            elif kind == "svg":
                drawing = svg.drawing(figure, GRID)
                partial.write_text(drawing, "utf-8")
                if stacked and figure.get_figwidth() > SINGLE and svg.has_columns(figure):
                    paths.append(write_text(stacked, svg.stacked(figure, drawing)))
            else:
                figure.savefig(partial, format=kind, dpi=GRID, metadata={"CreationDate": None})
    return paths


def _finish(figure: Figure) -> None:
    """Fixes the place of everything, no more finely than a print shows it."""
    for text in figure.findobj(Text):  # a label that was added outside the style is plain text too
        text.set_parse_math(False)
    for axes in figure.findobj(Axes):
        round_limits(axes)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
        if any(axes.get_aspect() != "auto" for axes in figure.axes):
            engine.execute(figure)  # square panels change size in the first pass, which moves their titles and legends
        figure.set_layout_engine(None)
    coarsen(figure)


def _save_png(figure: Figure, path: Path, dpi: int) -> None:
    """Writes a PNG file with a palette, which holds a plot's few colours in a third of the space."""
    pixels = io.BytesIO()
    figure.savefig(pixels, format="tiff", dpi=dpi)
    with Image.open(pixels) as image:
        with_palette(image).save(path, format="png", dpi=(dpi, dpi))
