"""What changed between two supplements: the config, the data, the versions, and the printed numbers."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from binormal.labels import unguarded
from binormal.report.language import Language, Markup
from binormal.report.markdown import Table
from binormal.report.topics.differences import Difference
from binormal.results.columns import Kind, ResultTable
from binormal.results.tables import TABLES
from binormal.supplement.agreement import Row
from binormal.supplement.corrections import as_named_now, as_released
from binormal.supplement.reading import Supplement
from binormal.supplement.tolerances import number
from binormal.wording import has_text

PRINTED = (
    *("flow", "baseline", "missing", "accuracy", "partial_auc", "comparisons", "differences", "contrasts", "follow_up"),
    *("associations", "coefficients", "estimates", "added_value", "stages", "stage_pairs", "staging", "agreement"),
    "variations",
)
PRINTED_ESTIMATES = (
    "auc_apparent",
    "c_index",
    "brier",
    "calibration_",
    "observed_expected",
    "obuchowski",
    "spearman",
    "vus",
)
UNPRINTED_COLUMNS = (
    *("interval", "converged", "source", "sd", "mcse", "rhat", "ess_bulk", "ess_tail", "median", "auc_median", "z"),
    *("cutoff", "operator", "cutoff_from", "if_missing", "f_statistic", "freedom"),
)
SHARES = ("sensitivity", "specificity", "ppv", "npv", "at_target", "prevalence")  # printed as percentages
Cells = dict[str, Markup]


def changes(t: Language, old: Supplement, new: Supplement) -> Iterator[Table]:
    """Gives a table for each part in which something changed."""
    for name, read in (("config", _settings), ("data", _hashes), ("versions", _versions)):
        before, after = read(old), read(new)
        keys = [key for key in before | after if before.get(key) != after.get(key)]
        if rows := [[key, before.get(key, t.number(None)), after.get(key, t.number(None))] for key in keys]:
            yield Table(t(f"changes.{name}"), [t(f"changes.{one}") for one in ("what", "before", "after")], rows, 3)
    datasets = [dataset for one in (old, new) for dataset in one.config().datasets.values()]
    labels = {key: dataset.label(key) for dataset in datasets for key in dataset.analysed}
    for table in map(TABLES.__getitem__, PRINTED):
        if numbers := list(_numbers(t, _printed(t, table, old), _printed(t, table, new), labels)):
            header = [t(f"changes.{one}") for one in ("row", "what", "before", "after")]
            yield Table(
                t("changes.table", title=t(f"changes.tables.{table.name}"), name=table.name), header, numbers, 2
            )


def _settings(supplement: Supplement) -> dict[str, str]:
    """An earlier release's other defaults count as its settings."""
    written = supplement.config()
    config = as_released(written, supplement.manifest().release).model_dump(mode="json", exclude_defaults=True)
    for name, dataset in config["datasets"].items():
        dataset["confirmed"] = written.datasets[name].confirmed
    given = {key: value for key, value in _flattened(config, "") if value != []}
    return {key: one if isinstance(one, str) else json.dumps(one, ensure_ascii=False) for key, one in given.items()}


