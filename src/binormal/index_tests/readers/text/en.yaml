# Tests that several readers judge.
problem:
  readers_and: "`%{name}` cannot be combined with `readers`. Remove it, or analyse one reader's column as a marker of its own."
  readers_count: "`readers` needs the columns of 2 to %{most} readers. Add another, or use a lone reader's column as a marker."
  readers_one_cutoff: "With `readers`, a cut-off cannot have a value for each group. Give one value, or use `by` to see
    each group's accuracy at it."
  readers_yes_no: "Yes/no readings need labels under both `positive` and `negative`, and take no `direction`, `levels`
    or `cutoffs`."
  readers_unlike: "This test has %{count} readers and %{other!r} has %{others}. Two tests can only be compared if the same
    readers judged both. List those readers in the same order under each test's `readers`, or take the pair out of
    `compare`."
  readers_and_fitted: "A test with `readers` cannot be compared with the panel %{other!r}, which is fitted to these same
    people. Take the pair out of `compare`."
  reading_past_limit: "column %{column!r}: readings past a detection limit cannot be combined with `readers`: %{cells}.
    Give each a number or a grade, or name it under `missing`."
  readings_mostly_missing: "Of the %{total} people in whom %{name!r} was read, %{count} lack a reading: %{lacking}. Only
    those whom every reader judged can be analysed, so a study that shared the people out between readers cannot.
    Under `readers`, list only those who judged the same people."
  primer_needs_one_value: "The primer is drawn from the first marker's values, and a test with `readers` has several for
    each person. Put a measured marker first, or remove `primer`."
warning:
  readings_missing: "%{count} of the %{total} people with readings %{count|was|were} left out for lack of one: %{lacking}."
  reader_below_chance: "The reader in column “%{column}” has an AUC of %{auc}, which is worse than chance. Check that this
    reader's scale runs the same way as the others'."
  readings_reversed: "Readings are positive more often in %{control_group} than in %{case_group}. Check the labels under
    `positive` and `negative`, and the case label."
caution:
  readings_reversed: readings were positive more often in %{control_group} than in %{case_group}
topic:
  readers: Readers
app:
  control:
    readers: Readers
  readers:
    title: Tests with several readers
    lead: If several people rated the same images, add the test here with a column for each reader. To compare two tests, add their readers in the same order.
    new: Name of a new test
    first: The first reader's column
    next: The next reader's column
