"""What a finished study's supplement says about one marker, for planning the next study."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import h5py
import numpy as np
from scipy import stats

from binormal.config.schema import Config
from binormal.errors import Problem, UserError, listing, suggestion
from binormal.files import slug
from binormal.labels import find_label, tidy
from binormal.stats.arrays import Floats, spaced
from binormal.stats.assurance import even_shares
from binormal.stats.sample_size import critical_value
from binormal.supplement.corrections import as_released
from binormal.supplement.reading import Supplement, intact_supplement

MOST_DRAWS = 4000
QUANTILES = 400  # that stand for a posterior whose draws are not stored
LEAST_SD = 1e-9  # below this, a posterior is a single point


@dataclass(frozen=True)
class AucPosterior:
    model: str
    auc: Floats
    b: Floats  # the controls' spread over the cases'
    sizes: tuple[int, int]  # cases and controls


@dataclass(frozen=True)
class AccuracyPosterior:
    sensitivity: Floats
    specificity: Floats
    chosen_from_data: bool  # whether the pilot's own values placed the cut-off
    sizes: tuple[int, int]


@dataclass(frozen=True)
class DifferencePosterior:
    other: str
    mean: float
    sd: float
    sizes: tuple[int, int]


@dataclass(frozen=True)
class Pilot:
    supplement: Supplement
    config: Config
    dataset: str
    marker: str

    @property
    def label(self) -> str:
        return self.config.datasets[self.dataset].label(self.marker)

    @property
    def headline(self) -> str:
        return self.config.datasets[self.dataset].headline(self.marker)

    def auc(self) -> AucPosterior:
        """From the headline model's draws if they were kept, or else from the Bayesian bootstrap."""
        rows = {(row["model"], row["quantity"]): row for row in self._rows("estimates", marker=self.marker)}
        if ("bootstrap", "auc") not in rows:
            raise UserError(Problem("size_no_auc", marker=self.marker))
        cases, controls = (int(rows["empirical", name]["estimate"]) for name in ("n_case", "n_control"))
        if self.headline != "empirical" and self.config.draws != "none":
            self._require_convergence()
            auc, b = self._draws()
            # A model that misses the empirical AUC does not predict the next study's either.
            low, high = np.quantile(auc, [0.025, 0.975])
            empirical = float(rows["empirical", "auc"]["estimate"])
            if low <= empirical <= high or empirical in (0, 1):
                return AucPosterior(self.headline, auc, b, (cases, controls))
        mean, sd = (float(rows["bootstrap", "auc"][name]) for name in ("estimate", "sd"))
        if sd < LEAST_SD:
            raise UserError(Problem("size_no_spread"))
        # The bootstrap's draws are not stored, so a beta distribution with their mean and SD stands for them.
        weight = mean * (1 - mean) / sd**2 - 1
        auc = stats.beta.ppf(even_shares(QUANTILES), mean * weight, (1 - mean) * weight)
        return AucPosterior("bootstrap", auc, np.ones(QUANTILES), (cases, controls))

    def accuracy(self) -> AccuracyPosterior:
        """From the counts at the marker's first cut-off, under Jeffreys' prior."""
        if self.config.datasets[self.dataset].repeated:
            raise UserError(Problem("size_repeated"))
        self._require_convergence()
        rows = self._rows("cutoffs", marker=self.marker, model=self.config.datasets[self.dataset].chooser(self.marker))
        first = {row["quantity"]: row for row in rows if row["rule"] == rows[0]["rule"]}
        if "true_positive" not in first:
            raise UserError(Problem("size_no_cutoff", marker=self.marker))
        found, missed, cleared, alarms = (
            round(float(first[name]["estimate"]))
            for name in ("true_positive", "false_negative", "true_negative", "false_positive")
        )
        shares = even_shares(QUANTILES)
        return AccuracyPosterior(
            stats.beta.ppf(shares, found + 0.5, missed + 0.5),
            stats.beta.ppf(shares, cleared + 0.5, alarms + 0.5),
            not rows[0]["rule"].startswith(("value", "positive")),
            (found + missed, cleared + alarms),
        )

    def difference(self, versus: str) -> DifferencePosterior:
        """This marker's AUC less another's, taken as normal with DeLong's estimate and standard error."""
        dataset = self.config.datasets[self.dataset]
        other = _named("marker", versus, list(dataset.markers))
        for sign, first, second in ((1, self.marker, other), (-1, other, self.marker)):
            for row in self._rows("comparisons", method="delong", first=first, second=second):
                mean, lower, upper = (float(row[name]) for name in ("estimate", "lower", "upper"))
                # One end of the interval may have been cut short at 1 or −1.
                sd = max(mean - lower, upper - mean) / critical_value(1 - self.config.interval)
                if sd < LEAST_SD:
                    raise UserError(Problem("size_no_spread"))
                sizes = int(row["n_case"]), int(row["n_control"])
                return DifferencePosterior(dataset.label(other), sign * mean, sd, sizes)
        raise UserError(Problem("size_not_compared", first=self.marker, second=other))

    def _rows(self, table: str, **where: str) -> list[dict[str, str]]:
        """Those of the whole sample. Tidying removes the apostrophe that guards a name like +ve in a CSV file."""
        wanted = {column: tidy(value) for column, value in (where | {"dataset": self.dataset, "stratum": ""}).items()}
        rows = self.supplement.rows(table)
        return [row for row in rows if all(tidy(row[column]) == value for column, value in wanted.items())]

    def _require_convergence(self) -> None:
        if self._rows("diagnostics", marker=self.marker, model=self.headline, part="pooled", passed="false"):
            raise UserError(Problem("size_not_converged", marker=self.marker))

    def _draws(self) -> tuple[Floats, Floats]:
        name = f"results/draws/{slug(self.dataset)}/{slug(self.marker)}/{self.headline}.nc"
        with h5py.File(io.BytesIO(self.supplement.read(name))) as file:
            posterior = file["posterior"]
            auc = posterior["auc_recorded" if "auc_recorded" in posterior else "auc"][()].ravel()
            b = posterior["b"][()].ravel() if "b" in posterior else np.ones(len(auc))
        kept = spaced(len(auc), MOST_DRAWS)
        return auc[kept], b[kept]


@contextmanager
def open_pilot(path: Path, marker: str | None, dataset: str | None) -> Iterator[Pilot]:
    """From a supplement, or the results folder that holds one. A name may be left out where there is no choice."""
    with intact_supplement(path) as supplement:
        release = supplement.manifest().release
        config = as_released(supplement.config(), release)
        dataset = _named("dataset", dataset, list(config.datasets))
        yield Pilot(supplement, config, dataset, _named("marker", marker, list(config.datasets[dataset].markers)))


def _named(kind: str, name: str | None, known: Sequence[str]) -> str:
    if name is None:
        if len(known) > 1:
            raise UserError(Problem(f"size_which_{kind}", known=listing(known)))
        if not known:
            raise UserError(Problem("size_no_marker"))
        return known[0]
    place = find_label(name, known)
    if place is None:
        raise UserError(
            Problem("size_unknown_name", value=name, suggestion=suggestion(name, known), known=listing(known))
        )
    return known[place]
