"""Text and numbers in the report's language, as plain text or as Markdown."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from babel.numbers import get_decimal_symbol, get_group_symbol

from binormal.config.report import Report
from binormal.config.schema import Config, Dataset
from binormal.errors import Problem
from binormal.results.lookup import MarkerResults, Row
from binormal.wording import filled, has_text, reworded, template

# What Markdown may read as markup: ASCII punctuation but for commas and semicolons, and quotes, which it would pair.
MARKUP = re.compile(r"[!-+\-./:<=>?@\[-`{-~‘’“”]")
ABSENT = "–"
GROUP_FORMS = ("name", "group", "people", "among", "person")  # any text may use them; `group` in terms.yaml has them
# A half rounds up, as it does by hand: 13/16 is 81.3%. Scaling by this lifts it clear of floating-point error.
HALF_UP = 1 + 1e-12


class Markup(str):
    """Text that is already in the output's markup. Any other text is the user's, and gets escaped."""


def escape_markdown(text: str) -> str:
    """Writes the signs of markup as character references, which Pandoc reads as plain text.

    Quarto looks for shortcodes in a title, and for attributes in a caption, after those have been decoded. An
    invisible non-joiner before each brace hides it from both.
    """
    printable = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    hidden = re.sub("(?=[{}])", "\u200c", printable)
    return MARKUP.sub(lambda match: f"&#{ord(match[0])};", hidden)


def capitalised(text: str) -> str:
    """Gives the text a capital first letter, unless its first word has its own mixture of cases, like pT1."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


