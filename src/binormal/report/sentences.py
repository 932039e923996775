"""Cut-offs, counts and warnings in words, for the terminal, the tables, the figures and the documents alike."""

from collections.abc import Iterable

from binormal.config.marker import BY_GROUP, POSITIVE, Rule
from binormal.config.schema import Survey
from binormal.errors import doubt_names
from binormal.report.language import Language, Markup
from binormal.report.names import column_name, display, place_name
from binormal.results.lookup import DatasetResults, MarkerResults, Row, measure
from binormal.results.tables import MEASURES

SIGNS = {">=": "≥", "<=": "≤"}
NEGATED = {">=": "<", "<=": ">"}
CHANCE = 0.5 - 1e-12
FRACTIONS = {"sensitivity": ("true_positive", "n_case"), "specificity": ("true_negative", "n_control")}


def rule_text(t: Language, rule: str, form: str = "rule") -> Markup:
    """`form` is `rule`, or `short_rule` for a table's cell."""
    kind, setting = Rule(rule).kind, Rule(rule).setting
    if kind == BY_GROUP:
        return t(f"{form}.{kind}", setting=column_name(t, rule.partition("=")[2]))
    if isinstance(setting, float) and kind in FRACTIONS:
        return t(f"{form}.{kind}", setting=Markup(f"{t.value(100 * setting)}%"))
    return t(f"{form}.{kind}", setting=setting)


def value_text(t: Language, marker: MarkerResults, value: float) -> Markup:
    return t.ready(marker.config.level(value) or float(value))


def threshold_text(t: Language, marker: MarkerResults, sign: str, value: float) -> Markup:
    return t.join([t.join([sign, value_text(t, marker, value)], "\xa0"), marker.config.unit])


def _cutoffs_of_groups(t: Language, marker: MarkerResults, row: Row) -> Markup:
    rule = next(rule for rule in marker.config.group_rules if rule.name == row["rule"])
    shown, texts = display(t.about(marker.dataset.config), rule.by or ""), []
    for group, own in rule.of_groups.items():
        cutoff = threshold_text(t, marker, SIGNS[row["operator"]], marker.config.fixed_cutoff(own) or 0.0)
        name = shown.value(group) if shown.values else t.join([shown.label, group], "\xa0=\xa0")
        texts.append(t("rule.in_group", cutoff=cutoff, group=name))
    return t.enumerate(texts)


def cutoff_text(t: Language, marker: MarkerResults, row: Row) -> Markup:
    if row.get("cutoff") is None and row.get("operator"):
        return _cutoffs_of_groups(t, marker, row)
    if row.get("cutoff") is None:
        return t(f"rule.{row['level']}") if row.get("level") else t.number(None)
    if row["rule"] == POSITIVE:
        return t("flow.positive")
    return threshold_text(
        t, marker, SIGNS[row["operator"]], row["printed_cutoff" if "printed_cutoff" in row else "cutoff"]
    )


def cutoff_rows(marker: MarkerResults, stratum: str = "") -> list[Row]:
    """The marker's rows of accuracy.csv that have a cut-off, or one for each group."""
    return [row for row in marker.rows("accuracy", stratum) if row.get("operator")]


def which_cutoff(t: Language, markers: Iterable[MarkerResults]) -> Markup:
    """Says `first cut-off` only if some marker has a second."""
    return t("finding.first_cutoff" if any(len(cutoff_rows(one)) > 1 for one in markers) else "finding.only_cutoff")


def first_cutoff(marker: MarkerResults, stratum: str = "") -> dict[str, Row]:
    """The main table's measures at the first rule that gave a cut-off, by name."""
    rows = cutoff_rows(marker, stratum)
    return {name: rows[0] | measure(rows[0], name) for name in MEASURES} if rows else {}


def counted(t: Language, row: Row, name: str) -> Markup:
    """The n/N behind a measure in a row of accuracy.csv, or nothing if it has none."""
    if name not in FRACTIONS or row.get("source") != "counts":
        return Markup()
    return t.join([row[column] for column in FRACTIONS[name]], "/")


def corrected(row: Row, name: str) -> Row:
    """A measure corrected for the choosing of the sample's own cut-off, or nothing at any other cut-off."""
    found = measure(row, f"{name}_corrected")
    return found if found["estimate"] is not None else {}


def rate_text(t: Language, row: Row, name: str) -> Markup:
    """Words a rate, like `70.9% (107/151; 95% CI 63.2% to 77.5%)`. A corrected value takes over the interval."""
    found = measure(row, name) | ({"lower": None} if corrected(row, name) else {})
    point, _, interval = t.estimate(found, t.percent, named=True).partition(" (")
    inside = t.join([counted(t, row, name), Markup(interval.removesuffix(")"))], "; ")
    return Markup(f"{point} ({inside})" if inside else point)


