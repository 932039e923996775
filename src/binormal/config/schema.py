"""The config of a study. The JSON Schema and the reference page are made from these classes."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, Tag, model_validator

from binormal.config.fields import ByShape, Labels, OneOrMore, Section, Text, finite_number, repeats
from binormal.config.marker import CutoffRule, Marker, ModelName

MOST_BYTES = 500_000_000  # of a data file
MOST_MARKERS = 2000
MOST_COMPARED = 100


class Author(Section):
    name: Text
    """The name as it should be printed."""
    affiliation: Text | None = None
    """The institution."""
    orcid: Annotated[str, Field(pattern=r"^(https://orcid\.org/)?(\d{4}-){3}\d{3}[\dX]$")] | None = None
    """An ORCID iD, like 0000-0002-1825-0097."""

    @property
    def orcid_url(self) -> str | None:
        return self.orcid and f"https://orcid.org/{self.orcid[-19:]}"


StardItem = Literal[
    "title", "abstract", "background", "objectives", "design", "eligibility", "identification", "setting", "sampling",
    "index_test", "reference_standard", "reference_rationale", "reference_cutoffs", "index_blinding",
    "reference_blinding", "indeterminate", "sample_size", "demographics", "severity", "other_diagnoses",
    "time_interval", "adverse_events", "limitations", "implications", "registration", "protocol", "funding",
]  # fmt: skip
BargItem = Literal["why_bayesian", "goals", "archive"]
Format = Literal["html", "pdf", "docx"]
FORMATS = get_args(Format)


class Report(Section):
    title: Text | None = None
    """The report's title."""
    authors: list[Author] = []
    """The authors, for the report and the supplement's CITATION.cff."""
    language: Literal["en", "vi"] = "en"
    """The language of the report, its figures and the warnings."""
    formats: Annotated[list[Format], Field(min_length=1), OneOrMore] = ["html"]
    """The formats to write."""
    primer: bool = False
    """Add a chapter on the theory of the binormal ROC curve."""
    stard: dict[StardItem, Text] = {}
    """Your text for the items of STARD 2015 that only an author can supply."""
    barg: dict[BargItem, Text] = {}
    """The same for the Bayesian Analysis Reporting Guidelines."""


class Sampler(Section):
    chains: Annotated[int, Field(ge=2, le=32)] = 4
    """Markov chains. R-hat needs at least two."""
    warmup: Annotated[int, Field(ge=10, le=100_000)] = 1000
    """Warm-up iterations in each chain."""
    draws: Annotated[int, Field(ge=10, le=100_000)] = 2500
    """Kept draws in each chain."""
    seed: Annotated[int, Field(ge=0)] = 123
    """Each fit's seed is derived from this and the fit's names."""


class Supplement(Section):
    include_data: bool = False
    """Put the analysed columns, with ids recoded, into supplement.zip."""


class Outcome(Section):
    column: Text
    """The column that holds the diagnosis."""
    case: Annotated[Labels, Field(min_length=1)]
    """The label, or labels, of people with the disease."""
    control: Annotated[Labels, Field(min_length=1)]
    """The label, or labels, of people without it."""
    exclude: Labels = []
    """Labels of people to leave out."""


class Covariate(Section):
    kind: Literal["factor", "linear", "spline"]
    """Categories, a straight line, or a natural cubic spline with three degrees of freedom."""
    by: Text | None = None
    """A factor among the covariates; this term then differs between its levels."""
    at: Labels = []
    """The values, or levels, at which to report. By default the quartiles, or every level."""


