"""Table 1: the people by group, from baseline.csv, with the values of the markers."""

import math
from collections.abc import Iterable, Iterator, Sequence

from binormal.labels import find_label, matches
from binormal.report.kind_text import group_sizes, outcome_text, remarks
from binormal.report.language import Language, Markup, capitalised
from binormal.report.markdown import Table
from binormal.report.names import code_name, display
from binormal.report.selection import featured, with_curves
from binormal.report.sentences import SIGNS, value_text
from binormal.results.lookup import DatasetResults, MarkerResults, Row

INDENT = "\xa0" * 4
TEST_MARKS = "ᵃᵇᶜᵈᵉᶠᵍʰ"


def test_names(t: Language, rows: list[Row]) -> dict[str, Markup]:
    return {row["test"]: t(f"baseline.test.{row['test']}") for row in rows if row.get("test")}


def test_marks(tests: dict[str, Markup]) -> dict[str, str]:
    return dict(zip(tests, TEST_MARKS, strict=False)) if len(tests) > 1 else {}


def tests_note(t: Language, tests: dict[str, Markup]) -> list[Markup]:
    marked = [Markup(f"{mark}\u202f{capitalised(tests[test])}.") for test, mark in test_marks(tests).items()]
    return marked or [t("baseline.note.test", test=test) for test in tests.values()]


def decimals_for(spread: float) -> int:
    """Enough to give a spread three figures, or two if it is under 10."""
    magnitude = math.floor(math.log10(spread or 1))
    return max(0, (2 if magnitude > 0 else 1) - magnitude)


def _undescribed(dataset: DatasetResults, variables: list[str]) -> list[MarkerResults]:
    """The markers that get rows of their own, since they are not among the described variables."""
    markers = [one for one in featured(dataset) if find_label(dataset.config.column(one.key), variables) is None]
    return [marker for marker in markers if not marker.kind.is_developed]


def _described(dataset: DatasetResults, stratum: str) -> list[Row]:
    """Levels follow the author's `values`, and the outcome is not tested against itself."""
    config, rows = dataset.config, dataset.rows("baseline", stratum)
    variables = list(dict.fromkeys(row["variable"] for row in rows))

    def place(row: Row) -> tuple[int, int]:
        named = list(config.display(row["variable"]).values)
        found = find_label(row["level"], named)
        return variables.index(row["variable"]), len(named) if found is None else found

    untested = {"test": "", "p_value": None}
    return [
        row | untested if matches(row["variable"], [config.outcome.column]) else row for row in sorted(rows, key=place)
    ]


def tested_rows(dataset: DatasetResults, stratum: str = "") -> list[Row]:
    """The rows that may have a test: those of the described variables, and of the other markers."""
    described, outcome = _described(dataset, stratum), outcome_text(dataset.config)
    markers = _undescribed(dataset, [row["variable"] for row in described])
    return described + [row for marker in markers for row in outcome.marker_groups(marker, stratum)]


def shows_medians(dataset: DatasetResults) -> bool:
    """Whether the table has the median of any marker."""
    return bool(with_curves(_undescribed(dataset, [row["variable"] for row in dataset.rows("baseline")])))


def baseline_table(t: Language, dataset: DatasetResults, stratum: str = "") -> Table:
    """Of the whole sample, or of the validation set."""
    described = _described(dataset, stratum)
    tests = test_names(t, tested_rows(dataset, stratum))
    groups = outcome_text(dataset.config).groups(t, dataset.config) | {"all": t("baseline.all")}
    marks = test_marks(tests)
    variables = list(dict.fromkeys(row["variable"] for row in described))
    rows = [row for name in variables for row in variable_rows(t, by_group(described, name, groups), marks)]
    markers = _undescribed(dataset, variables)
    rows += [row for marker in markers for row in _marker_rows(t, marker, stratum, marks)]
    sizes = dict(_sizes(dataset, stratum, [*groups][:-1]))
    sizes["all"] = sum(sizes.values())
    header = [t("baseline.characteristic"), *(t.lines(groups[g], t("flow.n", n=sizes[g])) for g in groups), "p"]
    note = [t("baseline.note.percent")] if any(row["summary"] == "count" for row in described) else []
    note += tests_note(t, tests)
    if any("is_merged" in row and row["test"] for row in described):
        note.append(t("withheld.note_merged"))
    if tests and any("test" not in _marker_groups(marker, stratum)[0] for marker in with_curves(markers)):
        note.append(t("baseline.note.markers"))
    if dataset.config.repeated:
        note.append(t("baseline.note.repeated"))
    note += [
        *t.remarks("baseline.remark"),
        *(t.remarks("baseline.tested") if tests else []),
        *remarks(t, "groups.remark", markers),
    ]
    used = {row["summary"] for row in described} | ({"median"} if with_curves(markers) else set())
    note += [t(f"baseline.note.{summary}") for summary in ("median", "mean") if summary in used]
    width = len(header) if tests else len(header) - 1
    of_set = "validation.people" if stratum else "validation.people_developed"
    caption = t(of_set if dataset.config.validation else "baseline.caption")
    return Table(caption, header[:width], [row[:width] for row in rows], note=t.join(note))


def _sizes(dataset: DatasetResults, stratum: str, groups: list[str]) -> dict[str, int]:
    """People, even where they have several rows."""
    if not dataset.config.repeated:
        return group_sizes(dataset, stratum)
    if first := dataset.row("baseline", stratum):
        rows = {group: dataset.rows("baseline", stratum, variable=first["variable"], group=group) for group in groups}
        return {group: sum(row["n"] for row in rows[group]) + rows[group][0]["missing"] for group in groups}
    markers = dataset.markers.values()
    return {group: max(marker.row("groups", stratum, group=group)["people"] for marker in markers) for group in groups}