def corrected_sentence(t: Language, row: Row) -> Markup:
    rates = {name: t.estimate(one, t.percent, named=True) for name in FRACTIONS if (one := corrected(row, name))}
    return t("finding.corrected", **rates) if len(rates) == len(FRACTIONS) else Markup()


def with_tests(t: Language, estimate: Markup, row: Row) -> Markup:
    """Adds a row's p value to the bracket of an estimate, like `0.731 (95% CI 0.620 to 0.820; p < 0.001)`."""
    if row.get("p_value") is None:
        return estimate
    tests = [t.p_value(row["p_value"])]
    if row.get("p_holm") is not None and row["p_holm"] > row["p_value"]:
        tests.append(t("comparison.holm", p=t.p_value(row["p_holm"])))
    return Markup(f"{estimate.removesuffix(')')}; {t.join(tests, '; ')})")


def observed_text(t: Language, marker: MarkerResults, stratum: str = "") -> Markup:
    """The observed AUC, with its interval and any p value."""
    row = marker.row("accuracy", stratum)
    return with_tests(t, t.estimate(measure(row, "auc_observed"), named=True), row)


def quantity_text(t: Language, marker: MarkerResults, quantity: str) -> Markup:
    if quantity.startswith("auc"):
        return t.estimate(measure(marker.row("accuracy"), quantity), named=True)
    return t.estimate(marker.row("estimates", model=marker.headline, quantity=quantity), t.number, named=True)


def prevalence_text(t: Language, dataset: DatasetResults) -> Markup:
    """Words the prevalence of a dataset that states one."""
    stated = dataset.config.prevalence
    if isinstance(stated, Survey):
        return t("prevalence.survey", share=t.percent(stated.cases / stated.total), **stated.model_dump())
    if isinstance(stated, float):
        return t("prevalence.fixed", share=Markup(f"{t.value(100 * stated)}%"))
    rows = (row for marker in dataset.markers.values() for row in marker.rows("accuracy"))
    shares = sorted({row["prevalence"] for row in rows if row.get("prevalence") is not None})
    lowest, highest = (t.percent(share) for share in (shares[:1] + shares[-1:] or [None, None]))
    return t("prevalence.sample", share=lowest if lowest == highest else t("range", lower=lowest, upper=highest))


def standardised_area(t: Language, row: Row, named: bool = False) -> Markup:
    """McClish's scale starts at the diagonal, where it is 0.5. Below that the formula's value means nothing."""
    if row["estimate"] < CHANCE:
        return t("differences.undefined")
    below = t.join(["<", t.number(0.5, 1)], "")
    return t.estimate(row, lambda area: below if area < CHANCE else t.probability(area), named)


def grey_zone_text(t: Language, marker: MarkerResults) -> Markup:
    rows = marker.rows("grey_zone", model=marker.chooser)
    if not rows:
        return Markup()
    if not rows[0]["interval"]:
        return t("cutoffs.no_grey")
    printed = {row["cutoff"]: row["printed_cutoff"] for row in cutoff_rows(marker)}
    controls, cases, share = (t.estimate(row, t.percent) for row in rows)
    rule_out = threshold_text(t, marker, NEGATED[rows[0]["operator"]], printed[rows[0]["rule_out"]])
    rule_in = threshold_text(t, marker, SIGNS[rows[0]["operator"]], printed[rows[0]["rule_in"]])
    return t("cutoffs.grey", rule_out=rule_out, rule_in=rule_in, share=share, cases=cases, controls=controls)


def warning_text(t: Language, row: Row) -> Markup:
    """It has the author's names for groups and columns if `t` is about the warning's dataset."""

    def shown(name: str, value: object) -> object:
        if name == "direction":
            return t(f"direction.{value}")
        if name == "rule":
            return rule_text(t, str(value))
        if name == "covariate" or (name, row["code"]) == ("columns", "design_missing"):
            return column_name(t, str(value))
        if name == "other" and t.dataset and value in t.dataset.analysed:
            return t.dataset.label(str(value))
        if not isinstance(value, float):
            return value
        return t.percent(value, 0) if name in ("gap", "share", "fpf") else t.number(value, 0 if "ess" in name else 3)

    if row["code"] in doubt_names() and not row["details"]:  # with details, it is an older warning of that name
        return t(f"confirmed.{row['code']}")
    details = {name: shown(name, value) for name, value in row["details"].items()}
    if row["code"] == "model_misfit":
        details["cure"] = t(f"warning.misfit_cure.{row['model']}")
    return t(f"warning.{row['code']}", **details)


def placed_warning(t: Language, row: Row) -> Markup:
    place = t.join([row["dataset"], row["marker"], row["model"], place_name(t, row)], " / ")
    return Markup(f"{place} [{row['code']}]: {warning_text(t, row)}")
