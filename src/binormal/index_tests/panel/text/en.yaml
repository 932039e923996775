# A panel in the documents. Under `panel`, it also words some shared texts in its own way.
topic: {panels: Predicted risks}
model: {logistic: Logistic}
method: {logistic: the logistic regression}
quantity:
  log_odds_sd: SD of the log odds
  auc_complete_cases: Validated AUC without imputation
models:
  logistic: >-
    **Logistic.** A panel's log odds are a weighted sum of its predictors. Each slope, for one SD of a number or for
    having a level, has a normal prior with SD %{panel_slope_sd}, and the intercept one with SD %{panel_intercept_sd}. The formula
    is the posterior mode, which is refitted in each fold of the cross-validation. The ROC curve is that of each person's
    rank under the fits that left them out. The coefficients' limits come from Laplace's approximation to each
    marginal posterior, which has no Monte Carlo error. Stan's draws give PSIS-LOO and the check of the priors.
panel:
  methods:
    logistic: >-
      For %{markers}, the predictors were combined by Bayesian logistic regression, with no automatic selection. The
      priors were normal, with SD %{panel_slope_sd} for slopes (per SD of a continuous predictor, or per level of a
      factor) and %{panel_intercept_sd} for the centred intercept. Coefficients are posterior modes.
    scheme: "%{folds} folds and %{repeats} repeats"
    size: "The sample's size was judged by Riley's criteria for a prediction model [@riley2020]."
    intervals: "The ratio for each predictor has its %{level} equal-tailed credible interval."
    validation: >-
      Each panel was validated internally by stratified cross-validation with %{schemes}. Its observed AUC is the
      cross-validated one, with a CI that is widened for the refitting. Its cut-offs, counts and calibration are from
      each person's mean out-of-fold risk.
    frozen: The formula was then frozen, and applied to the validation set.
    missing: People who lacked a predictor were left out of that panel.
    imputed: >-
      A panel's missing predictors were imputed %{count} times by chained equations with predictive mean matching
      [@white2011], from its other predictors and the outcome; a single marker's own result was never imputed. The
      formula was fitted to the imputed sets together, with limits widened by Rubin's rules. Imputation was repeated
      inside each fold. A person who was being scored got the mean for a missing value, so that their outcome played no
      part in their score.
    stand_ins: In the validation set, a missing predictor was given the development set's mean.
    shifted: The intercept was moved to %{prevalence} [@prentice1979].
    psis_loo: >-
      Panels were also compared by their expected log predictive density, from Pareto-smoothed leave-one-out
      cross-validation (PSIS-LOO) [@vehtari2017]; a difference over 4 and over twice its standard error was called clear.
    cross_validation: >-
      Panels were also compared by their cross-validated log predictive density, after
      refitting both to the people whom they shared; a difference over 4 and over twice its standard error was called clear.
  validated: "The AUC of %{markers} is cross-validated."
  predictors: "%{marker} used %{names}."
  risk: risk
  score: score
  formula: "With %{marker}, the %{score} is 1 / (1 + exp(−*L*)), where *L* = %{equation}."
  by_question: >-
    With %{marker}, the %{score} is 1 / (1 + exp(−*L*)), and each split has a formula and a cut-off of its own.
  no_risk: The score rests on this sample's share of cases, and is not a patient's risk.
  indicator: "(%{name} = %{value})"
  in_unit: "%{name} in %{unit}"
  units: The formula takes %{units}.
  codes: "%{name} is coded %{codes}."
  conditions: A condition in brackets counts 1 if it holds, and 0 if not.
  natural_log: Here log is the natural logarithm.
  see_odds: "%{table} gives the odds ratios."
  see_formula: "%{table} gives its coefficients."
  coefficients: Coefficients and odds ratios of %{marker}.
  coefficients_alone: Coefficients of %{marker}.
  fitted_to: Fitted to %{cases} %{case_people} and %{controls} %{control_people}.
  coefficients_note: >-
    Each odds ratio is for one unit of the predictor as written, or for one level against another, with the other
    predictors held fixed.
  if_missing: Where a predictor is missing, each of its terms takes the value that the table gives under "If missing".
  stand_in: If missing
  complete_cases: Without imputation, in the %{count} people who had every predictor, the cross-validated AUC was %{auc}.
  no_complete_cases: Too few people had every predictor for an analysis without imputation.
  predictor: Predictor
  intercept: Intercept
  coefficient: Coefficient
  odds_ratio: Odds ratio (%{interval})
  against: "%{name}: %{value} against %{reference}"
  added:
    adding: adding %{added} to %{second}
    instead: using %{first} in place of %{second}
    sentence: >-
      In the same %{count} people, %{subject} %{ranking} discrimination, with a validated AUC of %{auc_first} against
      %{auc_second}, a difference of %{difference}, and %{risks} the predicted risks, with a difference in log predictive
      density of %{gain} (standard error %{error}; %{method}).
    better: improved
    worse: worsened
    unclear: did not clearly change
    psis_loo: PSIS-LOO
    cross_validation: cross-validation
    unreliable: PSIS-LOO was unreliable for %{count} of these people.
  nomogram:
    see: "%{figure} gives %{marker} as a nomogram."
    caption: >-
      Nomogram of %{marker}. Read each predictor's points straight up on the top scale, and add them. Then read straight
      down from that total.
    points: Points
    total: Total points
  calculator:
    incomplete: Give a value for every field.
    impossible: The formula cannot be worked out for these values.
    averaged: "Left empty, so the study's mean is used:"
    outside: "Outside the range of the study, so this is an extrapolation:"
  finding:
    auc: >-
      %{marker} had a cross-validated AUC of %{auc}, against an apparent %{apparent} in the people it was fitted to
  main:
    under_auc: apparent %{apparent}
    remark: >-
      A panel's AUC is cross-validated, and its counts are from out-of-fold risks; the apparent AUC is that of its
      formula in the people it was fitted to.
  curves:
    remark: "The curve of a fitted model is the validated one."
  comparison:
    remark: In the people it was fitted to, a panel has its validated scores, and no DeLong's test.
  values:
    remark: In the people it was fitted to, a panel's risks are out of fold.
  risks:
    calibrated: Out of fold, %{marker} had a calibration slope of %{calibration_slope} and a Brier score of %{brier}.
  checks:
    line:
      prior_slight: '**Priors:** the coefficients hardly depend on them.'
      prior_matters: >-
        **Priors:** the size of the coefficients depends on them, as is usual with few data or a strong predictor.
checking:
  panel:
    line: "(a panel): %{model} regression on %{terms}; its values are validated risks"
    level: "%{name} (against %{reference})"
