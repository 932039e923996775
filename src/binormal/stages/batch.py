"""The three steps that each marker goes through. A job takes a batch of markers, and keeps what has not changed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from binormal.analysis.diagnosis import diagnose
from binormal.analysis.fits import Fitted, fit_model
from binormal.analysis.summary import summarise
from binormal.config.specs import FitSpec, SummarySpec
from binormal.files import digest, file_digest
from binormal.pipeline import dependencies
from binormal.pipeline.events import announce
from binormal.pipeline.fit_store import load_fits, save_fits
from binormal.pipeline.plan import Job, Plan
from binormal.pipeline.receipts import cached
from binormal.pipeline.store import read_record, save_rows
from binormal.stats.cohort import Cohort
from binormal.toolchain.provision import activate_stan


@dataclass
class MarkerSteps:
    """Each step gives the files that hold its result."""

    plan: Plan
    names: tuple[str, str]  # its dataset's, and its own
    threads: int
    sampled: dict[str, list[Fitted]] = field(default_factory=dict)  # by model

    def sample(self) -> list[Path]:
        """Unless all draws are kept, no later job can read them, so the steps that need them follow at once."""
        workspace, kept = self.plan.workspace, self.plan.config.draws

        def make(model: str) -> list[Path]:
            return save_fits(workspace, *self.names, model, self._sampled(model), kept)

        files = []
        for model, key in self._keys_of_fits.items():
            files += cached(workspace, ("sample", *self.names, model), key, partial(make, model))
        if kept != "all":
            self.diagnose()
            self.summarise()
        return files

    def diagnose(self) -> list[Path]:
        config, workspace = self.plan.config, self.plan.workspace

        def make() -> list[Path]:
            rows = diagnose(*self.names, self._fits(), config.interval)
            return save_rows(workspace, "diagnose", self.names, rows.tables)

        key = digest(self._made_from, self._keys_of_fits, dependencies.of_diagnosis(config, *self.names))
        return cached(workspace, ("diagnose", *self.names), key, make)

    def summarise(self) -> list[Path]:
        config, workspace = self.plan.config, self.plan.workspace
        held_out = workspace.held_out(*self.names)

        def make() -> list[Path]:
            rows = summarise(SummarySpec.of(config, *self.names), self._cohort, self._fits(), read_record(held_out))
            return save_rows(workspace, "summarise", self.names, rows.tables)

        settings = dependencies.of_summary(config, *self.names)
        key = digest(self._made_from, self._keys_of_fits, settings, file_digest(held_out))
        return cached(workspace, ("summarise", *self.names), key, make)

    @cached_property
    def _cohort(self) -> Cohort:
        return read_record(self.plan.workspace.cohort(*self.names))

    @cached_property
    def _made_from(self) -> str:
        """The marker's own cohort counts, and not the data file, so an edit to one column refits no other marker."""
        digests = self.plan.digests
        return digest(digests.code, digests.python, file_digest(self.plan.workspace.cohort(*self.names)))

    @cached_property
    def _keys_of_fits(self) -> dict[str, str]:
        config, (dataset, marker) = self.plan.config, self.names
        return {
            model: digest(self._made_from, dependencies.of_fit(config, self.plan.digests, dataset, marker, model))
            for model in config.datasets[dataset].models_of(marker)
        }

    def _sampled(self, model: str) -> list[Fitted]:
        """A fit has its own seed, so sampling it again for a new summary gives the same draws."""
        if model not in self.sampled:
            activate_stan(self.plan.config.toolchain)
            spec = FitSpec.of(self.plan.config, *self.names, model)
            self.sampled[model] = fit_model(spec, self._cohort, self.threads)
        return self.sampled[model]

    def _fits(self) -> list[Fitted]:
        if self.plan.config.draws == "all":
            return load_fits(self.plan.workspace, self.plan.config, *self.names, self._cohort)
        return [fitted for model in self._keys_of_fits for fitted in self._sampled(model)]


def for_each_marker(plan: Plan, job: Job, step: Callable[[MarkerSteps], list[Path]]) -> list[Path]:
    files, batch = [], plan.batches[job.part]
    for number, names in enumerate(batch, start=1):
        files += step(MarkerSteps(plan, names, job.threads))
        announce(plan.workspace, job=job.name, done=number / len(batch))
    return files
