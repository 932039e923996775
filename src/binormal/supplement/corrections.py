"""How earlier releases differ from this one: what they got wrong, and what they chose differently.

A correction explains only differences that a rerun did find, and only in the rows that it covers. To add one, add
an entry to `CORRECTIONS`. To let an older supplement keep a default that has changed, add one to `EARLIER_CHOICES`.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePath

from packaging.version import InvalidVersion, Version

from binormal import __version__
from binormal.config.marker import EMPIRICAL
from binormal.config.schema import Config, Dataset
from binormal.errors import doubt_names
from binormal.ingest.formulas import Formulas
from binormal.labels import unguarded
from binormal.models.rank import SMALL_GROUP
from binormal.stats.strata import VALIDATION
from binormal.supplement.agreement import Row, Tables
from binormal.supplement.tolerances import number

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
FROM_PREVALENCE = ("ppv", "npv", "share", "calibration", "brier", "observed_expected")  # how such quantities start


@dataclass(frozen=True)
class Evidence:
    """One dataset of a supplement, from which a correction tells whether it applies."""

    name: str
    config: Dataset
    stored: Tables
    rerun: Tables
    how: str  # the rerun's account of how it read the file

    def rows(self, tables: Tables, table: str, **where: str) -> list[Row]:
        found = (row for row in tables(table) if unguarded(row.get("dataset", "")) == self.name)
        return [row for row in found if where.items() <= row.items()]

    def warned(self, tables: Tables, *codes: str) -> list[str]:
        """The markers that have such a warning. One about the dataset concerns them all."""
        markers = [unguarded(row.get("marker", "")) for row in self.rows(tables, "warnings") if row["code"] in codes]
        return self.everything if "" in markers else markers

    @property
    def everything(self) -> list[str]:
        """All markers, and the dataset's own rows, which have none."""
        return ["", *self.config.analysed]

    def is_from(self, *suffixes: str) -> bool:
        return PurePath(self.config.file).suffix.lower() in suffixes

    def people(self, tables: Tables) -> list[str]:
        """The size of each group, for every marker."""
        return [row.get("n", "") for row in self.rows(tables, "groups", stratum="")]


@dataclass(frozen=True)
class Correction:
    mended_in: str  # the first release that is right
    fault: str  # what earlier ones did is the text `problem.fault_NAME`
    markers: Callable[[Evidence], list[str]]  # those that it may have touched
    covers: Callable[[str, Row, str], bool] = lambda table, row, column: True


def _computed(found: Evidence) -> list[str]:
    """Markers with a value of over 12 digits; or all, if a formula or a criterion does arithmetic."""
    config, formulas = found.config, Formulas(found.config)
    sources = [formula.expression.source for formula in formulas.derived + formulas.conditions]
    sources += [predictor for panel in config.panels.values() for predictor in panel.predictors]
    if any(sign in source for source in sources for sign in "+-*/^(−–×÷"):
        return found.everything
    cutoffs = ((row.get("marker", ""), number(row.get("cutoff"))) for row in found.rows(found.stored, "thresholds"))
    return [unguarded(key) for key, value in cutoffs if key in config.markers and float(f"{value:.12g}") != value]


def _with_summary_rows(found: Evidence) -> list[str]:
    return found.everything if "skipping the" in found.how else []


def _with_percent_cells(found: Evidence) -> list[str]:
    """A formula or a criterion may carry such a column into any marker."""
    warned = [found.warned(tables, "percent_fractions") for tables in (found.stored, found.rerun)]
    return found.everything if any(warned) else []


def _with_a_stated_prevalence(found: Evidence) -> list[str]:
    config = found.config
    return config.analysed if (config.by or config.centre) and config.prevalence not in (None, "sample") else []


def _with_named_missing_codes(found: Evidence) -> list[str]:
    counts_differ = found.people(found.stored) != found.people(found.rerun)
    return found.everything if found.is_from(".sav", ".zsav", ".dta") and counts_differ else []


def _rests_on_a_subgroups_prevalence(table: str, row: Row, column: str) -> bool:
    is_such = table in ("net_benefit", "calibration") or row.get("rule", "").startswith("cost_ratio")
    is_such |= column == "prevalence" or (row.get("quantity") or column).startswith(FROM_PREVALENCE)
    return is_such and row.get("stratum", "") != ""


def _with_a_small_group(found: Evidence) -> list[str]:
    sizes = (row for row in found.rows(found.rerun, "estimates") if row["quantity"] in ("n_case", "n_control"))
    small = (row for row in sizes if number(row["estimate"]) < SMALL_GROUP and row["stratum"] != VALIDATION)
    return [unguarded(row["marker"]) for row in small]


def _with_an_empty_cell(found: Evidence) -> list[str]:
    cells = (row for row in found.rows(found.rerun, "cutoffs") if row["quantity"] in ("sensitivity", "specificity"))
    counted = (row for row in cells if row["interval"] == "ci")
    return [unguarded(row["marker"]) for row in counted if number(row["estimate"]) in (0, 1)]


def _with_other_tests_of_pairs(found: Evidence) -> list[str]:
    kinds = [found.config.test_kind(key) for key in found.config.compared]
    is_such = any(not kind.has_curve or (kind.is_developed and found.config.validation) for kind in kinds)
    return found.everything if is_such else []


def _is_limit(column: str) -> bool:
    return column.removesuffix("_recorded").endswith(("lower", "upper"))


def _was_the_bootstraps(table: str, row: Row, column: str) -> bool:
    """Only a model's AUC has a median."""
    return table == "accuracy" and not row.get("auc_median") and column.startswith(("auc", "at_target", "converged"))


