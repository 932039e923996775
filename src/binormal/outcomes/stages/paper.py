"""Ordered stages in the documents: who was in each, how well each marker follows them, and the stage it predicts."""

from collections.abc import Iterator

import numpy as np

from binormal.config.schema import Dataset
from binormal.errors import listing
from binormal.outcomes.stages import tables
from binormal.outcomes.stages.config import group_names
from binormal.outcomes.stages.names import by_measure, overall, plotted_markers, shown_markers, stage_names
from binormal.outcomes.stages.staging import FIXED
from binormal.outcomes.stages.truth import stage_of
from binormal.report.kind_text import OutcomeText, counted_groups, group_sizes
from binormal.report.language import Language, Markup
from binormal.report.names import level_name
from binormal.report.page import Page
from binormal.report.selection import MOST_DOTS, analysed, held_out, is_screen, observed_auc
from binormal.report.sentences import with_tests
from binormal.report.topics.comparisons import MOST_IN_WORDS, outcome_of
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row
from binormal.stats.cohort import Cohort
from binormal.stats.strata import VALIDATION

MOST_NAMED = 6  # markers in one sentence


class StagesText(OutcomeText):
    heading = "stages"
    check_groups = "checking.stages"

    def groups(self, t: Language, dataset: Dataset) -> dict[str, Markup]:
        return dict(zip(group_names(dataset.outcome), stage_names(t, dataset).values(), strict=True))

    def marker_groups(self, marker: MarkerResults, stratum: str = "") -> list[Row]:
        return marker.rows("stages", stratum)

    def group_codes(self, t: Language, dataset: DatasetResults) -> Iterator[tuple[Markup, list[str], int]]:
        sizes, labels = group_sizes(dataset, "", VALIDATION), dataset.config.outcome.stage_labels.values()
        for (group, name), codes in zip(self.groups(t, dataset.config).items(), labels, strict=True):
            yield name, codes, sizes[group]

    def question_name(self, t: Language, question: str) -> Markup:
        assert t.dataset
        names, first = stage_names(t, t.dataset), question.partition("=")[2]
        return names[first] if first == [*names][-1] else t("staging.or_higher", stage=names[first])

    def counts(self, t: Language, row: Row) -> Markup:
        return t("staging.counts", cases=row["n_case"], controls=row["n_control"])

    def overall_rows(self, t: Language, dataset: DatasetResults) -> Iterator[tuple[Markup, list[list[Markup]]]]:
        markers = list(dataset.markers.values())
        markers = by_measure(markers) if is_screen(dataset) else markers
        for stratum, title in tables.parts(t, dataset):
            found = {marker: overall(marker, stratum) for marker in markers}
            rows = [[t.ready(marker.label), tables.cell(t, row)] for marker, row in found.items() if row]
            yield t.join([t("staging.overall"), title], " – "), rows

    def answer(self, t: Language, dataset: DatasetResults) -> list[Markup]:
        people = t("staging.people", total=analysed(dataset)["remaining"], groups=counted_groups(t, dataset, ""))
        sentences = [people, t("answer.held_out", count=held_out(dataset)) if held_out(dataset) else Markup()]
        if markers := by_measure(list(dataset.markers.values())):
            best, pairs = markers[0], tables.compared_pairs(dataset)[:1]
            sentences += [_ranking(t, markers), t("staging.validated") if best.kind.is_developed else Markup()]
            sentences += [*(_comparison(t, dataset, pair) for pair in pairs)]
            sentences += [
                self._at_splits(t, best),
                _hardest_step(t, best),
                _staged(t, best),
                _in_part(t, [best], VALIDATION),
            ]
        return sentences

    def _at_splits(self, t: Language, marker: MarkerResults) -> Markup:
        areas = [
            t(
                "finding.for",
                value=t.estimate(observed_auc(one.markers[marker.key]), named=not place),
                name=self.question_name(t, one.question),
            )
            for place, one in enumerate(marker.dataset.by_question)
        ]
        return t("staging.at_splits", marker=marker.label, areas=t.enumerate(areas))

    def methods(self, t: Language, results: Results) -> Iterator[Markup]:
        staged = [dataset for dataset in results.datasets.values() if dataset.config.outcome.stages]
        for dataset in staged:
            t = t.about(dataset.config)
            order = t.enumerate(stage_names(t, dataset.config).values())
            if len(results.datasets) > 1:
                order = t("paper.in_dataset", value=order, name=dataset.name)
            yield t("staging.methods.order", stages=order)
        markers = [marker for dataset in staged for marker in dataset.markers.values()]
        pairs = [pair for dataset in staged for pair in tables.compared_pairs(dataset)]
        applies = {
            "splits": True,
            "overall": True,
            "vus": any(len(dataset.questions) == 2 for dataset in staged),
            "panels": any(marker.kind.is_developed for marker in markers),
            "compare": any(pair.get("p_value") is not None for pair in pairs),
            "staging": any(map(tables.staging_counts, markers)),
        }
        yield from (t(f"staging.methods.{key}") for key, holds in applies.items() if holds)

    def findings(self, page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        if not (dataset.config.outcome.stages and (markers := by_measure(shown_markers(dataset)))):
            return
        sentences = [_ranking(t, markers, page.ref("tbl-accuracy")), _hardest_step(t, markers[0])]
        sentences.append(t("staging.see_measures", table=page.ref("tbl-stage-measures", dataset)))
        sentences += [_in_part(t, markers[:MOST_NAMED], stratum) for stratum, _ in tables.parts(t, dataset) if stratum]
        yield t.join([*sentences, _parts_left_out(t, markers)])
        yield page.table(tables.measures(t, dataset), "stage-measures", dataset)
        if pairs := tables.compared_pairs(dataset):
            see = t("staging.see_comparisons", table=page.ref("tbl-stage-comparisons", dataset))
            yield t.join([see, *(_comparison(t, dataset, pair) for pair in pairs[:MOST_IN_WORDS])])
            yield page.table(tables.comparisons(t, dataset), "stage-comparisons", dataset)
        yield from _values_and_staging(page, t, dataset, [*filter(tables.staging_counts, markers)])

    def check_lines(self, t: Language, dataset: Dataset, people: Cohort) -> Iterator[str]:
        yield t.join([t("checking.stages.heading"), t("checking.stages.development") if dataset.validation else ""])
        for (name, labels), size in zip(
            dataset.outcome.stage_labels.items(), np.bincount(stage_of(people)), strict=True
        ):
            yield "  " + t.join(
                [f"{name}:", int(size), "" if labels == [name] else t("checking.stages.labels", labels=listing(labels))]
            )
        yield t("checking.stages.splits")


PLUGIN = StagesText


def _ranking(t: Language, markers: list[MarkerResults], table: Markup | None = None) -> Markup:
    (best, *others), dataset = markers[:MOST_NAMED], markers[0].dataset
    values = {"marker": best.label, "measure": t.estimate(overall(best), named=True), "count": len(dataset.markers)}
    values["table"] = Markup(f" ({table})" if table else "")
    if not others:
        return t("staging.measure", **values)
    following = t.enumerate(t("answer.runner_up", marker=one.label, auc=t.estimate(overall(one))) for one in others)
    return t("staging.best_of_many" if is_screen(dataset) else "staging.best", others=following, **values)


def _hardest_step(t: Language, marker: MarkerResults) -> Markup:
    """A large stage that is easy to tell from the rest can carry the overall measure, so the weakest pair is named."""
    names, row = stage_names(t, marker.dataset.config), min(marker.rows("stage_pairs"), key=lambda row: row["estimate"])
    stages = {"lower": names[row["lower_stage"]], "higher": names[row["higher_stage"]]}
    return t("staging.hardest", marker=marker.label, auc=t.estimate(row, named=True), **stages)


def _in_part(t: Language, markers: list[MarkerResults], stratum: str) -> Markup:
    having = [marker for marker in markers if overall(marker, stratum)]
    found = [
        t("finding.for", value=t.estimate(overall(one, stratum), named=not place), name=one.label)
        for place, one in enumerate(having)
    ]
    key = "staging.in_validation" if stratum == VALIDATION else "staging.in_subgroup"
    return t(key, name=level_name(t, stratum), measures=t.enumerate(found)) if found else Markup()


def _parts_left_out(t: Language, markers: list[MarkerResults]) -> Markup:
    rows = (row for marker in markers for row in marker.every("warnings", code="no_overall_measure"))
    names = dict.fromkeys(level_name(t, row["stratum"]) for row in rows if row["stratum"])
    return t("staging.left_out", names=t.enumerate(names)) if names else Markup()


def _comparison(t: Language, dataset: DatasetResults, pair: Row) -> Markup:
    outcome = outcome_of(pair, t.coverage)
    names = {side: dataset.config.label(pair[side]) for side in ("first", "second")}
    verdict = t(f"comparison.{outcome}", count=tables.tested_pairs(dataset), **names)
    values = {"verdict": verdict, "difference": with_tests(t, t.estimate(pair, t.number, named=True), pair)}
    tested = (sum(row["n"] for row in dataset.markers[pair[side]].rows("stages")) for side in names)
    return t(
        "staging.difference_in_fewer" if pair["n"] < max(tested) else "staging.difference", count=pair["n"], **values
    )


def _staged(t: Language, marker: MarkerResults, stratum: str = "") -> Markup:
    if not (counts := tables.staging_counts(marker, stratum)):
        return Markup()
    key = "held_out" if stratum else "fixed" if marker.row("staging")["rule"] == FIXED else "chosen"
    shares = {"exact": tables.agreement(t, counts, with_interval=True), "near": tables.agreement(t, counts, within=1)}
    sentence = t(f"staging.staged.{key}", marker=marker.label, **shares)
    if 2 * sum(counts[0]) <= sum(map(sum, counts)):
        return sentence
    # Where most people are in the lowest stage, even calling everyone that would seem to do well.
    above = tables.agreement(t, [[0] * len(counts), *counts[1:]])
    return t.join(
        [sentence, t("staging.staged.above", exact=above, lowest=t.percent(sum(counts[0]) / sum(map(sum, counts))))]
    )


def _values_and_staging(
    page: Page, t: Language, dataset: DatasetResults, staged: list[MarkerResults]
) -> Iterator[Markup]:
    """`staged` are the markers that predict a stage, the best first."""
    plotted, sentences = plotted_markers(dataset), []
    if plotted:
        sentences.append(t("staging.see_values", figure=page.ref("fig-stages", dataset)))
    if staged:
        sentences.append(t("staging.see_staging", table=page.ref("tbl-staging", dataset)))
        sentences += [_staged(t, staged[0]), _staged(t, staged[0], VALIDATION)]
    if disordered := [marker.label for marker in staged if not marker.row("staging_cutoffs")["is_in_order"]]:
        sentences.append(t("staging.out_of_order", markers=t.enumerate(disordered)))
    yield t.join(sentences)
    if plotted:
        yield page.figure("stages", t.join(_caption(t, plotted)), dataset)
    if staged:
        yield page.table(tables.staging(t, dataset), "staging", dataset)


def _caption(t: Language, markers: list[MarkerResults]) -> Iterator[Markup]:
    yield t("values.caption", markers=t.enumerate(marker.label for marker in markers))
    if any(marker.config.fixed_rules or marker.rows("staging") for marker in markers):
        yield t("values.cutoffs")
    if any(marker.rows("staging") for marker in markers):
        yield t("staging.diamonds")
    if any(row["censored"] for marker in markers for row in marker.rows("groups")):
        yield t("values.censored")
    if any(row["n"] > MOST_DOTS for marker in markers for row in marker.rows("stages")):
        yield t("values.thinned", count=MOST_DOTS)
