"""Which fits a marker's config calls for."""

from binormal.config.schema import Config, Dataset
from binormal.files import derive_seed
from binormal.models.centres import Centres
from binormal.models.covariates import Adjusted
from binormal.models.fit import Fit, Pooled
from binormal.models.registry import build_model
from binormal.stats.cohort import Cohort, analysable

POOLED = "pooled"
REGRESSION = "regression"
DEFAULT_PRIORS = "default-priors"  # the fit against which a user's priors are judged; it fills no result table


def usable_strata(dataset: Dataset, key: str, cohort: Cohort) -> dict[str, Cohort]:
    """The levels of `by` that every one of the marker's models can take."""
    models = [build_model(name) for name in dataset.models(key)]
    return {
        stratum: part
        for stratum, part in cohort.split(dataset.by).items()
        if analysable(part.sample) and not any(model.objection(part.sample) for model in models)
    }


def planned_fits(config: Config, name: str, key: str, model_name: str, cohort: Cohort) -> dict[str, Fit]:
    """By the name of their part of the analysis, which is safe in a file name."""
    dataset = config.datasets[name]
    priors = dataset.markers[key].priors
    model = build_model(model_name, priors)

    def seed(part: str) -> int:
        return derive_seed(config.sampler.seed, name, key, model_name, part)

    fits: dict[str, Fit] = {POOLED: Pooled(model, cohort.sample, seed(POOLED))}
    if model != build_model(model_name):
        fits[DEFAULT_PRIORS] = Pooled(build_model(model_name), cohort.sample, seed(DEFAULT_PRIORS))
    for number, (stratum, part) in enumerate(usable_strata(dataset, key, cohort).items(), start=1):
        fits[f"level-{number}"] = Pooled(model, part.sample, seed(stratum), stratum)
    if dataset.covariates:
        fits[REGRESSION] = Adjusted(model, cohort.complete(), dataset.covariates, seed(REGRESSION))
    if dataset.centre:
        fits[REGRESSION] = Centres(model, cohort.complete(), dataset.centre, seed(REGRESSION))
    return fits