class Language:
    def __init__(
        self, code: str, level: float, escape: Callable[[str], str] = str, report: Report | None = None
    ) -> None:
        """`report` has the author's choice of words."""
        self.code, self.coverage, self._escape, self._report = code, level, escape, report or Report()
        self.decimal_mark = get_decimal_symbol(code)
        # A point between thousands would read as a decimal one to half of a paper's readers.
        thousands = get_group_symbol(code).replace(".", "\xa0")
        self._marks = str.maketrans({".": self.decimal_mark, ",": thousands, "-": "−"})
        self.level = Markup(f"{self.value(100 * level)}%")
        self.dataset: Dataset | None = None
        self._kinds: tuple[str, ...] = ()  # whose own wordings come before the shared ones
        self._shared: dict[str, object] = {"level": self.level, "condition": Markup(template(code, "group.condition"))}
        for group in ("case", "control"):
            for form in GROUP_FORMS:
                self._shared[f"{group}_{form}"] = Markup(template(code, f"group.{group}_{form}"))

    @classmethod
    def of_study(cls, config: Config, escape: Callable[[str], str] = str) -> "Language":
        return cls(config.report.language, config.interval, escape, config.report)

    def about(self, dataset: Dataset) -> "Language":
        """The same language, with the author's words for this dataset's groups, columns and codes."""
        t = Language(self.code, self.coverage, self._escape, self._report)
        t.dataset, t._kinds = dataset, (dataset.outcome_kind.name,)
        names = {}
        if t.aim == "prognosis":
            names = {group: template(self.code, f"group.prognosis_{group}") for group in ("case", "control")}
        names |= {group: str(text) for group in ("case", "control") for text in t.remarks(f"group.default_{group}")}
        if given := dataset.outcome.names:
            others = dataset.outcome_kind.among_controls(dataset)
            further = [getattr(given, key) or template(self.code, f"group.default_{key}") for key in others]
            names = {"case": given.case, "control": f" {template(self.code, 'or')} ".join([given.control, *further])}
        for group, name in names.items():
            bare = re.sub(template(self.code, "group.own_word"), "", name, flags=re.IGNORECASE) or name
            is_verb = bare.partition(" ")[0].lower() in template(self.code, "group.verbs").split()
            key, bare = ("verb", bare[0].lower() + bare[1:]) if is_verb else ("named", bare)
            t._shared |= {f"{group}_{form}": t(f"group.{key}_{form}", name=bare) for form in GROUP_FORMS[1:]}
            t._shared[f"{group}_name"] = t.ready(capitalised(name))
        if names:
            t._shared["condition"] = t._shared["case_group"]
        return t

    def of(self, marker: MarkerResults) -> "Language":
        """The same language about a marker's dataset, with the wordings of its kind of index test too."""
        t = self.about(marker.dataset.config)
        t._kinds = (marker.kind.name, *t._kinds)
        return t

    def __call__(self, key: str, /, **values: object) -> Markup:
        return self._worded(next(self._own_keys(key), key), values)

    def remarks(self, key: str, /, **values: object) -> list[Markup]:
        """What the kinds have to add at a place that has no shared text. The outcome's comes first."""
        return [self._worded(own, values) for own in self._own_keys(key)][::-1]

    def _own_keys(self, key: str) -> Iterator[str]:
        keys = (f"{kind.partition('.')[2]}.{key}" for kind in self._kinds)
        return (one for one in keys if has_text(self.code, one))

    def _worded(self, key: str, values: dict[str, object]) -> Markup:
        text, people = reworded(self.code, key, self.aim, bool(self._report.people)), self._report.people or ""
        own = {"own_people": people, "Own_people": capitalised(people)}
        return Markup(filled(self.code, text, self._shared | own | values, self.ready))

    @cached_property
    def aim(self) -> str:
        return self._report.aim or (self.dataset.outcome_kind.aim if self.dataset else "diagnosis")

    def lines(self, *lines: object) -> Markup:
        """Several lines in one cell of a table."""
        return self.join(lines, "\n" if self._escape is str else "<br>")

    def ready(self, value: object) -> Markup:
        if isinstance(value, Markup):
            return value
        if isinstance(value, Problem):
            value = value.text(self.code)
        if isinstance(value, int):
            return self.number(value, 0)
        return self.value(value) if isinstance(value, float) else Markup(self._escape(str(value)))

    def join(self, items: Iterable[object], separator: str = " ") -> Markup:
        return Markup(separator.join(filter(None, map(self.ready, items))))

    def enumerate(self, items: Iterable[object]) -> Markup:
        *others, last = items
        return self.join([self.join(others, ", "), self("and"), last]) if others else self.ready(last)

    def number(self, value: float | None, digits: int = 3) -> Markup:
        if value is None or math.isnan(value):
            return Markup(ABSENT)
        if math.isinf(value):
            return Markup("∞")
        grouping = "," if abs(value) >= 10_000 else ""
        return Markup(f"{value * HALF_UP:z{grouping}.{digits}f}".translate(self._marks))

    def value(self, value: float, significant: int = 12) -> Markup:
        """A value of the marker, with no digit added or lost: a printed cut-off must be the real one."""
        return Markup(f"{value:z.{significant}g}".translate(self._marks))

    def probability(self, value: float | None, digits: int = 3) -> Markup:
        """Rounding never turns "nearly certain" into "certain"."""
        step = 10.0**-digits
        if value is not None and 0 < min(value, 1 - value) < step / 2:
            return self.join(
                ["<", self.number(step, digits)] if value < 0.5 else [">", self.number(1 - step, digits)], ""
            )
        return self.number(value, digits)

    def percent(self, value: float | None, digits: int = 1) -> Markup:
        if value is None:
            return Markup(ABSENT)
        step = 10.0**-digits
        shown = min(max(100 * value, step), 100 - step) if 0 < value < 1 else 100 * value
        beyond = "" if abs(shown - 100 * value) <= step / 2 else "<" if value < 0.5 else ">"
        return self.join([beyond, self.number(shown, digits), Markup("%")], "")

    def share(self, value: float | None, digits: int = 3) -> Markup:
        """A share of draws, or a p-value. Even 0 or 1 is not certainty."""
        return self.probability(None if value is None else min(max(value, 1e-9), 1 - 1e-9), digits)

    def p_value(self, value: float) -> Markup:
        """Words a p value, like `p = 0.012` or `p < 0.001`, with the digits that a table shows."""
        sign = "<" if value < 0.0005 else ">" if 1 - value < 0.0005 else "="
        return self.join(["p", sign, self.number(min(max(value, 0.001), 0.999))], "\xa0")

    def ratio(self, value: float | None) -> Markup:
        if value is not None and (1000 < value < math.inf or 0 < value < 0.001):
            return self.join([">", 1000] if value > 1 else ["<", self.number(0.001)], "")
        return self.number(value, 3 if (value or 1) < 0.1 else 2 if (value or 1) < 10 else 1)

    def span(self, row: Row, show: Callable[[Any], Markup]) -> Markup:
        return self("range", lower=show(row["lower"]), upper=show(row["upper"]))

    def estimate(self, row: Row, show: Callable[[Any], Markup] | None = None, named: bool = False) -> Markup:
        """Words an estimate, like `0.909 (0.827 to 0.976)` or, with `named`, `0.909 (95% HDI 0.827 to 0.976)`."""
        show = show or self.probability
        point = show(row.get("estimate")) + ("†" if row.get("converged") is False else "")
        if row.get("lower") is None:
            return Markup(point)
        name = self("interval." + row["interval"]) + " " if named else ""
        return Markup(f"{point} ({name}{self.span(row, show)})")

    def limits(self, row: Row, show: Callable[[Any], Markup]) -> Markup:
        """An interval in the short form of tables and legends, like `0.827–0.976`. A dash cannot precede a minus."""
        if row.get("lower") is None:
            return Markup()
        return self.span(row, show) if row["lower"] < 0 else self.join([show(row["lower"]), show(row["upper"])], "–")
