"""The config of a study. The JSON Schema and the reference page are made from these classes."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, Tag, model_validator

from binormal import kinds
from binormal.config.associations import Associations
from binormal.config.data_keys import ColumnDisplay, Stack
from binormal.config.design import Covariate, design_conflicts
from binormal.config.fields import ByShape, InvalidError, Labels, OneOrMore, Section, Text, merged, repeats
from binormal.config.kind_rules import IndexTestRules, OutcomeRules, index_test_kinds, outcome_kinds
from binormal.config.marker import EMPIRICAL, STAN_PROGRAMS, AnyModel, CutoffRule, Marker, ModelName
from binormal.config.outcome import Outcome
from binormal.config.panel import Panel
from binormal.config.report import Report
from binormal.errors import Problem, doubt_names, suggestion
from binormal.labels import find_label, label_key

MOST_BYTES = 500_000_000  # of a data file
MOST_MARKERS = 2000
MOST_COMPARED = 100
# A variation reads the same rows of the same file, so it cannot have these keys.
UNVARIED = (
    *("file", "sheet", "header_row", "separator", "encoding", "stack", "value_labels", "carry", "id", "count"),
    *("unweighted", "derive", "variations"),
)


class Sampler(Section):
    chains: Annotated[int, Field(ge=2, le=32)] = 4
    """Markov chains. R-hat needs at least two."""
    warmup: Annotated[int, Field(ge=10, le=100_000)] = 1000
    """Warm-up iterations in each chain."""
    draws: Annotated[int, Field(ge=10, le=100_000)] = 2500
    """Kept draws in each chain."""
    seed: Annotated[int, Field(ge=0)] = 123
    """Each fit's seed is derived from this and the fit's names."""


class SupplementOptions(Section):
    include_data: bool = False
    """Put the columns that the analysis reads, with ids recoded, into supplement.zip."""


class Survey(Section):
    cases: Annotated[int, Field(ge=1)]
    """People with the disease in a survey of the target population."""
    total: Annotated[int, Field(ge=2)]
    """People in that survey."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.cases >= self.total:
            raise InvalidError(Problem("survey_counts", key="cases", value=self.cases))
        return self


Share = Annotated[float, Field(gt=0, lt=1)]
Prevalence = Annotated[
    Annotated[Share | Literal["sample"], Tag("<word>")] | Annotated[Survey, Tag("<mapping>")], ByShape
]
Compare = Annotated[
    Annotated[Literal["all"], Tag("<word>")] | Annotated[list[tuple[Text, Text]], Tag("<list>")], ByShape
]
Sheets = Annotated[
    Annotated[Text, Tag("<word>")] | Annotated[Annotated[list[Text], Field(min_length=1)], Tag("<list>")], ByShape
]
Where = Annotated[Annotated[Text, Tag("<word>")] | Annotated[dict[Text, Text], Tag("<mapping>")], ByShape]


