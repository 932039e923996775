"""Whether a supplement's tables agree with a rerun's. Each column is judged by its declared kind."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from binormal.config.marker import CutoffRule
from binormal.errors import Problem
from binormal.labels import tidy
from binormal.results.columns import Kind, ResultColumn, ResultTable
from binormal.results.tables import COLUMNS, KEY, TABLES
from binormal.stats.strata import VALIDATION
from binormal.supplement import tolerances
from binormal.supplement.tolerances import ERRORS, PROBABILITY_FLOOR, THINNED, Noise, number, same

Row = dict[str, str]
Key = tuple[str, ...]
Tables = Callable[[str], Iterable[Row]]

FIT, SAMPLE, RULE = KEY[:3], ("dataset", "marker", "stratum"), (*KEY, "rule")
# The names that a study's own config and data supply. A row's other names are the release's.
OF_THE_STUDY = ("dataset", "marker", "stratum", "first", "second", "versus", "variable", "level", "term", "criterion")


def _key(row: Row, columns: Iterable[str]) -> Key:
    return tuple(row.get(column, "") for column in columns)


def _choice(row: Row) -> Key:
    """The rule that chose a row's cut-off. The validation set has those of the whole development set."""
    return _key(row | {"stratum": ""} if row.get("stratum") == VALIDATION else row, RULE)


def identity(table: ResultTable, row: Row) -> Key:
    """What names a row. Numbers count by their first ten digits, since the last may differ between machines."""
    cells = ((column.kind, row.get(column.name)) for column in table.columns)
    return tuple(
        f"{number(cell):.10g}" if kind is Kind.POSITION else cell
        for kind, cell in cells
        if cell and kind in (Kind.NAME, Kind.POSITION)
    )


def _sort(table: ResultTable, row: Row) -> Key:
    """What a row reports, whichever marker or subgroup it is about."""
    names = [column.name for column in table.columns if column.kind is Kind.NAME and column.name not in OF_THE_STUDY]
    return *_key(row, names), "part" if row.get("stratum") else "whole"


def _subject(column: ResultColumn, row: Row) -> str:
    """What a column estimates: in a long table the row's quantity, and in a wide one the column's own name."""
    return row.get("quantity") or column.span[0]


def _is_about_the_choice(column: ResultColumn, row: Row) -> bool:
    """Whether a cell describes a rule's search for its cut-off, and not the accuracy at the one that it found."""
    subject = _subject(column, row)
    return column.name == "cutoff_from" or subject == "cutoff" or subject.endswith("at_target")


def fixed_rule(row: Row) -> CutoffRule:
    """The rule that evaluates the cut-off of this row of cutoffs.csv, whatever a rerun would choose."""
    return CutoffRule(value=tidy(row.get("level", "")) or row["cutoff"])


@dataclass(frozen=True)
class Difference:
    text: Problem
    cell: tuple[str, Row, str]  # its table, row and column; a row that only one side has gives no column
    is_joint: bool  # whether it depends on the dataset's other markers too


