"""The `binormal` command. Each subcommand imports its own libraries, so that `--help` waits for none of them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from binormal import __version__
from binormal.commands.run import run_study
from binormal.commands.size import SUBCOMMANDS
from binormal.commands.terminal import write_utf8
from binormal.config.load import load_config
from binormal.errors import Problem, UserError
from binormal.pipeline.faults import explained
from binormal.pipeline.workspace import RESULTS
from binormal.wording import template

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
DEFAULT_CONFIG = Path("config.yaml")


@contextmanager
def plain_errors(config: Path | None = None) -> Iterator[None]:
    """Shows problems with no traceback, in the language of the config's report."""
    try:
        yield
    except (UserError, OSError) as error:
        if isinstance(error, UserError):
            problems = error.problems
        else:
            problems = (explained(error) or Problem("other", text=str(error)),)
        language = str(_report_language(config) or getattr(error, "language", "en"))
        sys.stdout.flush()
        for problem in problems:
            # A cell or a file's name may hold control characters, which a terminal would obey.
            shown = "".join(c if c.isprintable() or c == "\n" else " " for c in problem.text(language))
            print(template(language, "terminal.error").replace("%{text}", shown), file=sys.stderr)
        raise typer.Exit(1) from error


def _report_language(config: Path | None) -> str | None:
    try:
        return load_config(config).report.language if config else None
    except (UserError, OSError):
        return None


def _show_version(asked: bool) -> None:
    if asked:
        print(f"binormal {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Bayesian ROC analysis, from a spreadsheet to a report and a supplement that anyone can verify."""
    write_utf8()


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    source: Annotated[Path | None, typer.Option("--from", help="Draft a config from this data file.")] = None,
    sheet: Annotated[str | None, typer.Option(help="With --from: the sheet of a workbook.")] = None,
    encoding: Annotated[str | None, typer.Option(help="With --from: the encoding of a text file.")] = None,
) -> None:
    """Write the glucose example, or a draft for your own file, into DIR. Nothing is overwritten."""
    from binormal.commands.init import write_draft, write_example

    with plain_errors():
        if source:
            write_draft(folder, source, sheet, encoding)
        else:
            write_example(folder)


@app.command()
def check(config: Annotated[Path, typer.Argument()] = DEFAULT_CONFIG) -> None:
    """Read the config and its data, and show what was understood."""
    from binormal.commands.check import check_study

    with plain_errors(config):
        check_study(config.absolute())


@app.command(context_settings={"ignore_unknown_options": True})
def run(
    words: Annotated[list[str] | None, typer.Argument(metavar="[CONFIG] [TARGETS] [SNAKEMAKE OPTIONS]")] = None,
    results: Annotated[Path | None, typer.Option(metavar="DIR", help="Put the results in this folder.")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="Show Snakemake's log.")] = False,
) -> None:
    """Check the study, then analyse it on all cores. Results go beside the config, in results/."""
    options = list(words or [])
    config = Path(options.pop(0)) if options and _names_a_config(options[0]) else DEFAULT_CONFIG
    with plain_errors(config):
        run_study(config, options, results, verbose)


def _names_a_config(word: str) -> bool:
    is_target = word.startswith(f"{RESULTS}/") and not word.endswith((".yaml", ".yml"))
    return not word.startswith("-") and not is_target


@app.command()
def verify(
    archive: Annotated[Path, typer.Argument(metavar="ZIP")],
    rerun: Annotated[bool, typer.Option("--rerun", help="Recompute it, and compare every estimate.")] = False,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder with the withheld data.")] = None,
    system: Annotated[bool, typer.Option("--system-toolchain", help="Rerun with the installed CmdStan.")] = False,
    language: Annotated[Literal["en", "vi"] | None, typer.Option(help="By default, the supplement's.")] = None,
) -> None:
    """Check a supplement's files against their hashes."""
    from binormal.commands.verify import verify_supplement

    with plain_errors():
        verify_supplement(archive, rerun, data and data.absolute(), "system" if system else "managed", language)


@app.command()
def diff(
    old: Annotated[Path, typer.Argument(help="The submitted supplement, or a folder of results.")],
    new: Annotated[Path, typer.Argument(help="The same for the revision.")] = Path(RESULTS),
    output: Annotated[Path | None, typer.Option(metavar="FILE.docx", help="Also write it for the reviewers.")] = None,
) -> None:
    """Say what changed in the config, the data, the versions and the manuscript's numbers."""
    from binormal.commands.diff import show_changes

    with plain_errors():
        show_changes(old, new, output)


@app.command("app")
def open_app(
    folder: Annotated[Path, typer.Argument(help="The only folder that the app reads and writes.")] = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Set up a study, run it and read its results in your browser."""
    from binormal.app.server import serve

    with plain_errors():
        serve(folder, port, not no_browser)


@app.command()
def shortcut(
    folder: Annotated[Path | None, typer.Argument(help="For your studies; by default, Documents/binormal.")] = None,
) -> None:
    """On Windows, put a file on the desktop that opens the app with a double click."""
    from binormal.commands.shortcut import write_shortcut

    with plain_errors():
        write_shortcut(folder)


size = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Work out how many people a study needs.")
app.add_typer(size, name="size")
for subcommand in SUBCOMMANDS:
    size.command()(plain_errors()(subcommand))
