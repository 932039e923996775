"""Who lacked what, said once, and the report's comparison of those people with the others."""

from collections.abc import Iterator

from binormal.labels import find_label
from binormal.report.association_table import GROUPS as GROUP_PAIR
from binormal.report.baseline_table import by_group, test_marks, test_names, tests_note, variable_rows
from binormal.report.kind_text import has_two_groups
from binormal.report.language import Language, Markup
from binormal.report.markdown import Table
from binormal.report.names import column_name
from binormal.report.page import Page
from binormal.report.ratios import level_names, predictor_name
from binormal.report.selection import featured
from binormal.results.lookup import DatasetResults, Row

GROUPS = ("lacking", "complete")


def who_lacked(t: Language, dataset: DatasetResults) -> Markup:
    """Of a screen's many markers, it names those that the text shows."""
    config = dataset.config
    shown = [config.column(marker.key) for marker in featured(dataset)]
    rows = [row for row in dataset.rows("missing") if row["variable"]]
    rows = [
        row for row in rows if not config.marker_of(row["variable"]) or find_label(row["variable"], shown) is not None
    ]
    if not rows:
        return Markup()
    alike: dict[tuple[int, int], list[Row]] = {}
    for row in rows:
        alike.setdefault((row["n_case"], row["n_control"]), []).append(row)
    lacked = t.enumerate(_lacked(t, dataset, some) for some in alike.values())
    side = next(
        (one for one, other in (GROUP_PAIR, GROUP_PAIR[::-1]) if not any(row[f"n_{other}"] for row in rows)), ""
    )
    if side and len(alike) > 1 and has_two_groups(t, dataset):
        counted = (t("missing.counted", **_counted(t, dataset, some)) for some in alike.values())
        lacked = t(f"missing.all_{side}s", lacked=t.enumerate(counted))
    sentence = t("missing.lacked_developed" if config.validation else "missing.lacked", lacked=lacked)
    return t.join([sentence, t("missing.uneven") if any(row["uneven"] for row in rows) else ""])


def _counted(t: Language, dataset: DatasetResults, rows: list[Row]) -> dict[str, object]:
    """Names the variables that were missing equally often, and says how often."""
    names = [row["variable"] for row in rows]
    names = [name for name in names if not any(name.endswith(f"({other})") for other in names)]  # x stands for log(x)
    count = rows[0]["n_case"] + rows[0]["n_control"]
    return {"names": t.enumerate(_name(t, dataset, name) for name in names), "count": count}


def _lacked(t: Language, dataset: DatasetResults, rows: list[Row]) -> Markup:
    cases, controls, values = rows[0]["n_case"], rows[0]["n_control"], _counted(t, dataset, rows)
    if not has_two_groups(t, dataset):
        return t("missing.counted", **values)
    key = "missing.split" if cases and controls else "missing.only_cases" if cases else "missing.only_controls"
    return t(key, cases=cases, controls=controls, **values)


def _name(t: Language, dataset: DatasetResults, variable: str) -> Markup:
    terms = [
        *dataset.rows("predictors"),
        *(row for key in dataset.config.panels for row in dataset.markers[key].rows("terms")),
    ]
    return next((predictor_name(t, row) for row in terms if row["predictor"] == variable), column_name(t, variable))


def comparison(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    if not (lacks := dataset.row("missing", variable="")):
        return
    count, described = lacks["n_case"] + lacks["n_control"], dataset.rows("incomplete")
    if not described:
        yield t("missing.not_compared", count=count)
        return
    yield t("missing.see_comparison", count=count, table=page.ref("tbl-incomplete", dataset))
    tests, rows = test_names(t, described), list[list[object]]()
    for name in dict.fromkeys(row["variable"] for row in described):
        of_groups = by_group(described, name, GROUPS)
        levels = [row["level"] for row in of_groups[0]]
        if not name:
            label, names = t("column.group"), [t(f"associations.group.{level}") for level in levels]
        elif predictor := dataset.row("predictors", predictor=name):
            label, names = predictor_name(t, predictor), level_names(t, predictor, levels)
        else:
            label, names = column_name(t, name), []
        rows += variable_rows(t, of_groups, test_marks(tests), label, names)
    others = dataset.rows("flow", step="outcome")[-1]["remaining"] - count
    sizes = (t.lines(t(f"missing.{group}"), t("flow.n", n=n)) for group, n in zip(GROUPS, (count, others), strict=True))
    table = Table(
        t("missing.caption"), [t("baseline.characteristic"), *sizes, "p"], rows, note=t.join(tests_note(t, tests))
    )
    yield page.table(table, "incomplete", dataset)
