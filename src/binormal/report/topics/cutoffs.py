"""The cut-offs: how each was set, what it achieves, and where it lies among the values."""

from collections.abc import Iterator

from binormal.config.marker import rule_name
from binormal.report.kind_text import remarks
from binormal.report.language import Language, Markup
from binormal.report.names import by_question, opened
from binormal.report.page import Page
from binormal.report.selection import MOST_DOTS, MOST_RECITED, by_auc, featured, is_chosen, with_curves, with_values
from binormal.report.sentences import (
    FRACTIONS,
    corrected_sentence,
    cutoff_rows,
    cutoff_text,
    prevalence_text,
    rate_text,
    rule_text,
    which_cutoff,
)
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row, measure


def methods(t: Language, results: Results) -> Iterator[Markup]:
    rules = dict.fromkeys(rule_name(rule) for marker in results.markers for rule in marker.config.cutoffs)
    if not rules:
        return
    sources = sorted({row["cutoff_from"] for row in results.all_rows("accuracy") if row.get("cutoff_from")})[::-1]
    if fixed := [
        t("finding.for", value=cutoff_text(t, marker, row), name=results.title(marker))
        for marker in results.markers
        for row in cutoff_rows(marker)
        if row["rule"].startswith("value")
    ]:
        yield t("paper.fixed", cutoffs=t.enumerate(fixed), count=len(fixed))
    if chosen := [rule for rule in rules if is_chosen(rule)]:
        texts = (t("paper.youden") if rule == "youden" else rule_text(t, rule) for rule in chosen)
        yield t("paper.chosen" if len(chosen) > 1 else "paper.chosen_one", rules=t.join(texts, "; "))
        yield from (t(f"paper.chosen_on_{source}") for source in sources)
    yield from dict.fromkeys(t.about(dataset)("paper.counted") for dataset in results.config.datasets.values())
    if any(rule.startswith(tuple(FRACTIONS)) for rule in rules):
        yield from (t(f"paper.target_on_{source}") for source in sources)
    stating = [dataset for dataset in results.datasets.values() if dataset.config.prevalence]
    prevalences = {dataset.name: prevalence_text(t, dataset) for dataset in stating}
    if len(stating) == len(results.datasets) and len(set(prevalences.values())) == 1:
        yield t("paper.prevalence", prevalence=prevalences[stating[0].name])
    elif stating:
        placed = (t("paper.in_dataset", value=text, name=name) for name, text in prevalences.items())
        yield t("paper.prevalence", prevalence=t.enumerate(placed))
    if any(one.config.stated_share and (one.config.by or one.config.centre) for one in stating):
        yield t("prevalence.in_subgroups")


def cutoff_sentence(t: Language, marker: MarkerResults, row: Row) -> Markup:
    rates = {name: rate_text(t, row, name) for name in FRACTIONS}
    key = "finding.at_fixed" if row["rule"].startswith("value") else "finding.at_chosen"
    sentence = t.of(marker)(
        key, marker=marker.label, cutoff=cutoff_text(t, marker, row), rule=rule_text(t, row["rule"]), **rates
    )
    return t.join([sentence, corrected_sentence(t, row)])


def target_sentence(t: Language, marker: MarkerResults, row: Row) -> Markup:
    """The answer to a target such as "sensitivity at 90% specificity", or nothing if the row's rule sets none."""
    if row.get("at_target") is None:
        return Markup()
    kind, _, target = row["rule"].partition("=")
    reached = t.estimate(measure(row, "at_target"), t.percent, named=True)
    share = Markup(f"{t.value(100 * float(target))}%")
    return t(f"finding.target_{kind}", marker=marker.label, target=share, reached=reached)


