"""Two markers' sensitivity, specificity and partial area against each other, in the people who have both."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from binormal.config.marker import Rule
from binormal.report.language import Language, Markup
from binormal.report.markdown import Across, Table
from binormal.report.names import led, places
from binormal.report.page import Page
from binormal.report.selection import is_chosen
from binormal.report.sentences import standardised_area, which_cutoff
from binormal.report.topics.comparisons import MOST_IN_WORDS, in_one_order, shown_pairs, turned
from binormal.results.lookup import DatasetResults, Results, Row
from binormal.stats.measures import on_three_scales
from binormal.stats.strata import VALIDATION

Pair = tuple[str, str]
METHODS = ("mcnemar", "observed")  # those whose differences this topic prints
MOST_PAIRS = 6  # in the table, for each set


@dataclass(frozen=True)
class Difference:
    """What is printed of one quantity by one rule: the sample's own difference, with any test of it."""

    row: Row

    @property
    def is_area(self) -> bool:
        return self.row["quantity"] == "partial_auc"

    def values(self, t: Language) -> list[Markup]:
        values = self.row["value_first"], self.row["value_second"]
        if not self.is_area:
            return [t.percent(value) for value in values]
        return [standardised_area(t, {"estimate": self.standardised(value)}) for value in values]

    def gap(self, t: Language, named: bool = False) -> Markup:
        """Prints the difference in percentage points or, if it is one of areas, on McClish's scale."""

        def shown(gap: float) -> Markup:
            return t.number(self.standardised(gap) - self.standardised(0)) if self.is_area else t.number(100 * gap, 1)

        return t.estimate(self.row, shown, named)

    def standardised(self, area: float) -> float:
        return float(on_three_scales(np.array([area]), Rule(self.row["rule"]).kind, *self._bounds())[0, -1])

    def gap_in_words(self, t: Language) -> Markup:
        """Words the difference, like `10.8 percentage points (95% CI 3.6 to 18.0)`."""
        point, bracket, interval = self.gap(t, named=True).partition(" (")
        return Markup(t("differences.points", gap=Markup(point)) + bracket + interval)

    def name(self, t: Language) -> Markup:
        rule = Rule(self.row["rule"])
        if self.is_area:
            lower, upper = self._bounds()
            span = t("range", lower=lower, upper=upper)
            return t("differences.area", axis=t(f"accuracy.axis.{rule.kind}"), range=span)
        if rule == "own":
            return t(f"quantity.{self.row['quantity']}")
        return t(f"differences.at_{rule.kind}", target=Markup(f"{t.value(100 * float(rule.setting))}%"))

    def _bounds(self) -> tuple[float, float]:
        """A small bound is written like 1e-05, whose minus does not part the two."""
        written = self.row["rule"].partition("=")[2].replace("e-", "E")
        lower, upper = (float(bound.replace("E", "e-")) for bound in written.split("-"))
        return lower, upper


def differences_of(dataset: DatasetResults, pair: Pair, stratum: str = "") -> Iterator[Difference]:
    rows = dataset.rows("differences", stratum, first=pair[0], second=pair[1])
    rows = rows or [turned(row) for row in dataset.rows("differences", stratum, first=pair[1], second=pair[0])]
    return (Difference(row) for row in rows if row["method"] in METHODS)


def leading_pairs(dataset: DatasetResults) -> list[Pair]:
    """The leading markers' first. Each pair has the order that it has in the comparison of AUCs."""
    compared = {frozenset((row["first"], row["second"])) for row in dataset.rows("differences")}
    shown = ((row["first"], row["second"]) for row in in_one_order(dataset, shown_pairs(dataset)) if not row["stratum"])
    return [pair for pair in shown if frozenset(pair) in compared][:MOST_PAIRS]


def methods(t: Language, results: Results) -> Iterator[Markup]:
    rows = [row for dataset in results.datasets.values() for row in dataset.every("differences")]
    rows = [row for row in rows if row["method"] in METHODS]
    if any(row["rule"] == "own" for row in rows):
        yield t("differences.methods_own")
    if any(row["method"] == "mcnemar" for row in rows):
        yield t("differences.methods_mcnemar")
    if any((row["rule"], row["method"]) == ("own", "observed") for row in rows):
        has_both = any(row["method"] == "mcnemar" for row in rows)
        yield t("differences.methods_resampled" if has_both else "differences.methods_all_resampled")
    if any(row["rule"] != "own" and row["quantity"] != "partial_auc" for row in rows):
        yield t("differences.methods_target")
    if any(row["quantity"] == "partial_auc" for row in rows):
        yield t("differences.methods_area")


