# The sentences, tables and captions that the manuscript and the report share. The Methods are in paper.yaml.
topic:
  participants: Participants
  accuracy: Discrimination
  cutoffs: Accuracy at the cut-offs
  strata: Variation in accuracy
  comparisons: Comparison of markers
answer:
  people: We studied %{cases} %{case_people} and %{controls} %{control_people}.
  repeated: We studied %{rows} measurements from %{cases} %{case_people} and %{controls} %{control_people}.
  best: "%{marker} had the highest observed AUC, %{auc}, followed by %{others}"
  best_of_many: Of %{count} markers examined, %{marker} had the highest observed AUC, %{auc}, followed by %{others}
  runner_up: "%{marker} at %{auc}"
  but: "%{sentence}. For %{marker}, however, %{cautions}."
  likewise: The same holds for %{markers}.
  held_out: They formed the development set, and a further %{count} were held out for validation.
  model: The model AUC of %{marker} was %{auc}.
finding:
  for: "%{value} for %{name}"
  in: "%{value} in the subgroup “%{name}”"
  but: "%{sentence}; however, %{cautions}."
  all_kept: "The study included %{total} %{unit}: %{cases} %{case_among} and %{controls} %{control_among} (%{figure})."
  left_out: >-
    Of %{read} %{unit} in the data, %{left_out} were excluded, which left %{total}: %{cases} %{case_among} and
    %{controls} %{control_among} (%{figure}).
  described: "%{table} describes the two groups."
  some_shown: Of the %{count} markers, %{shown} are shown.
  see_accuracy: "%{table} gives the accuracy of each test, and %{figure} the ROC curves."
  see_accuracy_one: "%{table} gives the test's accuracy, and %{figure} its ROC curve."
  auc: "%{marker} had an observed AUC of %{auc}"
  partial: Over a %{axis} of %{range}, its observed standardised partial area was %{area}.
  reversed: >-
    Against the assumed direction, %{count} markers pointed the other way; the strongest was %{marker}, whose observed
    AUC of %{auc} corresponds to %{flipped} when reversed.
  reversed_one: >-
    Against the assumed direction, %{marker} pointed the other way; its observed AUC of %{auc} corresponds to %{flipped}
    when reversed.
  other_aucs: The observed AUC was %{areas}.
  highest: >-
    At each test's %{cutoff}, the highest sensitivity was %{sensitivity}, and the highest specificity %{specificity}
    (%{table}).
  only_cutoff: "cut-off"
  first_cutoff: "first cut-off"
  fixed_rates: "Sensitivity and specificity were %{rates}."
  see_values: "%{figure} shows the values in each group."
  at_fixed: At the fixed cut-off of %{cutoff}, %{marker} had a sensitivity of %{sensitivity} and a specificity of %{specificity}.
  at_chosen: >-
    At %{cutoff}, chosen from these data (%{rule}), %{marker} had a sensitivity of %{sensitivity} and a specificity of
    %{specificity}.
  target_specificity: >-
    At %{target} specificity, %{marker} had an estimated sensitivity of %{reached}; this interval allows for the
    uncertainty of the cut-off.
  target_sensitivity: >-
    At %{target} sensitivity, %{marker} had an estimated specificity of %{reached}; this interval allows for the
    uncertainty of the cut-off.
  target_cutoff: >-
    The cut-off for that target, %{cutoff}, gave an observed sensitivity of %{sensitivity} and specificity of
    %{specificity}.
  no_cutoff: No measurable cut-off of %{marker} met its rule (%{rule}).
  treat_all: At a %{rule}, no cut-off of %{marker} did better than treating everyone.
  treat_none: At a %{rule}, no cut-off of %{marker} did better than treating no one.
  see_subgroups: "%{table} gives the accuracy within each subgroup (%{column})."
  two_levels: The observed AUC of %{marker} was %{first} and %{second}, a difference of %{gap}.
  same_levels: "For %{marker}, that difference was %{gap}."
  levels: The observed AUC of %{marker} was %{areas}.
  many_levels: The observed AUC of %{marker} ranged from %{lowest} to %{highest}.
  level_caution: In the subgroup “%{name}”, however, %{cautions}.
  levels_left_out: "Too few people or values remained to analyse %{marker} in these subgroups: %{names}."
  adjusted: Adjusted for %{covariates}, the model AUC of %{marker} was %{auc}.
  centres: The model AUC of %{marker} was %{mean} in the average centre, and a new centre may expect %{new}.
  see_centres: "%{table} gives the accuracy in each centre."
  see_comparisons: "%{table} compares the markers' observed AUCs in those who had both results."
  held_out: Of these, %{count} were held out for validation, and the rest formed the development set.
  likewise: "%{sentence}, with the same caveat."
  see_points: '%{table} and %{figure} give the accuracy of each test.'
  both_aucs: "%{marker} had a model AUC of %{model} and an observed AUC of %{auc}"
  corrected: "Corrected for the optimism of that choice, they were %{sensitivity} and %{specificity}."
