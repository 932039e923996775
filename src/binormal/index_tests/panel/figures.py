"""A panel's nomogram: its formula as scales on paper."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy.special import logit

from binormal.config.data_keys import ColumnDisplay
from binormal.figures import canvas
from binormal.figures.canvas import DOUBLE, INK
from binormal.figures.kind_figures import Draw, KindFigures
from binormal.grammar import syntax
from binormal.grammar.parser import parse
from binormal.index_tests.panel.formula import level_name, nomograms, score_word, terms_of
from binormal.report.kind_text import outcome_text
from binormal.report.language import Language, capitalised
from binormal.report.names import display
from binormal.report.ratios import predictor_name
from binormal.results.lookup import DatasetResults, Row
from binormal.stats.coarse import outer_bounds

POINTS = 100  # of the predictor with the widest effect
RISKS = (0.5, 0.1, 0.9, 0.3, 0.7, 0.01, 0.99, 0.05, 0.95, 0.2, 0.8, 0.4, 0.6, 0.02, 0.001)  # the first have priority
BASES = {"log": math.e, "log2": 2.0, "log10": 10.0}
LETTER = 1.05  # the width of a letter, in points of the top scale
LINE = 0.42  # inches between scales


@dataclass(frozen=True)
class Scale:
    name: str
    ticks: list[tuple[float, str]]  # where each stands, and its label


class PanelFigures(KindFigures):
    def of_dataset(self, dataset: DatasetResults) -> Iterator[tuple[str, Draw]]:
        return ((name, partial(nomogram, key=key)) for key, name in nomograms(dataset).items())


PLUGIN = PanelFigures


def nomogram(t: Language, dataset: DatasetResults, key: str) -> Figure:
    scales = scales_of(t, dataset, key)
    figure, (axes,) = canvas.panels(t, DOUBLE, LINE * len(scales) + 0.2)
    for place, scale in enumerate(scales):
        _draw(axes, scale, place)
    axes.set(xlim=(-4, POINTS + 4), ylim=(len(scales) - 0.5, -0.6))
    axes.set_axis_off()
    return figure


def scales_of(t: Language, dataset: DatasetResults, key: str) -> list[Scale]:
    """The points, each predictor, their total and the risks, all placed along the top scale."""
    panel = dataset.markers[key]
    effects = [_effects(t, [*terms]) for _, terms in groupby(terms_of(panel), lambda term: term["predictor"])]
    lowest, widths = [min(one.ticks)[0] for one in effects], [max(one.ticks)[0] - min(one.ticks)[0] for one in effects]
    per_point, start = (max(widths) or 1) / POINTS, panel.row("coefficients")["printed"] + sum(lowest)
    scales = [Scale(t("panel.nomogram.points"), [(at, t.ready(at)) for at in range(0, POINTS + 1, 10)])]
    for one, low in zip(effects, lowest, strict=True):
        scales.append(Scale(one.name, [((at - low) / per_point, label) for at, label in one.ticks]))
    totals = _round_values(0, max(sum(widths) / per_point, POINTS), 10)
    shrink = POINTS / totals[-1]
    scales.append(Scale(t("panel.nomogram.total"), [(total * shrink, t.value(total)) for total in totals]))
    steps = outcome_text(dataset.config).hazard_steps(t, panel)
    sums = {str(name): np.log(-np.log1p(-np.array(RISKS)) / np.sum(baseline)) for name, baseline in steps.items()}
    for name, at_risks in (sums or {capitalised(score_word(t, panel)): logit(RISKS)}).items():
        places = (at_risks - start) / per_point * shrink
        ticks = [(float(at), str(t.value(risk))) for at, risk in zip(places, RISKS, strict=True) if 0 <= at <= POINTS]
        scales.append(Scale(name, ticks))
    return scales


def _round_values(lowest: float, highest: float, most: int) -> list[float]:
    values = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(lowest, highest)
    return [float(f"{value:.12g}") for value in values]


def _effects(t: Language, terms: list[Row]) -> Scale:
    """One predictor's values, each placed at what it adds to the formula. None is anyone's own value."""
    first, name = terms[0], str(predictor_name(t, terms[0]))
    if first["level"]:
        others = [(term["printed"], str(level_name(t, term))) for term in terms]
        return Scale(name, [(0, level_name(t, first, "reference")), *others])
    shown = display(t, first["predictor"])
    if first["is_binary"]:
        labels = [t("no"), t("yes")] if first["is_expression"] else [shown.value("0"), shown.value("1")]
        return Scale(name, list(zip((0, first["printed"]), labels, strict=True)))
    match parse(first["predictor"]).tree if first["is_expression"] else None:
        case syntax.Call(function=function, arguments=(syntax.Name(name=column),)) if function in BASES:
            return _in_own_units(t, first, display(t, column), BASES[function])
    first_value, *inner, last_value = _round_values(*outer_bounds(first["lowest"], first["highest"]), 8)
    unit = "" if first["is_expression"] else shown.unit
    ticks = [(first["printed"] * value, str(t.value(value))) for value in (first_value, last_value, *inner)]
    return Scale(f"{name} ({unit})" if unit else name, ticks)


def _in_own_units(t: Language, term: Row, shown: ColumnDisplay, base: float) -> Scale:
    """The scale of a logarithm is marked in the laboratory's own unit, at 1, 2 and 5 times a power of 10."""
    low, high = (base**end for end in outer_bounds(term["lowest"], term["highest"]))
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    rounds = [float(f"{step}e{power}") for power in powers for step in (1, 2, 5)]
    first, last = max(one for one in rounds if one <= low), min(one for one in rounds if one >= high)
    inner = sorted((one for one in rounds if first < one < last), key=lambda one: f"{one:e}")  # powers of 10 lead
    ticks = [(term["printed"] * math.log(value, base), str(t.value(value))) for value in (first, last, *inner)]
    return Scale(f"{shown.label} ({shown.unit})" if shown.unit else shown.label, ticks)


def _draw(axes: Axes, scale: Scale, y: float) -> None:
    """A label goes above the line, or below if it has no room there. A number with room on neither side is left out."""
    axes.text(-6, y, canvas.fitted_text(scale.name, 26), ha="right", va="center")
    taken: dict[int, list[tuple[float, float]]] = {-1: [], 1: []}
    for at, label in scale.ticks:
        text = canvas.fitted_text(label, 18, 1)
        reach = LETTER * (len(text) + 1) / 2
        free = [side for side, spans in taken.items() if all(abs(at - x) > reach + other for x, other in spans)]
        if free or any(map(str.isalpha, text)):
            side = (free or [1])[0]
            taken[side].append((at, reach))
            axes.plot([at, at], [y, y + 0.1 * side], color=INK, linewidth=0.7)
            axes.text(at, y + 0.13 * side, text, ha="center", va="bottom" if side < 0 else "top")
    if scale.ticks:
        axes.plot([min(scale.ticks)[0], max(scale.ticks)[0]], [y, y], color=INK, linewidth=0.7)