@dataclass
class Agreement:
    level: float
    is_older: bool = False  # whether an earlier release wrote the supplement, with fewer sorts of rows and columns
    added_rules: set[Key] = field(default_factory=set)  # the dataset, marker and rule of those that only the rerun has
    compared: int = 0
    differences: list[Difference] = field(default_factory=list)
    moved: dict[Key, str] = field(default_factory=dict)  # rules whose cut-off came out elsewhere, with the fixed one
    ess: dict[Key, float] = field(default_factory=dict)  # the least, by marker and model
    step: dict[Key, float] = field(default_factory=dict)  # one person's share of the smaller group
    bands: dict[Key, list[Row]] = field(default_factory=dict)  # the rerun's ROC curves
    other_draws: set[Key] = field(default_factory=set)  # fits whose draws the rerun did not repeat exactly

    def compare(self, stored: Tables, rerun: Tables) -> None:
        self._learn_from(rerun)
        self._find_other_draws(stored("estimates"), rerun("estimates"))
        # The cut-offs come first, since other tables rest on them.
        for table in sorted(TABLES.values(), key=lambda table: table.name != "cutoffs"):
            if not table.varying_rows:
                self._compare_table(table, stored(table.name), rerun(table.name))

    def _learn_from(self, rerun: Tables) -> None:
        for row in rerun("diagnostics"):
            fit = _key(row, FIT)
            self.ess[fit] = min(self.ess.get(fit, math.inf), number(row["ess_bulk"]), number(row["ess_tail"]))
        for row in rerun("estimates"):
            if row["quantity"].startswith("n_"):
                sample = _key(row, SAMPLE)
                self.step[sample] = max(self.step.get(sample, 0), 1 / max(number(row["estimate"]), 1))
        for row in rerun("roc"):
            self.bands.setdefault(_key(row, KEY), []).append(row)

    def _find_other_draws(self, stored: Iterable[Row], rerun: Iterable[Row]) -> None:
        table = TABLES["estimates"]
        fresh = {identity(table, row): number(row["estimate"]) for row in rerun}
        for row in stored:
            if not same(number(row.get("estimate")), fresh.get(identity(table, row), math.nan), 1e-12):
                self.other_draws.add(_key(row, FIT))

    def _compare_table(self, table: ResultTable, stored: Iterable[Row], rerun: Iterable[Row]) -> None:
        fresh, held = {identity(table, row): row for row in rerun}, list(stored)
        judged = [column for column in table.columns if column.kind not in (Kind.NAME, Kind.POSITION, Kind.REMARK)]
        if held and (unknown := sorted(map(str, set(held[0]).difference(COLUMNS[table.name])))):
            self._note(table, {}, Problem("verify_unknown_column", name=unknown[0]))
            return
        if held and not self.is_older and (lacking := [name for name in COLUMNS[table.name] if name not in held[0]]):
            self._note(table, {}, Problem("verify_no_column", name=lacking[0]))
        for row in held:
            own = fresh.get(identity(table, row))
            fixed = None if row.get("cutoff_from") == "sample" else self.moved.get(_choice(row))  # no draw moves those
            at_stored_cutoff = fresh.get(identity(table, row | {"rule": fixed}), own) if fixed else own
            if own is None or at_stored_cutoff is None:
                self._note(table, row, Problem("verify_extra_row"))
                continue
            self.compared += 1
            for column in (column for column in judged if column.name in row):
                new = own if _is_about_the_choice(column, row) else at_stored_cutoff
                if not self._agrees(table, column, row, new):
                    text = Problem("verify_cell", name=column.name, stored=row[column.name], fresh=new[column.name])
                    self._note(table, row, text, column)
        self._find_missing(table, held, fresh)

    def _find_missing(self, table: ResultTable, held: list[Row], fresh: dict[Key, Row]) -> None:
        """In an older supplement, a sort of row of which it has none at all is taken to be newer than its release."""
        present, sorts = {identity(table, row) for row in held}, {_sort(table, row) for row in held}
        for name, row in fresh.items():
            is_added = _key(row, ("dataset", "marker", "rule")) in self.added_rules
            is_newer = self.is_older and _sort(table, row) not in sorts
            if name not in present and not is_added and not is_newer:
                self._note(table, row, Problem("verify_no_row"))

    def _note(self, table: ResultTable, row: Row, text: Problem, column: ResultColumn | None = None) -> None:
        place = ", ".join(filter(None, [f"{table.name}.csv", " / ".join(identity(table, row))]))
        cell = table.name, row, column.name if column else ""
        self.differences.append(
            Difference(Problem("verify_at", place=place, what=text), cell, bool(column and column.joint))
        )

    def _agrees(self, table: ResultTable, column: ResultColumn, row: Row, new: Row) -> bool:
        if row[column.name] == new[column.name]:
            return True
        old, now = number(row[column.name]), number(new[column.name])
        if not column.is_text and not math.isnan(old) and same(old, now):
            return True
        match column.kind:
            case Kind.TEXT | Kind.EXACT:
                return False
            case Kind.FLAG:
                return self._has_other_draws(table, row)
            case Kind.PROBABILITY:
                return tolerances.probability_agrees(old, now)
            case Kind.CHOSEN:
                return _key(new, FIT) in self.ess and self._may_move(column, row, new)
            case Kind.LEVEL:
                return _choice(row) in self.moved
            case Kind.PRINTED:
                return _choice(row) in self.moved and math.isclose(old, number(row["cutoff"]), rel_tol=1e-3, abs_tol=1)
            case Kind.ZONE_LIMIT:
                return self._any_moved(new)
            case Kind.SAMPLER if self._has_other_draws(table, row):
                return tolerances.sampler_agrees(column, old, now)
            case Kind.SAMPLER:
                return same(old, now, 1e-5)
        return self._within_monte_carlo_error(table, column, old, new)

    def _has_other_draws(self, table: ResultTable, row: Row) -> bool:
        if row.get("part") == "default-priors" or row.get("check") == "auc_default_priors":
            return True  # that fit has no estimates by which to tell
        if table.across_models:
            named = [_key(row, ("dataset", name)) for name in ("marker", "first", "second")]
            return any(fit[:2] in named for fit in self.other_draws)
        return _key(row, FIT) in self.other_draws

    def _within_monte_carlo_error(self, table: ResultTable, column: ResultColumn, old: float, new: Row) -> bool:
        subject, fit = _subject(column, new), _key(new, FIT)
        if subject.endswith("_out_of_bag"):
            return abs(old - number(new[column.name])) <= ERRORS * 0.25 / math.sqrt(THINNED)
        interval = column.interval or new.get("interval", "hdi" if new.get("source") == "model" else "")
        resampled = column.kind is Kind.LIMIT and (table.resampled or _is_about_the_choice(column, new))
        zone_moved = any(one.kind is Kind.ZONE_LIMIT for one in table.columns) and self._any_moved(new)
        if not interval or (interval == "ci" and not resampled and not zone_moved):
            return False  # a sample statistic has no Monte Carlo error

        def scaled(value: float) -> float:
            return math.log(max(value, 1e-300)) if subject.startswith("lr_") or subject == "odds_ratio" else value

        middle, lower, upper = (scaled(number(new[name])) for name in column.span)
        draws = min(self.ess.get(fit, THINNED), THINNED if table.thinned else math.inf)
        noise = Noise(middle, lower, upper, self.level, draws)
        is_mean = column.kind in (Kind.ESTIMATE, Kind.TERM)
        slack = noise.of_estimate(number(new.get("mcse") or "0")) if is_mean else noise.of_limit()
        if subject == "cutoff" or zone_moved:
            slack += noise.reach  # cut-offs go in steps
        elif "mcse" not in new:
            slack += PROBABILITY_FLOOR
        near = [new]
        if not is_mean and fit not in self.ess:  # a bootstrap's limits move by a person, up or sideways
            step = self.step.get(_key(new, SAMPLE), 0)
            slack += step
            if table.stepped:
                band, fpf = self.bands[_key(new, KEY)], number(new["fpf"])
                near = [point for point in band if abs(number(point["fpf"]) - fpf) <= step + 0.011]
        values = [scaled(number(point[column.name])) for point in near]
        return min(values) - slack <= scaled(old) <= max(values) + slack

    def _any_moved(self, new: Row) -> bool:
        return any(rule[:-1] == _choice(new)[:-1] for rule in self.moved)

    def _may_move(self, column: ResultColumn, row: Row, new: Row) -> bool:
        """Other draws may favour a neighbouring cut-off. It must lie in the rerun's interval for the best one."""
        if new.get("quantity") != "cutoff":
            return self.moved.get(_choice(row)) == fixed_rule(row).name
        if not number(new["lower"]) <= number(row[column.name]) <= number(new["upper"]):
            return False
        self.moved[_key(new, RULE)] = fixed_rule(row).name
        return True
