"""Samples each model of a batch of markers, and keeps the draws with the gate's findings."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path

from binormal.files import write_json
from binormal.models.planning import planned_fits
from binormal.models.sampling import Attempt, sample_fit
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import Task, run_tasks
from binormal.pipeline.store import read_cohort
from binormal.stats.arrays import Floats
from binormal.stats.convergence import monte_carlo_error
from binormal.stats.importance import power_scaling
from binormal.toolchain.provision import activate


def run(plan: Plan, batch: str, cores: str) -> None:
    activate(plan.config.toolchain)
    run_tasks(layout.receipt("sample", batch), plan.sample_tasks(batch), partial(_sample, plan, int(cores)))


def _sample(plan: Plan, cores: int, task: Task) -> Iterator[Path]:
    name, key, model = task.names
    print(f"Sampling {name} / {key} / {model}", flush=True)
    records = {}
    for part, fit in planned_fits(plan.config, name, key, model, read_cohort(name, key)).items():
        attempt = sample_fit(fit, plan.config.sampler, cores)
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
