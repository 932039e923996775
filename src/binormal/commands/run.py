"""`binormal run`."""

from pathlib import Path

from binormal.pipeline.closing import Closing
from binormal.pipeline.launch import run_pipeline
from binormal.pipeline.plan import Plan
from binormal.wording import template


def run_study(config: Path, options: list[str], results: Path | None = None, verbose: bool = False) -> None:
    run_pipeline(config, results, options, verbose, _show_results, meanwhile=_answer_first)


def _answer_first(plan: Plan) -> None:
    if not (plan.workspace.receipts.exists() and plan.is_current(plan.jobs("ingest", "sample"))):
        from binormal.commands.first_answer import show_first_answer  # slow to load, so Snakemake is started first

        show_first_answer(plan)


def _show_results(plan: Plan) -> None:
    workspace, closing = plan.workspace, Closing.read(plan.workspace)
    print(f"\n{closing.text.strip()}\n")
    written = [("tables", workspace.tables), *[("supplement", workspace.supplement)] * closing.converged]
    written += [(document.name, workspace.document(file_name)) for file_name, document in plan.documents.items()]
    for name, path in written:
        print(f"{template(plan.config.report.language, f'terminal.{name}')}: {path}")
