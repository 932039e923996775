"""What the documents ask of a kind. The defaults are those of a measured marker against a diagnosis.

Where a kind only has other words, it needs no code: its `text/` folder rewords any key under its own name.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar

from binormal import kinds
from binormal.config.schema import Dataset
from binormal.report.language import Language, Markup
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row
from binormal.stats.cohort import Cohort

if TYPE_CHECKING:
    from binormal.report.page import Page


def briefly(value: float) -> float:
    """A value to the six digits that `binormal check` shows."""
    return float(f"{value:.6g}")


class KindText(kinds.Plugin):
    """A kind is also a topic of the paper, as `report/topics` describes one."""

    module = "paper"
    heading: ClassVar[str] = ""  # the key of its section's heading, under `topic`

    def methods(self, t: Language, results: Results) -> Iterator[Markup]:
        yield from ()

    def findings(self, page: "Page", t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        yield from ()


class OutcomeText(KindText):
    check_groups: ClassVar[str] = "checking"  # under which key are the words `case` and `control` for `binormal check`

    def groups(self, t: Language, dataset: Dataset) -> dict[str, Markup]:
        """Names the groups of Table 1 and the flow diagram, each under its key in `OutcomeAnalysis.groups`."""
        return {group: t(f"group.{group}") for group in ("case", "control")}

    def marker_groups(self, marker: MarkerResults, stratum: str = "") -> list[Row]:
        """Describes a marker in each of those groups, as groups.csv does. It may add a `test` and its `p_value`."""
        positives, found = marker.row("positives", stratum), marker.row("group_test", stratum)
        test = {name: found[name] for name in ("test", "p_value") if found and marker.dataset.kind.has_fixed_groups}
        return [row | test | {"positive": positives.get(row["group"])} for row in marker.rows("groups", stratum)[::-1]]

    def group_codes(self, t: Language, dataset: DatasetResults) -> Iterator[tuple[Markup, list[str], int]]:
        """Gives each group's name, the labels that put people in it, and their number."""
        read = dataset.row("reading")
        for group, name in self.groups(t, dataset.config).items():
            yield name, read[f"{group}_labels"], read[f"{group}s"]

    def about_people(self, t: Language, dataset: DatasetResults) -> Markup:
        """Follows the count of the people, in the abstract and in the Results."""
        return Markup()

    def further_formulas(self, panel: MarkerResults) -> list[list[float]]:
        """Gives the printed coefficients of any linear predictors that a panel has besides its first."""
        return []

    def hazard_steps(self, t: Language, panel: MarkerResults) -> dict[Markup, list[list[float]]]:
        """Names each risk that a panel's hazards give, with its printed baseline as steps in time by formulas."""
        return {}

    def panel_risk(self, t: Language, panel: MarkerResults, equations: list[Markup]) -> Markup:
        """Says how a panel's linear predictors give a risk, if it is not by the logistic function."""
        return Markup()

    def answer(self, t: Language, dataset: DatasetResults) -> list[Markup]:
        """Gives the sentences of the abstract, if it is not to be about the last question."""
        return []

    def in_abstract(self, t: Language, marker: MarkerResults) -> Markup:
        """Gives a further finding about the leading marker, for an abstract that has room."""
        return Markup()

    def overall_rows(self, t: Language, dataset: DatasetResults) -> Iterator[tuple[Markup, list[list[Markup]]]]:
        """Gives the blocks that open the main table, each as a heading and rows of a marker's name and one measure."""
        yield from ()

    def question_name(self, t: Language, question: str) -> Markup:
        """Words one of its questions, like `1825 days`. The texts under `question` put that into phrases."""
        return Markup()

    def counts(self, t: Language, row: Row) -> Markup:
        """Says who the people of a row of accuracy.csv are, if its cells do not show that."""
        return Markup()

    def opening(self, t: Language, dataset: DatasetResults, marker: MarkerResults) -> Markup:
        """Opens the paragraph on the accuracy for one question. The marker is the one that leads there."""
        return Markup()

    def after_auc(self, t: Language, marker: MarkerResults) -> Markup:
        """Follows the sentence that gives a marker's AUC."""
        return Markup()

    def check_lines(self, t: Language, dataset: Dataset, people: Cohort) -> Iterator[str]:
        """Gives what `binormal check` says of the outcome, besides the groups' sizes."""
        yield from ()


