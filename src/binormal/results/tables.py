"""The result tables: the public contract. Add tables, and columns at the end of a table, but rename nothing.

One declaration drives a table's CSV file, its sheet, its DataFrame, its page in the manual, what a supplement
holds of it, and `verify --rerun`.
"""

import math
from collections.abc import Iterable

from binormal.results import columns as c
from binormal.results.columns import Kind, ResultColumn, ResultTable, Sharing

KEY = [column.name for column in c.PLACE]
COUNTS = [column.name for column in c.TWO_BY_TWO]
MEASURES = ["sensitivity", "specificity", "ppv", "npv", "lr_positive", "lr_negative"]
CONTEXT = {*KEY, "part", "question"}  # any row may carry these, whether or not its table shows them

_ESTIMATE, *_LIMITS = c.estimate("The posterior mean, or the sample's own value", c.PLAIN)
_PART = ResultColumn(
    "part", Kind.NAME, "The fit: `pooled`, `regression`, `regression-centres`, `default-priors`, `level-1` and so on"
)
_CONVERGED = ResultColumn("converged", Kind.FLAG, "Whether the fit passed the gate")
_F_TEST = c.exact(f_statistic="With `readers`, Obuchowski and Rockette's F", freedom="Its degrees of freedom")


def _terms(ending: str, span: tuple[str, str, str]) -> list[ResultColumn]:
    return [
        ResultColumn(f"auc_first{ending}", Kind.TERM, f"The AUC from which `{span[0]}` subtracts", span),
        ResultColumn(f"auc_second{ending}", Kind.TERM, f"The AUC that `{span[0]}` subtracts", span),
    ]


