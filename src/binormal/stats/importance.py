"""Checks by importance sampling, through ArviZ: prior sensitivity and leave-one-out prediction."""

from dataclasses import dataclass

import numpy as np

from binormal.stats.arrays import Floats, Integers, spaced
from binormal.stats.sample import Sample

POWERS = (0.99, 1.01)
SENSITIVE = 0.05  # Kallioinen and others (2024)
TAIL_ROWS, MIDDLE_ROWS = 100, 200


def power_scaling(draws: Floats, log_density: Floats) -> float:
    """How far the draws' distribution moves when the prior, or the likelihood, is raised to a power near 1."""
    from arviz_stats.base import array_stats  # not at the top: it takes longer to import than most jobs take

    if np.ptp(draws) == 0 or np.ptp(log_density) == 0:
        return 0.0
    centred = log_density - log_density.mean()
    lower, upper = (np.exp(array_stats.power_scale_lw(centred, alpha=power, axis=(0, 1))) for power in POWERS)
    return float(array_stats.power_scale_sense(draws, lower / lower.sum(), upper / upper.sum(), *POWERS))


def scored_rows(sample: Sample) -> tuple[Integers, Floats]:
    """Rows to leave out, and the people that each stands for.

    In a group of over 400, the most extreme values stand for themselves and evenly spaced ones for the rest.
    """
    rows, weights = [], []
    for group in sample.groups:
        ordered = np.flatnonzero(group)[np.lexsort((sample.side[group], sample.values[group]))]
        inner = len(ordered) - 2 * TAIL_ROWS
        if inner <= MIDDLE_ROWS:
            rows.append(ordered)
            weights.append(np.ones(len(ordered)))
            continue
        middle = TAIL_ROWS + spaced(inner, 2 * MIDDLE_ROWS + 1)[1::2]
        rows += [ordered[:TAIL_ROWS], ordered[middle], ordered[-TAIL_ROWS:]]
        weights += [np.ones(TAIL_ROWS), np.full(MIDDLE_ROWS, inner / MIDDLE_ROWS), np.ones(TAIL_ROWS)]
    return np.concatenate(rows), np.concatenate(weights)


@dataclass(frozen=True)
class Loo:
    elpd: Floats  # of each scored row
    pareto_k: Floats


def psis_loo(log_likelihood: Floats) -> Loo:
    """From draws by rows. A row that every draw predicts alike, far past a limit, needs no weights."""
    from arviz_stats.base import array_stats

    elpd, pareto_k = log_likelihood.mean(axis=0), np.zeros(log_likelihood.shape[1])
    varies = log_likelihood.std(axis=0) > 1e-6
    elpd[varies], pareto_k[varies], _ = array_stats.loo(log_likelihood.T[varies, None, :])
    return Loo(elpd, pareto_k)


def total_with_error(pointwise: Floats, weights: Floats) -> tuple[float, float]:
    mean = np.average(pointwise, weights=weights)
    return float(weights @ pointwise), float(np.sqrt(weights @ (pointwise - mean) ** 2))
