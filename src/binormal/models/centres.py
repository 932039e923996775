"""Partial pooling of each centre's level and accuracy."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import ndtr

from binormal.models.fit import Quantities, curve_quantities
from binormal.models.model import Draws, Model, StanInput
from binormal.models.regression import Marginal, regression_input
from binormal.stats.arrays import Floats, Integers
from binormal.stats.binormal import BinormalCurve
from binormal.stats.cohort import Cohort
from binormal.stats.sample import Sample


@dataclass(frozen=True)
class Centres:
    model: Model
    cohort: Cohort  # with no centre missing
    column: str
    seed: int
    stratum = ""

    @property
    def sample(self) -> Sample:
        return self.cohort.sample

    @cached_property
    def _codes(self) -> tuple[Integers, Integers]:
        """The levels that have people, and each row's place among them."""
        return np.unique(self.cohort.columns[self.column].astype(int), return_inverse=True)

    def stan_input(self) -> StanInput:
        return regression_input(self.model, self.sample, np.empty((len(self.cohort.row), 0)), self._codes[1])

    def _means(self, draws: Draws) -> Floats:
        """Draws by groups by centres."""
        return draws["mu"][:, :, None] + draws["shift"]

    def curves(self, draws: Draws) -> dict[str, BinormalCurve]:
        scale, means = self.model.scale(self.sample, draws, self.seed), self._means(draws)
        names = [f"{self.column}={self.cohort.levels[self.column][code]}" for code in self._codes[0]]
        return {name: BinormalCurve(means[:, :, j], draws["sigma"], scale) for j, name in enumerate(names)}

    def quantities(self, draws: Draws) -> Quantities:
        curves = self.curves(draws)
        # Stan samples the mean of these centres. The mean of all centres lies within τ/√J of it.
        ours = next(iter(curves.values())).scale.oriented(draws["probit_auc_typical"])
        tau_level, tau = draws["tau"].T
        noise = np.random.default_rng(self.seed).standard_normal((2, len(tau)))
        mean = ours + tau / np.sqrt(len(curves)) * noise[0]
        return curve_quantities(curves) | {
            ("", "auc_mean_centre"): ndtr(mean),
            ("", "auc_new_centre"): ndtr(mean + tau * noise[1]),
            ("", "tau_level"): tau_level,
            ("", "tau_accuracy"): tau,
        }

    def predictor(self, draws: Draws) -> Marginal:
        means, (present, code) = self._means(draws), self._codes
        controls, cases = (np.bincount(code, group, len(present)).astype(float) for group in self.sample.groups)
        scale = self.model.scale(self.sample, draws, self.seed)
        return Marginal((means[:, 0], means[:, 1]), (controls, cases), draws["sigma"], scale)
