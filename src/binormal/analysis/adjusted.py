"""What only a fit with covariates has: the adjusted ROC curve, and accuracy along each covariate."""

import numpy as np

from binormal.analysis.decisions import criterion_of
from binormal.analysis.estimators import Prevalence
from binormal.analysis.rows import Rows
from binormal.config.marker import Marker, rule_name
from binormal.models.covariates import Adjusted
from binormal.models.model import Draws
from binormal.stats import cutoffs
from binormal.stats.arrays import Floats
from binormal.stats.design import share_without_controls
from binormal.stats.intervals import eti, hdi

STEPS = 15
POOR_OVERLAP = 0.2  # of cases; with alike groups of 20, about a tenth lie outside the controls' range


def add_adjusted(
    rows: Rows, fit: Adjusted, draws: Draws, marker: Marker, prevalence: Prevalence | None, level: float, fpf: Floats
) -> None:
    rows.add("roc_adjusted", hdi(fit.adjusted_roc(draws, fpf), level), fpf=fpf)
    criteria = {rule_name(rule): criterion_of(rule, prevalence) for rule in marker.cutoffs}
    rule, criterion = next(((name, one) for name, one in criteria.items() if one), ("youden", cutoffs.YOUDEN))
    columns, factors = fit.cohort.columns, sorted(fit.cohort.levels)
    medians = {name: float(np.median(values)) for name, values in columns.items() if name not in factors}
    for name, values in columns.items():
        controls, cases = (values[group] for group in fit.sample.groups)
        share = share_without_controls(cases, controls, name in factors)
        if share > POOR_OVERLAP:
            rows.warn("poor_overlap", covariate=name, share=share)
        if name in factors:
            continue
        if any(not values.min() <= value <= values.max() for value in fit.reported_values(name)):
            rows.warn("extrapolated", covariate=name)
        steps = np.linspace(np.quantile(values, 0.025), np.quantile(values, 0.975), STEPS).tolist()
        for levels in fit.points(factors):
            curves = fit.curves_at([medians | levels | {name: step} for step in steps], draws)
            along = rows.within(stratum=fit.name(levels), covariate=name)
            auc = np.column_stack([curve.shape.auc() for curve in curves])
            along.add("covariate_curves", hdi(auc, level), value=steps, quantity="auc")
            if all(len(curve.cutoffs) for curve in curves):
                optima = np.column_stack([cutoffs.optima(curve, criterion) for curve in curves])
                along.add("covariate_curves", eti(optima, level), value=steps, quantity="cutoff", rule=rule)