class Dataset(Section):
    file: Text
    """A csv, tsv, txt, xlsx, xls, ods, sav, dta or parquet file, relative to the config."""
    sheet: Sheets | None = None
    """The sheet, in a workbook with several. A list is stacked, and the new column `sheet` says which a row is from."""
    header_row: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """The row with the columns' names, counted from 1. Rows above it are ignored. By default it is found."""
    separator: Annotated[str, Field(pattern=r"^([^\r\n\"]|\t|tab|\\t)$")] | None = None
    """The character between cells, or `tab`. By default it is read from the header."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark. Needed only when the numbers leave it open, like `1,250`."""
    dates: Literal["day_first", "month_first"] | None = None
    """The order of day and month. Needed only when a column of [dates](expressions.md#dates) leaves it open."""
    encoding: str | None = None
    """The text encoding, like `cp1258`. By default it is detected."""
    missing: Labels = []
    """Codes that mean "missing" in any column, besides empty cells, NA and the like."""
    outcome: Outcome
    """The diagnosis."""
    count: Text | None = None
    """In a frequency table, the column that says how many people each row stands for."""
    id: Text | None = None
    """The column that identifies a person. An id that repeats is an error, unless `repeated`."""
    repeated: bool = False
    """People have several rows. No model is then fitted, and the intervals allow for the repeats."""
    by: Text | None = None
    """A column of subgroups; the analysis is repeated within each."""
    centre: Text | None = None
    """A column of hospitals or sites, for partial pooling."""
    covariates: dict[Text, Covariate] = {}
    """Columns to adjust for."""
    prevalence: Prevalence | None = None
    """The prevalence where the test will be used: a number, a survey's counts, or `sample`."""
    compare: Compare = []
    """Pairs of marker keys to compare, or `all`."""
    markers: dict[Text, Marker] = {}
    """The markers, each under a key of your choice. A dataset needs these, `panels` or `associations`."""
    models: Annotated[list[ModelName], OneOrMore] | None = None
    """The models of every marker that names none. By default `[rank]`, or none with `repeated` or `time`."""
    cutoffs_from: Literal["sample", "model"] = "sample"
    """Whether the main table's cut-offs are chosen on the sample's own ROC curve, or on the headline model's."""
    carry: Labels = []
    """Columns that are written once for each `id`, like the outcome in REDCap. They fill that person's other rows."""
    unweighted: bool = False
    """Ignore the case weights (Weight Cases) of an SPSS file, and take each row as one person."""
    value_labels: dict[Text, dict[Text, Text]] = {}
    """For each column, labels that the config may use in place of its codes, as an SPSS or Stata file has them."""
    stack: Stack | None = None
    """For a file with a column of values for each group."""
    derive: dict[Text, Text] = {}
    """New columns, in order, each with its [expression](expressions.md). They serve wherever a column is named."""
    where: Where | None = None
    """Who is in the study: one condition, or named criteria that are applied in order."""
    describe: Labels = []
    """The columns that Table 1 describes."""
    columns: dict[Text, ColumnDisplay] = {}
    """How columns and their codes are shown. The tables keep the file's own names and codes."""
    validation: Text | None = None
    """A condition that is true of the rows to [hold out](designs.md#a-validation-set), where cut-offs are judged."""
    panels: dict[Text, Panel] = {}
    """[Combinations of predictors](panels.md), each under a key of your choice. A panel stands where a marker does."""
    confirmed: Labels = []
    """The [doubts](data.md#doubts) that you have looked into, where the data are right as they stand."""
    associations: Associations | None = None
    """A table of [odds ratios or hazard ratios](associations.md), each alone and adjusted."""
    impute: bool = False
    """[Impute](associations.md#missing-values) the predictors of associations and panels, and leave nobody out."""
    variations: dict[Text, dict[str, Any]] = {}
    """[Sensitivity analyses](submitting.md#sensitivity-analyses): by name, the dataset again but for some keys."""

    @model_validator(mode="after")
    def _markers_shown_like_their_columns(self) -> Self:
        for key, marker in self.markers.items():
            display = self._display_entry(self.column(key))
            if display.label or display.unit:
                shown = {"label": marker.label or display.label or None, "unit": marker.unit or display.unit}
                self.markers[key] = marker.model_copy(update=shown)
        return self

    @model_validator(mode="after")
    def _markers_completed(self) -> Self:
        for kind in index_test_kinds():
            self.markers.update({key: kind.completed(self, key) for key in self.markers})
        return self

    def with_variation(self, name: str) -> dict[str, Any]:
        """The keys of a variation's dataset. Its criteria are added, and its other keys are merged."""
        changes = dict(self.variations[name])
        added = changes.pop("where", None) or {}
        criteria = self.criteria | added if isinstance(added, dict) else self.criteria | {str(added): added}
        own = self.model_dump(exclude_none=True, exclude={"variations", "where"})
        return merged(own, changes) | ({"where": criteria} if criteria else {})

    def varied(self) -> dict[str, "Dataset"]:
        return {name: Dataset.model_validate(self.with_variation(name)) for name in self.variations}

    @property
    def outcome_kind(self) -> OutcomeRules:
        return next(kind for kind in outcome_kinds() if kind.claims(self))

    def test_kind(self, key: str) -> IndexTestRules:
        return next(kind for kind in index_test_kinds() if kind.claims(self, key)).for_marker(self.marker(key))

    def _display_entry(self, column: str) -> ColumnDisplay:
        place = find_label(column, list(self.columns))
        return ColumnDisplay() if place is None else list(self.columns.values())[place]

    def display(self, column: str) -> ColumnDisplay:
        """A column's `label`, `unit` and `value(code)`: from `columns`, or else from its marker or its own name."""
        entry, key = self._display_entry(column), self.marker_of(column)
        label, unit = (self.label(key), self.markers[key].unit) if key else (column, "")
        return entry.model_copy(update={"label": entry.label or label, "unit": entry.unit or unit})

    def marker_of(self, column: str) -> str | None:
        """The key of the first marker that reads this column."""
        place = find_label(column, [self.column(key) for key in self.markers])
        return None if place is None else list(self.markers)[place]

    @property
    def criteria(self) -> dict[str, str]:
        """Each criterion's condition, under its name. A lone condition is its own name."""
        return {self.where: self.where} if isinstance(self.where, str) else self.where or {}

    @property
    def analysed(self) -> list[str]:
        """The keys of the markers, and then of the panels."""
        return [*self.markers, *self.panels]

    def marker(self, key: str) -> Marker:
        """A marker, or a panel as one."""
        return self.markers[key] if key in self.markers else self.panels[key].as_marker()

    def place(self, key: str) -> str:
        """Gives the path of a marker or a panel in the config, below the dataset."""
        return f"{'markers' if key in self.markers else 'panels'}.{key}"

    def column(self, marker: str) -> str:
        return self.marker(marker).column or marker

    def columns_of(self, *markers: str) -> list[str]:
        """Every column that holds a result of these markers."""
        return [column for key in markers for column in self.test_kind(key).columns(self, key)]

    def label(self, marker: str) -> str:
        return self.marker(marker).label or self.column(marker)

    @property
    def stated_share(self) -> float | None:
        """The prevalence, if it is given and is not the sample's own."""
        if isinstance(self.prevalence, Survey):
            return self.prevalence.cases / self.prevalence.total
        return self.prevalence if isinstance(self.prevalence, float) else None

    @property
    def gives_risks(self) -> bool:
        """Whether a predicted probability is a patient's risk here, and not only a score."""
        return bool(self.prevalence) or self.outcome_kind.has_prevalence

    def models_of(self, marker: str) -> list[AnyModel]:
        return self.test_kind(marker).models(self, self.marker(marker))

    def stan_programs(self, model: str) -> list[str]:
        regression = "rank_regression" if model == "rank" else "regression"
        return (
            [STAN_PROGRAMS[model], regression]
            if self.regressed and model in get_args(ModelName)
            else [STAN_PROGRAMS[model]]
        )

    def headline(self, marker: str) -> str:
        return next(iter(self.models_of(marker)), EMPIRICAL)

    def chooser(self, marker: str) -> str:
        """The method on whose curve the main table's cut-offs are chosen."""
        is_modelled = self.cutoffs_from == "model" and not self.test_kind(marker).is_developed
        return self.headline(marker) if is_modelled else EMPIRICAL

    @property
    def regressed(self) -> bool:
        return bool(self.covariates or self.centre)

    def covariates_of(self, marker: str) -> dict[str, Covariate]:
        """Those that it is adjusted for, which for most kinds of test are none."""
        return self.covariates if self.test_kind(marker).is_adjustable else {}

    @property
    def pairs(self) -> list[tuple[str, str]]:
        if isinstance(self.compare, list):
            return self.compare
        keys = self.analysed
        return [(first, second) for index, first in enumerate(keys) for second in keys[index + 1 :]]

    @property
    def compared(self) -> list[str]:
        return list(dict.fromkeys(key for pair in self.pairs for key in pair))

    def conflicts(self) -> list[Problem]:
        """Keys that are valid alone but not together."""
        designs = [key for key in ("by", "centre", "covariates") if getattr(self, key)]
        found = [*design_conflicts(self.by, self.centre, self.covariates)]
        found += [
            Problem("needs_id", key=key, name=key)
            for key in ("repeated", "carry")
            if getattr(self, key) and not self.id
        ]
        if not self.analysed and not self.associations:
            found.append(Problem("nothing_to_analyse", key="markers"))
        for name, changes in self.variations.items():
            found += [
                Problem("cannot_vary", key=f"variations.{name}", name=key, variation=name)
                for key in UNVARIED
                if key in changes
            ]
        if self.repeated and self.associations:
            found.append(Problem("associations_and_repeated", key="associations"))
        if self.impute and not self.panels and not self.associations:
            found.append(Problem("nothing_to_impute", key="impute"))
        if self.repeated and self.regressed:
            found.append(Problem("repeated_and_design", key="repeated", design=designs[-1]))
        lists = {"sheet": self.sheet if isinstance(self.sheet, list) else [], "describe": self.describe}
        if self.models and self.repeated:
            found.append(Problem("models_and_repeated", key="models"))
        if self.models and not self.outcome_kind.takes_models:
            found.append(self.outcome_kind.refusal("models"))
        lists["models"] = [*(self.models or [])]
        for key, names in lists.items():
            if twice := repeats([label_key(name) for name in names]):
                found.append(Problem("listed_twice", key=key, name=key, value=twice[0]))
        if self.covariates and not any(map(self.covariates_of, self.analysed)):
            found.append(Problem("nothing_to_adjust", key="covariates"))
        if self.validation and "set" in (self.by, self.centre, *self.covariates):
            found.append(Problem("validation_and_set", key=designs[0], name=designs[0]))
        found += [*self.outcome_kind.undeclared(self), *self.outcome_kind.conflicts(self)]
        found += [
            Problem("unknown_doubt", key="confirmed", value=name, suggestion=suggestion(name, doubt_names()))
            for name in self.confirmed
            if name not in doubt_names()
        ]
        if self.count and self.id:
            found.append(Problem("count_and_id", key="count"))
        found += [problem.under("compare") for problem in self._comparison_conflicts()]
        found += [Problem("panel_key_taken", key="panels", value=key) for key in self.panels if key in self.markers]
        return found + [_below(self.place(key), one) for key in self.analysed for one in self._marker_conflicts(key)]

    def _comparison_conflicts(self) -> list[Problem]:
        if self.compare == "all":
            return [] if 2 <= len(self.analysed) <= MOST_COMPARED else [Problem("compare_all", most=MOST_COMPARED)]
        unknown = set(self.compared).difference(self.analysed)
        found = [Problem("compare_unknown", value=key) for key in sorted(unknown)]
        found += [Problem("compare_itself", value=first) for first, second in self.pairs if first == second]
        return found + [Problem("compare_twice", value=list(pair)) for pair in repeats(self.pairs)]

    def _marker_conflicts(self, key: str) -> Iterator[Problem]:
        marker, test, outcome = self.marker(key), self.test_kind(key), self.outcome_kind
        yield from dict.fromkeys(test.undeclared(self))
        yield from test.conflicts(self, key)
        yield from outcome.marker_conflicts(self, marker)
        if test.name not in kinds.OUTCOMES[outcome.name]:
            yield outcome.refusal(test.key)
        if not outcome.takes_models:
            yield from (outcome.refusal(name) for name in ("models", "published") if getattr(marker, name))
        for rule in marker.fixed_rules if marker.risk else []:
            if not 0 < (marker.fixed_cutoff(rule) or 0) < 1:
                yield Problem("cutoff_not_a_risk", key="cutoffs", value=rule.value)
        if self.repeated and marker.models:
            yield Problem("models_and_repeated", key="models")
        if self.regressed and test.is_adjustable and (self.models if marker.models is None else marker.models) == []:
            yield Problem("design_needs_model", key="models")
        if self.regressed and "mixture" in self.models_of(key):
            yield Problem("mixture_and_design", key="models")
        if self.regressed and marker.priors:
            yield Problem("priors_and_design", key="priors")
        costed = any(isinstance(rule, CutoffRule) and rule.cost_ratio for rule in marker.cutoffs)
        if costed and self.prevalence is None and not outcome.has_prevalence:
            yield Problem("cost_needs_prevalence", key="cutoffs")


