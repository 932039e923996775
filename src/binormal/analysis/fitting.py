"""Samples one model of a marker, and stores the draws with the gate's findings. `fitted` reads them back."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from binormal.config.schema import Config
from binormal.files import write_json
from binormal.models.planning import planned_fits
from binormal.models.sampling import Attempt, sample_fit
from binormal.pipeline import layout
from binormal.pipeline.store import read_cohort
from binormal.stats.arrays import Floats
from binormal.stats.convergence import monte_carlo_error
from binormal.stats.importance import power_scaling


def store_fits(config: Config, name: str, key: str, model: str, cores: int) -> Iterator[Path]:
    records = {}
    for part, fit in planned_fits(config, name, key, model, read_cohort(name, key)).items():
        attempt = sample_fit(fit, config.sampler, cores)
        own_stratum = fit.stratum
        reported = {name: draws for (stratum, name), draws in attempt.quantities.items() if stratum == own_stratum}
        about = {"model": model, "stratum": own_stratum, "seed": fit.seed, "warmup": attempt.warmup}
        yield attempt.posterior.write(layout.draws(name, key, model, part), reported, about)
        records[part] = _record(attempt, next(iter(reported.values()))) | {"seed": fit.seed}
    yield write_json(layout.fit_records(name, key, model), records)


def _record(attempt: Attempt, auc: Floats) -> dict[str, object]:
    """What needs ArviZ is done here, where it is loaded already."""
    sensitivity = {
        source: power_scaling(auc, attempt.posterior.variables[f"log_{source}"]) for source in ("prior", "likelihood")
    }
    quantities = [
        {"stratum": stratum, "quantity": quantity, "mcse": monte_carlo_error(attempt.quantities[stratum, quantity])}
        | (asdict(mixing) if mixing else {})
        for (stratum, quantity), mixing in attempt.mixing.items()
    ]
    gate = attempt.gate
    return {
        "gate": asdict(gate),
        "passed": gate.passed,
        "retried": attempt.retried,
        "warmup": attempt.warmup,
        "quantities": quantities,
        "sensitivity": sensitivity,
    }