# A warning's code, with the clause that follows "however" in a sentence and stands alone as a table's footnote.
# A warning with no entry here asks the author to look at the file, and stays out of the manuscript.
caution:
  reversed: >-
    it pointed the other way, with %{opposite} values typical of %{case_group}, so its cut-off in the assumed
    direction is of no use
  auc_below_half: its observed AUC was below 0.5, though not clearly so
  small_group: one group was very small, so the estimates are imprecise
  separation: the groups did not overlap at all in this sample, which is unlikely to hold in new patients
  labelled_values: some codes that may mean “not measured” were analysed as values
  two_values: it took only two values, so its AUC is only the mean of its sensitivity and specificity
  ties: many people shared a value, and such ties count half in the AUC
  auc_disagrees: the observed AUC lay outside the model's interval
  limit_among_values: some results past a detection limit could not be placed exactly, so counts may be estimates
  model_misfit: the model fitted these data poorly
  prior_conflict: the estimate depended materially on the priors
  hook: the fitted curve dipped below the diagonal
  not_converged: the sampler did not converge, so these numbers must not be reported
  poor_overlap: the groups overlapped poorly in a covariate, so the adjusted results rest on the model
  extrapolated: a reported value of a covariate lies outside the data
  cutoff_outside_data: a fixed cut-off lay outside the range of the data
  zero_spike: some values of exactly 0, far below all others, were analysed as measured
  outlier: an extreme value may have moved the fitted model
  derived_from_limit: some values were computed from detection limits, and are approximate
prevalence:
  in_subgroups: The two groups were weighted to that prevalence once, so each subgroup has a prevalence of its own.
  fixed: an assumed prevalence of %{share}
  survey: a prevalence of %{share} (%{cases} of %{total} in a survey)
  sample: "the prevalence observed in each analysis (%{share} overall)"
short_rule:
  youden: Youden
  value: fixed
  sensitivity: "sensitivity ≥\_%{setting}"
  specificity: "specificity ≥\_%{setting}"
  cost_ratio: cost ratio %{setting}
  value_by: fixed
