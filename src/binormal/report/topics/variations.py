"""The sensitivity analyses, in one table and one paragraph."""

from collections.abc import Iterator

from binormal.analysis.variations import varied_config
from binormal.report.language import Language, Markup
from binormal.report.main_table import corrected_note, cutoff_cell, estimate_cell
from binormal.report.markdown import Across, Table
from binormal.report.names import about_question, led
from binormal.report.page import Page
from binormal.report.selection import featured, observed_auc, with_curves
from binormal.report.sentences import FRACTIONS, which_cutoff
from binormal.report.spelled_out import in_words
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row
from binormal.stats.imputation import FEWEST_SETS

Varied = dict[str, DatasetResults]  # by the variation's name, each with only its main table


def _varied(results: Results, dataset: DatasetResults) -> Varied:
    def view(name: str) -> DatasetResults:
        def source(names: tuple[str, ...], table: str) -> list[Row]:
            rows = dataset.read("variations") if table == "accuracy" else []
            return [row for row in rows if (row["variation"], row["marker"]) == (name, names[-1])]

        return DatasetResults(varied_config(results.config, dataset.name, name), dataset.name, source)

    return {name: view(name) for name in dataset.config.variations}


def methods(t: Language, results: Results) -> Iterator[Markup]:
    for dataset in results.datasets.values():
        t, names = t.about(dataset.config), []
        for name, varied in dataset.config.varied().items():
            added = [text for text in varied.criteria.values() if text not in dataset.config.criteria.values()]
            criteria = t.join((in_words(t, text) for text in added), "; ")
            names.append(t("variations.restricted" if added else "variations.named", name=name, criteria=criteria))
        if names and dataset.markers:
            yield t("variations.methods", names=t.enumerate(names))
        if not dataset.config.impute and any(varied.impute for varied in dataset.config.varied().values()):
            yield t("variations.imputed", count=FEWEST_SETS)


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    if not (varied := _varied(page.results, dataset)):
        return
    see = t("variations.see", table=page.ref("tbl-variations", dataset))
    yield t.join([see, led(t, dataset.question, t.join(_largest_change(t, dataset, *one) for one in varied.items()))])
    yield page.table(_table(t, dataset, varied), "variations", dataset)


def _largest_change(t: Language, dataset: DatasetResults, name: str, varied: DatasetResults) -> Markup:
    """Says which observed AUC one variation moved most, and in how many people."""
    pairs = [(one, varied.markers[one.key]) for one in with_curves(featured(dataset)) if one.key in varied.markers]
    if not pairs or varied.question != dataset.question:
        return Markup()
    main, own = max(pairs, key=lambda pair: abs(observed_auc(pair[0])["estimate"] - observed_auc(pair[1])["estimate"]))
    before, after = (t.probability(observed_auc(one)["estimate"]) for one in (main, own))
    if before == after:
        return t("variations.unchanged", name=name)
    row, whole = own.row("accuracy"), main.row("accuracy")
    cases, controls = (
        row[size] if row[size] == whole[size] else t("variations.instead", count=row[size], main=whole[size])
        for size in ("n_case", "n_control")
    )
    values = {"before": before, "after": after, "cases": cases, "controls": controls}
    return t("variations.largest", marker=main.label, name=name, **values)


def _table(t: Language, dataset: DatasetResults, varied: Varied) -> Table:
    added = [key for other in varied.values() for key in other.markers if key not in dataset.markers]
    analyses, rows, shown = {t("variations.main"): dataset} | varied, list[list[object] | Across](), []
    is_any_left_out = False
    is_adjusted = any(row.get("auc_adjusted") is not None for row in dataset.read("variations"))
    for key in dict.fromkeys([*(marker.key for marker in featured(dataset)), *added]):
        having = {name: one.markers[key] for name, one in analyses.items() if key in one.markers}
        rows.append(Across("block", t.ready(next(iter(having.values())).label)))
        for name, marker in having.items():
            if key in dataset.markers and marker.dataset is not dataset and _is_unmoved(marker, dataset.markers[key]):
                is_any_left_out = True
                continue
            title = t.lines(
                name, about_question(t, "name", marker.question) if marker.question != dataset.question else ""
            )
            rows.append([title, *_cells(t, marker, is_adjusted)])
            shown.append(marker.row("accuracy"))
    header = [t("variations.analysis"), t("variations.sizes"), t("auc.observed")]
    header += [t("quantity.auc_adjusted")] if is_adjusted else []
    header += [t("quantity.cutoff"), *(t(f"main.column.{name}") for name in FRACTIONS)]
    note = [t("main.note.intervals"), t("variations.note", cutoff=which_cutoff(t, dataset.markers.values()))]
    note += [t("variations.adjusted")] if is_adjusted else []
    note += [t("variations.unmoved") if is_any_left_out else Markup(), corrected_note(t, shown)]
    return Table(t("variations.caption"), header, rows, note=t.join(note))


def _is_unmoved(varied: MarkerResults, main: MarkerResults) -> bool:
    """Such a row would pass for evidence that the result is robust, though the analysis never touched the marker."""
    own = varied.row("accuracy")
    return all(own.get(name) == value for name, value in main.row("accuracy").items())


def _cells(t: Language, marker: MarkerResults, is_adjusted: bool) -> Iterator[object]:
    row = marker.row("accuracy")
    yield t.join([row["n_case"], row["n_control"]], "/")
    yield estimate_cell(t, row, "auc_observed") if marker.kind.has_curve else t.number(None)
    if is_adjusted:
        yield estimate_cell(t, row, "auc_adjusted")
    yield cutoff_cell(t, marker, row)
    yield from (estimate_cell(t, row, name) for name in FRACTIONS)
