"""The calibration of any index test whose values are predicted risks."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from binormal.report.kind_text import remarks
from binormal.report.language import Language, Markup
from binormal.report.markdown import Across, Table
from binormal.report.names import about_question, led, places
from binormal.report.page import Page
from binormal.report.selection import risk_figures, risk_scores, strata_of
from binormal.report.sentences import prevalence_text
from binormal.results.lookup import DatasetResults, MarkerResults, Results, Row
from binormal.stats.strata import VALIDATION

MEASURES = {"calibration_slope": 2, "calibration_intercept": 2, "observed_expected": 2, "brier": 3}  # with decimals
RANKINGS = {"c_index": 3}  # which only some outcomes have
NO_GAIN = 1e-9  # in net benefit, which is rounding error


def methods(t: Language, results: Results) -> Iterator[Markup]:
    having = [dataset for dataset in results.datasets.values() if risk_scores(dataset)]
    if having:
        yield from dict.fromkeys(t.about(dataset.config)("risks.methods.calibration") for dataset in having)
    for dataset in having:
        if dataset.config.stated_share:
            yield t("risks.methods.weighted", prevalence=prevalence_text(t, dataset))
    if any(dataset.config.gives_risks for dataset in having):
        yield t("risks.methods.net_benefit")


def calibration_of(marker: MarkerResults, quantity: str, stratum: str = "") -> Row:
    return marker.row("estimates", stratum, quantity=quantity)


def _measure(t: Language, marker: MarkerResults, name: str, stratum: str, named: bool = False) -> Markup:
    return t.estimate(
        calibration_of(marker, name, stratum), partial(t.number, digits=(RANKINGS | MEASURES)[name]), named
    )


def calibration_sentence(t: Language, marker: MarkerResults, stratum: str = "") -> Markup:
    found = {name: _measure(t, marker, name, stratum, named=True) for name in MEASURES}
    if not calibration_of(marker, "calibration_slope", stratum):
        found["calibration_slope"] = t("risks.no_slope")
    sentence = t.of(marker)("risks.held_out" if stratum else "risks.calibrated", marker=marker.label, **found)
    return t.join([sentence, miscalibration(t, marker, stratum), ranking_sentence(t, marker, stratum)])


def ranking_sentence(t: Language, marker: MarkerResults, stratum: str = "") -> Markup:
    found = {
        name: _measure(t, marker, name, stratum, True) for name in RANKINGS if calibration_of(marker, name, stratum)
    }
    return t.join(t(f"risks.{name}", marker=marker.label, value=value) for name, value in found.items())


def miscalibration(t: Language, marker: MarkerResults, stratum: str = "") -> Markup:
    """Says what is wrong with the risks, if the interval of the ratio or of the slope leaves out 1."""
    faults = []
    for name in ("observed_expected", "calibration_slope"):
        row = calibration_of(marker, name, stratum)
        if row.get("lower") is not None and not row["lower"] <= 1 <= row["upper"]:
            faults.append(t(f"risks.fault.{name}_{'high' if row['lower'] > 1 else 'low'}"))
    return t("risks.faulty", marker=marker.label, faults=t.enumerate(faults)) if faults else Markup()


def _net_benefit(t: Language, marker: MarkerResults) -> Markup:
    """Names the longest run of thresholds over which using the risks beats both treating all and treating none."""
    own, everyone = (
        {row["risk_threshold"]: row["estimate"] for row in marker.rows("net_benefit", model="empirical", rule=rule)}
        for rule in ("risk", "treat_all")
    )
    runs = groupby(sorted(own), lambda threshold: own[threshold] > max(everyone[threshold], 0) + NO_GAIN)
    longest = max(([*run] for gains, run in runs if gains), key=len, default=[])
    if len(longest) < 2:
        return t("risks.no_benefit", marker=marker.label)
    span = t("range", lower=t.percent(longest[0], 0), upper=t.percent(longest[-1], 0))
    return t("risks.benefit", marker=marker.label, range=span)


def calibration_table(t: Language, dataset: DatasetResults) -> Table:
    markers = risk_scores(dataset)
    strata = ["", *(one for one in strata_of(markers) if any(calibration_of(m, "brier", one) for m in markers))]
    rows: list[list[object] | Across] = []
    names = [*(name for name in RANKINGS if calibration_of(markers[0], name)), *MEASURES]
    for asked, stratum, title in places(t, dataset, strata):
        rows += [Across("block", title)] if title else []
        for marker in (asked.markers[one.key] for one in markers):
            if calibration_of(marker, "brier", stratum):
                rows.append([marker.label, *(_measure(t, marker, name, stratum) for name in names)])
    note = [t("risks.calibration_note"), *remarks(t, "values.remark", markers)]
    header = [t("column.marker"), *(t(f"quantity.{name}") for name in names)]
    return Table(t("risks.calibration"), header, rows, note=t.join(note))


def findings(page: Page, t: Language, dataset: DatasetResults) -> Iterator[Markup]:
    markers, config = risk_scores(dataset), dataset.config
    if not markers:
        return
    shown = {"table": page.ref("tbl-calibration", dataset), "figure": page.ref("fig-risks", dataset)}
    strata = ["", VALIDATION] if config.validation else [""]
    sentences = [calibration_sentence(t, marker, stratum) for stratum in strata for marker in markers]
    closing = "" if config.gives_risks else t("risks.no_prevalence")
    sentences += [_net_benefit(t, marker) for marker in markers if config.gives_risks]
    elsewhere = (
        led(t, asked.question, t.join(miscalibration(t, asked.markers[marker.key]) for marker in markers))
        for asked in dataset.by_question[:-1]
    )
    yield t.join(
        [t("risks.see_calibration", **shown), led(t, dataset.question, t.join(sentences)), *elsewhere, closing]
    )
    yield page.table(calibration_table(t, dataset), "calibration", dataset)
    caption = [t("risks.figure.calibration"), t("risks.figure.decisions") if config.gives_risks else ""]
    for name, asked in risk_figures(dataset).items():
        if asked is dataset or page.name == "report":
            lead = about_question(t, "lead", asked.question)
            yield page.figure(name, t.join([*caption, lead, *remarks(t, "values.remark", markers)]), dataset)
