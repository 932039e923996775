"""The author's words for columns, codes and strata, in place of the keys that the result tables have."""

import re
from collections.abc import Callable, Iterable, Iterator

from binormal.config.data_keys import ColumnDisplay
from binormal.config.fields import finite_number
from binormal.report.kind_text import outcome_text
from binormal.report.language import Language, Markup
from binormal.results.lookup import DatasetResults, MarkerResults, Row
from binormal.stats.strata import VALIDATION
from binormal.wording import template


def display(t: Language, column: str) -> ColumnDisplay:
    return t.dataset.display(column) if t.dataset else ColumnDisplay.model_construct(label=column)


def column_name(t: Language, column: str) -> Markup:
    return t.ready(display(t, column).label)


def column_names(t: Language, columns: Iterable[str]) -> Markup:
    return t.enumerate(column_name(t, column) for column in columns)


def code_name(t: Language, column: str, code: str) -> Markup:
    """A derived condition's `true` and `false` read as yes and no, and a number has its unit."""
    shown = display(t, column)
    if (name := shown.value(code)) != code:
        return t.ready(name)
    if code in ("true", "false"):
        return t("yes" if code == "true" else "no")
    covariate = t.dataset.covariates.get(column) if t.dataset else None
    number = finite_number(code) if covariate and covariate.kind != "factor" else None
    return t.join([code if number is None else t.value(number, 4), shown.unit])


def about_question(t: Language, key: str, question: str, **values: object) -> Markup:
    """Puts one of the outcome's questions into a phrase under `question`. A lone, nameless question gives nothing."""
    if not (question and t.dataset):
        return Markup()
    return t(f"question.{key}", question=outcome_text(t.dataset).question_name(t, question), **values)


def led(t: Language, question: str, text: Markup) -> Markup:
    """Opens a text by saying which of the outcome's questions it answers, like `For events by 5 years, ...`."""
    is_ours = text.partition(" ")[0] in template(t.code, "prose.openers").split()
    running = Markup(text[0].lower() + text[1:]) if is_ours else text
    return (about_question(t, "by", question, sentence=running) or text) if text else text


def with_question(t: Language, title: str, owner: MarkerResults | DatasetResults) -> Markup:
    """A title that says which of the outcome's questions its results answer."""
    t = t.about((owner.dataset if isinstance(owner, MarkerResults) else owner).config)
    return about_question(t, "titled", owner.question, title=title) or t.ready(title)


def place_name(t: Language, row: Row) -> Markup:
    """Names the people and the question of a row."""
    return t.join([about_question(t, "block", row.get("question", "")), stratum_name(t, row["stratum"])], " – ")


def places(t: Language, dataset: DatasetResults, strata: list[str]) -> Iterator[tuple[DatasetResults, str, Markup]]:
    """Goes through each question in each of these strata, with the heading that a table gives it, if it needs one."""
    for asked in dataset.by_question:
        for stratum in strata:
            people = stratum_name(t, stratum) or (whole_name(t) if any(strata) else "")
            yield asked, stratum, t.join([about_question(t, "block", asked.question), people], " – ")


def by_question(
    t: Language, dataset: DatasetResults, sentences: Callable[[DatasetResults], Iterable[Markup]]
) -> Iterator[Markup]:
    """Gives a paragraph for each of the outcome's questions, which opens by saying which it answers."""
    for asked in dataset.by_question:
        if paragraph := t.join(sentences(asked)):
            yield led(t, asked.question, paragraph)


def opened(t: Language, opening: Markup, paragraphs: Iterable[Markup]) -> list[Markup]:
    """A lone paragraph follows on from the opening sentence. Several stand apart, since each has its own lead."""
    found = [opening, *paragraphs]
    return found if len(found) > 2 else [t.join(found)]


def stratum_name(t: Language, stratum: str) -> Markup:
    """Words a stratum, like `Menopausal status: After` for `Menopause=1`."""
    if stratum == VALIDATION:
        return t("main.validation")
    parts = (t.join([column_name(t, column), code_name(t, column, code)], ": ") for column, code in _parts(t, stratum))
    return t.join(parts, "; ")


def level_name(t: Language, stratum: str) -> Markup:
    """Words a level whose column was named already, like `After`. A bare number or a yes keeps the column's name."""
    parts = _parts(t, stratum)
    if len(parts) != 1 or stratum == VALIDATION:
        return stratum_name(t, stratum)
    column, code = parts[0]
    name = display(t, column).value(code)
    is_word = finite_number(name) is None and name.casefold() not in ("true", "false", "yes", "no")
    return t.ready(name) if is_word else stratum_name(t, stratum)


def fit_name(t: Language, row: Row, kind: str = "model") -> Markup:
    """The model and the part of the data that a check or a warning is about. `kind` is `model` or `method`."""
    part = {"default-priors": t("convergence.default_priors"), "regression": t("convergence.regression")}
    part["regression-centres"] = t("combined.part")
    adjusted = t("figure.adjusted").lower() if row["stratum"] and row.get("part", "").startswith("regression") else ""
    detail = part.get(row.get("part", "")) or t.join([place_name(t, row), adjusted], ", ")
    name = t(f"{kind}.{row['model']}") if row["model"] else Markup()
    return Markup(f"{name} ({detail})") if name and detail else name or detail


def whole_name(t: Language) -> Markup:
    """What to call the people of the rows that have no stratum."""
    return t("flow.development" if t.dataset and t.dataset.validation else "main.everyone")


def _parts(t: Language, stratum: str) -> list[tuple[str, str]]:
    """The columns and codes in a stratum's key. Both may hold `=` or `;`, so the design's columns are looked for."""
    design = [t.dataset.by, t.dataset.centre, *t.dataset.covariates] if t.dataset else []
    columns = [re.escape(column) for column in sorted(filter(None, design), key=len, reverse=True)]
    _, *pieces = re.split(f"(?:^|;)({'|'.join(columns)})=", stratum) if columns else [stratum]
    if pieces:
        return list(zip(pieces[::2], pieces[1::2], strict=True))
    column, _, code = stratum.partition("=")
    return [(column, code)] if stratum else []
