"""The jobs that a config calls for, and the receipt that each must leave.

A receipt lies in a folder whose name is a digest of all that its stage depends on. After a change, the rules ask for
receipts that do not exist, and so Snakemake makes them. That is the only test of what is stale.
"""

from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from binormal.config.load import load_config
from binormal.config.schema import Config
from binormal.files import digest, path_from, write_text
from binormal.pipeline import dependencies
from binormal.pipeline.digests import Digests
from binormal.pipeline.documents import DocumentFile, documents
from binormal.pipeline.receipts import holds, listed
from binormal.pipeline.workspace import Workspace
from binormal.results.tables import COLUMNS

BATCH = 25  # markers in one job, at most
ANALYSES = ("ingest", "sample", "diagnose", "summarise", "compare", "vary")  # the stages that may give rows of results


@dataclass(frozen=True)
class Job:
    """One process, for one rule."""

    stage: str
    part: str = ""  # a batch of markers, a Stan program, a share of the figures or a document
    threads: int = field(default=1, compare=False)

    @property
    def name(self) -> str:
        return f"{self.stage}-{self.part}" if self.part else self.stage


class Request(BaseModel):
    """A plan as it is stored when its run begins, so that later edits to the config or the data do not reach a job."""

    config: Config
    config_file: Path
    config_from_results: Path  # the same file, by a path that still holds when the study is moved
    digests: Digests
    folders: dict[str, str]


@dataclass
class Plan:
    config: Config
    config_file: Path
    workspace: Workspace

    @classmethod
    def load(cls, config_file: Path, results: Path | None = None) -> Self:
        config_file = config_file.parent.resolve() / config_file.name
        return cls(load_config(config_file), config_file, Workspace.of(config_file, results))

    @classmethod
    def stored(cls, workspace: Workspace) -> Self:
        """The plan of the latest run that began in this folder."""
        request = Request.model_validate_json(workspace.request.read_bytes())
        plan = cls(request.config, request.config_file, workspace)
        plan.digests, plan.folders = request.digests, request.folders
        return plan

    def store(self) -> None:
        request = Request(
            config=self.config,
            config_file=self.config_file,
            config_from_results=Path(path_from(self.workspace.root, self.config_file)),
            digests=self.digests,
            folders=self.folders,
        )
        write_text(self.workspace.request, request.model_dump_json())

    @property
    def folder(self) -> Path:
        """The paths of the data files start in this folder."""
        return self.config_file.parent

    @property
    def workdir(self) -> Path:
        """Snakemake works in this folder. With results elsewhere, nothing is written beside the config."""
        return self.folder if self.workspace == Workspace.of(self.config_file) else self.workspace.root

    @cached_property
    def digests(self) -> Digests:
        return Digests.of(self.config, self.folder)

    @cached_property
    def folders(self) -> dict[str, str]:
        """The name of each stage's folder of receipts. It changes whenever that of an earlier stage does.

        Its last part counts the times that one of the stage's files was found edited or deleted.
        """
        names, before = {}, digest(self.digests.code, self.digests.python)
        for stage, settings in dependencies.of_stages(self.config, self.digests).items():
            stem = f"{stage}.{digest(before, settings)[:16]}"
            count = max((int(path.suffix[1:]) for path in self.workspace.receipts.glob(f"{stem}.*")), default=0)
            found = (self.workspace.receipts / f"{stem}.{count}").glob("[!.]*.json")
            is_intact = all(holds(self.workspace, receipt) for receipt in found)
            names[stage] = before = f"{stem}.{count if is_intact else count + 1}"
        return names

    def receipt(self, job: Job) -> Path:
        return self.workspace.receipts / self.folders[job.stage] / f"{job.name}.json"

    def is_current(self, jobs: list[Job] | None = None) -> bool:
        """Whether these jobs, or all, have left their receipts."""
        return all(holds(self.workspace, self.receipt(job)) for job in (self.jobs() if jobs is None else jobs))

    def files(self, jobs: list[Job]) -> list[Path]:
        """What these jobs wrote."""
        return listed(self.workspace, map(self.receipt, jobs))

    def jobs(self, *stages: str) -> list[Job]:
        """The jobs of these stages, or of all that make results."""
        parts = {
            "ingest": [""],
            "toolchain": [""],
            "compile": sorted({program for batch in self.batches for program in self.programs(batch)}),
            "sample": [batch for batch in self.batches if self.programs(batch)],
            "diagnose": list(self.batches),
            "summarise": list(self.batches),
            "compare": [""],
            "vary": [""] if any(dataset.variations for dataset in self.config.datasets.values()) else [],
            "tables": [""],
            "workbook": [""],
            "figures": self.figure_shares,
            "report": list(self.documents),
            "submission": [""] if any(one.name == "manuscript" for one in self.documents.values()) else [],
            "supplement": [""],
        }
        return [Job(stage, part) for stage in stages or parts for part in parts[stage]]

    @cached_property
    def batches(self) -> dict[str, list[tuple[str, str]]]:
        """A marker with covariates or centres is a job of its own. The others are dealt into at least two."""
        heavy = [names for names in self.config.markers if self.config.datasets[names[0]].regressed]
        light = [names for names in self.config.markers if not self.config.datasets[names[0]].regressed]
        count = min(len(light), 2 * ceil(len(light) / (2 * BATCH)))
        groups = [light[start::count] for start in range(count)] + [[names] for names in heavy]
        return {str(number): group for number, group in enumerate(groups, start=1)}

    def programs(self, batch: str) -> list[str]:
        entries = [(self.config.datasets[dataset], marker) for dataset, marker in self.batches[batch]]
        return sorted(
            {name for one, key in entries for model in one.models_of(key) for name in one.stan_programs(model)}
        )

    def threads(self, batch: str, cores: int) -> int:
        dataset, _ = self.batches[batch][0]
        if self.config.datasets[dataset].regressed:
            return self.config.sampler.chains
        return max(1, min(self.config.sampler.chains, cores // len(self.batches)))

    @cached_property
    def figure_shares(self) -> list[str]:
        """The jobs among which the figures are dealt."""
        return ["1", "2"] if len(self.config.markers) <= 2 else ["1", "2", "3", "4"]

    @cached_property
    def documents(self) -> dict[str, DocumentFile]:
        return {document.file_name: document for document in documents(self.config)}

    @property
    def deliverables(self) -> dict[Path, Job]:
        """The documents and the tables, each with the job that makes it."""
        workspace = self.workspace
        made = {workspace.document(name): Job("report", name) for name in self.documents}
        made |= dict.fromkeys(map(workspace.table, COLUMNS), Job("tables"))
        return made | {workspace.workbook: Job("workbook")}

    @property
    def targets(self) -> dict[Path, Job]:
        """The files that a user can ask for. There is a supplement only if the gate is passed."""
        return self.deliverables | {self.workspace.supplement: Job("gate")}
