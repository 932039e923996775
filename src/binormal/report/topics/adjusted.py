"""The covariate-adjusted AUCs: their table, their comparison, and which tests were not adjusted."""

from collections.abc import Iterator

from binormal.analysis.adjusted_pairs import ADJUSTED
from binormal.report.language import Language, Markup
from binormal.report.markdown import Table
from binormal.report.names import column_names
from binormal.report.page import Page
from binormal.report.selection import adjusted_markers, by_auc, featured, model_auc
from binormal.report.topics.comparisons import MOST_IN_WORDS, did_better, turned
from binormal.report.topics.strata import design_sentence
from binormal.results.lookup import DatasetResults, Results, Row, measure


def methods(t: Language, results: Results) -> Iterator[Markup]:
    for dataset in (one for one in results.datasets.values() if one.config.covariates):
        if others := [marker.label for marker in featured(dataset) if marker not in adjusted_markers(dataset)]:
            yield t("adjusted.not_adjusted", markers=t.enumerate(others), count=len(others))
    if any(map(_pairs, results.datasets.values())):
        yield t("adjusted.methods")


def _pairs(dataset: DatasetResults) -> list[Row]:
    shown = {marker.key for marker in adjusted_markers(dataset)}
    rows = (row for row in dataset.rows("comparisons", method=ADJUSTED) if {row["first"], row["second"]} <= shown)
    return [turned(row) if row["estimate"] < 0 else row for row in rows]


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    """With subgroups, `combined` has the table of the adjusted AUCs, and this adds only their comparison."""
    config, markers = dataset.config, by_auc(adjusted_markers(dataset))
    if not markers or config.centre:
        return
    compared = [_comparison(t, dataset, pair) for pair in _pairs(dataset)[:MOST_IN_WORDS]]
    if config.by:
        yield from [t.join(compared)] if compared else []
        return
    see = t("adjusted.see", table=page.ref("tbl-adjusted", dataset), main=page.ref("tbl-accuracy"))
    yield t.join([see, design_sentence(t, markers[0]), *compared])
    rows = [
        [one.label, t.estimate(model_auc(one)), t.estimate(measure(one.row("accuracy"), "auc_adjusted"))]
        for one in markers
    ]
    header = [
        t("column.marker"),
        *(Markup(f"{t(name)} ({t('interval.hdi')})") for name in ("auc.model", "quantity.auc_adjusted")),
    ]
    caption = t("combined.caption", covariates=column_names(t, config.covariates))
    yield page.table(Table(caption, header, rows, note=t("adjusted.note")), "adjusted", dataset)


def _comparison(t: Language, dataset: DatasetResults, pair: Row) -> Markup:
    names = {side: dataset.config.label(pair[side]) for side in ("first", "second")}
    verdict = t("comparison.beat" if did_better(pair, t.coverage) else "comparison.close", **names)
    return t(
        "adjusted.difference",
        covariates=column_names(t, dataset.config.covariates),
        verdict=verdict,
        difference=t.estimate(pair, t.number, named=True),
    )


def in_abstract(t: Language, dataset: DatasetResults) -> Markup:
    return t.join(_comparison(t, dataset, pair) for pair in _pairs(dataset)[:1])
