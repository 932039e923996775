"""A panel in the documents: its methods, its formula, and what one panel adds to another."""

from collections.abc import Iterator

from binormal.config.schema import Dataset
from binormal.index_tests.panel import formula
from binormal.index_tests.panel.calculator import calculator
from binormal.report.kind_text import IndexTestText
from binormal.report.language import Language, Markup
from binormal.report.names import about_question, led
from binormal.report.page import Page
from binormal.report.ratios import predictor_name
from binormal.report.selection import by_auc, risk_scores, with_curves
from binormal.report.sentences import prevalence_text
from binormal.report.settings import SETTINGS
from binormal.report.topics.accuracy import named
from binormal.report.topics.comparisons import did_better, turned
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row
from binormal.stats.cohort import Cohort
from binormal.stats.panel import Predictors

CLEAR_GAIN, CLEAR_ERRORS = 4, 2  # a gain in log predictive density is clear past both
MOST_IN_WORDS = 3


class PanelText(IndexTestText):
    heading = "panels"
    chapter = "index_tests/panel/chapter.qmd"

    def methods(self, t: Language, results: Results) -> Iterator[Markup]:
        panels = [marker for marker in results.markers if marker.key in marker.dataset.config.panels]
        yield from (_predictors(t, panel) for dataset in results.datasets.values() for panel in _shown(dataset))
        for model in dict.fromkeys(panel.headline for panel in panels):
            names = named(t, results, [panel for panel in panels if panel.headline == model])
            yield t(f"panel.methods.{model}", markers=names, **SETTINGS)
        if not all(map(formula.repeats_associations, panels)):
            yield t("panel.methods.intervals")
        if any(row["code"] == "few_cases" for one in panels if one.headline == "logistic" for row in one.warnings()):
            yield t("panel.methods.size")
        schemes = (t("panel.methods.scheme", **panel.row("cross_validation")) for panel in panels)
        yield t("panel.methods.validation", schemes=t.enumerate(dict.fromkeys(schemes)))
        datasets = list(dict.fromkeys(panel.dataset for panel in panels))
        for dataset in (one for one in datasets if one.config.stated_share):
            yield t("panel.methods.shifted", prevalence=prevalence_text(t, dataset))
        if any(dataset.config.validation for dataset in datasets):
            yield t("panel.methods.frozen")
        if any(row["missing"] for panel in panels for row in panel.every("groups")):
            yield t("panel.methods.missing")
        if sets := {row["sets"] for panel in panels for row in panel.rows("imputation")}:
            yield t("panel.methods.imputed", count=t.enumerate(sorted(sets)))
        elif any(dataset.config.impute and dataset.config.validation for dataset in datasets):
            yield t("panel.methods.stand_ins")
        for method in dict.fromkeys(row["method"] for dataset in datasets for row in dataset.rows("added_value")):
            yield t(f"panel.methods.{method}")

    def findings(self, page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        for panel in _shown(dataset):
            yield from self.formula_blocks(page, t, panel)
        yield from _nomograms(page, t, dataset)
        if added := added_value_sentences(t, dataset):
            yield t.join(added)

    def formula_blocks(self, page: Page, t: Language, panel: MarkerResults) -> list[Markup]:
        key = "panel.see_formula" if formula.repeats_associations(panel) else "panel.see_odds"
        complete = (led(t, one.question, _complete_cases(t, one)) for one in formula.fits(panel))
        see = t(key, table=page.ref("tbl-coefficients", panel))
        return [
            t.join([formula.formula_text(t, panel), see, *complete]),
            page.table(formula.coefficients(t, panel), "coefficients", panel),
        ]

    def in_brief(self, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        return (_predictors(t, panel) for panel in _shown(dataset)[:1])

    def auc_values(self, t: Language, marker: MarkerResults) -> dict[str, object]:
        return {"apparent": t.probability(marker.row("estimates", quantity="auc_apparent")["estimate"])}

    def verdict(self, t: Language, dataset: DatasetResults) -> Markup:
        return t.join(added_value_sentences(t, dataset)[:1])

    def in_abstract(self, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        """A lone panel's own sentence has said this already."""
        names = [panel.label for panel in _shown(dataset)[:MOST_IN_WORDS]]
        if names and len(with_curves(list(dataset.markers.values()))) > 1:
            yield t("panel.validated", markers=t.enumerate(names))

    def calculator(self, t: Language, marker: MarkerResults, title: str) -> Markup:
        return calculator(t, marker, title)

    def check_line(self, t: Language, dataset: Dataset, key: str, cohort: Cohort) -> str:
        assert isinstance(cohort.basis, Predictors)
        terms = [
            t("checking.panel.level", name=one.name, reference=one.reference) if one.level else one.name
            for one in cohort.basis.terms
        ]
        return t("checking.panel.line", model=dataset.headline(key), terms=", ".join(terms))


PLUGIN = PanelText


def _shown(dataset: DatasetResults) -> list[MarkerResults]:
    return [marker for marker in risk_scores(dataset) if marker.key in dataset.config.panels]


def _predictors(t: Language, panel: MarkerResults) -> Markup:
    t = t.about(panel.dataset.config)
    names = dict.fromkeys(predictor_name(t, term) for term in panel.rows("terms"))
    return t("panel.predictors", marker=panel.label, names=t.enumerate(names))


def _nomograms(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    """The report has them all. The manuscript has the best panel's, if its result is a patient's risk."""
    names = formula.nomograms(dataset)
    panels = by_auc([dataset.markers[key] for key in names])
    for panel in panels if page.name == "report" else panels[: dataset.config.gives_risks]:
        yield t("panel.nomogram.see", marker=panel.label, figure=page.ref(f"fig-{names[panel.key]}", dataset))
        which = about_question(t, "lead", panel.question) if len(formula.fits(panel)) > 1 else ""
        yield page.figure(names[panel.key], t.join([t("panel.nomogram.caption", marker=panel.label), which]), dataset)


def _complete_cases(t: Language, panel: MarkerResults) -> Markup:
    if not (counts := panel.row("imputation")):
        return Markup()
    if auc := panel.row("estimates", quantity="auc_complete_cases"):
        return t("panel.complete_cases", count=counts["complete"], auc=t.estimate(auc, named=True))
    return t("panel.no_complete_cases")


def added_value_sentences(t: Language, dataset: DatasetResults) -> list[Markup]:
    return [_added_value(t, dataset, row) for row in dataset.rows("added_value")[:MOST_IN_WORDS]]


def _added_value(t: Language, dataset: DatasetResults, row: Row) -> Markup:
    """A panel that holds all of the other's predictors is named first, whichever way the config has them."""
    first, second = dataset.markers[row["first"]], dataset.markers[row["second"]]
    pair = dataset.row("comparisons", method="observed", first=first.key, second=second.key)
    gain, areas = row["difference"], [pair["auc_first"], pair["auc_second"]]
    ours, theirs = ({term["predictor"]: term for term in one.rows("terms")} for one in (first, second))
    if set(ours) < set(theirs) or (not set(ours) > set(theirs) and pair["estimate"] < 0):
        first, second, ours, theirs, gain, areas = second, first, theirs, ours, -gain, areas[::-1]
        pair = turned(pair)
    subject = t("panel.added.instead", first=first.label, second=second.label)
    if set(ours) > set(theirs):
        added = t.enumerate(predictor_name(t, term) for name, term in ours.items() if name not in theirs)
        subject = t("panel.added.adding", added=added, first=first.label, second=second.label)
    clear = abs(gain) > max(CLEAR_GAIN, CLEAR_ERRORS * row["difference_se"])
    ranking = (
        "better" if did_better(pair, t.coverage) else "worse" if did_better(turned(pair), t.coverage) else "unclear"
    )
    sentence = t(
        "panel.added.sentence",
        subject=subject,
        count=row["n_case"] + row["n_control"],
        ranking=t(f"panel.added.{ranking}"),
        risks=t(f"panel.added.{'unclear' if not clear else 'better' if gain > 0 else 'worse'}"),
        auc_first=t.probability(areas[0]),
        auc_second=t.probability(areas[1]),
        difference=t.estimate(pair, t.number, named=True),
        gain=t.number(gain, 1),
        error=t.number(row["difference_se"], 1),
        method=t(f"panel.added.{row['method']}"),
    )
    return t.join([sentence, t("panel.added.unreliable", count=row["unreliable"]) if row.get("unreliable") else ""])
