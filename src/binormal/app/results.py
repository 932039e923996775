"""What the results page shows of a study's last run."""

from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from binormal.api.sources import InFolder
from binormal.app.open_study import StudyView
from binormal.pipeline.plan import Plan
from binormal.pipeline.workspace import Workspace
from binormal.report.answer import answer, leading
from binormal.report.language import Language
from binormal.report.notebook import main_table_html
from binormal.report.page import study_language
from binormal.report.prose import Prose
from binormal.report.selection import held_out
from binormal.report.topics.validation import held_out_sentence
from binormal.results.lookup import DatasetResults

DOCUMENTS = ("report.html", "manuscript.docx", "manuscript.pdf", "report.docx", "report.pdf")


@dataclass(frozen=True)
class Finished:
    is_current: bool  # whether the config and the data are still those of the run
    files: list[Path]
    language: str = "en"
    answer: tuple[str, ...] = ()
    table: Markup | None = None
    figure: Path | None = None
    submission: tuple[Path, ...] = ()


def deliverables(workspace: Workspace) -> list[Path]:
    return [*map(workspace.document, DOCUMENTS), workspace.workbook, workspace.supplement]


def is_served(workspace: Workspace, path: Path) -> bool:
    """The documents, and the tables and figures that the report links to. `work` holds people's rows."""
    folders = workspace.tables, workspace.figures, workspace.submission
    return path in deliverables(workspace) or any(map(path.is_relative_to, folders))


def finished(view: StudyView) -> Finished | None:
    """The numbers of an earlier config are not shown, since they would pass for those of this one."""
    view.folder.require_results_inside(view.path)
    workspace, config = Workspace.of(view.draft.config_file), view.checked.config
    files = [path for path in deliverables(workspace) if path.is_file()]
    if not files:
        return None
    is_current = config and view.is_sound and Plan(config, view.draft.config_file, workspace).is_current()
    results = InFolder(workspace).results if is_current else None
    if not results:
        return Finished(False, files)
    dataset = results.datasets[view.name]
    figure = workspace.figure(dataset.names, "curves" if dataset.markers else "associations").with_suffix(".svg")
    sentences = _in_short(study_language(results.config).about(dataset.config), dataset)
    sentences = tuple(map(Prose(study_language(results.config), results.config), sentences))
    table = Markup(main_table_html(results))  # the library has escaped the user's text in it
    shown, submission = figure if figure.is_file() else None, tuple(sorted(workspace.submission.glob("*")))
    return Finished(True, files, results.config.report.language, sentences, table, shown, submission)


def _in_short(t: Language, dataset: DatasetResults) -> tuple[str, ...]:
    """The abstract's results, a point to a line. What a validation set showed comes first."""
    is_validated = held_out(dataset) and dataset.markers
    first = held_out_sentence(t, leading(dataset)) if is_validated else ""
    return tuple(sorted(answer(t, dataset, "\n").splitlines(), key=lambda line: line != first))
