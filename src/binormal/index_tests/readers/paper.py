"""The Methods and the Results of a study with several readers."""

from collections.abc import Iterator

from binormal.config.schema import Dataset
from binormal.errors import listing
from binormal.index_tests.readers import tables
from binormal.index_tests.readers.analysis import MOST_DOTS
from binormal.index_tests.readers.comparing import CLASSICAL, POSTERIOR
from binormal.index_tests.readers.lookup import of_readers, shown_tests, with_bland_altman, with_readers
from binormal.index_tests.readers.means import FEWEST_TO_GENERALISE, SPREAD_PRIOR
from binormal.index_tests.readers.readings import readings_of
from binormal.index_tests.readers.tables import Gap, agreement_text, compared_pairs, gaps
from binormal.report.cautions import with_cautions
from binormal.report.kind_text import IndexTestText, briefly
from binormal.report.language import Language, Markup
from binormal.report.markdown import Table
from binormal.report.page import Page
from binormal.report.selection import by_auc, with_curves, without_curves
from binormal.report.sentences import FRACTIONS, cutoff_rows, cutoff_text, rate_text, with_tests
from binormal.report.topics.accuracy import auc_sentence, named
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row
from binormal.stats.cohort import Cohort

MOST_IN_WORDS = 3


class ReadersText(IndexTestText):
    heading = "readers"
    chapter = "index_tests/readers/chapter.qmd"

    def methods(self, t: Language, results: Results) -> Iterator[Markup]:
        tests = with_readers(results.markers)
        for count in dict.fromkeys(len(test.config.readers) for test in tests):
            alike = [test for test in tests if len(test.config.readers) == count]
            key = "readers.method.random" if count >= FEWEST_TO_GENERALISE else "readers.method.fixed"
            yield t(key, tests=named(t, results, alike), count=count)
        if with_curves(tests):
            yield t("readers.method.areas")
        if rows := [row for test in tests for row in cutoff_rows(test)]:
            yield t("readers.method.rates")
        if any(row.get("cutoff_from") for row in rows):
            yield t("readers.method.chosen")
        if any(row["code"] == "readings_missing" for test in tests for row in test.warnings()):
            yield t("readers.method.missing")
        yield from dict.fromkeys(one for dataset in results.datasets.values() for one in _compared_how(t, dataset))
        yield from _agreement_methods(t, tests)

    def findings(self, page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        if tests := shown_tests(dataset):
            yield from _of_each_reader(page, t, dataset, tests)
        if pairs := compared_pairs(dataset):
            found = (_gap_sentence(t, dataset, one, gap) for one in pairs[:MOST_IN_WORDS] for gap in gaps(dataset, one))
            yield t.join([t("readers.see_differences", table=page.ref("tbl-reader-differences", dataset)), *found])
            yield page.table(tables.differences_table(t, dataset), "reader-differences", dataset)
        if agreeing := t.join(sentence for test in tests for sentence in _agreement_sentences(t, test)):
            yield from _with_plot(page, t, dataset, agreeing)

    def auc_values(self, t: Language, marker: MarkerResults) -> dict[str, object]:
        return {"readers": len(marker.config.readers)}

    def verdict(self, t: Language, dataset: DatasetResults) -> Markup:
        areas = ((pair, gap) for pair in compared_pairs(dataset) for gap in gaps(dataset, pair))
        return next((_gap_sentence(t, dataset, pair, gap) for pair, gap in areas if gap.quantity == "auc"), Markup())

    def in_abstract(self, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        tests = by_auc(shown_tests(dataset))
        yield from (self.summary(t, test) for test in without_curves(tests)[:MOST_IN_WORDS])
        for pair in [] if self.verdict(t, dataset) else compared_pairs(dataset)[:1]:
            yield from (_gap_sentence(t, dataset, pair, gap) for gap in gaps(dataset, pair))
        if agreeing := [text for test in tests[:MOST_IN_WORDS] if (text := _leading_agreement(t, test))]:
            yield t("readers.agreed", values=t.enumerate(agreeing))

    def summary(self, t: Language, test: MarkerResults) -> Markup:
        if test.kind.has_curve:
            return auc_sentence(t, test)
        rates = {name: rate_text(t, test.row("accuracy"), name) for name in FRACTIONS}
        return with_cautions(t, t("readers.rates", marker=test.label, **self.auc_values(t, test), **rates), test)

    def agreement_table(self, t: Language, test: MarkerResults) -> Table:
        return tables.agreement_table(t, test)

    def check_line(self, t: Language, dataset: Dataset, key: str, cohort: Cohort) -> str:
        marker, scale = dataset.marker(key), readings_of(cohort.sample).scale
        labels = {"positive": listing(marker.positive), "negative": listing(marker.negative)}
        meaning = t(f"checking.readers.{scale}", direction=t(f"checking.{marker.direction}"), **labels)
        return t("checking.readers.line", count=len(marker.readers), names=", ".join(marker.readers), meaning=meaning)

    def check_group(self, t: Language, dataset: Dataset, key: str, cohort: Cohort, group: Row) -> str:
        marker, readings = dataset.marker(key), readings_of(cohort.sample)
        low, high = (marker.level(group[end]) or briefly(group[end]) for end in ("minimum", "maximum"))
        values = t("checking.readers.range", low=low, high=high)
        if marker.positive:
            positive = int(readings.table[readings.is_case == (group["group"] == "case")].sum())
            values = t("checking.readers.positive", count=positive)
        counts = {"count": group["people"], "readings": group["n"], "missing": group["missing"]}
        return t("checking.readers.group", values=values, **counts)


PLUGIN = ReadersText


def _compared_how(t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    methods = {row["method"] for table in ("comparisons", "differences") for row in dataset.every(table)}
    if CLASSICAL in methods:
        yield t("readers.method.compare")
    if any(len(with_readers(map(dataset.markers.__getitem__, pair))) == 1 for pair in compared_pairs(dataset)):
        yield t("readers.method.against_one")
    if tables.is_adjusted(dataset):
        yield t("readers.method.holm")
    if POSTERIOR in methods:
        yield t("readers.method.posterior", auc=SPREAD_PRIOR["auc"], rate=SPREAD_PRIOR["sensitivity"])


def _agreement_rows(test: MarkerResults) -> dict[str, Row]:
    """The ICC of yes/no readings all but repeats kappa, so the text leaves it out."""
    rows = {row["statistic"]: row for row in test.rows("agreement") if row["estimate"] is not None}
    return {name: row for name, row in rows.items() if name != "icc" or test.kind.has_curve}


def _agreement_methods(t: Language, tests: list[MarkerResults]) -> Iterator[Markup]:
    used = [(test, name) for test in tests for name in _agreement_rows(test)]
    keys = {
        name: t(f"readers.method.{name}") for name in ("icc", "weighted_kappa") if any(name == one for _, one in used)
    }
    for test in (test for test, name in used if name == "kappa"):
        name = "cohen" if len(test.config.readers) == 2 else "fleiss"
        keys[name] = t(f"readers.method.{name}")
    if keys:
        yield t("readers.method.agreement", statistics=t.join(keys.values(), "; "))
    if keys.keys() - {"icc"}:
        yield t("readers.method.jackknife")
    if any(name == "bias" for _, name in used):
        yield t("readers.method.bland_altman")


def _of_each_reader(page: Page, t: Language, dataset: DatasetResults, tests: list[MarkerResults]) -> Iterator[Markup]:
    places = {"table": page.ref("tbl-readers", dataset), "figure": page.ref("fig-readers", dataset)}
    sentences = [t("readers.see_readers", **places)]
    for test in by_auc(without_curves(tests)):
        sentences.append(PLUGIN().summary(t, test))
    for name, show in (("auc", t.probability), ("sensitivity", t.percent), ("specificity", t.percent)):
        ranges = []
        for test in (one for one in by_auc(tests) if one.kind.has_curve == (name == "auc")):
            values = [row[name] for row in of_readers(test, "accuracy")]
            span = t("range", lower=show(min(values)), upper=show(max(values)))
            ranges.append(t("readers.ranged_for", range=span, marker=test.label))
        sentences += [t(f"readers.ranged.{name}", ranges=t.enumerate(ranges))] if ranges else []
    yield t.join(sentences)
    yield page.table(tables.readers_table(t, tests), "readers", dataset)
    key = "readers.each_curve" if with_curves(tests) else "readers.points"
    caption = [t(key, markers=t.enumerate(test.label for test in tests))]
    if with_curves(tests) and without_curves(tests):
        caption.append(t("readers.some_points"))
    yield page.figure("readers", t.join(caption), dataset)


def _gap_sentence(t: Language, dataset: DatasetResults, pair: tuple[str, str], gap: Gap) -> Markup:
    """Only the confidence interval, with any adjusted p value, decides whether one test did better."""
    row, (first, second) = gap.classical, map(dataset.config.label, pair)
    values = dict(zip(("value_first", "value_second"), gap.value_texts(t), strict=True))
    difference = t.estimate(row, gap.show(t), named=True)
    difference = difference if row["lower"] is None else with_tests(t, difference, row)
    if gap.quantity != "auc":
        point, bracket, rest = difference.partition(" (")
        difference = Markup(t("differences.points", gap=Markup(point)) + bracket + rest)
        return t(f"readers.gap.{gap.quantity}", first=first, second=second, difference=difference, **values)
    did_better = (row["lower"] or 0) > 0 and (row.get("p_holm") or 0) < 1 - t.coverage
    key = "readers.gap.beat" if did_better else "readers.gap.close"
    return t(key, first=first, second=second, difference=difference, **values)


def _leading_agreement(t: Language, test: MarkerResults) -> Markup:
    rows = _agreement_rows(test)
    name = "icc" if "icc" in rows else "kappa"
    if name not in rows:
        return Markup()
    value = t(f"readers.short.{name}", value=agreement_text(t, test, rows[name]))
    return t("finding.for", value=value, name=test.label)


def _agreement_sentences(t: Language, test: MarkerResults) -> Iterator[Markup]:
    texts = {name: agreement_text(t, test, row) for name, row in _agreement_rows(test).items()}
    if "icc" in texts:
        key = "readers.agreement.graded" if "weighted_kappa" in texts else "readers.agreement.icc"
        yield t(key, marker=test.label, **texts)
    if "bias" in texts:
        yield t("readers.agreement.bias", unit=Markup(test.config.unit and f" ({t.ready(test.config.unit)})"), **texts)
    if "percent" in texts:
        cutoff = cutoff_text(t, test, cutoff_rows(test)[0])
        where = t(
            "readers.agreement.at" if test.kind.has_curve else "readers.agreement.of", cutoff=cutoff, marker=test.label
        )
        key = "readers.agreement.kappa" if "kappa" in texts else "readers.agreement.percent"
        yield t(key, where=where, **texts)


def _with_plot(page: Page, t: Language, dataset: DatasetResults, paragraph: Markup) -> Iterator[Markup]:
    tests = with_bland_altman(dataset)
    yield t.join([paragraph, t("readers.see_plot", figure=page.ref("fig-agreement", dataset)) if tests else ""])
    if tests:
        caption = [t("readers.plot", markers=t.enumerate(test.label for test in tests))]
        if any(sum(row["people"] for row in test.rows("groups")) > MOST_DOTS for test in tests):
            caption.append(t("readers.plot_thinned", count=MOST_DOTS))
        yield page.figure("agreement", t.join(caption), dataset)
