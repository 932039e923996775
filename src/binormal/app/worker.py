"""A run, or a supplement's rerun, in a process of its own so that it can be cancelled. It reports in lines of JSON."""

import json
import signal
import sys
from pathlib import Path

from binormal.errors import Problem, UserError
from binormal.pipeline.events import Event, packed
from binormal.pipeline.faults import explained
from binormal.pipeline.launch import run_pipeline
from binormal.report.language import Language
from binormal.supplement.reading import intact_supplement

EVENT = "\x1e"  # the record separator opens a line that is for the app, among those that are for the user


def tell(event: Event) -> None:
    print(f"{EVENT}{json.dumps(event, default=str)}\n", end="", flush=True)


def analyse(config: str) -> None:
    run_pipeline(config, on_progress=tell)


def verify(supplement: str, data: str) -> None:
    """`data` is the folder in which withheld data are looked for."""
    from binormal.pipeline.rerun import rerun  # slow to load, and a run does not need it

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a cancel still deletes the copy of the data
    with intact_supplement(Path(supplement)) as opened:
        verdict = rerun(opened, Path(data), "managed")
    tell({"verdict": {code: verdict.lines(Language(code, 0.95)) for code in ("en", "vi")}})
    if verdict.failures:
        raise UserError(*verdict.failures)


def main(work: str, *arguments: str) -> None:
    try:
        {"analyse": analyse, "verify": verify}[work](*arguments)  # type: ignore[operator]
    except UserError as error:
        tell({"problems": [packed(problem) for problem in error.problems]})
        sys.exit(1)
    except OSError as error:
        tell({"problems": [packed(explained(error) or Problem("other", text=str(error)))]})
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
