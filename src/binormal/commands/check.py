"""`binormal check`: what the pipeline understood of a study."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from binormal import kinds
from binormal.analysis.flow import flow_rows
from binormal.analysis.rows import Rows, marker_rows
from binormal.analysis.screening import screen, screen_cutoffs
from binormal.commands.terminal import show
from binormal.config.load import load_config
from binormal.config.schema import Dataset
from binormal.config.specs import SummarySpec
from binormal.errors import listing
from binormal.ingest.dataset import Ingested
from binormal.ingest.variables import Variable
from binormal.pipeline.disk import disk_notices
from binormal.report.kind_text import IndexTestText, briefly, outcome_text
from binormal.report.language import Language
from binormal.report.sentences import placed_warning
from binormal.stages.ingest import read_datasets
from binormal.stats.cohort import Cohort
from binormal.stats.strata import joined

MOST_LEVELS = 12  # of a derived column, that are listed


def check_study(path: Path) -> None:
    config = load_config(path)
    found = read_datasets(config, path.parent, list(config.datasets))
    t = Language(config.report.language, config.interval)
    for name, ingested in found.items():
        dataset = config.datasets[name]
        show(_flow_lines(t, name, dataset, ingested))
        show(f"  {_derived_line(t, dataset, variable)}" for variable in ingested.derived)
        show(f"  {line}" for line in _design_lines(t, ingested))
        warnings = flow_rows(name, ingested).tables["warnings"]
        for key, cohort in ingested.cohorts.items():
            rows, spec = marker_rows(name, key), SummarySpec.of(config, name, key)
            held_out = ingested.held_out.cohorts[key] if ingested.held_out else None
            for screened in screen(rows, spec, cohort, held_out):
                screen_cutoffs(screened, spec)
            warnings += rows.tables["warnings"]
            show(_marker_lines(t, dataset, key, cohort, held_out, rows))
        own_words = Language.of_study(config).about(dataset)
        show(t("terminal.warning", text=placed_warning(own_words, warning)) for warning in warnings)
        print()
    show([*disk_notices(config, found), t("checking.sound")])


def _group_name(t: Language, dataset: Dataset, group: str) -> str:
    return t(f"{outcome_text(dataset).check_groups}.{group}")


def _flow_lines(t: Language, name: str, dataset: Dataset, ingested: Ingested) -> Iterator[str]:
    yield t("checking.file", name=name, file=dataset.file, how=ingested.flow.how)
    yield from (f"  {line}" for line in _people_lines(t, dataset, ingested))


def _people_lines(t: Language, dataset: Dataset, ingested: Ingested) -> Iterator[str]:
    flow, outcome = ingested.flow, dataset.outcome
    yield t("checking.counted_rows" if dataset.count else "checking.rows", rows=flow.rows_read, count=flow.people_read)
    remaining = flow.people_read
    for one in flow.criteria:
        remaining -= one.failed + one.unknown
        yield t("checking.criterion", name=one.name, failed=one.failed, unknown=one.unknown, remaining=remaining)
    yield t("checking.dropped", excluded=flow.excluded, missing=flow.outcome_missing)
    for group, count, labels in (
        ("case", flow.cases, flow.case_labels),
        ("control", flow.controls, flow.control_labels),
    ):
        found = t("checking.group", count=count, column=outcome.column, labels=listing(labels))
        named = f" ({getattr(outcome.names, group)})" if outcome.names else ""
        yield f"{_group_name(t, dataset, group):<9} {found}{named}"
    yield from outcome_text(dataset).check_lines(t, dataset, ingested.people)
    sets = {"people": ingested.people} if dataset.repeated else {}
    if ingested.held_out:
        sets = {"development": ingested.people, "validation": ingested.held_out.people}
    for key, people in sets.items():
        controls, cases = map(int, people.sample.people)
        yield t(f"checking.{key}", cases=cases, controls=controls, id=dataset.id)


def _derived_line(t: Language, dataset: Dataset, variable: Variable) -> str:
    """Summarises a derived column among the cases and controls."""
    values = variable.values[~np.isnan(variable.values)]
    summary: str = t("checking.no_values")
    if len(values) and variable.levels is None:
        low, median, high = (briefly(float(value)) for value in (values.min(), np.median(values), values.max()))
        summary = t("checking.values", count=len(values), low=low, high=high, median=median)
    elif len(values) and variable.levels is not None:
        counts = np.bincount(values.astype(int))
        shown = [f"{counts[code]} {variable.levels[code]!r}" for code in np.flatnonzero(counts)[: MOST_LEVELS + 1]]
        summary = ", ".join(shown if len(shown) <= MOST_LEVELS else [*shown[:MOST_LEVELS], "…"])
    formula, missing = " ".join(dataset.derive[variable.name].split()), len(variable.values) - len(values)
    return t("checking.derived", name=variable.name, formula=formula, summary=summary, missing=missing)


def _design_lines(t: Language, ingested: Ingested) -> Iterator[str]:
    for column, levels in ingested.people.levels.items():
        yield t("checking.levels", column=column, levels=listing(levels))
    for variable in ingested.described:
        key = "checking.described" if variable.levels is None else "checking.described_levels"
        yield t(key, name=variable.name, levels=listing(variable.levels or []))
    for predictor in ingested.predictors:
        (reference, *others), missing = predictor.levels or [""], int(np.isnan(predictor.values).sum())
        key = "checking.association_levels" if others else "checking.association"
        yield t(key, name=predictor.name, levels=listing(others), reference=repr(reference), missing=missing)


def _marker_lines(
    t: Language, dataset: Dataset, key: str, cohort: Cohort, held_out: Cohort | None, rows: Rows
) -> Iterator[str]:
    text = kinds.plugin(dataset.test_kind(key).name, IndexTestText)
    yield f"  {key} {text.check_line(t, dataset, key, cohort)}"
    leading = [group for group in rows.find("groups") if group.get("question", "") == [*cohort.studies][-1]]
    for group in sorted(leading, key=lambda group: (group["stratum"], group["group"])):
        name = _group_name(t, dataset, group["group"])
        name = t("checking.held_out", group=name) if group["stratum"] else name
        people = held_out if group["stratum"] and held_out else cohort
        yield f"    {name:<9} {text.check_group(t, dataset, key, people, group)}"
    dropped = [row for row in rows.find("warnings") if row["code"] in ("level_left_out", "level_unfit")]
    if dropped:
        names = [joined(row["stratum"], row["question"]) for row in dropped]
        yield f"    {t('checking.left_out', names=listing(names))}"
