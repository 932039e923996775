"""Checks a study, and runs the workflow on it through Snakemake."""

import io
import json
import sys
from contextlib import chdir, redirect_stderr
from dataclasses import dataclass
from pathlib import Path

from binormal.errors import UserError
from binormal.files import write_text
from binormal.imports import loading_libraries
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.start import claim, read_plan
from binormal.resources import ROOT
from binormal.stages import ingest

PROFILES = ROOT / "workflow" / "profiles"
# With one of these options, Snakemake ends well without having brought every result up to date.
PARTIAL = (
    "dryrun", "until", "omit_from", "batch", "dag", "rulegraph", "filegraph", "d3dag", "summary", "lint", "touch",
    "detailed_summary", "list_rules", "list_target_rules", "unlock", "delete_all_output", "cleanup_metadata",
)  # fmt: skip
NOTICE = (
    "The last run did not finish, so the files in this folder may come from an earlier config or earlier data.\n"
    "Run `binormal run` again. This file goes when it succeeds.\n"
)


@dataclass(frozen=True)
class Launch:
    config: Path  # with its folder resolved, as the Snakefile will see it
    options: list[str]  # the user's, for Snakemake
    target: str = "supplement"  # the command applies the gate itself, after it has shown the results

    def run(self) -> Plan | None:
        """The plan that was carried out, or None when the options asked for less than that."""
        # Snakemake loads its plugins while it parses, and names the profile.
        with loading_libraries(), redirect_stderr(sys.stderr if self.options else io.StringIO()):
            from snakemake.cli import args_to_api, parse_args

            parser, arguments = parse_args(self._command_line())
        whole = arguments.targets == [self.target] and not any(getattr(arguments, name) for name in PARTIAL)
        folder = self.config.parent
        notice, earlier = folder / layout.OUT_OF_DATE, (folder / layout.TABLES).exists()
        if self.config.is_file():
            claim(folder)
            if whole and earlier:
                write_text(notice, NOTICE)
        try:
            plan = read_plan(self.config)
            with chdir(folder):
                ingest.update(plan)  # the check, before anything is downloaded or compiled
                if not args_to_api(arguments, parser):
                    raise UserError(f"The run stopped; see above and {folder / layout.LOGS}. `--verbose` shows more.")
        except UserError as error:
            stale = [f"The results in {notice.parent} are not from this run."] * notice.exists()
            raise UserError(*error.problems, *stale) from error
        if not whole:
            return None
        notice.unlink(missing_ok=True)
        return plan

    def _command_line(self) -> list[str]:
        """A profile of ours goes by its name, and other profiles by a path from where the user stands."""
        options = [part for one in self.options for part in (one.split("=", 1) if "--profile=" in one else [one])]
        for index, option in enumerate(options[:-1]):
            if option == "--profile":
                places = (Path(options[index + 1]).absolute(), PROFILES / options[index + 1])
                options[index + 1] = next((str(place) for place in places if place.is_dir()), options[index + 1])
        own = ["--snakefile", ROOT / "Snakefile", "--config", f"study={json.dumps(self.config.name)}"]
        # The stages report their own progress. Someone who gives Snakemake options wants its account too.
        return [self.target, *map(str, [*own, "--profile", PROFILES / "local"]), *(options or ["--quiet", "all"])]