def table(t: Language, dataset: DatasetResults) -> Table:
    strata, label = ["", VALIDATION] if dataset.config.validation else [""], dataset.config.label
    names = ["column.pair", "column.quantity", "column.both"]
    names += [f"differences.{name}" for name in ("first", "second", "gap")]
    names += ["differences.p"] if dataset.every("differences", method="mcnemar") else []
    rows: list[list[object] | Across] = []
    for asked, stratum, heading in places(t, dataset, strata):
        rows += [Across("block", heading)] if heading else []
        for pair in leading_pairs(dataset):
            title = t("comparison.pair", first=label(pair[0]), second=label(pair[1]))
            for place, one in enumerate(differences_of(asked, pair, stratum)):
                cells: list[object] = [
                    "" if place else title,
                    one.name(t),
                    _people(one.row),
                    *one.values(t),
                    one.gap(t),
                ]
                rows.append([*cells, t.share(one.row.get("p_value"))][: len(names)])
    return Table(t("differences.caption"), [t(name) for name in names], rows, 2, t.join(_note(t, dataset)))


def _people(row: Row) -> int:
    """Counts the people behind a row: at fixed cut-offs, the cases for a sensitivity and the controls otherwise."""
    if row["rule"] != "own":
        return row["n_case"] + row["n_control"]
    return row["n_case" if row["quantity"] == "sensitivity" else "n_control"]


def _note(t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    rows = dataset.every("differences")
    yield t("differences.note")
    if any(row["rule"] == "own" for row in rows):
        yield t("differences.note_counted", cutoff=which_cutoff(t, dataset.markers.values()))
    if any(row["rule"] != "own" and row["quantity"] != "partial_auc" for row in rows):
        yield t("differences.note_along")
    if any(row["quantity"] == "partial_auc" for row in rows):
        yield t("differences.note_area")
    if len(dataset.config.pairs) > len(leading_pairs(dataset)) or dataset.config.by:
        yield t("differences.note_more")


def pair_sentences(t: Language, dataset: DatasetResults, pair: Pair) -> Iterator[Markup]:
    """Compares a pair at each shared target or, with none, at the markers' own cut-offs."""
    found = [one for one in differences_of(dataset, pair) if not one.is_area]
    names = {"first": dataset.config.label(pair[0]), "second": dataset.config.label(pair[1])}
    for one in [one for one in found if one.row["rule"] != "own"] or found:
        first, second = one.values(t)
        terms = {"value_first": first, "value_second": second, "gap": one.gap_in_words(t)}
        quantity, p_value = one.row["quantity"], one.row.get("p_value")
        subject = t(f"differences.own_{quantity}") if one.row["rule"] == "own" else one.name(t)
        sentence = t("differences.sentence", subject=subject, **terms, **names)
        test = "" if p_value is None else t("differences.mcnemar", p=t.p_value(p_value))
        yield Markup(f"{t.join([sentence, test], '; ')}.")


def _area_sentence(t: Language, dataset: DatasetResults, pair: Pair, area: Difference) -> Markup:
    first, second = map(dataset.config.label, pair)
    return t("differences.area_sentence", first=first, second=second, gap=area.gap(t, named=True))


def _caveat(t: Language, dataset: DatasetResults, pairs: list[Pair]) -> Markup:
    """A cut-off that was chosen from these data has an advantage in any comparison at it."""
    compared = (pair for pair in pairs if any(one.row["rule"] == "own" for one in differences_of(dataset, pair)))
    markers = (dataset.markers[key] for key in dict.fromkeys(key for pair in compared for key in pair))
    chosen = [marker.label for marker in markers if is_chosen(marker.row("accuracy")["rule"])]
    return t("differences.chosen", markers=t.enumerate(chosen), count=len(chosen)) if chosen else Markup()


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    pairs = leading_pairs(dataset)
    if not pairs:
        return
    in_words = pairs if len(pairs) < MOST_IN_WORDS else pairs[:1]
    sentences = t.join(one for pair in in_words for one in pair_sentences(t, dataset, pair))
    areas = (
        _area_sentence(t, dataset, pair, one) for pair in pairs for one in differences_of(dataset, pair) if one.is_area
    )
    see = t("differences.see", table=page.ref("tbl-differences", dataset))
    yield t.join([see, led(t, dataset.question, sentences), _caveat(t, dataset, pairs), next(areas, "")])
    yield page.table(table(t, dataset), "differences", dataset)
