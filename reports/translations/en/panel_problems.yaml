# What is refused, or warned of, in panels and risk scores.
problem:
  in_panel: "panel %{name!r}: "
  in_predictor: "panel %{panel!r}, predictor %{name!r}: "
  in_association: "associations, predictor %{name!r}: "
  reference_unknown: "its `reference` is %{value!r}, but its levels are %{levels}."
  too_few_to_impute: "only %{cases} in the case group and %{controls} in the control group have the predictor %{value!r}.
    Imputing it needs at least %{fewest} in each. Leave it out."
  panels_and: "`panels` cannot be combined with `%{name}`. Analyse the panels in a dataset without it. A covariate or a
    centre can be one of a panel's predictors."
  panel_key_taken: "%{value!r} is the key of a marker and of a panel. Give the panel another key."
  too_many_terms: "a panel takes at most %{most} predictors, and this one has %{count}. A factor counts once for each
    level after its first. Choose the predictors on clinical grounds, before looking at the data."
  more_terms_than_people: "%{count} coefficients cannot be estimated from %{people} people. Use fewer predictors."
  not_a_predictor: "`%{name}` lists %{value!r}, which is not among the `predictors`."
  factor_of_expression: "only a column can be listed under `factors`. Give the expression a name under `derive` first."
  neither_column_nor_expression: "no column has this name, and it cannot be read as an expression. "
  predictor_has_role: "it is, or is computed from, the column %{column!r}, which is the dataset's `%{role}`. That cannot
    be a predictor."
  predictor_is_outcome: "the predictor %{value!r} has one value in every case and another in every control, so it is the
    outcome under another name. Leave it out."
  predictor_constant: "the predictor %{value!r} is constant among the people who have all the predictors. Leave it out."
  predictor_redundant: "the predictor %{value!r} duplicates one before it, or is a weighted sum of several. Leave it out."
  predictor_cure: "Correct it, list it under `missing`, or list the column under `factors`."
  panel_too_few: "%{cases} in the case group and %{controls} in the control group have every predictor, and validating a
    panel needs at least %{fewest} in each. Missing: %{lacking}."
  level_only_held_out: "the level %{value!r} of %{name!r} occurs only in the validation set, so the formula has no
    coefficient for it. Merge it with another level under `derive`, or leave those rows out with `where`."
  cutoff_not_a_risk: "the cut-off %{value!r} is not a risk between 0 and 1. Write a percentage as a fraction: 0.2 for 20%."
  risk_and: "`risk: true` cannot be combined with `%{name}`. It is for one exact probability of disease for each person."
  not_a_risk: "column %{column!r}: `risk: true` needs exact probabilities from 0 to 1, and these are not: %{cells}. If
    they are percentages, divide them by 100 under `derive`."
warning:
  missing_predictors: "%{count} of %{total} people %{count|lacks|lack} a predictor, and %{count|was|were} left out of this panel. Missing: %{lacking}.
    If they differ from the others, the formula and its accuracy may not hold for everyone. `impute: true` keeps them."
  few_cases: "There are %{count} people, with %{cases} in the case group, for %{terms} %{terms|coefficient|coefficients}.
    Riley's criteria for a prediction model ask for %{needed} people. The formula may be overfitted or imprecise: use
    fewer predictors, or more people."
  level_separates: "Everyone with %{columns} had the same outcome, so the size of that coefficient comes from the prior.
    Consider merging the level with another under `derive`."
  panel_separation: "The predictors separate the groups completely, in everyone or in some of the people. The size of
    the coefficients then comes from the prior, and risks near 0 or 1 should not be taken at face value."
  no_better_than_chance: "The validated AUC is %{auc}, so the panel does no better than chance on people it was not
    fitted to. Turning it round would not help."
  score_not_risk: "No prevalence is given, so the panel's score is not a patient's risk: it rests on this sample's share
    of cases. Set `prevalence` to that where the panel will be used, or to `sample` for a consecutive series."
  risk_without_prevalence: "No prevalence is given, so calibration is judged against this sample's share of cases, which
    means nothing in a case-control study. Set `prevalence`, to `sample` for a consecutive series."
  certain_risks: "%{count} %{count|risk is|risks are} exactly 0 or 1. For the calibration slope, intercept and curve, each was moved
    halfway towards the nearest other risk."
caution:
  few_cases: "the sample of %{count} was short of the %{needed} that Riley's criteria ask for"
  panel_separation: the predictors separated the groups completely in some or all people, so the coefficients rest on the prior
  no_better_than_chance: it did no better than chance
