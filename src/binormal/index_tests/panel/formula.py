"""A panel's formula in print, with its odds ratios, in the user's own units."""

import html
import math
import re
from collections.abc import Iterator
from itertools import compress

from binormal.grammar.parser import parse
from binormal.report.kind_text import outcome_text
from binormal.report.language import Language, Markup
from binormal.report.markdown import Across, Table
from binormal.report.names import about_question, code_name, display, led
from binormal.report.ratios import predictor_name, ratio_text
from binormal.report.selection import risk_scores
from binormal.results.lookup import DatasetResults, MarkerResults, Row

STANDS_ALONE = re.compile(r"[\w ]+|\w+\([^()]*\)")  # a name or one function, which needs no brackets in a product
LARGEST_EXPONENT = 700


def terms_of(panel: MarkerResults) -> list[Row]:
    """Each term's description, with its row of coefficients.csv. The intercept is not among them."""
    return [term | row for term, row in zip(panel.rows("terms"), panel.rows("coefficients")[1:], strict=False)]


def formulas(panel: MarkerResults) -> list[list[float]]:
    """The printed coefficients of each linear predictor, from its intercept on."""
    first = [panel.row("coefficients")["printed"], *(term["printed"] for term in terms_of(panel))]
    return [first, *outcome_text(panel.dataset.config).further_formulas(panel)]


def fits(panel: MarkerResults) -> list[MarkerResults]:
    """The panel under each of the outcome's questions, if it was fitted anew for each, or else the panel alone."""
    if not panel.row("coefficients").get("question"):
        return [panel]
    return [asked.markers[panel.key] for asked in panel.dataset.by_question]


def nomograms(dataset: DatasetResults) -> dict[str, str]:
    """The name of each panel's nomogram. Scales on paper cannot combine two linear predictors."""
    panels = [one for one in risk_scores(dataset) if one.key in dataset.config.panels and len(formulas(one)) == 1]
    return {panel.key: f"nomogram-{list(dataset.config.panels).index(panel.key) + 1}" for panel in panels}


def score_word(t: Language, marker: MarkerResults) -> Markup:
    """Names the formula's result, which is a risk only if there is a prevalence."""
    return t("panel.risk" if marker.dataset.config.gives_risks else "panel.score")


def level_name(t: Language, term: Row, which: str = "level") -> Markup:
    return code_name(t, term["predictor"], term[which])


def _factor(t: Language, term: Row) -> Markup:
    name = predictor_name(t, term)
    if term["level"]:
        return t("panel.indicator", name=name, value=level_name(t, term))
    return name if STANDS_ALONE.fullmatch(html.unescape(name)) else Markup(f"({name})")


def equation(t: Language, panel: MarkerResults, coefficients: list[float]) -> Markup:
    """Writes a linear predictor, like `−4.274 + 0.08981 × Glucose − 0.1308 × BMI`."""
    parts = [t.value(coefficients[0], 15)]
    for term, slope in zip(terms_of(panel), coefficients[1:], strict=True):
        parts.append(Markup(f"{'−' if slope < 0 else '+'}\xa0{t.value(abs(slope), 15)}\xa0×\xa0{_factor(t, term)}"))
    return t.join(parts)


def _how_to_read(t: Language, panel: MarkerResults) -> list[Markup]:
    terms, sentences = terms_of(panel), []
    columns = dict.fromkeys(
        column
        for term in terms
        if not term["level"]
        for column in (parse(term["predictor"]).columns if term["is_expression"] else [term["predictor"]])
    )
    shown = [display(t, column) for column in columns]
    if units := [t("panel.in_unit", name=one.label, unit=one.unit) for one in shown if one.unit]:
        sentences.append(t("panel.units", units=t.enumerate(units)))
    for one in shown:
        if one.values:
            codes = t.join((t.join([code, name], " = ") for code, name in one.values.items()), ", ")
            sentences.append(t("panel.codes", name=one.label, codes=codes))
    if any(term["level"] or (term["is_expression"] and term["is_binary"]) for term in terms):
        sentences.append(t("panel.conditions"))
    if any(term["is_expression"] and re.search(r"\blog\s*\(", term["predictor"], re.IGNORECASE) for term in terms):
        sentences.append(t("panel.natural_log"))
    if panel.dataset.config.impute:
        sentences.append(t("panel.if_missing"))
    return sentences


def formula_text(t: Language, panel: MarkerResults) -> Markup:
    equations = [equation(t, panel, coefficients) for coefficients in formulas(panel)]
    logistic = t("panel.formula", marker=panel.label, score=score_word(t, panel), equation=equations[0])
    if len(fits(panel)) > 1:
        each = (led(t, one.question, Markup(f"*L* = {equation(t, one, formulas(one)[0])}.")) for one in fits(panel))
        logistic = t.join([t("panel.by_question", marker=panel.label, score=score_word(t, panel)), *each])
    formula = outcome_text(panel.dataset.config).panel_risk(t, panel, equations) or logistic
    closing = "" if panel.dataset.config.gives_risks else t("panel.no_risk")
    return t.join([formula, *_how_to_read(t, panel), closing])


def _odds_ratio(t: Language, row: Row) -> Markup:
    logs = {name: min(max(row[name], -LARGEST_EXPONENT), LARGEST_EXPONENT) for name in ("estimate", "lower", "upper")}
    return ratio_text(t, row | {name: math.exp(value) for name, value in logs.items()})


def _coefficient_rows(t: Language, panel: MarkerResults) -> Iterator[list[object]]:
    yield [t("panel.intercept"), panel.row("coefficients")["printed"], "", ""]
    for term in terms_of(panel):
        name, unit = predictor_name(t, term), "" if term["is_expression"] else display(t, term["predictor"]).unit
        if term["level"]:
            name = t("panel.against", name=name, value=level_name(t, term), reference=level_name(t, term, "reference"))
        elif unit:
            name = Markup(f"{name} ({t.ready(unit)})")
        yield [name, term["printed"], _odds_ratio(t, term), term["if_missing"]]


def coefficients(t: Language, panel: MarkerResults) -> Table:
    """It has no odds ratios if the table of associations gives those of the same predictors."""
    ratio = t("panel.odds_ratio", interval=t("interval.eti"))
    header = [t("panel.predictor"), t("panel.coefficient"), ratio, t("panel.stand_in")]
    has_ratios = not repeats_associations(panel)
    shown = [True, True, has_ratios, panel.dataset.config.impute]
    rows, is_one = list[list[object] | Across](), len(fits(panel)) == 1
    for one in fits(panel):
        rows += [] if is_one else [Across("block", about_question(t, "block", one.question))]
        rows += [[*compress(row, shown)] for row in _coefficient_rows(t, one)]
    controls, cases = (row["n"] for row in panel.rows("groups"))
    note = [
        t("panel.fitted_to", cases=cases, controls=controls, total=cases + controls) if is_one else "",
        t("panel.coefficients_note") if has_ratios else "",
    ]
    caption = t("panel.coefficients" if has_ratios else "panel.coefficients_alone", marker=panel.label)
    return Table(caption, [*compress(header, shown)], rows, note=t.join(note))


def repeats_associations(panel: MarkerResults) -> bool:
    """Whether one of the associations' models has exactly this panel's predictors."""
    own, fitted = {term["predictor"] for term in panel.rows("terms")}, panel.dataset.rows("predictors")
    adjusted = {row["predictor"] for row in fitted if row["is_adjusted"]}
    return own == adjusted or any(own == {row["predictor"]} for row in fitted)
