"""The Methods and the Results, put together from the topics. They describe what was run, and nothing else."""

import re
from collections.abc import Iterator

from binormal.report.language import Language, Markup
from binormal.report.page import Page
from binormal.report.prose import Prose
from binormal.report.settings import SETTINGS
from binormal.report.topics.order import topics
from binormal.results.lookup import Results, Row

SHORTEST_PARAGRAPH = 200  # characters
POINTER = re.compile(
    r"(?:^|(?<=\. ))@(?:tbl|fig)-[^.]*\. ?"
)  # a sentence that opens with a table's or a figure's number


def methods(t: Language, results: Results, versions: Row) -> Markup:
    """A paragraph for each topic, unless it is so short that it joins the next."""
    paragraphs = [Markup()]
    in_order = topics(results, bool(results.markers), outcome_first=True).values()
    for sentences in [*(topic.methods(t, results) for topic in in_order), _computation(t, results, versions)]:
        opening = paragraphs.pop() if len(paragraphs[-1]) < SHORTEST_PARAGRAPH else ""
        paragraphs.append(t.join([opening, *sentences]))
    return Prose(t, results.config)(t.join(paragraphs, "\n\n"))


def _computation(t: Language, results: Results, versions: Row) -> Iterator[Markup]:
    if fits := [row for marker in results.markers for row in marker.every("diagnostics")]:
        yield t("paper.sampler", cmdstan=versions["cmdstan"], **results.config.sampler.model_dump())
        if retried := sum(row["retried"] for row in fits):
            yield t("paper.retried", count=retried)
        yield t("paper.unconverged" if results.unconverged else "paper.converged", **SETTINGS)
        if any(marker.every("qq") for marker in results.markers):
            failed = any(row["code"] in ("model_misfit", "prior_conflict") for row in results.all_rows("warnings"))
            yield t.join([t("paper.checks"), t("paper.checks_failed" if failed else "paper.checks_passed")])
    yield t("paper.software", version=versions["binormal"])


def results_section(page: Page) -> Markup:
    """Writes the Results, under a heading for each topic or, where there are several datasets, for each dataset."""
    blocks, several = [], len(page.results.datasets) > 1
    for dataset in page.results.datasets.values():
        t = page.t.about(dataset.config)
        if several:
            blocks.append(Markup(f"## {t.ready(dataset.name)}"))
        for name, topic in topics(page.results, bool(dataset.markers)).items():
            found = [one if _is_float(one) else page.prose(one) for one in topic.findings(page, t, dataset)]
            found = _with_comments(t, found) if page.is_thesis else found
            blocks += [Markup(f"## {t(f'topic.{name}')}"), *found] if found and not several else found
    return page.t.join(blocks, "\n\n")


def _is_float(block: Markup) -> bool:
    return "{#tbl-" in block or "{#fig-" in block


def _with_comments(t: Language, blocks: list[Markup]) -> list[Markup]:
    """In a thesis, the text about a table stands beneath it, as its comment. What only points to it stands above."""
    found, waiting = [], list[Markup]()
    for block in filter(None, blocks):
        if "{#tbl-" in block and waiting:
            pointers, comments = (
                t.join(map(Markup, POINTER.findall(waiting[0]))),
                [POINTER.sub("", waiting[0]), *waiting[1:]],
            )
            first, *others = [Markup(one.strip()) for one in comments if one.strip()] or [Markup()]
            found += [pointers, block, Markup(first and f"***{t('author.comment')}*** {first}"), *others]
            waiting = []
        else:
            (found if _is_float(block) else waiting).append(block)
    return found + waiting if any("{#tbl-" in block for block in found) else blocks
