"""What clean data must offer for the analysis that the config asks for."""

from collections.abc import Iterator
from math import prod

import numpy as np

from binormal.config.fields import plain
from binormal.config.schema import Dataset
from binormal.errors import listing
from binormal.labels import find_label
from binormal.models.covariates import Adjusted
from binormal.models.registry import build_model
from binormal.stats.arrays import Integers
from binormal.stats.cohort import FEWEST, Cohort

MOST_POINTS = 100


def marker_problems(dataset: Dataset, key: str, cohort: Cohort, rows: Integers) -> list[str]:
    """`rows` are the spreadsheet's numbers of the cohort's rows."""
    problems = list(_sample_problems(dataset, key, cohort, rows))
    if problems or not dataset.regressed:
        return problems
    complete = cohort.complete()
    where = f"among those who also have {listing(list(cohort.columns))}, "
    problems = [where + p for p in _sample_problems(dataset, key, complete, rows[np.isin(cohort.row, complete.row)])]
    return problems or list(_regression_problems(dataset, complete))


def _sample_problems(dataset: Dataset, key: str, cohort: Cohort, rows: Integers) -> Iterator[str]:
    sample, marker = cohort.sample, dataset.markers[key]
    if min(sample.people) < FEWEST:
        for group, people, missing in zip(("control", "case"), sample.people, cohort.missing, strict=True):
            if people < FEWEST:
                yield (
                    f"the {group} group has {people} with a value ({missing} missing), and needs at least {FEWEST} "
                    "people. Check the labels under `outcome`, and `missing`."
                )
        return
    lower, upper = sample.limits
    if lower >= upper:
        yield f"its lower limit, {plain(lower)}, is not below its upper limit, {plain(upper)}. Correct the cells."
        return
    if len(sample.tally.scores) == 1:
        yield "it is constant, so it cannot tell cases from controls. Remove this marker."
        return
    for name in dataset.models(key):
        if objection := build_model(name).objection(sample):
            lowest = sample.values.argmin()
            where = f"row {rows[lowest]} has {plain(sample.values[lowest])}, the lowest value"
            yield f"the {name} model does not apply: {objection} ({where}). Use `models: [rank]`."
    for rule in marker.fixed_rules:
        if not sample.measurable(np.array(marker.fixed_cutoff(rule))):
            yield f"the cut-off {rule.name} lies past a detection limit. Choose one that the assay can measure."


def _regression_problems(dataset: Dataset, cohort: Cohort) -> Iterator[str]:
    for name, values in cohort.columns.items():
        needed = 5 if name in dataset.covariates and dataset.covariates[name].kind == "spline" else 2
        if len(np.unique(values)) < needed:
            yield f"{name!r} needs at least {needed} different values among those measured. Remove it, or simplify it."
            return
    if dataset.covariates:
        fit = Adjusted(build_model("rank"), cohort, dataset.covariates, seed=0)
        if not fit.design.identified:
            yield "the `covariates` repeat one another, or a level has too few rows for its terms. Remove a term."
        if prod(len(fit.reported_values(name)) for name in dataset.covariates) > MOST_POINTS:
            yield f"the `covariates` combine into more than {MOST_POINTS} reported points. List fewer under `at`."


def design_problems(dataset: Dataset, people: Cohort) -> Iterator[str]:
    for name, covariate in dataset.covariates.items():
        for level in covariate.at if name in people.levels else []:
            if find_label(level, people.levels[name]) is None:
                yield f"column {name!r} has no level {level!r}, which `at` names. Use {listing(people.levels[name])}."
    subject = people.sample.subject
    if dataset.by and subject is not None:
        known = np.isfinite(people.columns[dataset.by])
        pairs = np.unique(np.column_stack([subject, people.columns[dataset.by]])[known], axis=0)
        if len(pairs) > len(np.unique(subject[known])):
            yield (
                f"`by` and `repeated` cannot be combined here: some people have rows in several levels of "
                f"{dataset.by!r}, so the levels are not independent. List each level as a dataset of its own."
            )