class IndexTestText(KindText):
    chapter: ClassVar[str] = "measured.qmd"  # the template of its chapter in the report

    def auc_values(self, t: Language, marker: MarkerResults) -> dict[str, object]:
        """Gives any further values that its own wording of `finding.auc` and `main.auc_remark` needs."""
        return {}

    def in_brief(self, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        """Gives its own sentences of the abstract's methods."""
        yield from ()

    def in_abstract(self, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        """Gives its own sentences of the abstract, which follow those on the markers' AUCs."""
        yield from ()

    def verdict(self, t: Language, dataset: DatasetResults) -> Markup:
        """Gives a comparison that leads the abstract in place of that of two AUCs, if it has one."""
        return Markup()

    def calculator(self, t: Language, marker: MarkerResults, title: str) -> Markup:
        return Markup()

    def check_line(self, t: Language, dataset: Dataset, key: str, cohort: Cohort) -> str:
        """Says for `binormal check` how the test was understood."""
        models = ", ".join(dataset.models_of(key)) or t("checking.no_models")
        direction = t(f"checking.{dataset.marker(key).direction}")
        return t("checking.marker", column=repr(dataset.column(key)), direction=direction, models=models)

    def check_group(self, t: Language, dataset: Dataset, key: str, cohort: Cohort, group: Row) -> str:
        """Summarises one row of groups.csv for `binormal check`."""
        marker = dataset.marker(key)
        low, high, median = (
            marker.level(group[name]) or briefly(group[name]) for name in ("minimum", "maximum", "median")
        )
        values = t("checking.values", count=group["n"], low=low, high=high, median=median)
        censored = t("checking.censored", count=group["censored"]) if group["censored"] else ""
        return f"{values}; {t.join([t('checking.missing', count=group['missing']), censored], ', ')}"


def outcome_text(dataset: Dataset) -> OutcomeText:
    return kinds.plugin(dataset.outcome_kind.name, OutcomeText)


def group_sizes(dataset: DatasetResults, *strata: str) -> Counter[str]:
    """The rows in each of the outcome's groups, summed over these strata: the development or the validation set."""
    sizes = Counter[str]()
    for row in (row for stratum in strata for row in dataset.rows("group_sizes", stratum)):
        sizes[row["group"]] += row["n"]
    return sizes


def counted_groups(t: Language, dataset: DatasetResults, *strata: str) -> Markup:
    """Lists those groups with their sizes, for an outcome whose own texts name more than cases and controls."""
    names, sizes = outcome_text(dataset.config).groups(t, dataset.config), group_sizes(dataset, *strata)
    return t.enumerate(Markup(f"{name} ({t('flow.n', n=sizes[group])})") for group, name in names.items())


def test_text(marker: MarkerResults) -> IndexTestText:
    return kinds.plugin(marker.kind.name, IndexTestText)


def test_texts(markers: Iterable[MarkerResults]) -> list[IndexTestText]:
    """One for each kind that is among these markers, in the registry's order."""
    present = {marker.kind.name for marker in markers}
    return [kinds.plugin(name, IndexTestText) for name in kinds.INDEX_TESTS if name in present]


def remarks(t: Language, key: str, markers: Iterable[MarkerResults], **values: object) -> list[Markup]:
    """What the kinds of these markers, and of their outcomes, have to add at one place, each text once."""
    return list(dict.fromkeys(text for marker in markers for text in t.of(marker).remarks(key, **values)))


def has_two_groups(t: Language, dataset: DatasetResults) -> bool:
    """Whether Table 1 has just the cases and the controls."""
    return [*outcome_text(dataset.config).groups(t, dataset.config)] == ["case", "control"]