def sentences_of(t: Language, marker: MarkerResults, is_brief: bool = False) -> Iterator[Markup]:
    """If brief, it leaves out what the main table says as well."""
    for row in marker.rows("accuracy"):
        if not row.get("operator"):
            if row["rule"]:
                key = f"finding.{row.get('level') or 'no_cutoff'}"
                yield t(key, marker=marker.label, rule=rule_text(t, row["rule"]))
        elif target := target_sentence(t, marker, row):
            rates = {name: rate_text(t, row, name) for name in FRACTIONS}
            counts = t("finding.target_cutoff", cutoff=cutoff_text(t, marker, row), **rates)
            yield t.join([target, counts, corrected_sentence(t, row)])
        elif not is_brief:
            yield cutoff_sentence(t, marker, row)


def _of_question(t: Language, markers: list[MarkerResults], table: Markup, leads: bool) -> Iterator[Markup]:
    """Of a question that does not lead, it says only what the main table lacks."""
    if not leads:
        yield from (one for marker in markers for one in sentences_of(t, marker, is_brief=True))
        return
    is_brief = len(markers) > MOST_RECITED
    for place, marker in enumerate(markers):
        yield from sentences_of(t, marker, is_brief and place > 0)
    firsts = [(marker.label, rows[0]) for marker in markers if (rows := cutoff_rows(marker))]
    if is_brief and len(firsts) > 1:
        yield t(
            "finding.highest",
            table=table,
            cutoff=which_cutoff(t, markers),
            **{name: _highest(t, firsts, name) for name in FRACTIONS},
        )


def at_fixed_cutoffs(t: Language, markers: list[MarkerResults]) -> Markup:
    """Gives the two rates of each marker whose first cut-off was fixed beforehand, in one sentence."""
    firsts = ((one, row) for one in markers for row in cutoff_rows(one)[:1] if row["rule"].startswith("value"))
    rates = [
        t(
            "finding.for",
            value=t.enumerate(t.percent(row[name]) for name in FRACTIONS),
            name=_with_cutoff(t, marker, row),
        )
        for marker, row in firsts
    ]
    return t("finding.fixed_rates", rates=t.join(rates, "; ")) if rates else Markup()


def _with_cutoff(t: Language, marker: MarkerResults, row: Row) -> Markup:
    """Cut-offs that differ by group are too long for an abstract, so it names only what they go by."""
    cutoff = rule_text(t, row["rule"]) if row.get("cutoff") is None else cutoff_text(t, marker, row)
    return Markup(f"{t.ready(marker.label)} ({cutoff})")


def _highest(t: Language, rows: list[tuple[str, Row]], name: str) -> Markup:
    most = max(row[name] for _, row in rows)
    leaders = t.enumerate(label for label, row in rows if row[name] == most)
    return t("finding.for", value=t.percent(most), name=leaders)


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    keys, table = [marker.key for marker in with_curves(featured(dataset))], page.ref("tbl-accuracy")
    paragraphs = by_question(
        t, dataset, lambda asked: _of_question(t, by_auc([asked.markers[key] for key in keys]), table, asked is dataset)
    )
    markers = with_values(featured(dataset))
    if not (markers and dataset.kind.has_fixed_groups):
        yield from paragraphs
        return
    yield from opened(t, t("finding.see_values", figure=page.ref("fig-values", dataset)), paragraphs)
    caption = [t("values.caption", markers=t.enumerate(marker.label for marker in markers))]
    if any(map(cutoff_rows, markers)):
        caption.append(t("values.cutoffs"))
    split = ((one, row) for one in markers for row in cutoff_rows(one) if row.get("cutoff") is None)
    caption += [t("values.by_group", marker=one.label, cutoffs=cutoff_text(t, one, row)) for one, row in split]
    caption += remarks(t, "values.remark", markers)
    if any(row["censored"] for marker in markers for row in marker.rows("groups")):
        caption.append(t("values.censored"))
    if any(row["n"] > MOST_DOTS for marker in markers for row in marker.rows("groups")):
        caption.append(t("values.thinned", count=MOST_DOTS))
    yield page.figure("values", t.join(caption), dataset)