def _below(key: str, problem: Problem) -> Problem:
    """A section's problem as the section above it reports it: in its key and in its message."""
    return problem.under(key).preceded_by(f"{key}: ")


class Config(Section):
    report: Report = Report()
    """The report."""
    sampler: Sampler = Sampler()
    """Stan's settings."""
    interval: Annotated[float, Field(ge=0.5, lt=1)] = 0.95
    """The level of every interval."""
    diagnostics: Literal["fail", "warn"] = "fail"
    """Whether a fit that did not converge makes the run exit non-zero."""
    toolchain: Literal["managed", "system"] = "managed"
    """Install pinned CmdStan and Quarto into the cache, or use the ones already installed."""
    draws: Literal["all", "reported", "none"] = "all"
    """Which posterior draws to [keep on disk](running.md#disk-space): all, the reported quantities', or none."""
    supplement: SupplementOptions = SupplementOptions()
    """The archive for a paper."""
    datasets: Annotated[dict[Text, Dataset], Field(min_length=1)]
    """The datasets, each under a name of your choice."""

    @property
    def markers(self) -> list[tuple[str, str]]:
        """Every dataset's name with the key of each of its markers and panels."""
        return [(name, key) for name, dataset in self.datasets.items() for key in dataset.analysed]

    def conflicts(self) -> list[Problem]:
        found = [
            _below(f"datasets.{name}", one) for name, dataset in self.datasets.items() for one in dataset.conflicts()
        ]
        name, key = next(iter(self.markers), (next(iter(self.datasets)), ""))
        if self.report.primer and not (key and self.datasets[name].test_kind(key).has_values):
            found.append(Problem("primer_needs_values", key="report.primer"))
        if self.report.primer and not (outcome := self.datasets[name].outcome_kind).takes_models:
            found.append(outcome.refusal("primer").under("report"))
        if len(self.markers) > MOST_MARKERS:
            most, count = f"{MOST_MARKERS:,}", f"{len(self.markers):,}"
            found.append(Problem("too_many_markers", key="datasets", most=most, count=count))
        return found
