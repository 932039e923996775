"""The `rank` model: two latent normals, seen only through counts in ordered bins."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from binormal.models.model import Cells, Draws, StanInput, default_prior_auc
from binormal.models.priors import BIN_ALPHA, MEASURED, RANK
from binormal.stats.arrays import Floats, Integers
from binormal.stats.sample import Sample
from binormal.stats.scales import RankScale

MOST_BINS = 16


def _bin_count(sample: Sample) -> int:
    return int(np.clip(2 + 2 * len(sample.values) ** (1 / 3), 10, MOST_BINS))


def quantile_edges(sample: Sample, bins: int) -> Integers:
    """Distinct values when there are few, else quantiles. What lies past a limit has a bin of its own."""
    tally = sample.tally
    censored = ~sample.measurable(sample.direction.orient(tally.scores[[0, -1]]))
    return np.union1d(tally.quantile_edges(bins), np.array([1, len(tally.scores) - 1])[censored])


def pooled_bins(sample: Sample) -> tuple[Integers, Floats]:
    """Edges, and each bin's Dirichlet concentration.

    Neighbouring bins of one group alone are joined. That loses nothing, and near separation it removes
    cut-points that would have to follow the AUC along a thin, curved ridge. If few bins are left, the
    grid is refined, so that the narrow range in which the groups overlap is still resolved.
    """
    tally, wanted = sample.tally, _bin_count(sample)
    bins = wanted
    while True:
        fine = quantile_edges(sample, bins)
        edges = tally.without_runs(fine)
        if len(edges) >= wanted // 2 or bins >= len(tally.scores):
            joined = np.bincount(np.searchsorted(edges, np.r_[0, fine], side="right"))
            return edges, BIN_ALPHA * joined * min(1, wanted / joined.sum())
        bins *= 2


@dataclass(frozen=True)
class Rank:
    def objection(self, sample: Sample) -> str | None:
        return None

    def stan_input(self, sample: Sample) -> StanInput:
        edges, alpha = pooled_bins(sample)
        count = sample.tally.binned(edges)
        cut, shift = _rough_cut_points(count)
        anchor = int(np.abs(cut - shift / 2).argmin())
        data = {
            "K": len(alpha),
            "count": count,
            "alpha": alpha,
            "anchor": anchor + 1,
            "log_width": np.log(np.diff(cut)),
        }
        start = {"z": [cut[anchor], cut[anchor] - shift], "log_b": 0}
        # The parameters start near unit scale, and a dense metric from 25 draws would be worse than none.
        return StanInput("rank", RANK | data, start, dense=True, adapt_delta=0.85, first_window=100)

    def scale(self, sample: Sample, draws: Draws, seed: int) -> RankScale:
        if "pooled_mu" in draws:
            edges = quantile_edges(sample, _bin_count(sample))
            return RankScale(sample, edges, draws["cut"], draws["pooled_mu"], draws["pooled_sigma"], seed)
        return RankScale(sample, pooled_bins(sample)[0], draws["cut"], draws["mu"], draws["sigma"], seed)

    def cells(self, sample: Sample, pattern: Integers) -> Cells:
        edges = quantile_edges(sample, _bin_count(sample))
        bins = len(edges) + 1
        key = pattern * bins + np.searchsorted(edges, sample.tally.position, side="right")
        distinct, weight = np.unique(key, return_counts=True)
        patterns, cell_bin = np.divmod(distinct, bins)
        size = sample.tally.binned(edges).sum(axis=0)
        score = ndtri((size.cumsum() - size / 2) / size.sum())[cell_bin]
        cut, anchor = ndtri(size.cumsum()[:-1] / size.sum()), bins // 2
        data = {
            "K": bins,
            "bin": cell_bin + 1,
            "alpha": [BIN_ALPHA] * bins,
            "anchor": anchor,
            "log_width": np.log(np.diff(cut)),
        }
        data |= MEASURED | RANK | {"y": [], "side": [], "is_box_cox": 0}
        return Cells(patterns, weight.astype(float), score, data, {"anchor_z": [cut[anchor - 1]]})

    def parameters(self, sample: Sample, draws: Draws) -> Draws:
        return {}

    def prior_auc(self, sample: Sample, rng: np.random.Generator, draws: int) -> Floats:
        return default_prior_auc(rng, draws)


def _rough_cut_points(count: Integers) -> tuple[Floats, float]:
    """Cut-points and the cases' mean, if the spreads were equal and the AUC were that of the binned counts."""
    controls, cases = (count + 0.25) / (count + 0.25).sum(axis=1, keepdims=True)
    shift = float(np.sqrt(2) * ndtri(cases @ (controls.cumsum() - controls / 2)))
    grid = np.linspace(-14, 14, 2801)
    pooled = count.sum(axis=1) @ ndtr([grid, grid - shift])
    return np.interp(count.sum(axis=0).cumsum()[:-1], pooled, grid), shift
