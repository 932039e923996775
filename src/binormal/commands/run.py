"""`binormal run`."""

from contextlib import chdir
from pathlib import Path

from binormal.files import read_json
from binormal.pipeline import layout
from binormal.pipeline.launch import Launch
from binormal.stages import gate

MOST_WARNINGS = 20


def run_study(config: Path, options: list[str]) -> None:
    plan = Launch(config, options).run()
    if plan is None:
        return
    with chdir(config.parent):
        outcome = read_json(layout.OUTCOME)
        for headline in outcome["headlines"]:
            print(f"\n{headline}")
        for warning in outcome["warnings"][:MOST_WARNINGS]:
            print(f"\nWarning: {warning}")
        if len(outcome["warnings"]) > MOST_WARNINGS:
            print(f"\nAll {len(outcome['warnings'])} warnings are in {layout.TABLES / 'warnings.csv'}.")
        print()
        if outcome["converged"]:
            print(f"Supplement: {layout.SUPPLEMENT.absolute()}")
        for report in plan.reports:
            print(f"Report: {report.absolute()}")
        gate.enforce(plan)
