"""Fits the author's labels into sentences. A label is written for a table's cell, like `Age` or `Cox model`."""

import re
from collections.abc import Iterator

from binormal.config.report import Report
from binormal.config.schema import Config
from binormal.report.language import Language, Markup, capitalised
from binormal.wording import template

# What stands before a sentence: nothing, or the end of another, of a run-in heading or of a list's dash.
SENTENCE_BEGINS = re.compile(r"(^|\n(- )?|[.!?]\**\s+|&#46;\s+)$")


class Prose:
    """A first word loses its capital only if it is known to be no proper name. That is so if the translations list it,
    or if the author's own title or text has it in lower case.
    """

    def __init__(self, t: Language, config: Config) -> None:
        common = {*template(t.code, "prose.common").split(), *_own_words(config.report)}
        self._article, nouns = template(t.code, "prose.article"), template(t.code, "prose.counted").split()
        self._forms: dict[str, tuple[str, bool]] = {}
        for label in _labels(config):
            first, last = re.split(r"[ -]", label)[0], label.split()[-1]
            is_common = first.istitle() and first.lower() in common and not re.match(r"\w+-[A-Z]", label)
            has_article = first.lower() in template(t.code, "prose.determiners").split() or re.search("['’]s ", label)
            running = label[0].lower() + label[1:] if is_common else label
            self._forms[t.ready(label)] = t.ready(running), " " in label and last in nouns and not has_article
        names = "|".join(map(re.escape, sorted(self._forms, key=len, reverse=True))) or "(?!)"
        self._found = re.compile(rf"(?<![\w“])(?<!&#8220;)({names})(?![\w”])")  # in quotes, it is a name and stays

    def __call__(self, text: str) -> Markup:
        return Markup(self._found.sub(self._fitted, text))

    def _fitted(self, match: re.Match[str]) -> str:
        (running, is_counted), before = self._forms[match[0]], match.string[max(match.start() - 12, 0) : match.start()]
        begins = bool(SENTENCE_BEGINS.search(before))
        if is_counted and not before.lower().endswith((f"{self._article} ", "(", "&#40;", "×\xa0")):
            return f"{capitalised(self._article) if begins else self._article} {running}"
        return match[0] if begins else running


def _labels(config: Config) -> Iterator[str]:
    for dataset in config.datasets.values():
        columns = [*dataset.describe, *dataset.covariates, *dataset.columns, *filter(None, [dataset.by])]
        labels = [*map(dataset.label, dataset.analysed), *(dataset.display(column).label for column in columns)]
        yield from (label for label in labels if label.strip() and label[0].isalpha())


def _own_words(report: Report) -> Iterator[str]:
    return (word for text in (report.title or "", *report.stard.values()) for word in re.findall(r"\w+", text))
