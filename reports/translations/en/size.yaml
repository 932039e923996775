# Sample sizes: sentences for a protocol, notes on them, and refusals.
size:
  column: {total: Total, chance: Chance}
  row: {planned: Planned, textbook: Textbook}
  people:
    both: "%{cases} cases and %{controls} controls (%{total} people)"
    cases: "%{cases} cases"
    controls: "%{controls} controls"
    series: "%{total} consecutive people (about %{cases} cases and %{controls} controls)"
  spread:
    range: an SD in cases from %{least} to %{most} times that in controls
    given: an SD in cases %{spread} times that in controls
  expected:
    sensitivity: the sensitivity is %{value}%
    specificity: the specificity is %{value}%
    prevalence: the prevalence is %{value}%
  rates: {sensitivity: the sensitivity, specificity: the specificity, both: both the sensitivity and the specificity}
  fit:
    auc: an AUC of %{auc} (a Cox–Snell R² of %{r_squared})
    r_squared: a Cox–Snell R² of %{r_squared}
    modest: a Cox–Snell R² of %{r_squared} (%{share}% of the most that is possible)
  criterion:
    overall_risk: "%{people} people to estimate the overall risk to within 0.05"
    individual_risk: "%{people} for a mean error of at most 0.05 in a person's risk"
    shrinkage: "%{people} for a shrinkage of at most 10%"
    optimism: "%{people} for an optimism of at most 0.05 in Nagelkerke's R²"
  textbook:
    obuchowski: For comparison, the formula of Obuchowski et al. (2004) gives %{people}.
    buderer: For comparison, Buderer's formula (1996) gives %{people}.
    normal: For comparison, the normal approximation with equal SDs gives %{people}.
    ten_events: For comparison, the rule of ten events for each parameter gives %{people}.
  sentence:
    power: >-
      If the true AUC is %{auc}, %{people} give %{power}% power to show that it is above %{null}, at a two-sided
      significance level of %{alpha}. This was found by simulating DeLong's interval on the logit scale, for a binormal
      marker with %{spread}.
    width: >-
      If the true AUC is %{auc}, %{people} give a chance of %{chance}% that its %{level} confidence interval has a full
      width of at most %{width}. This was found by simulating DeLong's interval on the logit scale, for a binormal
      marker with %{spread}.
    accuracy: >-
      If %{expected}, %{people} give a chance of %{chance}% of estimating %{rates} to within %{margin} percentage
      points, which is half the width of the %{level} Wilson interval.
    difference: >-
      If two markers have AUCs of %{first} and %{second}, and a correlation of %{correlation} within each group,
      measuring both in %{people} gives %{power}% power to detect the difference, at a two-sided significance level of
      %{alpha}. This was found by simulating DeLong's paired test with a small-sample correction, for binormal markers
      with %{spread}.
    model: >-
      If the number of candidate parameters is %{parameters}, the prevalence is %{prevalence}% and the model is expected
      to have %{fit}, developing it takes %{people} by the criteria of Riley et al. (2020). These ask for %{criteria}.
    assurance: With %{cases} cases and %{controls} controls (%{total} people), the chance is %{chance} that %{goal}.
    out_of_reach: >-
      No size gives a chance of %{chance}% that %{goal}. Even with %{most} people, the chance is %{best}.
    basis: >-
      This chance (the assurance; O'Hagan et al., 2005) is averaged over the posterior from a pilot study of %{cases}
      cases and %{controls} controls, %{evidence}.
  goal:
    above: the study shows the AUC of %{marker} to be above %{null}, at a two-sided significance level of %{alpha}
    width: the %{level} confidence interval for the AUC of %{marker} has a full width of at most %{width}
    accuracy: >-
      the %{level} Wilson intervals for the sensitivity and specificity of %{marker} both have a half-width of at most
      %{margin} percentage points, in a consecutive series with a prevalence of %{prevalence}%
    better: >-
      the study shows the AUC of %{marker} to be above that of %{other}, at a two-sided significance level of %{alpha}
  evidence:
    auc: in which the AUC had a mean of %{mean} and an SD of %{sd} under %{method}
    accuracy: in which the sensitivity had a mean of %{sensitivity} and the specificity of %{specificity}
    difference: in which the difference had a mean of %{mean} and an SD of %{sd}
    with_spread: "%{evidence}. It allows for %{spread}"
  note:
    title: "Note: %{note}"
    chosen_cutoff: >-
      The cut-off was chosen from the pilot's own data, which flatters its sensitivity and specificity, and so this
      chance too.
    small_pilot: The pilot has fewer than %{least} people in a group, so this chance is rough.
    smallest: Sizes with fewer than %{least} people in a group are not considered.
  form:
    question: {power: Test an AUC, width: Estimate an AUC, accuracy: Sensitivity and specificity, difference: Compare two markers, model: Develop a prediction model, pilot: From a pilot study}
    input:
      auc: Expected AUC
      "null": AUC to beat
      power: Power
      alpha: Significance level, two-sided
      ratio: Controls for each case
      width: Full width of the interval
      sensitivity: Expected sensitivity
      specificity: Expected specificity
      margin: Margin on each side
      prevalence: Share of cases
      first: Expected AUC of one marker
      second: Expected AUC of the other
      correlation: Their correlation within a group
      chance: Chance of that precision
      spread: SD of cases over SD of controls
      parameters: Candidate parameters
      results: The pilot's supplement
      marker: Its marker, if it has several
      versus: Another of its markers, to beat
      dataset: Its dataset, if it has several
    textbook: "The textbook's figure is %{total}: %{cases} cases and %{controls} controls."
    hint:
      power: &spread Leave the ratio of SDs empty to allow for any from 1 to 2.
      width: *spread
      difference: *spread
      pilot: Give an AUC to beat, a width or another marker. With none of them, the goal is an AUC above 0.5.
      accuracy: >-
        Leave the sensitivity or the specificity empty to plan for the other alone. Leave the share of cases empty if
        you enrol each group by itself.
      model: >-
        A number is one parameter, and a category is one for each level but the first. Leave the AUC empty if nothing is
        known of it.
  figure:
    goal: "Goal: %{goal}"
    people: People in the new study (log scale)
    chance: Chance of reaching the goal
    wanted: "Chance wanted: %{chance}%"
    enough: "%{cases} cases and %{controls} controls"
problem:
  size_language: "The language must be en or vi, not %{value!r}."
  size_range_area: "`%{key}` is an AUC, so it must be at least 0.5 and below 1, like 0.8. It is %{value}. If lower values mean disease, give the AUC in that direction."
  size_range_share: "`%{key}` must lie between 0 and 1, and be neither. It is %{value}. Write a percentage as a fraction: 10% is 0.1."
  size_range_power: "`%{key}` is the chance of success, so it must be at least 0.5 and below 1. It is %{value}. Write 80% as 0.8."
  size_range_alpha: "`%{key}` must lie between 0 and 0.5. It is %{value}. For a 5% test or a 95% interval, write 0.05."
  size_range_margin: "`%{key}` must lie between 0 and 0.5. It is %{value}. For 5 percentage points on each side, write 0.05."
  size_range_prevalence: "`%{key}` must be from 0.0001 to 0.9999. It is %{value}. Write 20% as 0.2."
  size_range_correlation: "`%{key}` must lie between -1 and 1, and be neither. It is %{value}."
  size_range_ratio: "`%{key}` is the number of controls for each case, and must be from 0.001 to 1000. It is %{value}."
  size_range_spread: "`%{key}` is the cases' standard deviation over the controls', and must be from 0.1 to 10. It is %{value}."
  size_range_parameters: "`%{key}` must be a whole number from 1 to 1000. It is %{value}."
  size_no_rate: "Give `sensitivity`, `specificity` or both."
  size_auc_or_r_squared: "Give either `auc` or `r_squared`, not both."
  size_r_squared_too_high: "At this prevalence, Cox and Snell's R² cannot reach %{most}. If yours is Nagelkerke's, multiply it by %{most}."
  size_not_above_null: "The expected AUC, %{value}, is not above the AUC to beat, %{null}, so no study can show that it is."
  size_no_difference: "Both AUCs are %{value}, so there is no difference to detect."
  size_power_or_width: "Give either `power`, to test the AUC against `null`, or `width`, to estimate it. `chance` goes with `width` alone."
  size_too_many: "That would take over %{most} people. Ask for less precision, or for a larger difference."
  size_one_goal: "Give one goal: `null`, `width`, `margin` or `versus`."
  size_margin_and_prevalence: "`margin` and `prevalence` go together, and take no `ratio` or `spread`."
  size_plot_ending: "The plot's name must end in .svg, .pdf or .png. It is %{value!r}."
  no_current_supplement: "%{folder} does not hold the results of a finished run. Name a results folder or its supplement.zip, after `binormal run` has ended without an error."
  size_which_dataset: "The pilot has several datasets. Name one with `dataset`: %{known}."
  size_which_marker: "The pilot has several markers. Name one with `marker`: %{known}."
  size_unknown_name: "The pilot has no %{value!r}.%{suggestion} It has %{known}."
  size_not_converged: "The pilot's model of %{marker!r} did not converge, so it cannot guide a new study. Run it again with more draws, or with `models: []`."
  size_no_auc: "The pilot has no AUC of %{marker!r} in the whole sample."
  size_no_marker: the pilot has no marker to plan from.
  size_no_cutoff: "The pilot has no cut-off for %{marker!r}. Add one to its `cutoffs`, and run it again."
  size_not_compared: "The pilot has no DeLong comparison of %{first!r} with %{second!r}. Add the pair to its `compare`, and run it again."
  size_no_spread: "The pilot's estimate has a standard error of zero, as when the groups do not overlap, so it cannot say how unsure it is. Plan from assumed values, with `size auc` or `size difference`."
  size_repeated: "The pilot counts several rows for a person, which overstates how well it knows the sensitivity and specificity. Plan from assumed values, with `size accuracy`."
