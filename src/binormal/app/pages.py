"""The app's addresses, and what each of them does."""

import io
import os
import tempfile
import threading
from pathlib import Path
from typing import IO, Any, get_args

from flask import Flask, abort, g, redirect, render_template, request, send_file, url_for
from jinja2 import FileSystemLoader, StrictUndefined
from pydantic import ValidationError
from werkzeug.wrappers import Response

from binormal import kinds
from binormal.app import edits, life, plots
from binormal.app.edits import Edit
from binormal.app.folder import CONFIG, Folder
from binormal.app.guard import FILE_POLICY, HEADERS, PAGE_POLICY
from binormal.app.open_study import StudyView
from binormal.app.problems import placed
from binormal.app.results import finished, is_served
from binormal.app.runs import Run
from binormal.app.sizes import QUESTIONS
from binormal.app.supplements import chosen, examined, supplements
from binormal.app.unfinished import Unfinished
from binormal.config.marker import ModelName
from binormal.config.rewriting import inline
from binormal.config.schema import MOST_BYTES
from binormal.errors import Problem, UserError, doubt_names
from binormal.ingest.guesses import Role
from binormal.ingest.readers import TEXT, TYPED, WORKBOOKS
from binormal.labels import find_label
from binormal.pipeline.faults import explained
from binormal.pipeline.plan import Plan
from binormal.pipeline.workspace import RESULTS, Workspace
from binormal.report.author import REQUIRED
from binormal.report.language import Language
from binormal.report.names import about_question, stratum_name
from binormal.report.plain_word import write_word
from binormal.report.sentences import warning_text
from binormal.resources import PACKAGE

LANGUAGES = {"en": "English", "vi": "Tiếng Việt"}
STEPS = ("data", "diagnosis", "markers", "options", "results")
MOST_EDIT_BYTES = 5_000_000
SHOWN_IN_THE_BROWSER = (".html", ".svg", ".png")