readers:
  method:
    random: >-
      For %{tests}, accuracy was computed for each of %{count} readers and then averaged. The CIs and tests of those
      means follow Obuchowski and Rockette [@obuchowski1995], with jackknife covariances and Hillis's degrees of freedom
      [@hillis2007], so they allow for new readers as well as new participants.
    fixed: >-
      For %{tests}, accuracy was computed for each of %{count} readers and then averaged. The CIs and tests of those
      means follow Obuchowski and Rockette [@obuchowski1995], with jackknife covariances. So few readers were taken as
      fixed, and the results hold for them alone.
    areas: The CI of a mean AUC was formed on the logit scale.
    rates: >-
      A mean sensitivity or specificity has Wilson's CI for its effective sample size, and the CIs of the measures
      derived from the two combine theirs [@zou2008].
    chosen: A cut-off chosen from the data was one for all readers, by their mean sensitivity and specificity.
    missing: People who lacked any reading of a test were left out of that test's analysis.
    compare: Tests with readers were compared by Obuchowski and Rockette's two-sided test, in the people who had both.
    against_one: A test with one result for each person was set against each of the other test's readers.
    holm: The p values of the differences in mean AUC were adjusted for their number by Holm's method.
    posterior: >-
      Beside that test, which alone decided whether one did better, we give the posterior of each mean difference under
      a normal hierarchical model, with a flat prior on the mean and a half-normal prior on the standard deviation
      between readers (scale %{auc} for AUCs and %{rate} for rates).
    agreement: "Agreement between readers was measured by %{statistics}."
    icc: the intraclass correlation coefficient (ICC; two-way, absolute agreement, single rating) [@mcgraw1996]
    weighted_kappa: Cohen's kappa with linear weights for the grades
    cohen: Cohen's kappa and the percentage agreement for a positive result
    fleiss: Fleiss's kappa [@fleiss1971] and the percentage agreement for a positive result
    jackknife: The CIs of kappa are from the jackknife.
    bland_altman: Two readers' measurements were also compared by Bland and Altman's 95% limits of agreement [@bland1999].
  numbered: Reader %{number}
  reader: Reader
  each: Each reader
  mean: Mean
  mean_of_two: Mean of the two readings
  positive_when: positive when %{cutoff}
  see_readers: "%{table} and %{figure} give each reader's accuracy."
  rates: Over %{readers} readers, %{marker} had a mean sensitivity of %{sensitivity} and a mean specificity of %{specificity}
  ranged_for: "%{range} for %{marker}"
  ranged:
    auc: The readers' AUCs ranged from %{ranges}.
    sensitivity: The readers' sensitivities ranged from %{ranges}.
    specificity: Their specificities ranged from %{ranges}.
  table: Accuracy of each reader.
  note_abbreviation: AUC, area under the ROC curve.
  each_curve: >-
    Each reader's observed ROC curve for %{markers}. The thick line is their mean sensitivity at each specificity. AUC,
    area under the curve.
  points: Each reader's sensitivity against 1 − specificity for %{markers}. The filled cross is their mean.
  some_points: Yes/no readings give one point for each reader, and a filled cross for their mean.
  see_differences: "%{table} compares the tests."
  gap:
    beat: "%{first} did better than %{second}: their mean AUCs were %{value_first} and %{value_second}, a difference of %{difference}."
    close: >-
      %{first} was not clearly better than %{second}: their mean AUCs were %{value_first} and %{value_second}, a
      difference of %{difference}.
    sensitivity: Mean sensitivity was %{value_first} for %{first} and %{value_second} for %{second}, a difference of %{difference}.
    specificity: Mean specificity was %{value_first} and %{value_second}, a difference of %{difference}.
  differences: Differences between the tests in the readers' mean accuracy.
  measure: Measure
  estimate: Estimate (%{level} CI)
  posterior: Posterior %{level} HDI
  probability: Probability that the first is higher
  note_differences: The CIs and the two-sided p values are Obuchowski and Rockette's, in the n people who had both tests.
  note_rates: Rates are at each test's first cut-off, taken as fixed, and their differences are in percentage points.
  note_holm: A p in parentheses is adjusted by Holm's method for the number of AUCs compared.
  note_more: The supplement's comparisons.csv and differences.csv have every pair.
  note_posterior: >-
    The posterior probability is one-sided, so it can be high where the interval includes zero. AUC, area under the ROC
    curve; CI, confidence interval; HDI, highest density interval.
  agreed: "Agreement between readers gave %{values}."
  short:
    icc: an intraclass correlation of %{value}
    kappa: a kappa of %{value}
  agreement:
    icc: For %{marker}, the ICC between readers was %{icc}.
    graded: For %{marker}, the ICC between readers was %{icc}, and the weighted kappa %{weighted_kappa}.
    bias: >-
      The mean difference between the first reader and the second%{unit} was %{bias}, with limits of agreement of
      %{limit_lower} and %{limit_upper}.
    at: At %{cutoff}
    of: For %{marker}
    kappa: "%{where}, %{percent} of the pairs of readings agreed, with a kappa of %{kappa}."
    percent: "%{where}, %{percent} of the pairs of readings agreed."
  agreement_table: Agreement between the readers of %{marker}.
  statistic:
    icc: ICC (two-way, absolute agreement, single rating)
    cohen: Cohen's kappa, at the first cut-off
    fleiss: Fleiss's kappa, at the first cut-off
    percent: Pairs of readings that agree there
    weighted_kappa: Kappa with linear weights
    bias: Mean difference, first reader less second
    limit_lower: Lower limit of agreement
    limit_upper: Upper limit of agreement
  see_plot: "%{figure} plots the differences between the two readers."
  plot: >-
    Bland–Altman plot of the two readers' measurements of %{markers}. Each dot is one person. The solid line is the mean
    difference, the dashed lines are the 95% limits of agreement, and the bands are their %{level} confidence intervals.
  plot_thinned: Of more than %{count} people, that many are shown, evenly spaced by their mean reading.
  # These reword the shared texts of the same names.
  answer:
    best: Averaged over %{readers} readers, %{marker} had the highest AUC, %{auc}, followed by %{others}
  finding:
    auc: Over %{readers} readers, %{marker} had a mean AUC of %{auc}
    at_fixed: >-
      At the fixed cut-off of %{cutoff}, %{marker} had a mean sensitivity of %{sensitivity} and a mean specificity of
      %{specificity}.
    at_chosen: >-
      At %{cutoff}, chosen from these data (%{rule}), %{marker} had a mean sensitivity of %{sensitivity} and a mean
      specificity of %{specificity}.
  paper:
    contrasts: >-
      The subgroups' mean AUCs were compared by Obuchowski and Rockette's method, without adjustment for multiple
      comparisons.
  main:
    remark: A test with readers has the mean of their results, with intervals by Obuchowski and Rockette's method.
  overview:
    remark: A test with readers has the mean of their AUCs.
  groups:
    remark: For a test with readers, all of their readings are described together.
  curves:
    observed_one: The readers' mean ROC curve for %{markers}.
    remark: The curve of a test with readers is the mean of theirs.
  models:
    remark: >-
      No curve is fitted to a test with readers. The posterior of a difference takes each reader's true difference as
      normal around the mean, and the errors of the observed ones as normal with the jackknife's mean variance and
      covariance. It is computed on a grid of the standard deviation between readers, with no sampling.
checking:
  readers:
    line: "(%{count} readers, in this order: %{names}): %{meaning}"
    measurements: "measurements, of which %{direction} ones point to disease"
    grades: "grades, of which %{direction} ones point to disease"
    yes_no: "yes/no readings, positive for %{positive} and negative for %{negative}"
    range: "from %{low} to %{high}"
    positive: "of which %{count} positive"
    group: "%{count} people with %{readings} readings %{values}; %{missing} lack a reading"
