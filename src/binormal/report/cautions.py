"""Warnings in a few words, to stand beside the number that they concern."""

from binormal.report.language import Language, Markup
from binormal.report.selection import points_the_other_way
from binormal.report.sentences import warning_text
from binormal.results.lookup import MarkerResults, Row
from binormal.wording import translations

SHOWN_AS_THE_CUTOFF = ("no_cutoff", "treat_all", "treat_none")


def _headline_warnings(marker: MarkerResults, stratum: str) -> list[Row]:
    """Those about the data or the headline model, and not about a model that only stands beside it."""
    models = ("", "empirical", marker.headline)
    found = [row for row in marker.warnings() if row["stratum"] == stratum and row["model"] in models]
    found = [row for row in found if row.get("question", "") in ("", marker.question)]
    return [row for row in found if row["code"] not in SHOWN_AS_THE_CUTOFF]


def cautions(t: Language, marker: MarkerResults, stratum: str = "") -> list[Markup]:
    """A clause for each warning that changes how the result reads: those with a text under `caution`."""
    codes = [row["code"] for row in _headline_warnings(marker, stratum)]
    if any(row.get("undetermined") for row in marker.rows("accuracy", stratum)):
        codes.append("limit_among_values")
    if points_the_other_way(marker, stratum):
        codes = ["reversed", *(code for code in codes if code != "auc_below_half")]
    opposite = t("direction.lower" if marker.config.direction == "higher" else "direction.higher")
    worded = translations(t.code)["caution"]
    details = {row["code"]: row["details"] for row in _headline_warnings(marker, stratum)}
    return [
        t(f"caution.{code}", **details.get(code, {}) | {"opposite": opposite})
        for code in dict.fromkeys(codes)
        if code in worded
    ]


def other_warnings(t: Language, marker: MarkerResults, stratum: str = "") -> list[Markup]:
    """The rest, in full. They ask the author to look at the file, and are not for a paper."""
    worded = translations(t.code)["caution"]
    return [warning_text(t, row) for row in _headline_warnings(marker, stratum) if row["code"] not in worded]


def with_cautions(t: Language, sentence: Markup, marker: MarkerResults, key: str = "finding.but") -> Markup:
    """Ends a sentence about the marker's AUC, which has no full stop yet."""
    if clauses := [one for one in cautions(t, marker) if one != t("caution.auc_below_half")]:  # the number shows that
        return t(key, sentence=sentence, marker=marker.label, cautions=t.join(clauses, "; "))
    return Markup(f"{sentence}.")