class Pages:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.runs: dict[Path, Run] = {}  # each study's latest, and each supplement's latest rerun
        self.unfinished = Unfinished(folder)
        self._one_at_a_time = threading.Lock()
        self.flask = flask = Flask(__name__)
        flask.config["MAX_CONTENT_LENGTH"] = MOST_EDIT_BYTES
        flask.jinja_loader = FileSystemLoader([PACKAGE / "app" / "templates", PACKAGE])  # a kind may have a form
        flask.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
        flask.jinja_env.globals |= {
            "LANGUAGES": LANGUAGES,
            "STEPS": STEPS,
            "ENDINGS": TEXT + WORKBOOKS + TYPED,
            "MODELS": get_args(ModelName),
            "INDEX_TESTS": kinds.INDEX_TESTS,
            "OUTCOMES": kinds.OUTCOMES,
            "forms": lambda names: [f"{name.replace('.', '/')}/form.html" for name in names],
            "AUTHORS_ITEMS": REQUIRED,
            "life": life,
            "Language": Language,
            "Role": Role,
            "doubt_names": doubt_names,
            "stratum_name": stratum_name,
            "about_question": about_question,
            "find_label": find_label,
            "inline": inline,
            "points": plots.points,
            "warning_text": warning_text,
            "this_page": _this_page,
        }
        language = f"/<any({', '.join(LANGUAGES)}):language>"
        flask.get("/")(self.start)
        flask.get(f"{language}/")(self.home)
        flask.post(f"{language}/example")(self.example)
        flask.post(f"{language}/upload")(self.upload)
        flask.post(f"{language}/manage")(self.manage)
        flask.get(f"{language}/size")(self.size)
        flask.get(f"{language}/supplement")(self.supplement)
        flask.post(f"{language}/rerun")(self.rerun)
        flask.route(f"{language}/<any({', '.join(STEPS)}, config):step>", methods=["GET", "POST"])(self.study)
        flask.get("/files/<path:name>")(self.file)
        flask.url_value_preprocessor(_take_language)
        flask.url_defaults(_keep_language)
        flask.after_request(_protect)
        flask.register_error_handler(UserError, self.refused)
        flask.register_error_handler(OSError, self.refused)

    def start(self) -> Response:
        return redirect(url_for("home", language=request.accept_languages.best_match(LANGUAGES, "en")))

    def home(self, refusals: tuple[Problem, ...] = ()) -> str:
        studies = {self.folder.name_of(study): life.dates(study) for study in self.folder.studies()}
        return _render("home", refusals, studies=studies, root=self.folder.root)

    def refused(self, error: Exception) -> tuple[str, int]:
        return self.home(_problems_of(error)), 422

    def example(self) -> Response:
        return self._open(self.folder.add_example())

    def upload(self) -> Response:
        return self._open(self.folder.add_upload(*_uploaded("name"), g.language))

    def manage(self) -> Response:
        path, action = self._study_at(request.form.get("study", "")), request.form.get("action", "rename")
        with self._one_at_a_time:
            if path in self.runs and self.runs[path].is_running:
                raise UserError(Problem("app_running"))
            life.manage(self.folder, path, action, request.form.get("name", ""))
            self.runs.pop(path, None)
        return redirect(url_for("home"), 303)

    def _study_at(self, name: str) -> Path:
        if not self.folder.has_study(self.folder.root / name):
            raise UserError(Problem("app_no_study"))
        return (self.folder.root / name).resolve()

    def supplement(self) -> str | Response:
        t, (new, old) = Language(g.language, 0.95), (request.args.get(name, "") for name in ("new", "old"))
        found, refusals = None, tuple[Problem, ...]()
        try:
            found = examined(t, chosen(self.folder, new), chosen(self.folder, old) if old else None) if new else None
        except UserError as error:
            refusals = error.problems
        opening = t("changes.opening" if found and found.tables else "changes.none", old=old, new=new)
        if found and "download" in request.args:
            with tempfile.TemporaryDirectory() as scratch:
                write_word(path := Path(scratch, "changes.docx"), t, [opening, *(found.tables or [])])
                return send_file(io.BytesIO(path.read_bytes()), as_attachment=True, download_name=path.name)
        names = supplements(self.folder)
        run = self.runs.get(names[new]) if found else None
        if run and not run.is_about(names[new]):
            run = None
        context = {"names": names, "found": found, "opening": opening, "run": run, "root": self.folder.root}
        return _render("supplement", refusals, **context)

    def rerun(self) -> Response:
        """Recomputes a supplement. Data that it withholds are looked for in the whole of the app's folder."""
        path = chosen(self.folder, name := request.form.get("new", ""))
        with self._one_at_a_time:
            if not (path in self.runs and self.runs[path].is_running):
                self.runs[path] = Run([], "verify", path, self.folder.root)
        return redirect(url_for("supplement", new=name), 303)

    def _open(self, study: Path) -> Response:
        return redirect(url_for("study", step="data", study=self.folder.name_of(study)), 303)

    def size(self) -> str:
        asked = request.args.get("question", "power")
        question, answer, problems = QUESTIONS.get(asked) or abort(404), None, []
        try:
            answer = question.answer(request.args, g.language, self.folder)
        except UserError as error:
            problems = [placed(problem, {}, g.language) for problem in error.problems]
        pilots = supplements(self.folder)
        return _render("size", (), questions=QUESTIONS, asked=asked, answer=answer, problems=problems, pilots=pilots)

    def study(self, step: str) -> str:
        """A change is posted to the page that it was made on, and the answer is that page as it is now."""
        path, dataset = self._study_at(request.args.get("study", "")), request.args.get("dataset", "")
        refusals = tuple[Problem, ...]()
        with self._one_at_a_time:
            if request.method == "POST":
                try:
                    if "_file" in request.args:
                        life.replace_data(StudyView(self.folder, path, dataset), *_uploaded("_file"))
                    else:
                        self._carry_out(_posted_edit(), StudyView(self.folder, path, dataset))
                except (UserError, OSError) as error:
                    refusals = _problems_of(error)
            view, run = StudyView(self.folder, path, dataset), self.runs.get(path)
            running = bool(run and run.is_running)
            return _render(
                step if view.datasets else "config",
                refusals,
                step=step,
                view=view,
                run=run,
                running=running,
                interrupted=not run and self.unfinished.has(path),
                problems=[placed(problem, view.marker_keys, g.language) for problem in view.problems],
                finished=finished(view) if step == "results" and not running else None,
            )

    def _carry_out(self, edit: Edit, view: StudyView) -> None:
        draft, run = view.draft, self.runs.get(view.path)
        if edit.action == "cancel":
            if run:
                run.cancel()
        elif edit.revision != draft.revision:
            raise UserError(Problem("app_page_behind"))
        elif edit.action in ("save", "overwrite"):
            draft.save(overwrite=edit.action == "overwrite")
        elif edit.action == "discard":
            draft.discard()
        elif edit.action in ("undo", "redo"):
            draft.move_to(draft.history.back() if edit.action == "undo" else draft.history.forward())
        elif edit.action == "submitted":
            if (last := finished(view)) and last.is_current:
                life.mark_submitted(self.folder, view.path)
        elif edit.action == "run":
            if view.is_sound and not (run and run.is_running):
                self.folder.require_results_inside(view.path)
                draft.save()
                plan = Plan.load(draft.config_file)
                self.runs[view.path] = run = Run(plan.jobs(), "analyse", plan.config_file)
                self.unfinished.watch(view.path, run)
        elif edit.action == "text" or (edit.action in edits.EDITS and edit.path):
            start = draft.history.before(edit.gesture)
            draft.move_to(start.changed(edits.edited(start.text, edit), edit.gesture, edits.loss(start.text, edit)))
        else:
            abort(400)

    def file(self, name: str) -> Response:
        path = Path(os.path.normpath(self.folder.root / name))
        studies = (parent for parent in path.parents if self.folder.has_study(parent))
        is_result = any(is_served(Workspace(study / RESULTS), path) for study in studies)
        if not (is_result and self.folder.holds(path) and path.is_file()):
            abort(404)
        response = send_file(path, as_attachment=path.suffix not in SHOWN_IN_THE_BROWSER)
        response.headers["Content-Security-Policy"] = FILE_POLICY
        return response