def _flattened(value: Any, key: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and value:
        for name, part in value.items():
            yield from _flattened(part, f"{key}.{name}" if key else name)
    else:
        yield key, value


def _hashes(supplement: Supplement) -> dict[str, str]:
    return {name: f"SHA-256 {file.sha256[:16]}…" for name, file in supplement.manifest().data.items()}


def _versions(supplement: Supplement) -> dict[str, str]:
    found = dict(_flattened(supplement.manifest().versions, ""))
    shown = ("binormal", "python", "cmdstan", "packages.numpy", "packages.scipy", "packages.statsmodels")
    return {key.removeprefix("packages."): str(found[key]) for key in shown if key in found}


def _is_printed(table: ResultTable, row: Row) -> bool:
    if table.name == "estimates":
        return row["quantity"].startswith(PRINTED_ESTIMATES) and row["model"] != "bootstrap"
    if table.name in ("partial_auc", "contrasts"):
        return row["model"] in ("empirical", "observed") and row.get("scale", "mcclish") == "mcclish"
    return not row.get("method", "").endswith("bootstrap")


def _printed(t: Language, table: ResultTable, supplement: Supplement) -> dict[tuple, Cells]:
    """Each row's cells, to the digits of a paper. A cut-off is known by its place, so that a changed one is matched."""
    found, places = {}, Counter[tuple]()
    names = [one.name for one in table.columns if one.kind in (Kind.NAME, Kind.POSITION) and one.name != "model"]
    is_by_place = table.name in ("accuracy", "variations")
    for row in as_named_now(supplement.rows, supplement.manifest().release)(table.name):
        if _is_printed(table, row):
            row = _standardised(row) if (table.name, row.get("quantity")) == ("differences", "partial_auc") else row
            key = tuple(unguarded(row.get(name, "")) for name in names if not (is_by_place and name == "rule"))
            places[key] += 1
            own = [
                name
                for name in row
                if name not in (*names, "model", *UNPRINTED_COLUMNS) or (is_by_place and name == "rule")
            ]
            own += [name for name in ("sd", "median") if table.name in ("baseline", "stages") and name in row]
            found[*key, places[key]] = _cells(t, {name: row[name] for name in own if row[name]})
    return found


def _standardised(row: Row) -> Row:
    """A difference of partial areas is stored raw, and printed on McClish's scale."""
    scale = Difference(row).standardised
    areas = {name: scale(number(row[name])) for name in ("value_first", "value_second")}
    gaps = {name: scale(number(row[name])) - scale(0) for name in ("estimate", "lower", "upper")}
    return row | {name: str(value) for name, value in (areas | gaps).items()}


def _cells(t: Language, row: Row) -> Cells:
    """An estimate and its limits are one cell."""
    cells = {}
    for name in (name for name in row if not name.endswith(("lower", "upper", "_recorded"))):
        stem = "" if name in ("estimate", "difference") else f"{name}_"
        limits = [_shown(t, name, row[stem + end]) for end in ("lower", "upper") if stem + end in row]
        span = f" ({t('range', lower=limits[0], upper=limits[1])})" if len(limits) == 2 else ""
        cells[name] = Markup(_shown(t, name, row[name]) + span)
    return cells


def _shown(t: Language, name: str, cell: str) -> Markup:
    value = number(cell)
    if value != value:
        return t.ready(unguarded(cell))
    if name.startswith(SHARES):
        return t.percent(value)
    if name.startswith("lr_"):
        return t.ratio(value)
    if name.startswith("p_"):
        return t.share(value)
    return t.value(value) if value.is_integer() or name.startswith(("printed", "cutoff")) else t.number(value)


def _numbers(
    t: Language, old: dict[tuple, Cells], new: dict[tuple, Cells], labels: dict[str, str]
) -> Iterator[list[object]]:
    for key in new | old:
        before, after = old.get(key, {}), new.get(key, {})
        changed = [name for name in after | before if before.get(name) != after.get(name)]
        title = t.join([*(labels.get(part, part) for part in key[:-1]), f"({key[-1]})" if key[-1] > 1 else ""], " / ")
        if changed and not (before and after):  # a row that came or went takes one line
            whole = t.join((t.join([_in_words(t, name), cell], " ") for name, cell in (after | before).items()), "; ")
            cells = [t.number(None), whole]
            yield [title, t("changes.added" if after else "changes.removed"), *(cells if after else cells[::-1])]
            continue
        for place, name in enumerate(changed):
            yield [
                "" if place else title,
                _in_words(t, name),
                before.get(name, t.number(None)),
                after.get(name, t.number(None)),
            ]


def _in_words(t: Language, column: str) -> Markup:
    """A column that has no name for a paper keeps its own."""
    name = column.removesuffix("_corrected")
    key = next((key for key in (f"changes.cell.{name}", f"quantity.{name}") if has_text(t.code, key)), None)
    if not key:
        return t.ready(column)
    return t(key) if name == column else t("changes.corrected", name=t(key))
