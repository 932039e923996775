"""`binormal verify`."""

from contextlib import suppress
from pathlib import Path

from binormal.commands.terminal import show
from binormal.errors import Problem, UserError
from binormal.pipeline.rerun import rerun
from binormal.report.language import Language
from binormal.supplement.reading import intact_supplement, open_supplement

ONLY_CORRECTIONS = 3  # the exit status when all differences are corrections of a later release


def verify_supplement(path: Path, recompute: bool, data: Path | None, toolchain: str, language: str | None) -> None:
    t = Language(language or _own_language(path), 0.95)
    try:
        _verify(t, path.absolute(), recompute, data, toolchain)
    except UserError as error:
        raise UserError(*error.problems, language=t.code) from error


def _own_language(path: Path) -> str:
    with suppress(UserError), open_supplement(path) as supplement:
        return supplement.config().report.language
    return "en"


def _verify(t: Language, path: Path, recompute: bool, data: Path | None, toolchain: str) -> None:
    if data and not recompute:
        raise UserError(Problem("verify_data_alone"))
    with intact_supplement(path) as supplement:
        show([t("verifying.intact", count=len(supplement.names) - 1, format=supplement.manifest().format)])
        if not recompute:
            return
        verdict = rerun(supplement, data, toolchain)
    show(verdict.lines(t))
    if verdict.failures:
        raise UserError(*verdict.failures)
    if verdict.corrections:
        raise SystemExit(ONLY_CORRECTIONS)
