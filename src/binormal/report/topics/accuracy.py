"""How well each marker separates the groups: the models, the AUCs, the main table and the curves."""

from collections.abc import Collection, Iterator

from binormal.report.cautions import cautions, with_cautions
from binormal.report.kind_text import outcome_text, remarks, test_text
from binormal.report.language import Language, Markup
from binormal.report.main_table import main_table
from binormal.report.names import led, opened
from binormal.report.page import Page
from binormal.report.selection import (
    MOST_FEATURED,
    MOST_RECITED,
    by_auc,
    featured,
    headline_auc,
    is_screen,
    model_auc,
    named_pairs,
    observed_auc,
    reversed_markers,
    with_curves,
    with_values,
    without_curves,
)
from binormal.report.sentences import CHANCE, cutoff_rows, observed_text, standardised_area
from binormal.report.topics.participants import any_in_groups
from binormal.results.lookup import DatasetResults, MarkerResults, Results


def named(t: Language, results: Results, markers: list[MarkerResults]) -> Markup:
    """Their names or, if there are many, their number."""
    if len(markers) > MOST_FEATURED:
        return t("paper.many", count=len(markers))
    return t.enumerate(map(results.title, markers))


def own_priors(t: Language, results: Results) -> Iterator[Markup]:
    for marker in results.markers:
        if (priors := marker.config.priors) and priors.model_dump(exclude_none=True):
            normals = {"mu0": priors.mu0, "delta": priors.delta}
            t = t.about(marker.dataset.config)
            parts = [t(f"models.prior_{name}", mean=one.mean, sd=one.sd) for name, one in normals.items() if one]
            if priors.sigma:
                parts.append(t("models.prior_sigma", scale=priors.sigma.scale))
            yield t("models.own_priors", marker=results.title(marker), priors=t.join(parts, "; "))


def uses_default_priors(results: Results, models: Collection[str]) -> bool:
    """Whether any fit of these models has a parameter for which the config gives no prior."""
    return any(
        model in ("rank", "boxcox") or not marker.config.priors or not all(dict(marker.config.priors).values())
        for marker in results.markers
        for model in marker.models
        if model in models
    )


def methods(t: Language, results: Results) -> Iterator[Markup]:
    markers = [marker for marker in with_curves(results.markers) if not marker.kind.is_developed]
    if with_values(results.markers):
        yield t("paper.observed")
    if markers:
        yield from _methods_of_markers(t, results, markers)
    if any(marker.config.partial_auc for marker in results.markers):
        yield t("paper.partial")
    for dataset in filter(is_screen, results.datasets.values()) if with_curves(results.markers) else []:
        key = (
            "paper.chosen_markers"
            if featured(dataset)[0].config.chapter or named_pairs(dataset)
            else "paper.leading_markers"
        )
        yield t(key, count=len(dataset.markers), shown=len(featured(dataset)))


def _methods_of_markers(t: Language, results: Results, markers: list[MarkerResults]) -> Iterator[Markup]:
    for model in dict.fromkeys(marker.headline for marker in markers if marker.models):
        yield t(f"paper.model.{model}", markers=named(t, results, [one for one in markers if one.headline == model]))
    if any(marker.models for marker in markers):
        yield t("paper.intervals")
    if others := dict.fromkeys(model for marker in markers for model in marker.models[1:]):
        yield t("paper.also", methods=t.enumerate(t(f"method.{model}") for model in others))
    stated = list(own_priors(t, results))
    yield from stated
    if uses_default_priors(results, {model for marker in markers for model in marker.models}):
        yield t("paper.other_priors" if stated else "paper.default_priors")
    lower = [marker for marker in markers if marker.config.direction == "lower"]
    if 0 < len(lower) < len(markers):
        yield t("paper.directions", markers=named(t, results, lower))
    else:
        yield t("paper.direction", direction=t(f"direction.{markers[0].config.direction}"))
    if any_in_groups(results, "censored"):
        yield t("paper.censoring")
    if any(marker.rows("warnings", code="limit_among_values") for marker in markers):
        yield t("paper.several_limits")


def auc_sentence(t: Language, marker: MarkerResults, previous: MarkerResults | None = None) -> Markup:
    """It does not spell out again the cautions of the sentence before it."""
    values = {"marker": marker.label, "auc": observed_text(t, marker)} | test_text(marker).auc_values(t, marker)
    if modelled := model_auc(marker):
        sentence = t("finding.both_aucs", model=t.estimate(modelled, named=True), **values)
    else:
        sentence = t.of(marker)("finding.auc", **values)
    if previous and cautions(t, marker) and cautions(t, marker) == cautions(t, previous):
        return t("finding.likewise", sentence=sentence)
    return with_cautions(t, sentence, marker)


