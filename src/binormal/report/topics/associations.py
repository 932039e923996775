"""Odds ratios or hazard ratios: how they were fitted, which stood out, and what the checks found."""

from collections.abc import Iterator

from binormal.analysis.associations import FEWEST_FOR_EACH_TERM, MOST_INFLATION
from binormal.report.association_table import analyses, association_table, contrasts, ratio_name, titled, with_tables
from binormal.report.language import Language, Markup
from binormal.report.names import led
from binormal.report.page import Page
from binormal.report.ratios import predictor_name, ratio_text
from binormal.results.lookup import DatasetResults, Results, Row
from binormal.stats.strata import COMPLETE_CASES

MOST_IN_WORDS, MOST_IN_ABSTRACT = 6, 3


def methods(t: Language, results: Results) -> Iterator[Markup]:
    datasets = [dataset for dataset in results.datasets.values() if dataset.config.associations]
    sentences = (one for dataset in datasets for one in _methods(t.about(dataset.config), dataset))
    yield from dict.fromkeys(sentences)


def _methods(t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    yield t("associations.methods.model")
    if {row["summary"] for row in dataset.rows("predictor_values")} != {"count"}:
        yield t("associations.methods.described")
    if dataset.config.outcome.competing:
        yield t("associations.methods.competing")
    if together := [predictor_name(t, row) for row in dataset.rows("predictors", is_adjusted=True)]:
        yield t("associations.methods.adjusted", predictors=t.enumerate(together))
    if dataset.config.validation:
        yield t("associations.methods.developed")
    if any("firth" in row["method"] for row in dataset.read("associations")):
        yield t("associations.methods.firth")
    checks = dict.fromkeys(row["check"] for row in dataset.read("association_checks"))
    if named := [t(f"associations.methods.{check}") for check in checks if check != "events_per_term"]:
        yield t("associations.methods.checks", checks=t.join(named, "; "))
    if checks.keys() - {"events_per_term", "collinearity"}:
        yield t("associations.methods.bonferroni")
    if sets := dataset.row("imputed_sets"):
        yield t("associations.methods.imputed", count=sets["count"])
    elif any(row["missing"] for row in dataset.rows("predictor_values")):
        yield t("associations.methods.available")


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    for number, asked in enumerate(with_tables(dataset), start=1):
        name = f"associations-{number}"
        see = t("associations.see", table=page.ref(f"tbl-{name}", dataset))
        is_drawn = asked.question == dataset.question
        see = t.join(
            [see, t("associations.see_figure", figure=page.ref("fig-associations", dataset)) if is_drawn else ""]
        )
        yield t.join([see, _led(t, asked, standing_out(t, asked)), _complete_cases(t, asked), *_checks(t, asked)])
        yield page.table(association_table(t, asked), name, dataset)
        if is_drawn:
            ratios = t(f"associations.plural.{asked.row('associations')['measure']}")
            yield page.figure("associations", titled(t, asked, t("associations.figure", ratios=ratios)), dataset)


def _led(t: Language, dataset: DatasetResults, text: Markup) -> Markup:
    return led(t, dataset.row("predictors")["question"], text)


def in_abstract(t: Language, dataset: DatasetResults) -> Markup:
    if not dataset.config.associations:
        return Markup()
    return _led(t, dataset, standing_out(t, dataset, MOST_IN_ABSTRACT))


def _is_clear(row: Row) -> bool:
    return not row["lower"] <= 1 <= row["upper"]


def standing_out(t: Language, dataset: DatasetResults, most: int = MOST_IN_WORDS) -> Markup:
    """Names the predictors whose interval leaves out 1 in the fullest analysis, the strongest evidence first."""
    analysis = analyses(dataset)[-1]
    rows = sorted(filter(_is_clear, dataset.rows("associations", analysis=analysis)), key=lambda row: row["p_value"])
    named = {contrast.term: contrast.words(t) for contrast in contrasts(t, dataset)}
    ratio, opening = ratio_name(t, dataset, analysis, "long"), t(f"associations.opening.{analysis}")
    if not rows:
        return t("associations.none", opening=opening)
    values = (t("finding.for", value=ratio_text(t, row, named=True), name=named[row["term"]]) for row in rows[:most])
    sentence = t("associations.found", ratio=ratio, values=t.enumerate(values))
    if len(rows) > most:
        return t.join([sentence, t("associations.more", count=len(rows) - most)])
    clear, fitted = ({row["term"] for row in some} for some in (rows, dataset.rows("associations", analysis=analysis)))
    predictors = (one for one in dataset.rows("predictors") if fitted.intersection(one["terms"]))
    if not (others := [predictor_name(t, one) for one in predictors if not clear.intersection(one["terms"])]):
        return sentence
    names = t.enumerate(others) if len(others) <= MOST_IN_WORDS else t("associations.many", count=len(others))
    return t.join([sentence, t("associations.others", opening=opening, names=names, count=len(others))])


def _complete_cases(t: Language, dataset: DatasetResults) -> Markup:
    analysis = analyses(dataset)[-1]
    imputed = {
        row["term"]: row for row in dataset.rows("associations", analysis=analysis) if "imputed" in row["method"]
    }
    complete = dataset.rows("associations", COMPLETE_CASES, analysis=analysis)
    if not complete:
        return t("associations.no_complete_cases") if imputed else Markup()

    def side(row: Row) -> int:
        return (row["lower"] > 1) - (row["upper"] < 1)

    named = {contrast.term: contrast.words(t) for contrast in contrasts(t, dataset)}
    changed = [row for row in complete if side(row) != side(imputed[row["term"]])]
    if not changed:
        return t("associations.complete_agrees")
    values = (t("finding.for", value=ratio_text(t, row, named=True), name=named[row["term"]]) for row in changed)
    return t(
        "associations.complete_differs", ratio=ratio_name(t, dataset, analysis, "long"), values=t.enumerate(values)
    )


def _checks(t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    def name(row: Row) -> Markup:
        return predictor_name(t, dataset.row("predictors", predictor=row["term"]))

    for check in ("linearity", "proportional_hazards"):
        rows = dataset.rows("association_checks", check=check)
        if flagged := [Markup(f"{name(row)} ({t.p_value(row['value'])})") for row in rows if row["flagged"]]:
            yield t(f"associations.flagged.{check}", names=t.enumerate(flagged))
        elif rows:
            yield t(f"associations.passed.{check}")
    if rows := dataset.rows("association_checks", check="collinearity"):
        largest = t.number(max(row["value"] for row in rows), 1)
        if flagged := [name(row) for row in rows if row["flagged"]]:
            yield t("associations.flagged.collinearity", names=t.enumerate(flagged), most=MOST_INFLATION, value=largest)
        else:
            yield t("associations.passed.collinearity", value=largest)
    for row in dataset.rows("association_checks", check="events_per_term", flagged=True):
        yield t("associations.flagged.events_per_term", value=t.number(row["value"], 1), fewest=FEWEST_FOR_EACH_TERM)
