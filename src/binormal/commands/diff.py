"""`binormal diff`: what changed since the results that were submitted."""

from pathlib import Path

from binormal.commands.terminal import show
from binormal.errors import Problem, UserError
from binormal.report.language import Language
from binormal.report.markdown import Across
from binormal.report.plain_word import write_word
from binormal.supplement.changes import changes
from binormal.supplement.reading import intact_supplement


def show_changes(old: Path, new: Path, output: Path | None) -> None:
    if output and (output.suffix != ".docx" or output.exists()):
        raise UserError(Problem("changes_output", file=str(output)))
    with intact_supplement(old) as before, intact_supplement(new) as after:
        t = Language.of_study(after.config())
        tables = list(changes(t, before, after))
    opening = t("changes.opening" if tables else "changes.none", old=_named(old, new), new=_named(new, old))
    show([opening])
    for table in tables:
        rows = (row for row in table.rows if not isinstance(row, Across))
        show(
            [
                "",
                table.caption,
                *(f"  {'' if row[0] else '  '}{t.join(row[:-2], ': ')}: {row[-2]} → {row[-1]}" for row in rows),
            ]
        )
    if output:
        write_word(output, t, [opening, *tables])


def _named(path: Path, other: Path) -> str:
    """Two that have one name are told apart by their folders."""
    return path.name if path.name != other.name else "/".join(path.resolve().parts[-2:])
