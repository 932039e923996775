"""Sets a supplement against the results of its rerun: what agrees, what was corrected since, and what differs."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from binormal.config.fields import finite_number
from binormal.config.marker import STAN_PROGRAMS, rule_name
from binormal.config.schema import Config
from binormal.errors import Problem
from binormal.labels import guarded
from binormal.report.language import Language
from binormal.report.table_files import write_rows
from binormal.report.tabular import with_question
from binormal.results.lookup import Results
from binormal.results.tables import TABLES
from binormal.supplement import shown
from binormal.supplement.agreement import Agreement, Difference, Row, fixed_rule, identity
from binormal.supplement.corrections import Corrected, as_named_now, corrections, is_before
from binormal.supplement.format import FIRST_COARSE_FORMAT
from binormal.supplement.public import Cohorts, public
from binormal.supplement.reading import Supplement

MOST_SHOWN = 30  # differences


@dataclass(frozen=True)
class Verdict:
    compared: int  # rows
    moved: int  # cut-offs that other draws put at a neighbouring value
    corrections: list[Problem]
    differences: list[Problem]

    @property
    def failures(self) -> list[Problem]:
        """Why the supplement is not confirmed, if it is not."""
        if self.differences:
            return [*self.differences[:MOST_SHOWN], Problem("verify_differences", count=len(self.differences))]
        return [] if self.compared else [Problem("verify_nothing")]

    def lines(self, t: Language) -> list[str]:
        """What was corrected since, and what is confirmed."""
        lines = [one.text(t.code) for one in self.corrections]
        if self.failures:
            return lines
        if lines:
            return [*lines, t("verifying.others_agree")]
        moved = [t("verifying.moved", count=self.moved)] if self.moved else []
        return [t("verifying.agree", count=self.compared), t("verifying.shown"), *moved]


def with_stored_cutoffs(config: Config, supplement: Supplement) -> Config:
    """Adds each cut-off that a model chose as a fixed one, since other draws may choose its neighbour."""
    config = config.model_copy(deep=True)
    places = {(guarded(name), guarded(key)): (config.datasets[name], key) for name, key in config.markers}
    for row in supplement.rows("cutoffs"):
        place = places.get((row.get("dataset", ""), row.get("marker", "")))
        if place and row.get("quantity") == "cutoff" and row.get("cutoff") and row.get("model") in STAN_PROGRAMS:
            if place[1] in place[0].panels:  # no draw enters a panel's cut-offs
                continue
            rules, rule = place[0].markers[place[1]].cutoffs, fixed_rule(row)
            if rule.name not in map(rule_name, rules):
                rules.append(rule)
    return config


def judge(supplement: Supplement, config: Config, rerun: Results, cohorts: Cohorts) -> Verdict:
    """`config` is the supplement's with nothing withheld, and `rerun` has the results of `with_stored_cutoffs`."""
    manifest = supplement.manifest()
    comparable = public(rerun, cohorts) if manifest.format >= FIRST_COARSE_FORMAT else rerun
    recomputed, is_older = partial(_written, comparable), is_before(manifest.release)
    agreement = Agreement(config.interval, is_older, _added_rules(config, rerun.config))
    agreement.compare(as_named_now(supplement.rows, manifest.release), recomputed)

    how = {name: dataset.row("reading")["how"] for name, dataset in rerun.datasets.items()}
    explained: dict[Corrected, list[Difference]] = {
        one: [] for one in corrections(manifest.release, config, supplement.rows, recomputed, how)
    }
    unexplained = []
    for found in agreement.differences:
        if cause := next((one for one in explained if one.explains(*found.cell, found.is_joint)), None):
            explained[cause].append(found)
        else:
            unexplained.append(found.text)
    if is_older:
        unexplained += shown.unshown_estimates(supplement, config, supplement.rows)
    elif not unexplained:  # otherwise the stored table may not be one that can be laid out
        unexplained += shown.unshown_rows(supplement, _with_stored_main_table(supplement, config, rerun))
    texts = [_correction_text(one, found, manifest.release) for one, found in explained.items() if found]
    return Verdict(agreement.compared, len(agreement.moved), texts, unexplained)


def _written(results: Results, table: str) -> Iterator[Row]:
    """A table's rows as its CSV file would have them."""
    text = io.StringIO(newline="")
    write_rows(text, results, table)
    text.seek(0)
    return csv.DictReader(text)


def _added_rules(config: Config, extended: Config) -> set[tuple[str, ...]]:
    return {
        (guarded(name), guarded(key), rule_name(rule))
        for name, key in config.markers
        for rule in extended.datasets[name].marker(key).cutoffs[len(config.datasets[name].marker(key).cutoffs) :]
    }


def _with_stored_main_table(supplement: Supplement, config: Config, rerun: Results) -> Results:
    """The rerun's results with the supplement's own numbers in the main table, since other draws move last digits."""
    stored = {name: {identity(TABLES[name], row): row for row in supplement.rows(name)} for name in MAIN_TABLES}

    def source(names: tuple[str, ...], table: str) -> list[dict]:
        rows = rerun.datasets[names[0]].source(names, table)
        if table not in stored:
            return rows
        keys = (identity(TABLES[table], _as_written(row)) for row in rows)
        twins = zip(rows, map(stored[table].get, keys), strict=True)
        return [row | _numbers(table, row, twin) for row, twin in twins if twin]

    return Results(config, source)


MAIN_TABLES = ("accuracy", "estimates")  # the main table is laid out from these


def _as_written(row: dict) -> Row:
    return {name: guarded(str(cell or "")) for name, cell in with_question(row).items()}


def _numbers(table: str, row: dict, stored: Row) -> dict[str, float]:
    """The stored row's numbers, each of the type that the rerun's has."""
    cells = ((column.name, finite_number(stored.get(column.name, ""))) for column in TABLES[table].columns)
    return {
        name: type(row[name])(cell) for name, cell in cells if cell is not None and type(row.get(name)) in (int, float)
    }


def _correction_text(corrected: Corrected, found: list[Difference], release: str) -> Problem:
    markers = ", ".join(dict.fromkeys(one.cell[1]["marker"] for one in found if one.cell[1].get("marker")))
    example = next((one for one in found if one.cell[0] in MAIN_TABLES), found[0])
    place, fault = (
        " / ".join(filter(None, [corrected.dataset, markers])),
        Problem(f"fault_{corrected.correction.fault}"),
    )
    return Problem(
        "verify_corrected", place=place, release=release, fault=fault, count=len(found), example=example.text
    )
