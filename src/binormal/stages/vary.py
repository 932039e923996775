"""Analyses each variation of each dataset, and keeps those that have not changed."""

from functools import partial
from pathlib import Path

from binormal.analysis.variations import varied_config, vary
from binormal.files import digest, file_digest
from binormal.pipeline import dependencies
from binormal.pipeline.plan import Job, Plan
from binormal.pipeline.receipts import cached
from binormal.pipeline.store import load_rows, read_record, save_rows
from binormal.toolchain.provision import activate_stan


def perform(plan: Plan, job: Job) -> list[Path]:
    workspace, files = plan.workspace, []
    for dataset, entry in plan.config.datasets.items():
        rows = []
        for number, name in enumerate(entry.variations, start=1):
            settings = dependencies.of_variation(varied_config(plan.config, dataset, name), plan.digests)
            key = digest(
                plan.digests.code, plan.digests.python, name, settings, file_digest(workspace.varied(dataset, number))
            )
            make = partial(_make, plan, job, dataset, number, name)
            files += cached(workspace, ("vary", dataset, str(number)), key, make)
            rows += load_rows(workspace, ["vary"], (dataset, str(number)), "variations")
        files += save_rows(workspace, "vary", (dataset,), {"variations": rows})
    return files


def _make(plan: Plan, job: Job, dataset: str, number: int, name: str) -> list[Path]:
    config, workspace = plan.config, plan.workspace
    activate_stan(config.toolchain)
    main = {
        key: (read_record(workspace.cohort(dataset, key)), read_record(workspace.held_out(dataset, key)))
        for key in config.datasets[dataset].analysed
    }

    def rows_of(key: str, table: str) -> list[dict]:
        return load_rows(workspace, ["summarise"], (dataset, key), table)

    rows = vary(config, dataset, name, read_record(workspace.varied(dataset, number)), main, rows_of, job.threads)
    return save_rows(workspace, "vary", (dataset, str(number)), {"variations": rows})
