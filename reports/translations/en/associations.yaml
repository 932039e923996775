# Tables of odds ratios, and missing values. A time to an event rewords these for hazard ratios.
problem:
  nothing_to_analyse: "there is nothing to analyse. Name at least one column under `markers`."
  nothing_to_impute: "`impute` serves the predictors of `associations` and `panels`, and there are none. A marker's own
    result is never imputed."
  associations_and_repeated: "`associations` cannot be combined with `repeated`: its models take each row for a different
    person. Analyse them in a dataset whose `where` keeps one row for each."
  in_adjusted_model: "associations, the adjusted model: "
  association_few_events: "among the people who have a value, there are %{count} events or people in the smaller group.
    A ratio needs at least %{fewest}. Leave out a predictor that many lack."
  association_many_terms: "%{terms} coefficients cannot be estimated from %{count} events or people in the smaller group:
    each needs at least %{fewest}. Merge levels under `derive`, or list fewer predictors under `adjusted`."
  association_no_estimate: "associations: the data cannot tell the effects of %{names}. Some predictor varies only among
    people who left before the first event. Leave it out."
  level_incomplete: "nobody with the level %{value!r} of %{name!r} has all the other predictors. Set `impute: true`, or
    merge that level with another under `derive`."
  predictor_many_levels: "it has %{count} different values that are not numbers, and a factor may have %{most}."
  rare_levels: "fewer than %{fewest} people have %{levels}, which may be a remark or a date, and the paper would print
    it. Merge it with another level under `derive`, list it under `missing`, or name it under the column's `values`."
topic:
  associations: Associations with the outcome
missing:
  lacked: "Values were missing for %{lacked}."
  lacked_developed: "In the development set, values were missing for %{lacked}."
  counted: "%{names} (n\_=\_%{count})"
  split: "%{names} (%{cases} %{case_among} and %{controls} %{control_among})"
  only_cases: "%{names} (%{count}, %{count|who was|all} %{case_among})"
  all_controls: "%{lacked}, all %{control_among}"
  all_cases: "%{lacked}, all %{case_among}"
  only_controls: "%{names} (%{count}, %{count|who was|all} %{control_among})"
  uneven: >-
    Missing values were unevenly spread over the groups, which may bias the estimates from those who had a value.
  see_comparison: "%{table} compares the %{count} who lacked any value with the others."
  not_compared: In all, %{count} lacked a value. They are not compared with the others, since that needs five separate people on each side.
  caption: People who lacked any marker or predictor, and those who had them all.
  lacking: Any value missing
  complete: None missing
associations:
  predictor: Predictor
  reference: Reference
  complete: Complete cases
  group: {case: "%{case_name}", control: "%{control_name}"}
  against: "%{name} (%{value} against %{reference})"
  per_unit: "%{name} in %{unit} (per unit)"
  per_one: "%{name} (per unit)"
  short: {odds_ratio: OR, hazard_ratio: HR, univariable: "Crude %{ratio}", multivariable: "Adjusted %{ratio}"}
  long: {odds_ratio: odds ratio, hazard_ratio: hazard ratio, univariable: "crude %{ratio}", multivariable: "adjusted %{ratio}"}
  plural: {odds_ratio: odds ratios, hazard_ratio: hazard ratios}
  axis: {odds_ratio: Odds ratio (log scale), hazard_ratio: Hazard ratio (log scale)}
  caption: "Predictors of the outcome, with their %{ratios}."
  figure: "Forest plot of the %{ratios}, with %{level} confidence intervals. The dotted line marks no association."
  see: "%{table} gives each predictor's association with the outcome."
  see_figure: "%{figure} draws them."
  opening: {univariable: "Taken one at a time,", multivariable: "After adjustment,"}
  none: "%{opening} no predictor was clearly associated with the outcome: every CI included 1."
  found: The %{ratio} was %{values}.
  more: The CI of %{count} further %{count|ratio|ratios} also excluded 1.
  others: "%{opening} %{names} %{count|was|were} not clearly associated with the outcome."
  many: "the other %{count} predictors"
  complete_agrees: The analysis of complete cases led to the same conclusions.
  complete_differs: "In the complete cases the conclusion differed: the %{ratio} was %{values}."
  no_complete_cases: The complete cases were too few for an analysis of their own.
  passed:
    linearity: We found no clear departure from linearity.
    proportional_hazards: We found no clear departure from proportional hazards.
    collinearity: Collinearity was slight (largest variance inflation factor %{value}).
  flagged:
    linearity: The association was not linear for %{names}, so a ratio per unit is only an average over the range.
    proportional_hazards: Hazards were not proportional for %{names}, so such a ratio is an average over the follow-up.
    collinearity: >-
      Variance inflation factors were over %{most} for %{names} (largest %{value}), so their adjusted effects are hard to
      tell apart.
    events_per_term: >-
      The adjusted model had %{value} events per coefficient, fewer than the usual %{fewest}, so its ratios may be too far
      from 1.
  note:
    unit: The ratio of a number is for an increase of one unit.
    adjusted: Adjusted ratios are from one model of all the predictors that have one (n = %{count}; %{cases} %{case_among}).
    available: Each crude ratio is for the people who had that predictor.
    imputed: The counts and summaries are of observed values, and the ratios are pooled over the imputations.
    complete: The last column gives the %{ratio} in those for whom nothing was imputed.
    firth: Firth's penalised estimate, since some predictor separated the outcomes.
    odds_ratio: CI, confidence interval; OR, odds ratio.
    hazard_ratio: CI, confidence interval; HR, hazard ratio.
  methods:
    model: >-
      Crude odds ratios were estimated for each predictor by logistic regression, with Wald's %{level} confidence
      intervals and two-sided tests.
    competing: Competing events were censored, so the hazard ratios are cause-specific.
    described: >-
      Beside its ratios, a continuous predictor is described by its mean if it is roughly symmetric, and otherwise by
      its median.
    adjusted: One multivariable model held %{predictors}, with no automatic selection.
    developed: These models were fitted in the development set.
    firth: >-
      Where a predictor separated the outcomes, we used Firth's penalised likelihood [@firth1993], with profile
      intervals and tests unless values were imputed.
    checks: "We checked the following: %{checks}."
    bonferroni: A test was flagged after Bonferroni's correction for the number of predictors.
    linearity: linearity by score tests of restricted cubic splines with three knots
    proportional_hazards: proportional hazards by Schoenfeld's residuals [@grambsch1994]
    collinearity: collinearity by variance inflation factors
    imputed: >-
      Missing predictors were imputed %{count} times by chained equations with predictive mean matching [@white2011],
      from the other predictors and the outcome, and the fits were pooled by Rubin's rules. This takes values to be
      missing at random.
    available: Each model was fitted to the people who had all of its predictors.
