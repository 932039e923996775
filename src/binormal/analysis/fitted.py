"""A fit with its draws and with what the sampler recorded about it."""

from dataclasses import dataclass
from typing import Any

from binormal.config.schema import Config
from binormal.files import read_json
from binormal.models.fit import Fit
from binormal.models.model import Draws
from binormal.models.planning import planned_fits
from binormal.models.posterior import Posterior
from binormal.pipeline import layout
from binormal.stats.cohort import Cohort


@dataclass(frozen=True)
class Fitted:
    model: str
    part: str  # as in planned_fits
    fit: Fit
    posterior: Posterior
    record: dict[str, Any]

    @property
    def draws(self) -> Draws:
        return self.posterior.draws


def read_fits(config: Config, name: str, key: str, cohort: Cohort) -> list[Fitted]:
    fits = []
    for model in config.datasets[name].models(key):
        records = read_json(layout.fit_records(name, key, model))
        for part, fit in planned_fits(config, name, key, model, cohort).items():
            fits.append(Fitted(model, part, fit, Posterior.read(layout.draws(name, key, model, part)), records[part]))
    return fits