class Survey(Section):
    cases: Annotated[int, Field(ge=1)]
    """People with the disease in a survey of the target population."""
    total: Annotated[int, Field(ge=2)]
    """People in that survey."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.cases >= self.total:
            raise ValueError("`cases` must be fewer than `total`")
        return self


Share = Annotated[float, Field(gt=0, lt=1)]
Prevalence = Annotated[
    Annotated[Share | Literal["sample"], Tag("<word>")] | Annotated[Survey, Tag("<mapping>")], ByShape
]
Compare = Annotated[
    Annotated[Literal["all"], Tag("<word>")] | Annotated[list[tuple[Text, Text]], Tag("<list>")], ByShape
]


class Dataset(Section):
    file: Text
    """A csv, tsv, txt, xlsx, xls, ods, sav, dta or parquet file, relative to the config."""
    sheet: Text | None = None
    """The sheet, in a workbook with several."""
    separator: Annotated[str, Field(pattern=r"^([^\r\n\"]|\t|tab|\\t)$")] | None = None
    """The character between cells, or `tab`. By default it is read from the header."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark. Needed only when the numbers leave it open, like `1,250`."""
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
    """People have several rows. The Bayesian bootstrap over people is then the headline."""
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
    markers: Annotated[dict[Text, Marker], Field(min_length=1)]
    """The markers, each under a key of your choice."""

    def column(self, marker: str) -> str:
        return self.markers[marker].column or marker

    def label(self, marker: str) -> str:
        return self.markers[marker].label or self.column(marker)

    def models(self, marker: str) -> list[ModelName]:
        named = self.markers[marker].models
        if named is not None:
            return named
        return [] if self.repeated else ["rank"]

    def headline(self, marker: str) -> str:
        return next(iter(self.models(marker)), "bootstrap")

    @property
    def regressed(self) -> bool:
        return bool(self.covariates or self.centre)

    @property
    def pairs(self) -> list[tuple[str, str]]:
        if isinstance(self.compare, list):
            return self.compare
        keys = list(self.markers)
        return [(first, second) for index, first in enumerate(keys) for second in keys[index + 1 :]]

    @property
    def compared(self) -> list[str]:
        return list(dict.fromkeys(key for pair in self.pairs for key in pair))

    def conflicts(self) -> list[str]:
        """Keys that are valid alone but not together."""
        designs = [key for key in ("by", "centre", "covariates") if getattr(self, key)]
        found = []
        if len(designs) > 1:
            found.append(f"`{designs[0]}` and `{designs[1]}` cannot be combined. List the file as two datasets.")
        if self.repeated and not self.id:
            found.append("`repeated` needs `id`, the column that says whose rows belong together.")
        if self.repeated and self.regressed:
            found.append(f"`repeated` and `{designs[-1]}` cannot be combined: that model takes rows as independent.")
        if self.count and self.id:
            found.append("`count` and `id` cannot be combined: a row is either one person or many.")
        for name, covariate in self.covariates.items():
            factor = self.covariates.get(covariate.by or "")
            if covariate.by and (covariate.by == name or not factor or factor.kind != "factor"):
                found.append(f"covariates.{name}.by must name another covariate of kind factor.")
            if covariate.kind != "factor" and any(finite_number(value) is None for value in covariate.at):
                found.append(f"covariates.{name}.at must list numbers.")
        return (
            found
            + self._comparison_conflicts()
            + [f"markers.{key}: {conflict}" for key in self.markers for conflict in self._marker_conflicts(key)]
        )

    def _comparison_conflicts(self) -> list[str]:
        if self.compare == "all":
            if 2 <= len(self.markers) <= MOST_COMPARED:
                return []
            return [f"`compare: all` takes 2 to {MOST_COMPARED} markers. List the pairs that you need."]
        unknown = {key for pair in self.pairs for key in pair if key not in self.markers}
        found = [f"`compare` names {key!r}, which is not a key under `markers`." for key in sorted(unknown)]
        found += [f"`compare` pairs {first!r} with itself." for first, second in self.pairs if first == second]
        return found + [f"`compare` lists {list(pair)} twice." for pair in repeats(self.pairs)]

    def _marker_conflicts(self, key: str) -> list[str]:
        marker, found = self.markers[key], []
        if self.repeated and marker.models:
            found.append("`models` cannot be combined with `repeated`: they take rows as independent. Remove it.")
        if self.regressed and marker.models == []:
            found.append("`covariates` and `centre` need a model, but `models` is empty.")
        if self.regressed and marker.priors:
            found.append("`priors` cannot be combined with `covariates` or `centre`. Remove `priors`.")
        costed = any(isinstance(rule, CutoffRule) and rule.cost_ratio for rule in marker.cutoffs)
        if costed and self.prevalence is None:
            found.append("a `cost_ratio` cut-off needs the dataset's `prevalence`.")
        return found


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
    supplement: Supplement = Supplement()
    """The archive for a paper."""
    datasets: Annotated[dict[Text, Dataset], Field(min_length=1)]
    """The datasets, each under a name of your choice."""

    @property
    def markers(self) -> list[tuple[str, str]]:
        """Every dataset's name with each of its markers' keys."""
        return [(name, key) for name, dataset in self.datasets.items() for key in dataset.markers]

    def conflicts(self) -> list[str]:
        found = [f"datasets.{name}: {c}" for name, dataset in self.datasets.items() for c in dataset.conflicts()]
        if len(self.markers) > MOST_MARKERS:
            found.append(f"The limit is {MOST_MARKERS:,} markers, not {len(self.markers):,}. Split the config.")
        return found
