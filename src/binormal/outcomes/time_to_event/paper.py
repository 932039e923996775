"""A time to an event in the documents: who had the event by each horizon, the AUC over time, and the risks."""

from collections.abc import Iterator

from binormal.config.schema import Dataset
from binormal.labels import matches
from binormal.outcomes.time_to_event import printed_baseline, sides
from binormal.outcomes.time_to_event.config import horizon_of
from binormal.report.kind_text import OutcomeText, briefly, group_sizes
from binormal.report.language import Language, Markup, capitalised
from binormal.report.names import column_name, display
from binormal.report.page import Page
from binormal.report.selection import featured, is_chosen, with_curves
from binormal.report.sentences import cutoff_rows, cutoff_text
from binormal.report.settings import SETTINGS
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row, measure
from binormal.stats.cohort import Cohort
from binormal.stats.horizon import follow_up_of
from binormal.stats.strata import VALIDATION


class TimeToEventText(OutcomeText):
    heading = "follow_up"
    check_groups = "checking.time_to_event"

    def groups(self, t: Language, dataset: Dataset) -> dict[str, Markup]:
        if not dataset.outcome.competing:
            return super().groups(t, dataset)
        given = dict(dataset.outcome.names or {})
        names = {group: given.get(group) or str(t(f"time.group.{group}")) for group in ("case", "control", "competing")}
        return {group: t.ready(capitalised(name)) for group, name in names.items()}

    def marker_groups(self, marker: MarkerResults, stratum: str = "") -> list[Row]:
        """With competing events, an indeterminate result is counted with the missing ones."""
        if not marker.dataset.config.outcome.competing:
            return super().marker_groups(marker, stratum)
        sizes, rows = group_sizes(marker.dataset, stratum), marker.rows("endings", stratum)
        return [row | {"missing": sizes[row["group"]] - row["n"], "indeterminate": 0} for row in rows]

    def group_codes(self, t: Language, dataset: DatasetResults) -> Iterator[tuple[Markup, list[str], int]]:
        read, sizes = dataset.row("reading"), group_sizes(dataset, "", VALIDATION)
        competing = [label for label in read["control_labels"] if matches(label, dataset.config.outcome.competing)]
        labels = {"case": read["case_labels"], "competing": competing or dataset.config.outcome.competing}
        labels["control"] = [label for label in read["control_labels"] if label not in competing]
        return ((name, labels[group], sizes[group]) for group, name in self.groups(t, dataset.config).items())

    def about_people(self, t: Language, dataset: DatasetResults) -> Markup:
        found = {row["quantity"]: row["estimate"] for row in dataset.rows("follow_up")}
        if found.get("median_follow_up") is None:
            return Markup()
        median = t.join([sides.time_text(t, found["median_follow_up"]), sides.unit_of(t, dataset)], "\xa0")
        first, third = (sides.time_text(t, found[f"follow_up_{name}"]) for name in ("q1", "q3"))
        key = "time.followed_developed" if dataset.config.validation else "time.followed"
        return t(key, median=median, quartiles=t("range", lower=first, upper=third))

    def further_formulas(self, panel: MarkerResults) -> list[list[float]]:
        return [*filter(None, [printed_baseline.competing_formula(panel)])]

    def hazard_steps(self, t: Language, panel: MarkerResults) -> dict[Markup, list[list[float]]]:
        steps = printed_baseline.steps(panel)
        return {t("time.formula.risk", horizon=horizon_text(t, question)): steps[question] for question in steps}

    def panel_risk(self, t: Language, panel: MarkerResults, equations: list[Markup]) -> Markup:
        horizons = {question: horizon_text(t, question) for question in panel.dataset.questions}
        drift = panel.row("follow_up", quantity="proportional_hazards")["p_value"]
        checked = "" if drift is None else t("time.formula.checked", p=t.p_value(drift))
        return t.join([printed_baseline.risk_text(t, panel, equations, horizons), checked])

    def in_abstract(self, t: Language, marker: MarkerResults) -> Markup:
        return _risks(t, marker) if cutoff_rows(marker) else Markup()

    def question_name(self, t: Language, question: str) -> Markup:
        return horizon_text(t, question)

    def counts(self, t: Language, row: Row) -> Markup:
        counts = {"events": row["n_case"], "free": row["n_control"], "censored": row["n_censored"]}
        key = "time.counts_competing" if row["n_competing"] else "time.counts"
        return t(key, competing=row["n_competing"], **counts)

    def opening(self, t: Language, dataset: DatasetResults, marker: MarkerResults) -> Markup:
        row, horizon = marker.row("accuracy"), horizon_text(t, dataset.question)
        counts = {"counts": self.counts(t, row), "risk": t.percent(row["prevalence"]), "marker": marker.label}
        is_everyone = not dataset.row("flow", step="marker", marker=marker.key)["left_out"]
        return t("time.status" if is_everyone else "time.status_of_tested", horizon=horizon, **counts)

    def after_auc(self, t: Language, marker: MarkerResults) -> Markup:
        row = marker.row("accuracy")
        if not row["n_competing"]:
            return Markup()
        return t("time.with_competing", auc=t.estimate(measure(row, "auc_with_competing")))

    def methods(self, t: Language, results: Results) -> Iterator[Markup]:
        followed = [dataset for dataset in results.datasets.values() if dataset.config.outcome.time]
        for dataset in followed:
            t, outcome = t.about(dataset.config), dataset.config.outcome
            horizons = t.enumerate(horizon_text(t, one) for one in dataset.questions)
            if len(results.datasets) > 1:
                horizons = t("paper.in_dataset", value=horizons, name=dataset.name)
            yield t("time.paper.horizons", column=column_name(t, outcome.time or ""), horizons=horizons)
        yield t("time.paper.weights")
        if any(row["code"] == "censoring_depends" for row in results.all_rows("warnings")):
            yield t("time.paper.dependent", **SETTINGS)
        else:
            yield t("time.paper.independent")
        competing = any(dataset.config.outcome.competing for dataset in followed)
        if competing:
            yield t("time.paper.competing")
        if any(marker.config.cutoffs for dataset in followed for marker in dataset.markers.values()):
            yield t("time.paper.aalen_johansen" if competing else "time.paper.kaplan_meier")
            yield t("time.paper.own_censoring")
            tests = (row for one in followed for marker in featured(one) for row in marker.every("follow_up"))
            if any(row.get("method") == "corrected" for row in tests):
                yield t("time.paper.corrected")

    def findings(self, page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
        if not dataset.config.outcome.time:
            return
        markers, sentences = featured(dataset), []
        if traced := with_curves(markers):
            sentences.append(t("time.see_auc", figure=page.ref("fig-auc-over-time", dataset)))
        if split := [marker for marker in markers if cutoff_rows(marker)]:
            sentences.append(
                t("time.see_incidence", figure=page.ref("fig-incidence", dataset), table=page.ref("tbl-sides", dataset))
            )
        for marker in split:
            risks = _risks(t, marker)
            sentences += [risks, sides.contrast_sentence(t, marker, cutoff_rows(marker)[0]["rule"])] if risks else []
        yield t.join(sentences)
        if traced:
            caption = t("time.auc_caption", markers=t.enumerate(marker.label for marker in traced))
            yield page.figure("auc-over-time", caption, dataset)
        if split:
            yield page.table(sides.table(t, dataset, horizon_text(t, dataset.question)), "sides", dataset)
            yield page.figure("incidence", t.join(_incidence_caption(t, dataset)), dataset)

    def check_lines(self, t: Language, dataset: Dataset, people: Cohort) -> Iterator[str]:
        follow_up = follow_up_of(people)
        low, high = briefly(follow_up.time.min()), briefly(follow_up.time.max())
        yield t("checking.time_to_event.follow_up", column=dataset.outcome.time, low=low, high=high)
        key = "checking.time_to_event.horizon" + "_competing" * bool(dataset.outcome.competing)
        for at in sorted(dataset.outcome.at):
            censored, events, competing, free = map(int, follow_up.counts(at))
            yield "  " + t(key, at=float(at), events=events, competing=competing, free=free, censored=censored)


PLUGIN = TimeToEventText


def horizon_text(t: Language, question: str) -> Markup:
    """Words a horizon like `1825 days` or, where `columns` gives the time no unit, `time = 1825`."""
    shown, at = display(t, t.dataset.outcome.time or "" if t.dataset else "time"), t.value(horizon_of(question))
    return t.join([at, shown.unit], "\xa0") if shown.unit else t.join([shown.label, at], "\xa0=\xa0")


def _incidence_caption(t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    yield t("time.incidence_caption" if dataset.config.outcome.competing else "time.survival_caption")
    yield t("time.at_risk_caption", horizon=horizon_text(t, dataset.question))
    if any(is_chosen(row["rule"]) for _, row in sides.drawn(dataset)):
        yield t("time.chosen_caption")


def _risks(t: Language, marker: MarkerResults) -> Markup:
    """Gives the risk on each side of the cut-off, unless one side has nobody who was followed that long."""
    row, at = cutoff_rows(marker)[0], horizon_of(marker.question)
    risks = {one["result"]: one for one in marker.rows("incidence", rule=row["rule"], time=at)}
    if len(risks) < 2:
        return Markup()
    shown = {result: t.estimate(one, t.percent, named=True) for result, one in risks.items()}
    horizon, cutoff = horizon_text(t, marker.question), cutoff_text(t, marker, row)
    return t("time.risks", marker=marker.label, cutoff=cutoff, horizon=horizon, **shown)
