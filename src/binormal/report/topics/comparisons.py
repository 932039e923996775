"""Markers against each other, in the people who have both."""

from collections import Counter
from collections.abc import Iterator

from binormal.report.kind_text import remarks
from binormal.report.language import Language, Markup
from binormal.report.markdown import Across, Table
from binormal.report.names import by_question, opened, places
from binormal.report.page import Page
from binormal.report.selection import is_screen, ranked
from binormal.report.sentences import with_tests
from binormal.results.lookup import DatasetResults, Results, Row
from binormal.stats.strata import VALIDATION

MOST_IN_WORDS = 3
PRINTED_AS_ZERO = 0.0005  # a bootstrap's limit that is this near zero is within its Monte Carlo error of it
MOST_RIVALS = 10  # of a screen's leading marker, in the table


def methods(t: Language, results: Results) -> Iterator[Markup]:
    compared = [dataset for dataset in results.datasets.values() if auc_pairs(dataset)]
    if any(map(_tests, compared)):
        yield t("paper.compare")
    if any(count > 1 for dataset in compared for count in _tests(dataset).values()):
        yield t("paper.holm")
    if any(pair.get("p_value") is None for dataset in compared for pair in auc_pairs(dataset)):
        yield t("paper.compare_fitted")
    if compared:
        yield t("paper.better")


def _tests(dataset: DatasetResults) -> Counter[str]:
    """How many pairs Holm's method counted, by stratum. Markers that were fitted to the same people have no test."""
    return Counter(row["stratum"] for row in pairs_of(dataset) if row.get("p_holm") is not None)


def turned(pair: Row) -> Row:
    """The same comparison, with the other marker first."""
    swapped: Row = {}
    for stem in (stem for stem in ("", "auc_", "value_") if f"{stem}first" in pair):
        swapped |= {f"{stem}first": pair[f"{stem}second"], f"{stem}second": pair[f"{stem}first"]}
    ends = {"estimate": "estimate", "lower": "upper", "upper": "lower"}
    return pair | swapped | {name: -pair[other] for name, other in ends.items() if pair.get(other) is not None}


def did_better(pair: Row, level: float) -> bool:
    """The one rule for every text: the difference's interval lies above zero, and Holm's p, if there is one, agrees."""
    least = 0 if pair.get("p_value") is not None else PRINTED_AS_ZERO
    return pair["lower"] > least and (pair.get("p_holm") or 0) < 1 - level


def outcome_of(pair: Row, level: float) -> str:
    """The key of the verdict, under `comparison` in the translations."""
    if did_better(pair, level):
        return "beat"
    return "close_among_many" if pair["lower"] > 0 and pair.get("p_holm") is not None else "close"


def pairs_of(dataset: DatasetResults) -> list[Row]:
    """The differences in the observed AUC, each with the higher one first."""
    return [turned(row) if row["estimate"] < 0 else row for row in dataset.every("comparisons", method="observed")]


def shown_pairs(dataset: DatasetResults) -> list[Row]:
    """The leading markers' pairs first. Of all a screen's pairs, only the leader's with its nearest rivals."""
    place = {marker.key: number for number, marker in enumerate(ranked(dataset))}

    def places(pair: Row) -> list[int]:
        return sorted([place[pair["first"]], place[pair["second"]]])

    pairs = sorted(pairs_of(dataset), key=places)
    if is_screen(dataset) and dataset.config.compare == "all":
        return [pair for pair in pairs if places(pair)[0] == 0 and places(pair)[1] <= MOST_RIVALS]
    return pairs


def auc_pairs(dataset: DatasetResults) -> list[Row]:
    """The pairs of a test with no curve are shown only with the differences in sensitivity and specificity."""
    tests = {key for key, marker in dataset.markers.items() if not marker.kind.has_curve}
    return [pair for pair in shown_pairs(dataset) if not tests & {pair["first"], pair["second"]}]


def fewer_people(t: Language, dataset: DatasetResults, pair: Row, is_brief: bool) -> Markup:
    """Says that a comparison has fewer people than the main table has for either marker, if it does, and why."""
    count, label, reasons = pair["n_case"] + pair["n_control"], dataset.config.label, []
    for one, other in ((pair["first"], pair["second"]), (pair["second"], pair["first"])):
        row = dataset.markers[one].row("accuracy", pair["stratum"])
        if row and (lost := row["n_case"] + row["n_control"] - count) > 0:
            reasons.append(t("comparison.lacked", count=lost, had=label(one), lacked=label(other)))
    unit = t("flow.rows" if dataset.config.repeated else "flow.people")
    return (
        t(
            "comparison.fewer_brief" if is_brief else "comparison.fewer",
            count=count,
            unit=unit,
            reasons=t.enumerate(reasons),
        )
        if reasons
        else Markup()
    )