main:
  caption: Diagnostic accuracy of each marker.
  caption_one: Diagnostic accuracy of %{marker}.
  everyone: All participants
  reversed: Markers that pointed against the assumed direction, the strongest first
  no_cutoff: none found
  column: {sensitivity: "Sensitivity, %", specificity: "Specificity, %", ppv: "PPV, %", npv: "NPV, %", lr_positive: LR+, lr_negative: LR−}
  note:
    intervals: Parentheses hold the counts (n/N), and square brackets %{level} confidence intervals.
    auc_only: Square brackets hold %{level} confidence intervals.
    modelled: >-
      Rows without counts are the model's estimates for people with those values of the covariates, with credible
      intervals; a cut-off that is set by group has none.
    chosen: "The accuracy at a cut-off that was chosen from these data is optimistic."
    prevalence: Predictive values are for %{prevalence}.
    unconverged: † The fit did not converge.
    p_value: Each p tests the observed AUC against 0.5.
    model_auc: "The model AUC is Bayesian: a posterior mean with its highest density interval."
    ranked: Markers are ranked by their observed AUC.
    corrected: >-
      Corrected for optimism in choosing the cut-off; the interval beneath belongs to this value.
  abbreviation:
    auc: AUC, area under the ROC curve
    lr_positive: LR+ and LR−, positive and negative likelihood ratio
    ppv: PPV and NPV, positive and negative predictive value
  terminal: Square brackets hold %{level} intervals.
  terminal_more: Square brackets hold %{level} intervals. The other rows are in the report and in tables/accuracy.csv.
  validation: Validation set
  flipped: "reversed: %{auc}"
baseline:
  caption: Characteristics of the participants.
  characteristic: Characteristic
  missing: Missing, n
  short: {count: n (%), mean: mean (SD), median: median (IQR)}
  summary: {count: counts with percentages, mean: means with standard deviations, median: medians with quartiles}
  test:
    welch: Welch's t test
    mann_whitney: the Mann–Whitney test
    chi_squared: Pearson's chi-squared test
    fisher: Fisher's exact test
    fisher_simulated: Fisher's exact test with a simulated p value
  note:
    percent: Percentages are of those with a value.
    test: The p values are from %{test}.
    repeated: Characteristics are from each person's first row, and markers from all measurements.
    median: IQR, first to third quartile.
    mean: SD, standard deviation.
    markers: Markers without a p value are judged by their AUC.
  share: positive, n (%)
  indeterminate_row: Indeterminate, n
flow:
  caption: Flow of participants.
  first_cutoff: Test results are at each marker's first cut-off.
  alt: >-
    Flow diagram. Of %{read} %{unit} in the data, %{total} were included: %{cases} %{case_among} and %{controls}
    %{control_among}.
  people: people
  rows: measurements
  n: "n\_=\_%{n}"
  read: People in the data
  read_rows: Measurements in the data
  eligible: Eligible
  included: With a reference diagnosis
  excluded: "Excluded (n\_=\_%{n})"
  failed: Did not meet “%{criterion}”
  unknown: Unknown whether they met “%{criterion}”
  other_outcome: Other diagnosis
  no_outcome: No reference diagnosis
  tested: Tested
  no_result: no result
  positive_when: Positive when %{cutoff}
  positive: Positive
  negative: Negative
  development: Development set
  held_out: Held out for validation (n = %{n})
  indeterminate: indeterminate
curves:
  caption: >-
    ROC curves of %{markers}. Thick lines are the fitted curves (posterior means), and thin steps the observed ones.
  caption_one: >-
    ROC curve of %{markers}. The thick line is the fitted curve (posterior mean) with its pointwise %{level} band, and
    the thin steps are the observed one.
  abbreviations: AUC, area under the curve; HDI, highest density interval.
  points: Open symbols mark the observed sensitivity and specificity at each cut-off.
  by_group: "A test with a cut-off for each group need not lie on its curve."
  alt: "Plot of sensitivity against 1 − specificity. The areas under the curves are: %{areas}."
  caption_points: Sensitivity against 1 − specificity of %{markers}, with %{level} confidence intervals.
  observed: Observed ROC curves of %{markers}.
  observed_one: Observed ROC curve of %{markers}, with its pointwise %{level} bootstrap band.
values:
  caption: Values of %{markers} in each group. Each dot is one result, and boxes mark the median and quartiles.
  cutoffs: Dashed lines are the cut-offs.
  by_group: "For %{marker}, they are %{cutoffs}."
  censored: Results past a detection limit are drawn at that limit.
  thinned: A group of more than %{count} is shown by that many evenly spaced quantiles.
