"""Who was studied: the criteria and formulas, the flow diagram and Table 1."""

import html
from collections.abc import Iterator

from binormal.report import missing
from binormal.report.association_table import GROUPS
from binormal.report.baseline_table import baseline_table, by_group, shows_medians, test_names, tested_rows
from binormal.report.kind_text import counted_groups, has_two_groups, outcome_text
from binormal.report.language import Language, Markup
from binormal.report.names import code_name, column_name, column_names
from binormal.report.page import Page
from binormal.report.personal import WITHHELD
from binormal.report.selection import featured, held_out, is_screen
from binormal.report.sentences import cutoff_rows
from binormal.report.spelled_out import in_words
from binormal.results.lookup import DatasetResults, Results, Row
from binormal.stats.strata import VALIDATION


def any_in_groups(results: Results, column: str) -> bool:
    return any(row[column] for marker in results.markers for row in marker.rows("groups"))


def methods(t: Language, results: Results) -> Iterator[Markup]:
    for dataset in results.datasets.values():
        if defined := t.join(_definitions(t.about(dataset.config), dataset)):
            yield t.join([dataset.name if len(results.datasets) > 1 else "", defined], ": ")
    yield from dict.fromkeys(
        one for dataset in results.config.datasets.values() for one in t.about(dataset).remarks("paper.people")
    )
    described = [row for dataset in results.datasets.values() for row in dataset.rows("baseline")]
    if summaries := dict.fromkeys(row["summary"] for row in described):
        yield t("paper.summaries", summaries=t.enumerate(t(f"baseline.summary.{name}") for name in summaries))
    if any(map(shows_medians, results.datasets.values())):
        yield t("paper.marker_summaries")
    tested: dict[str, tuple[Language, list[Row]]] = {}  # by the kind of outcome, which may word its tests itself
    for dataset in results.datasets.values():
        tested.setdefault(dataset.kind.name, (t.about(dataset.config), []))[1].extend(tested_rows(dataset))
    tests = [(own, test_names(own, rows)) for own, rows in tested.values()]
    yield from dict.fromkeys(own("paper.tests", tests=t.enumerate(names.values())) for own, names in tests if names)
    if any_in_groups(results, "missing"):
        yield t("paper.missing")


def _definitions(t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    def printed(expression: str) -> Markup:
        return t("withheld.expression") if expression == WITHHELD else in_words(t, expression)

    config = dataset.config
    if criteria := [
        printed(condition) if name == condition else Markup(f"{t.ready(name)} ({printed(condition)})")
        for name, condition in config.criteria.items()
    ]:
        yield t("paper.criterion" if len(criteria) == 1 else "paper.criteria", criteria=t.join(criteria, "; "))
    if any(row["missing"] for row in dataset.rows("flow", step="where")):
        yield t("paper.criterion_unknown")
    raised = {row["code"] for row in dataset.every("warnings")}
    yield from (t(f"confirmed.{name}") for name in config.confirmed if name in raised)
    if config.validation:
        condition = t("withheld.detail") if config.validation == WITHHELD else printed(config.validation)
        yield t("paper.validation", condition=condition)
    for name, formula in config.derive.items():
        if html.unescape(printed(formula)).replace(" ", "") != html.unescape(column_name(t, name)).replace(" ", ""):
            yield t("paper.derived", name=column_name(t, name), formula=printed(formula))


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    read, kept = dataset.row("flow", step="read")["remaining"], dataset.row("flow", step="outcome")
    unit = t("flow.rows" if dataset.config.repeated else "flow.people")
    counts = {"cases": kept["n_case"], "controls": kept["n_control"], "total": kept["remaining"], "unit": unit}
    counts |= {"figure": page.ref("fig-flow", dataset), "groups": counted_groups(t, dataset, "", VALIDATION)}
    if read > kept["remaining"]:
        sentences = [t("finding.left_out", read=read, left_out=read - kept["remaining"], **counts)]
    else:
        sentences = [t("finding.all_kept", **counts)]
    if t.aim == "prognosis" and dataset.kind.has_fixed_groups and has_two_groups(t, dataset):
        sentences.append(t("finding.share", share=t.percent(kept["n_case"] / kept["remaining"]), **counts))
    sentences.append(outcome_text(dataset.config).about_people(t, dataset))
    if count := held_out(dataset):
        sentences.append(t("finding.held_out", count=count))
    described = baseline_table(t, dataset)
    if described.rows:
        sentences += [t("finding.described", table=page.ref("tbl-baseline", dataset)), _differences(t, dataset)]
    yield t.join([*sentences, missing.who_lacked(t, dataset)])
    caption = [t("flow.caption")]
    caption += t.remarks("flow.remark")
    if dataset.kind.has_fixed_groups and any(len(cutoff_rows(marker)) > 1 for marker in featured(dataset)):
        caption.append(t("flow.first_cutoff"))
    if is_screen(dataset):
        caption.append(t("finding.some_shown", shown=len(featured(dataset)), count=len(dataset.markers)))
    yield page.figure("flow", t.join(caption), dataset, alt=Markup(t("flow.alt", read=read, **counts)))
    if described.rows:
        yield page.table(described, "baseline", dataset)
    if page.name == "report":
        yield from missing.comparison(page, t, dataset)


def _differences(t: Language, dataset: DatasetResults) -> Markup:
    """Says in which characteristics the groups differed. The markers have their own paragraphs."""
    config = dataset.config
    rows = (row for row in tested_rows(dataset) if row.get("variable") and row["p_value"] is not None)
    tested = {row["variable"]: row["p_value"] for row in rows if not config.marker_of(row["variable"])}
    differing, least = [name for name, p_value in tested.items() if p_value < 1 - t.coverage], t.value(1 - t.coverage)
    if not differing:
        return t("finding.alike", names=column_names(t, tested)) if tested else Markup()
    ways = [_way(t, dataset, name) for name in differing] if has_two_groups(t, dataset) else [Markup()]
    if all(ways):
        return t("finding.ways", ways=t.enumerate(ways), p=least)
    return t("finding.differed", names=column_names(t, differing), p=least)


def _way(t: Language, dataset: DatasetResults, name: str) -> Markup:
    """Says how the cases differed in one characteristic, or nothing if its printed summary does not show that."""
    cases, controls = by_group(dataset.rows("baseline"), name, GROUPS)
    summary = "percent" if cases[0]["summary"] == "count" else cases[0]["summary"]
    pairs = list(zip(cases, controls, strict=True))
    if any(row.get(summary) is None for pair in pairs for row in pair):
        return Markup()
    gap, level = max((case[summary] - control[summary], case["level"]) for case, control in pairs)
    if not gap:
        return Markup()
    value = code_name(t, name, level) if summary == "percent" else ""
    way = "higher" if gap > 0 else "lower"
    if value:
        way = {t("yes"): "commoner", t("no"): "rarer"}.get(Markup(value.lower()), "level")
    return t(f"finding.way.{way}", name=column_name(t, name), value=value)