def sentence(t: Language, dataset: DatasetResults, pair: Row, is_brief: bool = True) -> Markup:
    outcome = outcome_of(pair, t.coverage)
    names = {name: dataset.config.label(pair[name]) for name in ("first", "second")}
    text = t(
        "comparison.held_out" if pair["stratum"] == VALIDATION else "comparison.sentence",
        verdict=t(f"comparison.{outcome}", count=_tests(dataset)[pair["stratum"]], **names),
        auc_first=t.probability(pair["auc_first"]),
        auc_second=t.probability(pair["auc_second"]),
        difference=with_tests(t, t.estimate(pair, t.number, named=True), pair),
    )
    return t.join([text, fewer_people(t, dataset, pair, is_brief)])


def verdict(t: Language, dataset: DatasetResults) -> Markup:
    """The comparison between the highest-ranking markers that were compared, or nothing."""
    pair = next((pair for pair in auc_pairs(dataset) if not pair["stratum"]), None)
    return sentence(t, dataset, pair) if pair else Markup()


def in_one_order(dataset: DatasetResults, pairs: list[Row]) -> list[Row]:
    """Names first, in every row, the marker that is ahead among everyone when all questions are taken together."""
    ahead = Counter[tuple[str, str]]()
    for row in (row for asked in dataset.by_question for row in pairs_of(asked) if not row["stratum"]):
        ahead[row["first"], row["second"]] += row["estimate"]
    return [
        turned(pair) if ahead[pair["second"], pair["first"]] > ahead[pair["first"], pair["second"]] else pair
        for pair in pairs
    ]


def table(t: Language, dataset: DatasetResults) -> Table:
    label = dataset.config.label
    counts = set(_tests(dataset).values())
    tests = ["p_value", "p_holm"][: max(counts, default=0)]
    strata = list(dict.fromkeys(row["stratum"] for row in dataset.read("comparisons")))
    rows: list[list[object] | Across] = []
    for asked, stratum, title in places(t, dataset, strata):
        rows += [Across("block", title)] if title else []
        rows += [
            [
                t("comparison.pair", first=label(pair["first"]), second=label(pair["second"])),
                pair["n_case"] + pair["n_control"],
                t.probability(pair["auc_first"]),
                t.probability(pair["auc_second"]),
                t.estimate(pair, t.number),
                *(t.share(pair.get(name)) for name in tests),
            ]
            for pair in in_one_order(dataset, auc_pairs(asked))
            if pair["stratum"] == stratum
        ]
    names = ["pair", "both", "auc_first", "auc_second", "gap", *tests]
    note = [
        t("comparison.note"),
        *remarks(t, "comparison.remark", map(dataset.markers.__getitem__, dataset.config.compared)),
    ]
    if len(tests) > 1:
        note.append(t("comparison.note_holm" if len(counts) == 1 else "comparison.note_holm_each", count=max(counts)))
    if len(shown_pairs(dataset)) < len(pairs_of(dataset)):
        note.append(t("comparison.truncated"))
    note.append(t("comparison.abbreviations"))
    return Table(t("comparison.table"), [t(f"column.{name}") for name in names], rows, note=t.join(note))


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    if not auc_pairs(dataset):
        return

    def in_words(asked: DatasetResults) -> Iterator[Markup]:
        for stratum in ("", VALIDATION):
            pairs = [pair for pair in auc_pairs(asked) if pair["stratum"] == stratum]
            pairs = pairs[: MOST_IN_WORDS if asked is dataset else 1]
            explained = next((pair for pair in pairs if asked is dataset and fewer_people(t, asked, pair, True)), None)
            yield from (sentence(t, asked, pair, is_brief=pair is not explained) for pair in pairs)

    opening = t("finding.see_comparisons", table=page.ref("tbl-comparisons", dataset))
    yield from opened(t, opening, by_question(t, dataset, in_words))
    yield page.table(table(t, dataset), "comparisons", dataset)
