"""The ROC curves of one dataset's markers, overlaid, with a panel for each subgroup."""

import math
import string

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from binormal.figures import canvas
from binormal.figures.canvas import DOUBLE, INK, SINGLE, series
from binormal.report.language import Language, capitalised
from binormal.report.names import level_name, places, with_question
from binormal.report.selection import featured, headline_auc, observed_auc, with_curves
from binormal.report.sentences import cutoff_rows, cutoff_text
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row, has_model_auc
from binormal.stats.strata import VALIDATION

MOST_PANELS = 9
SHAPES = "os^Dvp<>"
Panel = tuple[str, list[MarkerResults], str]  # its title, its markers and their stratum


def curves(t: Language, dataset: DatasetResults) -> Figure:
    markers = featured(dataset)
    held_out = [VALIDATION] if dataset.config.validation else []
    subgroups = [*dict.fromkeys(one for marker in markers for one in marker.subgroups())] if dataset.config.by else []
    room = max(MOST_PANELS // len(dataset.questions) - 1 - len(held_out), 0)
    strata = ["", *subgroups[:room], *held_out]
    panels: list[Panel] = []
    for asked, stratum, title in places(t, dataset, strata):
        shown = [asked.markers[marker.key] for marker in markers]
        panels.append(
            (capitalised(level_name(t, stratum)) if stratum and not asked.question else title, shown, stratum)
        )
    return _figure(t, panels)


def by_dataset(t: Language, results: Results) -> Figure:
    """Curves from different people are not comparable, so each dataset has its own panel."""
    datasets = list(results.datasets.values())[:MOST_PANELS]
    titles = (with_question(t, one.name, one) if len(datasets) > 1 or one.question else "" for one in datasets)
    return _figure(t, [(title, featured(dataset), "") for title, dataset in zip(titles, datasets, strict=True)])


def _figure(t: Language, panels: list[Panel]) -> Figure:
    columns = 2 if len(panels) == 4 else min(len(panels), 3)
    rows, width = math.ceil(len(panels) / columns), SINGLE if columns == 1 else DOUBLE
    room = 28 if columns == 3 else 42  # characters in a line of the legend
    labels = [
        [_label(t, one, stratum, room, _are_modelled(markers, stratum)) for one in markers]
        for _, markers, stratum in panels
    ]
    lines = max(sum(label.count("\n") + 1 for label in of_panel) for of_panel in labels)
    # One panel's legend fits under its curves if they are few and well clear of the diagonal.
    lowest = min(headline_auc(marker)["estimate"] for marker in panels[0][1])
    inside = len(panels) == 1 and lines <= 3 and lowest > 0.72 and all(len(one) <= 28 for one in labels[0])
    height = min(width / columns, 3.2 if columns > 1 else SINGLE) + (0 if inside else 0.4 + 0.16 * lines)
    figure, axes = canvas.panels(t, width, rows * height, rows, columns)
    for letter, panel, (title, markers, stratum), names in zip(
        string.ascii_uppercase, axes, panels, labels, strict=False
    ):
        handles = _draw(t, panel, markers, stratum)
        if title:
            canvas.title(panel, letter if len(panels) > 1 else "", canvas.fitted_text(title, room - 4))
        options = {"handles": handles, "labels": [name for name in names if name], "alignment": "left"}
        options["title"] = _legend_title(t, markers, stratum)
        if inside:
            panel.legend(loc="lower right", borderaxespad=0, **options)
        else:
            canvas.legend_below(panel, **options)
    for spare in axes[len(panels) :]:
        spare.remove()
    return figure


def _are_modelled(markers: list[MarkerResults], stratum: str) -> bool:
    """A legend has one kind of AUC: the models' if every curve has one, and otherwise the observed."""
    return all(has_model_auc(row) for marker in with_curves(markers) for row in marker.rows("accuracy", stratum))


def _legend_title(t: Language, markers: list[MarkerResults], stratum: str) -> str | None:
    name, interval = ("model", "hdi") if _are_modelled(markers, stratum) else ("observed", "ci")
    return f"{t(f'auc.{name}')} ({t(f'interval.{interval}')})" if with_curves(markers) else None


def _label(t: Language, marker: MarkerResults, stratum: str, room: int, is_modelled: bool) -> str:
    if not marker.rows("accuracy", stratum):
        return ""
    if not marker.kind.has_curve:
        return canvas.fitted_text(marker.label, room, 1)
    auc = headline_auc(marker, stratum) if is_modelled else observed_auc(marker, stratum)
    area = f"{t.estimate(auc | {'lower': None})} ({t.limits(auc, t.probability)})"
    name = canvas.fitted_text(marker.label, room, 1)
    return f"{name} {area}" if len(name) + len(area) < room else f"{name}\n{area}"


def _cross(axes: Axes, row: Row, colour: str, shape: str) -> tuple:
    """A yes/no test is one point, with the interval of each rate. Returns the legend's handle."""
    fpf, tpf = 1 - row["specificity"], row["sensitivity"]
    axes.plot([1 - row["specificity_lower"], 1 - row["specificity_upper"]], [tpf, tpf], color=colour, linewidth=0.9)
    axes.plot([fpf, fpf], [row["sensitivity_lower"], row["sensitivity_upper"]], color=colour, linewidth=0.9)
    return tuple(axes.plot(fpf, tpf, shape, color=colour, markersize=4, zorder=5, clip_on=False))


def _draw(t: Language, axes: Axes, markers: list[MarkerResults], stratum: str) -> list[tuple]:
    """Returns the legend's handles. A marker has the same colour, dashes and shape in every panel."""
    canvas.roc_frame(t, axes)
    handles = []
    for marker, style, shape in zip(markers, canvas.styles(), SHAPES, strict=False):
        if not marker.rows("accuracy", stratum):
            continue
        if not marker.kind.has_curve:
            handles.append(_cross(axes, marker.row("accuracy", stratum), style["color"], shape))
            continue
        colour, steps = style["color"], marker.row("corners", stratum, model="empirical")
        model = "empirical" if stratum == VALIDATION else marker.headline
        fpf, tpf, lower, upper = series(marker.curve(model, stratum), "fpf", "estimate", "lower", "upper")
        if len(markers) == 1:
            axes.fill_between(fpf, lower, upper, color=colour, alpha=0.13, linewidth=0)
        if len(markers) > 1 and not (_are_modelled(markers, stratum) and model != "empirical"):
            handle = axes.plot(steps["fpf"], steps["tpf"], **style)  # the legend has the observed AUCs too
        else:
            axes.plot(steps["fpf"], steps["tpf"], color=colour if len(markers) > 1 else INK, linewidth=0.6, alpha=0.6)
            handle = axes.plot(fpf, tpf, **style)
        rows = cutoff_rows(marker, stratum)
        points = [(1 - row["specificity"], row["sensitivity"]) for row in rows]
        if points:
            look = {"color": colour, "markerfacecolor": "white", "markersize": 5, "zorder": 5, "clip_on": False}
            handle += axes.plot(*zip(*points, strict=True), shape, **look)
        if len(markers) == 1 and len(points) == 1 and points[0][0] < 0.5:
            text = canvas.fitted_text(cutoff_text(t, marker, rows[0]), 20)
            leader = {"arrowstyle": "-", "linewidth": 0.5, "shrinkB": 4, "relpos": (0, 1)}
            axes.annotate(text, points[0], (36, -36), textcoords="offset points", va="top", arrowprops=leader)
        handles.append(tuple(handle))
    return handles
