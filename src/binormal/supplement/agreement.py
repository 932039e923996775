"""Whether a supplement's tables agree with a rerun's, within Monte Carlo error.

Every tolerance comes from the rerun, since the supplement's own could have been widened.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from statistics import NormalDist

from binormal.pipeline.columns import COLUMNS, COUNTS, KEY

Row = dict[str, str]
Tables = Callable[[str], Iterable[Row]]

ERRORS = 5 * math.sqrt(2)  # five standard errors of the difference between two runs
LIMIT_NOISE = 4  # an interval's limit is about this much noisier than a mean
PROBABILITY_FLOOR = 0.002  # near 0 and 1 a few rare draws carry the mean, and the interval does not show them
RESAMPLED_ESS = 1000  # the fewest draws behind any result of a bootstrap

ABOUT_THE_SAMPLER = ("warnings", "diagnostics", "checks", "loo")
PROBABILITIES = ("p_first_better", "p_greater", "p_best")
CHOSEN = ("cutoff", "rule_out", "rule_in")
EXACT = (
    *COUNTS, "sensitivity", "specificity", "n", "people", "missing", "censored", "minimum", "q1", "median",
    "q3", "maximum", "n_case", "n_control", "z", "p_value", "p_holm",
)  # fmt: skip
VALUES = ("estimate", "lower", "upper", "sd", *PROBABILITIES, *CHOSEN, *EXACT)
# Columns that a later release adds must not become part of the key of a row from an earlier one.
NAMING = (*KEY, "quantity", "fpf", "axis", "from", "to", "scale", "rule", "risk_threshold", "first", "second",
          "method", "versus", "group", "prevalence", "covariate", "value")  # fmt: skip


def _number(cell: str | None) -> float:
    try:
        return float(cell or "nan")
    except ValueError:
        return math.nan


def _same(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=1e-8, abs_tol=1e-12) or (first != first and second != second)


def _key(row: Row, columns: Iterable[str]) -> tuple[str, ...]:
    """Numbers by their first ten digits, since the last may differ between machines."""
    numeric = ("fpf", "value", "cutoff")
    return tuple(f"{_number(row[c]):.10g}" if c in numeric else row[c] for c in columns if row.get(c))


@dataclass
class Agreement:
    level: float
    compared: int = 0
    differences: list[str] = field(default_factory=list)
    moved: set[tuple[str, ...]] = field(default_factory=set)  # rules whose cut-off came out elsewhere
    ess: dict[tuple[str, ...], float] = field(default_factory=dict)  # the least, by marker and model

    def compare(self, stored: Tables, rerun: Tables) -> None:
        for row in rerun("diagnostics"):
            fit = _key(row, KEY[:3])
            self.ess[fit] = min(self.ess.get(fit, math.inf), _number(row["ess_bulk"]))
        for table in COLUMNS:  # cutoffs comes before the tables that rest on it
            if table not in ABOUT_THE_SAMPLER:
                self._compare_table(table, stored(table), rerun(table))

    def _compare_table(self, table: str, stored: Iterable[Row], rerun: Iterable[Row]) -> None:
        naming = [*NAMING, "cutoff"] if table == "thresholds" else NAMING
        fresh = {_key(row, naming): row for row in rerun}
        for row in stored:
            place = f"{table}.csv, {' / '.join(_key(row, naming))}"
            if (new := fresh.get(_key(row, naming))) is None:
                self.differences.append(f"{place}: the rerun has no such row")
                continue
            self.compared += 1
            for column in VALUES:
                if column in row and not self._agrees(column, row, new):
                    self.differences.append(f"{place}: {column} is {row[column]}, and {new[column]} in the rerun")

    def _agrees(self, column: str, row: Row, new: Row) -> bool:
        old, now = _number(row[column]), _number(new[column])
        if _same(old, now):
            return True
        fit, quantity = _key(new, KEY[:3]), new.get("quantity", "")
        sampled, ess = fit in self.ess, self.ess.get(fit, RESAMPLED_ESS)
        if column in EXACT:
            return False
        if column in PROBABILITIES:
            return abs(old - now) <= ERRORS * math.sqrt((now * (1 - now) + 1 / ess) / ess)
        if column in CHOSEN:
            return sampled and self._may_move(column, old, new)
        if quantity == "youden_out_of_bag":
            return abs(old - now) <= ERRORS * 0.25 / math.sqrt(RESAMPLED_ESS)
        moved = _key(new, [*KEY, "rule"]) in self.moved
        if not new["interval"]:
            return moved
        if new["interval"] == "ci" and (column in ("estimate", "sd") or "sd" in new):
            return False  # a sample statistic has no Monte Carlo error

        def scaled(value: float) -> float:
            return math.log(max(value, 1e-300)) if quantity.startswith("lr_") else value

        middle, lower, upper = (scaled(_number(new[name])) for name in ("estimate", "lower", "upper"))
        reach = max(upper - middle, middle - lower)
        error = _number(new.get("mcse") or "0") or reach / NormalDist().inv_cdf((1 + self.level) / 2) / ess**0.5
        allowed = ERRORS * error * (1 if column == "estimate" else LIMIT_NOISE)
        if moved or quantity == "cutoff":
            allowed += reach  # cut-offs go in steps
        elif "mcse" not in new:
            allowed += PROBABILITY_FLOOR
        return abs(scaled(old) - scaled(now)) <= allowed

    def _may_move(self, column: str, old: float, new: Row) -> bool:
        """Other draws may favour a neighbouring cut-off. It must lie in the rerun's interval for the best one."""
        if column != "cutoff":  # a grey zone, whose limits are cut-offs of the same fit
            found = any(rule[:-1] == _key(new, KEY) for rule in self.moved)
            self.moved |= {_key(new, KEY)} if found else set()
            return found
        rule = _key(new, [*KEY, "rule"])
        if new["quantity"] == "cutoff" and _number(new["lower"]) <= old <= _number(new["upper"]):
            self.moved.add(rule)
        return rule in self.moved
