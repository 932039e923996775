"""A dataset's answer in a few sentences: the manuscript's abstract, and the opening of the report."""

from collections.abc import Iterator

from binormal.report.cautions import cautions, with_cautions
from binormal.report.kind_text import outcome_text, test_text, test_texts
from binormal.report.language import Language, Markup
from binormal.report.names import led
from binormal.report.selection import (
    analysed,
    featured,
    held_out,
    is_screen,
    model_auc,
    observed_auc,
    ranked,
    risk_scores,
    with_curves,
)
from binormal.report.sentences import cutoff_rows
from binormal.report.topics import adjusted, associations, combined, risks
from binormal.report.topics.accuracy import auc_sentence, reversed_sentence
from binormal.report.topics.comparisons import verdict
from binormal.report.topics.cutoffs import at_fixed_cutoffs, cutoff_sentence, target_sentence
from binormal.report.topics.differences import leading_pairs, pair_sentences
from binormal.report.topics.strata import by_subgroup, design_sentence
from binormal.report.topics.validation import held_out_sentence
from binormal.results.lookup import DatasetResults, MarkerResults

RUNNERS_UP = 4
MOST_WORDS = 200  # which leaves 50 of a journal's 250 for the aim, the methods and the conclusion


def answer(t: Language, dataset: DatasetResults, separator: str = " ") -> Markup:
    """It is about the outcome's last question, and closes with the best marker's AUC for any others."""
    if not dataset.markers:
        return t.join([_people(t, dataset), associations.in_abstract(t, dataset)], separator)
    if own := outcome_text(dataset.config).answer(t, dataset):
        return t.join([*own, associations.in_abstract(t, dataset)], separator)
    markers, texts = with_curves(ranked(dataset)), test_texts(dataset.markers.values())
    best, others = leading(dataset), markers[1 : 3 if is_screen(dataset) else RUNNERS_UP + 1]
    sentences = [_people(t, dataset)]
    if count := held_out(dataset):
        sentences.append(t("answer.held_out", count=count))
    if markers:
        sentences += [led(t, dataset.question, _leader(t, best, others) if others else auc_sentence(t, best))]
        sentences += [next(filter(None, (text.verdict(t, dataset) for text in texts)), verdict(t, dataset))]
        sentences += [design_sentence(t, best), combined.within_centres(t, best)]
        sentences += [at_first_cutoff(t, best), reversed_sentence(t, dataset)]
    own = [sentence for text in texts for sentence in text.in_abstract(t, dataset)]
    if not markers and (pairs := leading_pairs(dataset)):
        own += pair_sentences(t, dataset, pairs[0])
    sentences += own if markers else [led(t, dataset.question, sentence) for sentence in own[:1]] + own[1:]
    sentences.append(held_out_sentence(t, best) if count else Markup())
    closing = [
        led(t, one.question, auc_sentence(t, one.markers[best.key])) for one in dataset.by_question[:-1] if markers
    ]
    closing.append(associations.in_abstract(t, dataset))
    for extra in _if_there_is_room(t, dataset, best) if markers else []:
        if len(t.join([*sentences, extra, *closing]).split()) <= MOST_WORDS:
            sentences.append(extra)
    return t.join([*sentences, *closing], separator)


def _if_there_is_room(t: Language, dataset: DatasetResults, best: MarkerResults) -> Iterator[Markup]:
    """The further findings that a reader would look for in an abstract, the most wanted first."""
    yield adjusted.in_abstract(t, dataset)
    yield outcome_text(dataset.config).in_abstract(t, best)
    yield from (risks.ranking_sentence(t, marker) for marker in risk_scores(dataset)[:1])
    yield at_fixed_cutoffs(t, [one for one in with_curves(featured(dataset)) if one is not best])
    yield by_subgroup(t, best)


def leading(dataset: DatasetResults) -> MarkerResults:
    """The marker that the answer is about. A test with a curve goes before one without."""
    return (with_curves(ranked(dataset)) or ranked(dataset))[0]


def _people(t: Language, dataset: DatasetResults) -> Markup:
    if dataset.config.repeated:
        controls, cases = ranked(dataset)[0].rows("groups")
        return t("answer.repeated", rows=controls["n"] + cases["n"], cases=cases["people"], controls=controls["people"])
    people = analysed(dataset)
    names = dataset.config.outcome.names
    event = Markup(f" ({t.ready(names.case)})" if names else "")
    counted = t(
        "answer.people", event=event, total=people["remaining"], cases=people["n_case"], controls=people["n_control"]
    )
    return t.join([counted, outcome_text(dataset.config).about_people(t, dataset)])


def _leader(t: Language, best: MarkerResults, others: list[MarkerResults]) -> Markup:
    following = (t("answer.runner_up", marker=marker.label, auc=t.estimate(observed_auc(marker))) for marker in others)
    sentence = t.of(best)(
        "answer.best_of_many" if is_screen(best.dataset) else "answer.best",
        count=len(best.dataset.markers),
        marker=best.label,
        auc=t.estimate(observed_auc(best), named=True),
        others=t.enumerate(following),
        **test_text(best).auc_values(t, best),
    )
    clauses = cautions(t, best)
    alike = [marker.label for marker in others if clauses and cautions(t, marker) == clauses]
    likewise = t("answer.likewise", markers=t.enumerate(alike)) if alike else ""
    modelled = (
        t("answer.model", marker=best.label, auc=t.estimate(model_auc(best), named=True)) if model_auc(best) else ""
    )
    return t.join([with_cautions(t, sentence, best, "answer.but"), likewise, modelled])


def at_first_cutoff(t: Language, marker: MarkerResults) -> Markup:
    rows = cutoff_rows(marker)
    return (target_sentence(t, marker, rows[0]) or cutoff_sentence(t, marker, rows[0])) if rows else Markup()