def reversed_sentence(t: Language, dataset: DatasetResults) -> Markup:
    """About the markers of a screen that point the other way. Elsewhere each has its own sentence."""
    markers = reversed_markers(dataset) if is_screen(dataset) else []
    if not markers:
        return Markup()
    auc = observed_auc(markers[0])["estimate"]
    values = {"marker": markers[0].label, "auc": t.probability(auc), "flipped": t.probability(1 - auc)}
    return t("finding.reversed" if len(markers) > 1 else "finding.reversed_one", count=len(markers), **values)


def partial_areas(t: Language, marker: MarkerResults) -> Iterator[Markup]:
    for row in marker.rows("partial_auc", model="empirical", scale="mcclish"):
        span = t("range", lower=float(row["from"]), upper=float(row["to"]))
        key = "differences.below_diagonal" if row["estimate"] < CHANCE else "finding.partial"
        yield t(key, axis=t(f"accuracy.axis.{row['axis']}"), range=span, area=standardised_area(t, row, named=True))


def table(page: Page) -> Markup:
    return page.table(main_table(page.t, page.results, footnotes=page.name == "manuscript"), "accuracy")


def curves(page: Page, t: Language, dataset: DatasetResults) -> Markup:
    markers, tests = with_curves(featured(dataset)), without_curves(featured(dataset))
    names = t.enumerate(marker.label for marker in markers or tests)
    is_fitted = bool(markers) and all(map(model_auc, markers))
    key = ("curves.caption" if is_fitted else "curves.observed") + ("" if len(markers + tests) > 1 else "_one")
    caption = [
        (t.of(markers[0]) if len(markers) == 1 else t)(key if markers else "curves.caption_points", markers=names)
    ]
    if any(map(cutoff_rows, markers)):
        caption.append(t("curves.points"))
    if any(row.get("cutoff") is None for marker in markers for row in cutoff_rows(marker)):
        caption.append(t("curves.by_group"))
    caption += remarks(t, "curves.remark", markers + tests if markers else [])
    if is_fitted and dataset.config.validation:
        caption.append(t("validation.curve"))
    if is_screen(dataset):
        caption.append(t("finding.some_shown", shown=len(markers + tests), count=len(dataset.markers)))
    if markers:
        caption.append(t("curves.abbreviations" if is_fitted else "comparison.abbreviations"))
    areas = (t.join([marker.label, t.probability(headline_auc(marker)["estimate"])]) for marker in markers)
    name = dataset.name if len(page.results.datasets) > 1 else ""
    alt = t("curves.alt", areas=t.join(areas, "; ")) if markers else None
    return page.figure("curves", t.join([name, t.join(caption)], ": "), dataset, alt)


def _of_question(t: Language, dataset: DatasetResults, keys: list[str]) -> Markup:
    shown = by_auc([dataset.markers[key] for key in keys])
    opening, areas = outcome_text(dataset.config).opening(t, dataset, shown[0]), t.join(_areas(t, dataset, shown))
    return t.join([opening, areas]) if opening else led(t, dataset.question, areas)


def _areas(t: Language, dataset: DatasetResults, shown: list[MarkerResults]) -> Iterator[Markup]:
    outcome, markers = outcome_text(dataset.config), with_curves(shown)
    further = {one.key: [outcome.after_auc(t, one), *partial_areas(t, one)] for one in markers}
    plain = [
        one
        for one in (markers[1:] if len(markers) > MOST_RECITED else [])
        if not (any(further[one.key]) or cautions(t, one) or test_text(one).auc_values(t, one))
    ]
    worded = [one for one in markers if one not in plain]
    for marker, previous in zip(worded, [None, *worded], strict=False):
        yield from [auc_sentence(t, marker, previous), *further[marker.key]]
    if plain:
        areas = (t("finding.for", value=t.probability(observed_auc(one)["estimate"]), name=one.label) for one in plain)
        yield t("finding.other_aucs", areas=t.enumerate(areas))
    yield reversed_sentence(t, dataset)


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    markers = featured(dataset)
    key = "finding.see_accuracy" if len(dataset.markers) > 1 else "finding.see_accuracy_one"
    places = {"table": page.ref("tbl-accuracy"), "figure": page.ref("fig-curves", dataset)}
    opening = t(key if with_curves(markers) else "finding.see_points", **places)
    keys = [marker.key for marker in markers]
    yield from opened(t, opening, (_of_question(t, asked, keys) for asked in dataset.by_question))
    yield table(page)
    yield curves(page, t, dataset)