def _has_a_wider_interval(table: str, row: Row, column: str) -> bool:
    is_of_rank = row.get("model") == "rank" and (row.get("quantity") or column).startswith("auc")
    return _is_limit(column) and (
        is_of_rank or (table in ("partial_auc", "auc_over_time") and row["model"] == EMPIRICAL)
    )


def _is_a_ratios_limit(table: str, row: Row, column: str) -> bool:
    return _is_limit(column) and (row.get("quantity") or column).startswith(("lr_", "ppv", "npv"))


def _is_a_test_of_a_pair(table: str, row: Row, column: str) -> bool:
    return table == "comparisons" and (column == "p_holm" or (not column and row["stratum"] == VALIDATION))


CORRECTIONS = [
    Correction(
        "0.2.0",
        "tied_past_limit",
        lambda found: found.warned(found.rerun, "limit_among_values"),
    ),
    Correction(
        "0.3.0",
        "one_prevalence",
        _with_a_stated_prevalence,
        _rests_on_a_subgroups_prevalence,
    ),
    Correction("0.3.0", "summary_rows", _with_summary_rows),
    Correction("0.3.0", "percent_cells", _with_percent_cells),
    Correction("0.3.0", "missing_codes", _with_named_missing_codes),
    Correction(
        "0.3.0",
        "unrounded",
        _computed,
    ),
    Correction(
        "0.3.0",
        "bootstrap_auc",
        lambda found: found.everything,
        _was_the_bootstraps,
    ),
    Correction(
        "0.3.0",
        "few_bins",
        _with_a_small_group,
        lambda table, row, column: row.get("model") == "rank",
    ),
    Correction(
        "0.3.0",
        "narrow_auc",
        lambda found: found.everything,
        _has_a_wider_interval,
    ),
    Correction(
        "0.3.0",
        "empty_cell",
        _with_an_empty_cell,
        _is_a_ratios_limit,
    ),
    Correction(
        "0.3.0",
        "holm",
        _with_other_tests_of_pairs,
        _is_a_test_of_a_pair,
    ),
    Correction(
        "0.3.0",
        "at_threshold",
        lambda found: found.everything,
        lambda table, row, column: table == "net_benefit" and row["rule"] == "risk",
    ),
    Correction(
        "0.3.0",
        "censoring",
        lambda found: found.warned(found.rerun, "censoring_depends"),
    ),
    Correction(
        "0.3.0",
        "narrow_difference",
        lambda found: found.everything if found.config.outcome.time else [],
        lambda table, row, column: table == "differences" and row["rule"] == "own",
    ),
    Correction(
        "0.3.0",
        "competing",
        lambda found: [""] if found.config.outcome.competing else [],
        lambda table, row, column: table == "baseline",
    ),
    Correction(
        "0.3.0",
        "panel_levels",
        lambda found: [*found.config.panels],
    ),
    Correction(
        "0.3.0",
        "missed_target",
        lambda found: found.warned(found.rerun, "limit_among_values"),
        lambda table, row, column: row.get("rule", "").startswith(("sensitivity", "specificity")),
    ),
]

# Each release that changed a default, with the keys of a dataset that ask for what was done before it.
EARLIER_CHOICES: list[tuple[str, dict[str, object]]] = [("0.3.0", {"cutoffs_from": "model"})]


def is_before(release: str, other: str = __version__) -> bool:
    try:
        return Version(release) < Version(other)
    except InvalidVersion:
        return False


def as_released(config: Config, release: str) -> Config:
    """The config with which this release repeats an earlier one's choices. That one asked none of today's doubts."""
    keys: dict[str, object] = {"confirmed": doubt_names()} if is_before(release) else {}
    for changed_in, earlier in EARLIER_CHOICES:
        keys |= earlier if is_before(release, changed_in) else {}
    datasets = {name: dataset.model_copy(update=keys) for name, dataset in config.datasets.items()}
    return config.model_copy(update={"datasets": datasets})


def as_named_now(stored: Tables, release: str) -> Tables:
    """Before 0.3.0, a marker with no model had its counts under `bootstrap`. They can still be confirmed."""

    def rows(table: str) -> Iterator[Row]:
        is_renamed = table in ("accuracy", "incidence") and is_before(release, "0.3.0")
        for row in stored(table):
            yield row | {"model": EMPIRICAL} if is_renamed and row.get("model") == "bootstrap" else row

    return rows


@dataclass(frozen=True)
class Corrected:
    """A correction where it applies."""

    correction: Correction
    dataset: str
    markers: frozenset[str]

    def explains(self, table: str, row: Row, column: str, is_joint: bool) -> bool:
        """`is_joint` says that the cell depends on the dataset's other markers too."""
        named = {unguarded(row[name]) for name in ("marker", "first", "second") if name in row} or {""}
        is_touched = unguarded(row.get("dataset", "")) == self.dataset and (is_joint or bool(named & self.markers))
        return is_touched and self.correction.covers(table, row, column)


def corrections(
    release: str, config: Config, stored: Tables, rerun: Tables, how: Mapping[str, str]
) -> Iterator[Corrected]:
    """`how` has, by dataset, the rerun's account of how it read the file."""
    for correction in (one for one in CORRECTIONS if is_before(release, one.mended_in)):
        for name, dataset in config.datasets.items():
            if markers := correction.markers(Evidence(name, dataset, stored, rerun, how.get(name, ""))):
                yield Corrected(correction, name, frozenset(markers))