# fmt: off
_DECLARED = [
    ResultTable("accuracy", "The main table: each marker, stratum and cut-off rule, under the headline model.", [
        *c.PLACE, *c.SIZES, *c.wide_estimate("auc", "The model's AUC as recorded, or else the observed one", "hdi"),
        c.RULE, c.OPERATOR, c.CUTOFF, c.PRINTED_CUTOFF, c.LEVEL, *c.TWO_BY_TWO,
        *c.wide_estimate("sensitivity", "Sensitivity at the cut-off"),
        *c.wide_estimate("specificity", "Specificity at the cut-off"),
        *c.wide_estimate("ppv", "The positive predictive value, if the config gives a prevalence"),
        *c.wide_estimate("npv", "The negative predictive value"),
        *c.wide_estimate("lr_positive", "The positive likelihood ratio"),
        *c.wide_estimate("lr_negative", "The negative likelihood ratio"),
        *c.exact(prevalence="The prevalence behind the predictive values"),
        *c.texts(source="`counts`; `weighted` at a horizon; or `model` for values of covariates, which have no people"),
        *c.exact(undetermined="People whose censored value may lie on either side of the cut-off"),
        *c.wide_estimate("at_target", "Under a target, the other measure, with the cut-off chosen anew", "hdi"),
        *c.wide_estimate("auc_adjusted", "The covariate-adjusted AUC", "hdi"),
        *c.wide_estimate("auc_mean_centre", "The AUC in the average centre", "hdi"),
        *c.wide_estimate("auc_new_centre", "The AUC in a new centre", "hdi"),
        _CONVERGED,
        *c.exact(n_censored="With `time`, people lost before the horizon", n_competing="Those with a competing event"),
        *c.wide_estimate("auc_with_competing", "The observed AUC with competing events among the controls"),
        *c.wide_estimate("auc_adjusted_new_centre", "The covariate-adjusted AUC in a new centre", "hdi"),
        ResultColumn("auc_median", Kind.MEDIAN, "A model's median AUC", ("auc", "auc_lower", "auc_upper"), "hdi"),
        *c.wide_estimate("auc_observed", "The sample's own AUC; for a panel, the validated one"),
        *c.exact(p_value="The p of that AUC against 0.5; empty for a panel in the people who produced it"),
        *c.wide_estimate("sensitivity_corrected", "Sensitivity, corrected for choosing the sample's own cut-off"),
        *c.wide_estimate("specificity_corrected", "Specificity, corrected likewise"),
        *c.wide_estimate("ppv_corrected", "The positive predictive value from those two"),
        *c.wide_estimate("npv_corrected", "The negative one"),
        *c.wide_estimate("lr_positive_corrected", "The positive likelihood ratio from those two"),
        *c.wide_estimate("lr_negative_corrected", "The negative one"),
        *c.texts(cutoff_from="`sample` or `model`: on whose curve the cut-off was chosen; empty for a fixed one"),
    ], Sharing.WHOLE),
    ResultTable("estimates", "The AUC, the parameters and the group sizes, by every method.", [
        *c.PLACE,
        *c.names(quantity="`auc`, `auc_recorded`, `a`, `b`, a model's or a design's own, `n_case` or `n_control`"),
        _ESTIMATE, ResultColumn("sd", Kind.SPREAD, "The posterior standard deviation, or the standard error"), *_LIMITS,
        *c.MIXING_COLUMNS, c.INTERVAL, c.sampler("mcse", "The Monte Carlo error of the mean", 1e-4, 2), _CONVERGED,
        ResultColumn("median", Kind.MEDIAN, "A fitted model's posterior median"),
    ], Sharing.WHOLE),
    ResultTable("roc", "The ROC curves. A model's is the smooth curve behind the values.", [
        *c.PLACE, c.FPF, *c.long_estimate("The sensitivity there"),
    ], Sharing.WHOLE, stepped=True, resampled=True),
    ResultTable("roc_recorded", "Each model's curve for the marker as recorded, straight across ties.", [
        *c.PLACE, c.FPF, *c.long_estimate("The sensitivity there"),
    ], Sharing.WHOLE),
    ResultTable("partial_auc", "Each partial area, on three scales.", [
        *c.PLACE, *c.names(axis="`fpf` or `tpf`"), *c.positions(**{"from": "The range's start", "to": "Its end"}),
        *c.names(scale="`raw`, `mean` or `mcclish`"), *c.long_estimate("The area"), *c.AS_RECORDED,
    ], Sharing.WHOLE, resampled=True),
    ResultTable("cutoffs", "Each method's own cut-off by each rule, and its accuracy there by that method.", [
        *c.PLACE, c.RULE, c.OPERATOR, c.CUTOFF,
        *c.names(quantity="`cutoff`, a measure like `odds_ratio`, a cell of the 2×2 table, or a measure `_at_target`"),
        *c.long_estimate("Its value"), c.LEVEL, c.PRINTED_CUTOFF,
    ], Sharing.WHOLE),
    ResultTable("net_benefit", "Decision curves, for each rule, for `treat_all`, and for treating by `risk`.", [
        *c.PLACE, c.RULE, *c.positions(risk_threshold="The risk at which one would treat"),
        *c.long_estimate("The net benefit"),
    ], Sharing.WHOLE, resampled=True),
    ResultTable("comparisons", "Paired differences in the AUC between markers.", [
        c.DATASET, c.STRATUM,
        *c.names(first="A marker", second="The other", method="`observed`, `delong`, `bootstrap`, or a kind's own"),
        *c.SIZES, *c.estimate("The first's AUC less the second's", c.PLAIN),
        ResultColumn("p_first_better", Kind.PROBABILITY, "The posterior probability that it is above zero"),
        *c.exact(z="DeLong's statistic", p_value="The two-sided p"), c.INTERVAL,
        ResultColumn("p_holm", Kind.EXACT, "The p adjusted by Holm's method for the stratum's pairs", joint=True),
        *_terms("", c.PLAIN), *c.exact(n="With `stages`, the people behind a difference across them"), *_F_TEST,
    ], Sharing.WHOLE),
    ResultTable("contrasts", "Differences in the AUC between levels of `by`, in both orders.", [
        *c.PLACE, *c.names(versus="The other level"),
        *c.estimate("The AUC in `stratum` less that in `versus`", c.PLAIN),
        ResultColumn("p_greater", Kind.PROBABILITY, "The posterior probability that it is above zero"), c.INTERVAL,
        *_terms("", c.PLAIN), *c.AS_RECORDED,
        ResultColumn("p_greater_recorded", Kind.PROBABILITY, "The same probability, as recorded"),
        *_terms("_recorded", c.RECORDED), *c.exact(p_value="Under `observed` and `empirical`, the unpaired p"),
        *c.wide_estimate("adjusted", "With `covariates`, the same difference in the adjusted AUC as recorded", "hdi"),
    ], Sharing.WHOLE),
    ResultTable("differences", "[Paired differences](differences.md) in sensitivity, specificity and partial area.", [
        c.DATASET, c.STRATUM,
        *c.names(
            first="A marker", second="The other", quantity="`sensitivity`, `specificity` or `partial_auc` (raw)",
            rule="`own`, a target like `specificity=0.9`, or a range like `fpf=0-0.1`",
            method="`mcnemar`, `observed` or `bootstrap`",
        ),
        *c.SIZES, *c.long_estimate("The first's value less the second's"),
        ResultColumn("p_first_better", Kind.PROBABILITY, "The posterior probability that it is above zero"),
        *c.exact(p_value="McNemar's exact two-sided p"),
        *c.of_kind(Kind.TERM, value_first="The first's value", value_second="The second's"),
        *c.exact(
            cutoff_first="Under `own`, the first's cut-off", cutoff_second="The second's",
            only_first="People whom only the first classifies correctly", only_second="Those whom only the second does",
        ),
        *_F_TEST,
    ], Sharing.WHOLE),
    ResultTable("warnings", "Every warning.", [
        *c.PLACE, *c.names(code="Its kind"), *c.remarks(message="Its text, in the report's language"),
    ], Sharing.WHOLE, varying_rows=True),
    ResultTable("groups", "Each marker's values among the controls and among the cases.", [
        *c.PLACE, *c.names(group="`control` or `case`"),
        *c.exact(
            n="Rows with a value", people="The people that they come from", missing="Rows with none",
            censored="Values past a detection limit",
        ),
        *c.personal(c.exact(minimum="The lowest value")),
        *c.exact(q1="The lower quartile", median="The median", q3="The upper quartile"),
        *c.personal(c.exact(maximum="The highest value")),
        *c.exact(indeterminate="Results of a yes/no test that were neither"),
    ], Sharing.WHOLE),
    ResultTable("thresholds", "The 2×2 table at every observed value, or at 50,000 evenly spaced ones.", [
        *c.PLACE, c.OPERATOR, *c.positions(cutoff="The value"), c.LEVEL, *c.TWO_BY_TWO,
        *c.exact(sensitivity="Sensitivity there", specificity="Specificity there"),
    ], Sharing.ROUND_CUTOFFS),
    ResultTable("predictive_values", "The predictive values at each cut-off, over a range of prevalences.", [
        *c.PLACE, c.RULE, *c.positions(prevalence="The prevalence"), *c.names(quantity="`ppv` or `npv`"),
        *c.long_estimate("Its value"),
    ], Sharing.WHOLE),
    ResultTable("grey_zone", "The people between the cut-off that rules out and the one that rules in.", [
        *c.PLACE, c.OPERATOR,
        *c.of_kind(Kind.ZONE_LIMIT, rule_out="The sensitivity target's cut-off", rule_in="The specificity target's"),
        *c.names(quantity="`share_controls`, `share_cases` or `share`"), *c.long_estimate("That share"),
    ], Sharing.WHOLE, resampled=True),
    ResultTable("ranking", "Under `compare: all`, each marker among the people who have them all.", [
        *c.PLACE, *c.SIZES,
        ResultColumn("p_best", Kind.PROBABILITY, "The probability that its AUC is the highest", joint=True),
    ], Sharing.WHOLE),
    ResultTable("roc_adjusted", "The covariate-adjusted ROC curve.", [
        *c.PLACE, c.FPF, *c.long_estimate("The sensitivity there"), *c.AS_RECORDED,
    ], Sharing.WHOLE, thinned=True),
    ResultTable("covariate_curves", "The AUC and the best cut-off along each numeric covariate.", [
        *c.PLACE, *c.names(covariate="Its column"), *c.positions(value="Its value"),
        *c.names(quantity="`auc` or `cutoff`"), c.RULE, *c.long_estimate("That quantity"), *c.AS_RECORDED,
    ], Sharing.AS_PRINTED, thinned=True),
    ResultTable("coefficients", "The formula of each [panel](panels.md).", [
        *c.PLACE, *c.names(term="`intercept`, a predictor, a level like `sex=male`, or part of a baseline hazard"),
        *c.long_estimate("The log odds or log hazard for each unit of the term, at the posterior mode"),
        *c.exact(printed="The same as the documents print it"), _CONVERGED,
        *c.exact(if_missing="The term's mean, which under `impute` the formula takes for a missing value"),
    ], Sharing.WHOLE),
    ResultTable("calibration", "The smooth curve of observed against predicted risk, for panels and risk scores.", [
        *c.PLACE, *c.positions(predicted="The predicted risk"), *c.long_estimate("The observed risk there"),
    ], Sharing.AS_PRINTED),
    ResultTable("added_value", "How much better one panel predicts the diagnoses than another, in the same people.", [
        c.DATASET, c.STRATUM,
        *c.names(first="A panel", second="The other", method="`psis_loo`, or `cross_validation` if the people differ"),
        *c.SIZES, c.sampler("difference", "The first's expected log predictive density less the second's", 1, 1.05),
        c.sampler("difference_se", "The standard error of that", 0.5, 1.2),
        c.sampler("unreliable", "People whose Pareto k is over 0.7 under either", 3, 2),
    ], Sharing.WHOLE, across_models=True),
    ResultTable("auc_over_time", "With a [time to an event](time-to-event.md), the AUC through the follow-up.", [
        *c.PLACE, *c.positions(time="The time"), *c.personal(c.SIZES),
        *c.long_estimate("The weighted empirical AUC by then"),
    ], Sharing.AS_PRINTED),
    ResultTable("incidence", "The risk of the event over time, on each side of each horizon's cut-offs.", [
        *c.PLACE, c.RULE, *c.names(result="`positive` or `negative`"), *c.positions(time="The time"),
        *c.exact(at_risk="People still followed"), *c.long_estimate("The cumulative incidence by then"),
    ], Sharing.ROUND_TIMES),
    ResultTable("follow_up", "[How long people were followed](time-to-event.md), and how a cut-off's sides differ.", [
        c.DATASET, c.MARKER, c.STRATUM, c.RULE,
        *c.names(quantity="Such as `median_follow_up`, `hazard_ratio`, `log_rank` or `median_survival_positive`"),
        *c.long_estimate("Its value; empty for a median or a limit that is not reached"),
        *c.exact(p_value="Its p, where one holds", n="The people behind it", n_event="Their events"),
        *c.texts(method="`plain` or `corrected` for a test; `maximum_likelihood` or `firth` for a hazard ratio"),
    ], Sharing.WHOLE),
    ResultTable("stages", "With [ordered stages](stages.md), each marker's values in each stage.", [
        *c.PLACE, *c.names(stage="The stage"),
        *c.exact(
            n="People with a result", missing="Those with none", indeterminate="Those with neither yes nor no",
            q1="The lower quartile", median="The median", q3="The upper quartile", positive="A yes/no test's positives",
        ),
        *c.texts(test="The test for trend"), *c.exact(p_value="Its p"),
    ], Sharing.WHOLE),
    ResultTable("stage_pairs", "The observed AUC between each two stages.", [
        *c.PLACE, *c.names(lower_stage="The controls' stage", higher_stage="The cases' stage"), *c.SIZES,
        *c.long_estimate("The AUC"),
    ], Sharing.WHOLE),
    ResultTable("staging", "The stage that a marker's cut-offs predict, against the true one.", [
        *c.PLACE, c.RULE, *c.names(stage="The true stage", predicted_stage="The predicted one"), *c.exact(n="People"),
    ], Sharing.WHOLE),
    ResultTable("agreement", "With [several readers](readers.md), how well they agree.", [
        c.DATASET, c.MARKER, c.STRATUM,
        *c.names(statistic="`icc`, `kappa`, `percent`, `weighted_kappa`, `bias`, `limit_lower` or `limit_upper`"),
        *c.long_estimate("Its value"),
    ], Sharing.WHOLE),
    ResultTable("flow", "[Who was left out](study.md#the-flow), step by step from the file to each marker's sample.", [
        c.DATASET, c.MARKER,
        *c.names(step="`read`, `where`, `outcome` or `marker`", criterion="Under `where`, the criterion's name"),
        *c.exact(
            left_out="People left out at this step", missing="Those of them who could not be judged",
            remaining="People who remain",
        ),
        *c.SIZES, *c.exact(indeterminate="Those left out since a yes/no test gave neither result"),
    ], Sharing.WHOLE),
    ResultTable("baseline", "[Table 1](study.md#table-1): each described variable, by group.", [
        c.DATASET, c.STRATUM,
        *c.names(variable="Its column", level="For a counted variable, the level", group="Like `case`, or `all`"),
        *c.exact(
            n="People with a value, or with this level", missing="People with no value", percent="The level's share",
            mean="The mean", sd="The standard deviation", q1="The lower quartile", median="The median",
            q3="The upper quartile",
        ),
        *c.texts(test="The test between the groups"), *c.exact(p_value="Its p"),
        *c.texts(summary="Which summary is printed: `mean`, `median` or `count`"),
        *c.exact(censored="Values past a detection limit"),
        *c.texts(
            q1_bound="`<=` or `>=`, if the lower quartile rests on a detection limit",
            median_bound="The same for the median", q3_bound="The same for the upper quartile",
        ),
    ], Sharing.NO_SUBGROUPS),
    ResultTable("associations", "[Odds ratios or hazard ratios](associations.md), each alone and adjusted.", [
        c.DATASET, c.STRATUM,
        *c.names(
            term="A predictor, or a level of one like `sex=male`", analysis="`univariable` or `multivariable`",
            measure="`odds_ratio` or `hazard_ratio`",
            method="`maximum_likelihood` or `firth`; with `impute`, also `imputed` or `imputed_firth`",
        ),
        *c.exact(n="People in the fit", n_case="The cases, or the events, among them"),
        *c.long_estimate("The ratio for one unit of the term"), *c.exact(p_value="Its two-sided p"),
    ], Sharing.WHOLE),
    ResultTable("association_checks", "What the [regressions assume](associations.md#checks), for each predictor.", [
        c.DATASET, c.STRATUM,
        *c.names(
            term="The predictor; empty for a whole model", analysis="`univariable` or `multivariable`",
            check="`linearity`, `collinearity`, `proportional_hazards` or `events_per_term`",
        ),
        *c.exact(value="A p value; or the variance inflation factor, or the events for each term"),
        *c.flags(flagged="Whether that is a cause for concern"),
    ], Sharing.WHOLE),
    ResultTable("missing", "Who lacks each marker or predictor that anyone lacks.", [
        c.DATASET, c.STRATUM, *c.names(variable="Its column or expression; empty for those who lack any"),
        *c.exact(n_case="Cases who lack it", n_control="Controls who lack it"),
        *c.flags(uneven="Whether one group lacks it clearly more often"),
    ], Sharing.WHOLE),
    ResultTable("diagnostics", "Each fit, with the worst value of each diagnostic.", [
        *c.PLACE, _PART, *c.MIXING_COLUMNS, c.sampler("divergences", "Divergent transitions"),
        c.sampler("bfmi", "The lowest E-BFMI of a chain", 0.35), c.sampler("tree_depth", "The deepest tree", 3),
        c.sampler("warmup", "Warm-up iterations", factor=2),
        *c.flags(retried="Whether it was tried a second time", passed="Whether it passed the gate"),
        c.sampler("seed", "Its seed", slack=math.inf),
    ], Sharing.WHOLE),
    ResultTable("checks", "Each check of each fit.", [
        *c.PLACE, _PART, *c.names(check="Which check"), c.sampler("value", "What it found", 0.15),
        *c.flags(flagged="Whether that is a cause for concern"),
    ], Sharing.WHOLE),
    ResultTable("loo", "The models that can be compared by PSIS-LOO.", [
        *c.PLACE, c.sampler("elpd", "The expected log predictive density", 2, 1.02),
        c.sampler("se", "Its standard error", 1, 1.3), c.sampler("difference", "Less the best model's", 2, 1.3),
        c.sampler("difference_se", "The standard error of that", 1, 1.3),
        c.sampler("unreliable", "People whose Pareto k is over 0.7", 3, 2),
    ], Sharing.WHOLE, across_models=True),
]
# fmt: on

_DECLARED.append(
    ResultTable(
        "variations",
        "The main table again, for each [sensitivity analysis](submitting.md#answering-the-reviewers).",
        [*c.names(variation="Its name"), *_DECLARED[0].columns],
        Sharing.WHOLE,
    )
)
TABLES = {table.name: table for table in _DECLARED}
COLUMNS = {table.name: [column.name for column in table.columns] for table in _DECLARED}


def require_columns(table: str, names: Iterable[str]) -> None:
    """Raises if a name is mistyped, since it would otherwise give a blank cell or find no row.

    Rows that only a figure uses belong to no declared table, and are not checked.
    """
    if table in COLUMNS and (unknown := set(names).difference(COLUMNS[table], CONTEXT)):
        raise KeyError(f"{table}.csv has no column {', '.join(sorted(unknown))}")
