"""Tests with a yes/no result. They have one sensitivity and one specificity, and no curve."""

from collections.abc import Iterator
from functools import partial

from binormal.config.schema import Dataset
from binormal.errors import listing
from binormal.index_tests.yes_no.config import YesNo
from binormal.report.cautions import with_cautions
from binormal.report.kind_text import IndexTestText
from binormal.report.language import Language, Markup
from binormal.report.names import by_question
from binormal.report.page import Page
from binormal.report.selection import by_auc, featured, ranked
from binormal.report.sentences import FRACTIONS, rate_text
from binormal.report.topics.accuracy import named
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row
from binormal.stats.cohort import Cohort

MOST_IN_ABSTRACT = 3


class YesNoText(IndexTestText):
    heading = "yes_no"
    chapter = "index_tests/yes_no/chapter.qmd"

    def methods(self, t: Language, results: Results) -> Iterator[Markup]:
        if tests := _tests(results.markers):
            yield t("yes_no.methods", tests=named(t, results, tests))
        if any(row["indeterminate"] for test in tests for row in test.every("groups")):
            yield t("yes_no.methods_indeterminate")

    def findings(self, page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        for key in [test.key for test in by_auc(_tests(featured(dataset)))]:
            yield from by_question(t, dataset, partial(_sentences, t, key))

    def in_abstract(self, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        return (self.summary(t, test) for test in _tests(ranked(dataset))[:MOST_IN_ABSTRACT])

    def summary(self, t: Language, test: MarkerResults) -> Markup:
        return accuracy_sentence(t, test)

    def check_line(self, t: Language, dataset: Dataset, key: str, cohort: Cohort) -> str:
        positive, negative = listing(dataset.marker(key).positive), listing(dataset.marker(key).negative)
        return t("checking.yes_no.line", column=repr(dataset.column(key)), positive=positive, negative=negative)

    def check_group(self, t: Language, dataset: Dataset, key: str, cohort: Cohort, group: Row) -> str:
        positive = int(cohort.sample.values[cohort.sample.is_case == (group["group"] == "case")].sum())
        left_out = {name: group[name] for name in ("indeterminate", "missing")}
        return t("checking.yes_no.group", positive=positive, negative=group["n"] - positive, **left_out)


PLUGIN = YesNoText


def _tests(markers: list[MarkerResults]) -> list[MarkerResults]:
    return [marker for marker in markers if isinstance(marker.kind, YesNo)]


def accuracy_sentence(t: Language, test: MarkerResults) -> Markup:
    rates = {name: rate_text(t, test.row("accuracy"), name) for name in FRACTIONS}
    return with_cautions(t, t("yes_no.accuracy", marker=test.label, **rates), test)


def _sentences(t: Language, key: str, dataset: DatasetResults) -> Iterator[Markup]:
    test = dataset.markers[key]
    yield accuracy_sentence(t, test)
    odds_ratio, correct = (test.row("cutoffs", model="empirical", quantity=name) for name in ("odds_ratio", "accuracy"))
    if odds_ratio["estimate"] is not None:
        ratio, share = t.estimate(odds_ratio, t.ratio, named=True), t.estimate(correct, t.percent, named=True)
        yield t("yes_no.overall", odds_ratio=ratio, correct=share)
    if unclear := test.row("warnings", code="indeterminate"):
        yield t("warning.indeterminate", **unclear["details"])