def _uploaded(argument: str) -> tuple[str, IO[bytes], int]:
    """The body is the file itself, so it goes straight into the folder and through no temporary one."""
    if request.content_length is None:
        abort(411)
    request.max_content_length = max(MOST_BYTES, request.content_length)  # the library words the refusal
    return request.args.get(argument, ""), request.stream, request.content_length


def _posted_edit() -> Edit:
    try:
        return Edit.model_validate_json(request.get_data())
    except ValidationError:
        abort(400)


def _problems_of(error: Exception) -> tuple[Problem, ...]:
    if isinstance(error, OSError):
        return (explained(error) or Problem("other", text=str(error)),)
    return error.problems if isinstance(error, UserError) else ()


def _render(page: str, refusals: tuple[Problem, ...], **context: Any) -> str:
    t = Language(g.language, 0.95)
    return render_template(f"{page}.html", t=t, refusals=refusals, CONFIG=CONFIG, **context)


def _take_language(_: str | None, values: dict | None) -> None:
    g.language = (values or {}).pop("language", "en")


def _keep_language(endpoint: str, values: dict) -> None:
    if endpoint not in ("static", "file"):
        values.setdefault("language", g.language)


def _this_page(**changes: str) -> str:
    """The address of the page that is shown, with another language, step or dataset."""
    if request.endpoint not in ("study", "size", "supplement"):
        return url_for("home", language=changes.get("language", g.language))
    kept = {
        name: value for name, value in request.args.items() if name not in ("find", "most") and not name.startswith("_")
    }
    values: dict[str, Any] = kept | (request.view_args or {}) | changes
    return url_for(request.endpoint, **values)


def _protect(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
    return response
