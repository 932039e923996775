"""The gate's diagnostics, against ArviZ's own."""

import numpy as np
import pytest
from arviz_stats.base import array_stats
from pytest import approx
from scipy.signal import lfilter

from binormal.stats.convergence import mixing


@pytest.mark.parametrize("draws", [500, 501])
@pytest.mark.parametrize(("shift", "spread", "passes"), [(0, 1, True), (1, 1, False), (0, 3, False)])
def test_a_chain_with_another_mean_or_spread_fails_as_in_arviz(draws, shift, spread, passes):
    chains = lfilter([1], [1, -0.3], np.random.default_rng(1).normal(size=(4, draws)))
    chains[0] = shift + spread * chains[0]
    chains = chains.round(2)  # a sampler that stays put leaves ties
    ours = mixing(chains)
    assert ours.rhat == approx(array_stats.rhat(chains, method="rank"), rel=1e-12)
    assert ours.ess_bulk == approx(array_stats.ess(chains, method="bulk"), rel=1e-9)
    assert ours.passed == passes
