"""Accuracy within subgroups, across centres, and adjusted for covariates. The main table has each stratum's rows."""

from collections.abc import Iterator

from binormal.report.cautions import cautions
from binormal.report.language import Language, Markup
from binormal.report.names import by_question, column_name, column_names, level_name
from binormal.report.page import Page
from binormal.report.selection import by_auc, featured, observed_auc, with_curves
from binormal.report.sentences import quantity_text, with_tests
from binormal.results.lookup import DatasetResults, MarkerResults, Results

MOST_LEVELS_NAMED = 4


def methods(t: Language, results: Results) -> Iterator[Markup]:
    sentences = []
    for name, dataset in results.config.datasets.items():
        t = t.about(dataset)
        if dataset.by:
            sentences.append(t("paper.by", columns=column_name(t, dataset.by)))
            markers = results.datasets[name].markers.values()
            for marker in markers:
                if any(row["p_value"] is not None for row in marker.every("contrasts", model="observed")):
                    sentences.append(t.of(marker)("paper.contrasts"))
        if dataset.covariates:
            sentences.append(t("paper.covariates", columns=column_names(t, dataset.covariates)))
        sentences += [t(f"paper.{key}") for key in ("centre", "repeated") if getattr(dataset, key)]
    yield from dict.fromkeys(sentences)


def design_sentence(t: Language, marker: MarkerResults) -> Markup:
    """The one number that a design with centres or covariates is for, or else nothing."""
    row, config = marker.row("accuracy"), marker.dataset.config
    if row.get("auc_adjusted") is not None and not config.centre:
        covariates = column_names(t, config.covariates)
        auc = quantity_text(t, marker, "auc_adjusted")
        return t("finding.adjusted", marker=marker.label, covariates=covariates, auc=auc)
    if row.get("auc_new_centre") is not None:
        mean, new = (quantity_text(t, marker, name) for name in ("auc_mean_centre", "auc_new_centre"))
        return t("finding.centres", marker=marker.label, mean=mean, new=new)
    return Markup()


def by_subgroup(t: Language, marker: MarkerResults) -> Markup:
    """The abstract's sentence on a few subgroups."""
    strata = marker.subgroups() if marker.dataset.config.by else []
    areas = [
        t("finding.in", value=t.probability(observed_auc(marker, one)["estimate"]), name=level_name(t, one))
        for one in strata
    ]
    return t("finding.levels", marker=marker.label, areas=t.enumerate(areas)) if 1 < len(areas) <= 3 else Markup()


def _subgroups(t: Language, marker: MarkerResults, before: MarkerResults | None) -> Iterator[Markup]:
    """A marker whose two subgroups stand in the order of the sentence before it gets only its difference."""
    strata = sorted(marker.subgroups(), key=lambda stratum: -observed_auc(marker, stratum)["estimate"])

    def area(stratum: str) -> Markup:
        return t("finding.in", value=t.estimate(observed_auc(marker, stratum)), name=level_name(t, stratum))

    if len(strata) == 2:
        row = marker.row("contrasts", strata[0], model="observed", versus=strata[1])
        gap = with_tests(t, t.estimate(row, t.number, named=True), row)
        is_alike = before and before.subgroups() == marker.subgroups() and _best(before) == strata[0]
        key = "finding.same_levels" if is_alike else "finding.two_levels"
        yield t(key, marker=marker.label, first=area(strata[0]), second=area(strata[1]), gap=gap)
    elif len(strata) > MOST_LEVELS_NAMED:
        yield t("finding.many_levels", marker=marker.label, lowest=area(strata[-1]), highest=area(strata[0]))
    elif strata:
        yield t("finding.levels", marker=marker.label, areas=t.enumerate(map(area, strata)))
    for stratum in strata if len(strata) <= MOST_LEVELS_NAMED else []:
        if clauses := [one for one in cautions(t, marker, stratum) if one not in cautions(t, marker)]:
            yield t("finding.level_caution", name=level_name(t, stratum), cautions=t.join(clauses, "; "))
    dropped = [row["stratum"] for row in marker.every("warnings") if row["code"] in ("level_left_out", "level_unfit")]
    if dropped:
        names = t.enumerate(level_name(t, stratum) for stratum in dropped)
        yield t("finding.levels_left_out", marker=marker.label, names=names)


def _in_turn(t: Language, markers: list[MarkerResults]) -> Iterator[Markup]:
    for marker, before in zip(markers, [None, *markers], strict=False):
        yield from _subgroups(t, marker, before)


def _best(marker: MarkerResults) -> str:
    return max(marker.subgroups(), key=lambda stratum: observed_auc(marker, stratum)["estimate"])


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    config, markers, table = dataset.config, by_auc(with_curves(featured(dataset))), page.ref("tbl-accuracy")
    if config.by:
        opening = t("finding.see_subgroups", table=table, column=column_name(t, config.by))
        paragraphs = by_question(t, dataset, lambda asked: _in_turn(t, [asked.markers[one.key] for one in markers]))
        yield t.join([opening, *paragraphs])
    elif config.centre:
        closing = t("finding.see_centres", table=table)
        yield t.join([*(design_sentence(t, marker) for marker in markers), closing])
