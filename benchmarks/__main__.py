"""Prints the table of docs/performance.md: `python -m benchmarks [NAME ...]`, or all of them."""

import os
import sys

from benchmarks import app, bootstrap, differences, fits, formulas, installing, kinds, panels, runs
from binormal.toolchain.provision import activate

BENCHMARKS = {
    "normal": fits.normal_against_row_by_row,
    "adjusted": fits.adjusted_against_pooled,
    "adjusted-run": runs.adjusted,
    "compile": fits.compiling,
    "first-answer": runs.first_answer,
    "mixture": fits.mixture_against_rank,
    "bootstrap": bootstrap.against_proc,
    "glucose": runs.glucose,
    "library": runs.library,
    "rows": runs.rows,
    "time": runs.time_to_event,
    "markers": runs.markers,
    "growth": runs.growth,
    "differences": differences.every_pair,
    "panel": panels.against_markers,
    "panel-growth": panels.growth,
    "imputed": panels.imputed,
    "associations": panels.associations,
    "prognosis": panels.prognosis,
    "stages": kinds.stages,
    "readers": kinds.readers,
    "formulas": formulas.formulas,
    "app": app.preview,
    "installing": installing.wheel_against_source,
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    activate("managed")
    print(f"{os.cpu_count()} cores\n\n| This | Against this | Measured | Ratio |\n|---|---|---|---|")
    for name in names or BENCHMARKS:
        for ratio in BENCHMARKS[name]():
            print(ratio.row(), flush=True)


main(sys.argv[1:])
