"""What only the author can write: their own text where the config has it, and otherwise a visible prompt."""

from collections.abc import Iterator

from binormal.config.report import Report
from binormal.report.kind_text import test_texts
from binormal.report.language import Language, Markup
from binormal.report.selection import featured
from binormal.results.lookup import Results

# The items of `report.stard` under each heading of the Methods. Those that no paper can do without get a prompt.
SECTIONS = {
    "participants": (
        "design",
        "setting",
        "eligibility",
        "identification",
        "sampling",
        "sample_size",
        "registration",
        "protocol",
    ),
    "tests": (
        *("index_test", "index_blinding", "indeterminate", "reference_standard", "reference_rationale"),
        *("reference_cutoffs", "reference_blinding", "time_interval"),
    ),
}
REQUIRED = (
    "objectives",
    "design",
    "setting",
    "eligibility",
    "sample_size",
    "index_test",
    "reference_standard",
    "implications",
)


def text(t: Language, report: Report, *items: str) -> Markup:
    def sentences() -> Iterator[Markup]:
        for item in items:
            if own := report.stard.get(item, "").strip():  # type: ignore[call-overload]
                yield t.ready(own if own[-1] in ".!?" else f"{own}.")
            elif item in REQUIRED:
                yield Markup(f"**\\[{t('author.prompt', item=t(f'author.item.{item}'))}\\]**")

    return t.join(sentences())


def methods_in_brief(t: Language, results: Results) -> Markup:
    """The abstract's sentence on what was done. It names every test that the text shows."""
    labels = dict.fromkeys(marker.label for dataset in results.datasets.values() for marker in featured(dataset))
    sentences = [t("author.judged", markers=t.enumerate(labels))] if labels else []
    for dataset in results.datasets.values():
        sentences += [one for text in test_texts(dataset.markers.values()) for one in text.in_brief(t, dataset)]
    datasets = results.config.datasets.values()
    return t.join(
        [*sentences, *dict.fromkeys(t.about(one)("author.regressed") for one in datasets if one.associations)]
    )