def _title(t: Language, label: str, unit: str, summary: str) -> Markup:
    return t.join([t.join([label, f"({unit})" if unit else ""]), t(f"baseline.short.{summary}")], ", ")


def _missing_row(t: Language, of_groups: list[Row]) -> Iterator[list[object]]:
    if any(row["missing"] for row in of_groups):
        yield [Markup(INDENT + t("baseline.missing")), *(row["missing"] for row in of_groups), ""]


def _p_value(t: Language, row: Row, marks: dict[str, str]) -> Markup:
    return t.join([t.share(row["p_value"]), marks.get(row["test"], "")], "\u202f") if "test" in row else Markup()


def _marker_groups(marker: MarkerResults, stratum: str) -> list[Row]:
    return [*outcome_text(marker.dataset.config).marker_groups(marker, stratum), marker.row("everyone", stratum)]


def by_group(described: list[Row], name: str, groups: Iterable[str]) -> list[list[Row]]:
    """One variable's rows for each group, from a table that has the columns of baseline.csv."""
    return [[row for row in described if (row["variable"], row["group"]) == (name, group)] for group in groups]


def variable_rows(
    t: Language,
    of_groups: list[list[Row]],
    marks: dict[str, str],
    label: Markup | None = None,
    levels: Sequence[Markup] = (),
) -> Iterator[list[object]]:
    """Gives its title, any levels and any missing values, each with a cell for each group and one for the p value."""
    first = [rows[0] for rows in of_groups]
    name = first[0]["variable"]
    shown = display(t, name)
    summary, p_value = first[0]["summary"], _p_value(t, first[0], marks)
    title = _title(t, label or shown.label, shown.unit, summary)
    if summary == "count":
        yield [title, *[""] * len(first), p_value]
        names = levels or [code_name(t, name, row["level"]) for row in of_groups[0]]
        for level, *at_level in zip(names, *of_groups, strict=True):
            counts = (Markup(f"{t.ready(row['n'])} ({t.number(row['percent'], 1)})") for row in at_level)
            yield [Markup(INDENT + level), *counts, ""]
    elif summary == "mean":
        digits = decimals_for(max(row["sd"] or 0 for row in first))
        means = (Markup(f"{t.number(row['mean'], digits)} ({t.number(row['sd'], digits)})") for row in first)
        yield [title, *means, p_value]
    else:
        yield [title, *_medians(t, first), p_value]
    yield from _missing_row(t, first)


def _test_rows(t: Language, test: MarkerResults, of_groups: list[Row], p_value: Markup) -> Iterator[list[object]]:
    cells = (
        Markup(f"{t.ready(row['positive'])} ({t.number(100 * row['positive'] / row['n'] if row['n'] else None, 1)})")
        for row in of_groups
    )
    yield [t.join([test.label, t("baseline.share")], ", "), *cells, p_value]
    if any(row["indeterminate"] for row in of_groups):
        yield [Markup(INDENT + t("baseline.indeterminate_row")), *(row["indeterminate"] for row in of_groups), ""]
    yield from _missing_row(t, of_groups)


def _marker_rows(t: Language, marker: MarkerResults, stratum: str, marks: dict[str, str]) -> Iterator[list[object]]:
    of_groups = _marker_groups(marker, stratum)
    p_value = _p_value(t, of_groups[0], marks)
    if not marker.kind.has_curve:
        yield from _test_rows(t, marker, of_groups, p_value)
        return
    limits = marker.row("limits", stratum)

    def with_bounds(row: Row) -> Row:
        """A quartile at a detection limit is only known to lie past it."""
        past = {"<=": lambda value: value <= limits["lower"], ">=": lambda value: value >= limits["upper"]}
        names = ("q1", "median", "q3")
        return row | {
            f"{name}_bound": sign for name in names for sign, is_past in past.items() if row["n"] and is_past(row[name])
        }

    yield [
        _title(t, marker.label, marker.config.unit, "median"),
        *_medians(t, [*map(with_bounds, of_groups)], marker),
        p_value,
    ]
    yield from _missing_row(t, of_groups)


def _medians(t: Language, of_groups: list[Row], marker: MarkerResults | None = None) -> list[Markup]:
    """All groups get the same decimals, and whole numbers get none."""
    present = [row for row in of_groups if row["median"] is not None]
    values = [row[name] for row in present for name in ("q1", "median", "q3")]
    spreads = [row["q3"] - row["q1"] for row in present if row["q3"] > row["q1"]]
    digits = decimals_for(min(spreads, default=max(map(abs, values), default=1)))
    digits = next(fewer for fewer in range(digits + 1) if all(round(v, fewer) == round(v, digits) for v in values))

    def shown(row: Row, name: str) -> Markup:
        if marker and marker.config.levels:
            return value_text(t, marker, row[name])
        if bound := row.get(f"{name}_bound"):
            return t.join([SIGNS[bound], float(row[name])], "")
        return t.number(row[name], digits)

    def cell(row: Row) -> Markup:
        if row["median"] is None:
            return t.number(None)
        lower, upper = shown(row, "q1"), shown(row, "q3")
        in_words = row["q1"] < 0 or (marker and marker.config.levels)
        quartiles = t("range", lower=lower, upper=upper) if in_words else t.join([lower, upper], "–")
        return Markup(f"{shown(row, 'median')} ({quartiles})")

    return [cell(row) for row in of_groups]
