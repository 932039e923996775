"""Runs Stan on a fit, puts it through the convergence gate, and retries once."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from binormal.config.schema import Sampler
from binormal.models.fit import RECORDED, Sampled
from binormal.models.model import StanInput
from binormal.models.posterior import Posterior
from binormal.progress import heartbeat
from binormal.resources import STAN
from binormal.stats import convergence
from binormal.stats.arrays import Floats
from binormal.toolchain.programs import executable, quiet_cmdstanpy
from binormal.toolchain.provision import cache_folder
from binormal.toolchain.utf8 import called_in_utf8, is_utf8

SAMPLE_STATS = {
    "lp__": "lp",
    "accept_stat__": "acceptance_rate",
    "stepsize__": "step_size",
    "treedepth__": "tree_depth",
    "n_leapfrog__": "n_steps",
    "divergent__": "diverging",
    "energy__": "energy",
}
# Cut-points are sums of sampled widths, which are gated themselves.
NOT_GATED = ("cut", "log_prior", "log_cut_prior", "log_likelihood")


@dataclass(frozen=True)
class Attempt:
    posterior: Posterior
    quantities: dict[tuple[str, str], Floats]  # chains by draws
    mixing: dict[tuple[str, str], convergence.Mixing | None]
    gate: convergence.Gate
    warmup: int
    retried: bool = False


def run_stan(given: StanInput, sampler: Sampler, seed: int, cores: int = 1) -> Posterior:
    import cmdstanpy  # slow to load, and needed only once Stan runs

    program = executable(STAN / f"{given.program}.stan")
    if not tempfile.gettempdir().isascii() and not is_utf8():
        # Stan repeats its files' paths in UTF-8, and CmdStanPy would read them in the code page of Windows.
        return called_in_utf8(run_stan, given, sampler, seed, cores)
    with (
        tempfile.TemporaryDirectory(prefix="binormal-fit-") as folder,
        # CmdStan reads a comma in the path of its starting values or its output as the end of that path.
        tempfile.TemporaryDirectory(prefix="draws-", dir=cache_folder() if "," in folder else folder) as output,
        heartbeat("sampling"),
        quiet_cmdstanpy(),
    ):
        result = cmdstanpy.CmdStanModel(exe_file=program).sample(
            _written(given.data, Path(folder, "data.json")),
            chains=sampler.chains,
            parallel_chains=min(cores, sampler.chains),
            iter_warmup=sampler.warmup,
            iter_sampling=sampler.draws,
            seed=seed,
            inits=_written(given.start, Path(output, "start.json")) if given.start else None,
            metric="dense_e" if given.dense else "diag_e",
            adapt_delta=given.adapt_delta,
            adapt_metric_window=given.first_window,
            max_treedepth=convergence.MOST_DEPTH,
            sig_figs=10,
            output_dir=output,
            show_progress=False,
        )
        table = result.draws().swapaxes(0, 1)
    variables = {
        name: np.ascontiguousarray(one.extract_reshape(table)) for name, one in result.metadata.stan_vars.items()
    }
    stats = {name: table[:, :, result.column_names.index(column)] for column, name in SAMPLE_STATS.items()}
    return Posterior({name: values for name, values in variables.items() if values.size}, stats)


def _written(values: Mapping[str, Any], path: Path) -> str:
    """Left to itself, cmdstanpy would write the values into a folder of its own, which a killed run leaves behind."""
    from cmdstanpy import write_stan_json

    write_stan_json(str(path), values)
    return str(path)


def _attempt(fit: Sampled, given: StanInput, sampler: Sampler, seed: int, cores: int) -> Attempt:
    posterior = run_stan(given, sampler, seed, cores)
    shape = sampler.chains, sampler.draws
    quantities = {key: values.reshape(shape) for key, values in fit.quantities(posterior.draws).items()}
    mixing = {key: convergence.mixing(values) for key, values in quantities.items()}
    sampled = [
        convergence.mixing(series)
        for name, values in posterior.variables.items()
        if name not in NOT_GATED
        for series in np.moveaxis(values.reshape(*shape, -1), 2, 0)
    ]
    # An AUC as recorded follows from the smooth one and the cut-points, which are gated themselves.
    reported = [one for (_, name), one in mixing.items() if not name.endswith(RECORDED)]
    gate = convergence.gate([one for one in [*sampled, *reported] if one], posterior.sample_stats)
    return Attempt(posterior, quantities, mixing, gate, sampler.warmup)


def sample_fit(fit: Sampled, sampler: Sampler, cores: int = 1) -> Attempt:
    given = fit.stan_input()
    first = _attempt(fit, given, sampler, fit.seed, cores)
    if first.gate.passed:
        return first
    longer = sampler.model_copy(update={"warmup": 2 * sampler.warmup})
    return replace(_attempt(fit, replace(given, adapt_delta=0.99), longer, fit.seed, cores), retried=True)
