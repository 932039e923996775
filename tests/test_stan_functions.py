"""Stan's functions against SciPy, with no sampling."""

from pathlib import Path

import numpy as np
import pytest
from cmdstanpy import CmdStanModel
from pytest import approx
from scipy.special import boxcox
from scipy.stats import norm

from binormal.toolchain.programs import executable


@pytest.mark.xdist_group("probe")
@pytest.mark.parametrize(
    ("x", "power"), [([-1.2, -0.3, 0.4, 2.0], 0.7), ([-9.0, -8.0, 7.5, 9.0], -0.5), ([0.1, 0.2, 0.3, 3.0], 1e-10)]
)
def test_functions(toolchain, x, power):
    x, mu, sigma = np.array(x), np.array([0.3, 1.5]), np.array([0.8, 1.7])
    model = CmdStanModel(exe_file=executable(Path(__file__).parent / "stan" / "probe.stan"))
    data = {"x": x, "mu": mu, "sigma": sigma, "lambda": power}
    result = model.sample(data, chains=1, iter_sampling=1, fixed_param=True, sig_figs=15, show_progress=False)
    stan = {name: values[0] for name, values in result.stan_variables().items()}
    controls = norm(mu[0], sigma[0])

    assert [stan["from_summary"], stan["row_by_row"]] == approx([controls.logpdf(x).sum()] * 2, rel=1e-12)
    # Stan's normal log CDF is an approximation, good to about four digits.
    assert [stan["below"], stan["above"]] == approx([controls.logcdf(x[0]), controls.logsf(x[3])], rel=1e-4)
    assert norm.cdf(stan["probit"]) == approx(norm.sf(0, 1.2, np.hypot(*sigma)))
    assert stan["spreads"] == approx(norm.logpdf([np.log(0.8 / 1.7), np.log(sigma).mean()], 0, [1.5, 2.5]).sum())
    assert stan["transformed_x"] == approx(boxcox(np.exp(x), power), rel=1e-10)
    repeated = np.repeat(x, [1, 2, 3, 4])
    assert stan["summary"] == approx([repeated.mean(), 10 * repeated.var()])

    edges = np.r_[-np.inf, x, np.inf]
    shares = np.where(edges[1:] <= 0, np.diff(norm.cdf(edges)), -np.diff(norm.sf(edges)))
    assert np.log(stan["p"]) == approx(np.log(shares), abs=1e-9)
    density = norm.pdf(x[:, None], mu, sigma) @ [0.3, 0.7] * np.sqrt(2 * np.pi)
    assert stan["cut_prior"] == approx(np.log(density).sum() - np.log(shares).sum() / 2)

    root = np.arange(1, 5)
    assert stan["cut"][2] == approx(0.3)
    assert np.diff(stan["cut"]) == approx(np.exp([0, 1, 0, -1]) * np.logaddexp(0, root + x / 10) / root)
    assert stan["effects"] == approx((x - x.mean()) / np.hypot(*1 / sigma))
