title: ROC analysis
banner:
  title: Not converged
  text: >-
    At least one fit failed the convergence checks. Its numbers are marked † and must not be reported. No
    supplement was made.
summary:
  heading: Summary
  terms: >-
    The AUC, the area under the ROC curve, is the probability that %{case_person} has a more suspicious value than
    %{control_person}: 0.5 is chance and 1 is perfect. An HDI, a highest density interval, is the shortest range that
    holds the true value with probability %{level}. A CI is a confidence interval.
  luck: The best of many owes part of its lead to luck, and will probably do worse in new patients.
  not_compared: The markers were not tested against each other; `compare` in the config does that.
column:
  dataset: Dataset
  marker: Marker
  model: Model
  group: Group
  quantity: Quantity
  n: Analysed
  sizes: "%{case_name} / %{control_name}"
  missing: Missing
  censored: Past a limit
  span: Range
  warnings: Warnings
  posterior: Mean (%{interval})
  sd: SD
  published: Published
  difference: Difference
  error: Monte Carlo error
  people: Count
  stratum: Stratum
  range: Range
  raw: Raw area
  mean: Mean height
  mcclish: McClish
  pair: Comparison
  p_better: P(first better)
  p_value: DeLong's p
  p_holm: Holm's p
  p_best: P(best)
  check: Check
  verdict: Verdict
  fit: Fit
  ess_bulk: Bulk ESS
  ess_tail: Tail ESS
  divergences: Divergent
  depth: Tree depth
  passed: Passed
  elpd: ELPD (SE)
  elpd_difference: Difference from the best (SE)
  unreliable: Rows with k > 0.7
  software: Software
  version: Version
  number: No.
  item: Item
  where: Where, or the author's text
  column: Column in the file
  codes: Codes
  both: n
  auc_first: AUC, first
  auc_second: AUC, second
  gap: Difference (%{level} CI)
overview:
  heading: All markers side by side
  text: "%{table} and %{figure} set the markers side by side, ranked by their observed AUC."
  table: The AUC of each marker.
  forest: >-
    Observed AUC of each marker with its %{interval}, in order of distance from chance. Open marks are any model AUCs. A
    blue diamond marks any that points against its assumed direction.
  forest_leading: >-
    The %{count} observed AUCs farthest from chance, with their %{interval}. Open marks are any model AUCs. A blue
    diamond marks any that points against its assumed direction.
  sort: Select a column's heading to sort by it.
  warnings: Warnings about the markers that have no section of their own.
data:
  heading: The data as read
  text: >-
    %{codes} shows which codes in the file make up each group, and %{groups} the range of the values that were
    analysed, rounded outwards. Check both against your own records.
  groups: Values by group.
  distribution: Distribution of %{marker} in each group.
  codes: The codes behind the groups.
models:
  heading: Models and priors
  family: >-
    A binormal model holds that the two groups are each normal on some increasing scale $h(X)$. The ROC
    curve is then $\mathrm{ROC}(t) = \Phi(a + b\,\Phi^{-1}(t))$ at a false positive fraction $t$, and its area
    is $\Phi(a/\sqrt{1 + b^2})$. Every result was computed in each posterior draw, and then summarised.
  rank: >-
    **Rank binormal.** The scale is left unknown, and only the order of the values is used
    [@dorfman1969; @metz1998]. Values are counted in ordered bins, whose probabilities come from two latent
    normals with shared cut-points. The priors are $\Phi^{-1}(\mathrm{AUC}) \sim N(0, %{auc_sd}^2)$, a normal
    prior with SD %{rank_b_sd} on $\log b$, and a Dirichlet prior on the bins' pooled probabilities.
  normal: >-
    **Normal.** The values themselves are normal: $X_0 \sim N(\mu_0, \sigma_0^2)$ in %{control_group}, and
    $X_1 \sim N(\mu_0 + \delta, \sigma_1^2)$ in %{case_group}.
  log: >-
    **Log-normal.** The natural logarithms of the values are normal in each group, and $\mu_0$, $\delta$,
    $\sigma_0$ and $\sigma_1$ are on that scale.
  boxcox: >-
    **Box–Cox.** The scale is $(X^\lambda - 1)/\lambda$, with one $\lambda$ for both groups [@box1964]. Its prior
    is normal with mean %{lambda_mean} and SD %{lambda_sd}.
  default_priors: >-
    Default priors for measured values have no unit: $\Phi^{-1}(\mathrm{AUC}) \sim N(0, %{auc_sd}^2)$, a normal
    prior with SD %{b_sd} on $\log b$, and wide priors on location and spread in standardised units.
  own_priors: The priors for %{marker} were %{priors}.
  censoring: >-
    A value past a detection limit enters the likelihood as the probability of lying past it. In the empirical and
    bootstrap curves it is shared among the measured values past its limit, as in the Kaplan–Meier estimator, and
    where there are none it ties with the others that lie there.
  beside: >-
    The report's detailed tables also give the observed (empirical) AUC with DeLong's plain confidence interval
    [@delong1988], which other software prints, and the Bayesian bootstrap [@rubin1981; @gu2008], with %{draws}
    independent draws. Both are there for checking; the intervals to report are those of the main table.
  prior_mu0: normal with mean %{mean} and SD %{sd} for the mean in %{control_group}
  prior_delta: normal with mean %{mean} and SD %{sd} for the difference of means
  prior_sigma: half-normal with scale %{scale} for each group's SD
accuracy:
  text: The analysis assumes that %{direction} values point to %{condition}.
  parameters: Posterior of %{method} for %{marker}.
  published: >-
    Posterior for %{marker} beside the published one. The difference is our mean minus the published mean. Its
    Monte Carlo error counts both runs, with 1,000 effective draws assumed of the published one.
  agrees: Every difference in %{table} is within three Monte Carlo errors, so the published result is reproduced.
  differs: "In %{table}, these differ by more than three Monte Carlo errors: %{quantities}."
  models: >-
    The AUC of %{marker} by each method, for checking. Intervals are %{hdi}s, and DeLong's plain %{ci} for the empirical
    AUC, which is the observed one.
  roc: >-
    ROC curve of %{marker}: the posterior mean with its pointwise %{interval}, over the empirical curve.
  density: >-
    (A) Posterior of the AUC of %{marker}, with its %{interval} shaded. (B) The area of the smooth curve behind the
    values: what the priors imply before any data, against the posterior.
  density_only: Posterior of the AUC of %{marker}, with its %{interval} shaded.
  partial: >-
    Partial areas of %{marker}, on three scales. The mean height is the raw area over the width of the range.
    On McClish's scale, 0.5 is chance and 1 is perfect.
  axis: {fpf: 1 − specificity, tpf: sensitivity}
  smooth: >-
    Both count ties as half. The smooth curve behind the values, which only a finer measurement could reach, has an
    area of %{auc}.
cutoffs:
  text: >-
    Here each method chooses its own cut-off. The model's and the bootstrap's columns are smoothed estimates, so they
    differ from the counts. A result at the cut-off itself is positive.
  exploratory: >-
    A cut-off that was chosen from these data is exploratory, and flatters itself. The rows “out of bag” estimate what
    the empirical choice would deliver in new people.
  table: >-
    %{marker}, cut-off by this rule: %{rule}. Brackets hold %{level} intervals: HDIs around means, equal tails
    around the medians of ratios, and confidence intervals in the empirical column. The counts are
    those observed at each column's cut-off.
  optimum: Range of the best cut-off
  no_prevalence: Predictive values are not given, because no prevalence was stated.
  decisions: >-
    %{marker}, by %{method}. (A) Predictive values against prevalence, at the first cut-off. (B) Decision curves
    [@vickers2006]. Bands are pointwise %{interval}s.
  grey: >-
    **Grey zone.** A result %{rule_out} speaks against %{condition}, and one %{rule_in} for it. Between them lie an
    estimated %{share} of people: %{cases} of %{case_group} and %{controls} of %{control_group}.
  no_grey: "**Grey zone.** There is none: one cut-off meets both the sensitivity and the specificity target."
  sample_prevalence: >-
    Predictive values are for the sample's own prevalence, which is right only if the sample was drawn without regard
    to the diagnosis.
explorer:
  heading: Threshold explorer
  text: >-
    Type a threshold, or drag it. The accuracy is counted from the people themselves, as in the main table, with
    %{level} confidence intervals that take the threshold as fixed. Predictive values are for the prevalence in the box.
  threshold: Positive when
  prevalence: Prevalence
  nearest: "This page keeps only some of the marker's many values. The results are for the nearest:"
  unreadable: Type a number, with no mark between thousands.
  unmeasurable: That lies past a detection limit, so the assay cannot tell who reaches it.
checks:
  text: "%{table} gives a verdict on each check of the fit, and %{figure} shows it against the data."
  table: Checks of the fit to %{marker}.
  figure: >-
    Fit of %{method} to %{marker}. (A, B) Normal Q–Q plots of the residuals on the model's scale; in a good fit, most
    points lie within the pointwise %{level} band. (C, D) People in each bin, against the %{level} range in data
    simulated from the posterior.
  prior: Implied prior
  prior_verdict: Before any data, the priors give even odds to an AUC from %{range}.
  predictive: Simulated data
  predictive_good: Data simulated from the model look like the real ones (p = %{p}).
  predictive_slight: The model is detectably off (p = %{p}), but by too little to matter.
  predictive_bad: Data simulated from the model do not look like the real ones (p = %{p}).
  gap: Against the empirical curve
  gap_good: Fitted and observed rates differ by at most %{gap} percentage points, which is no cause for concern at this sample size.
  gap_bad: Fitted and observed rates differ by as much as %{gap} percentage points.
  sensitivity: Prior sensitivity
  sensitivity_good: The AUC hardly depends on the priors (power-scaling index %{index}).
  sensitivity_bad: The AUC depends somewhat on the priors (power-scaling index %{index}), as is usual with few data.
  default_priors: Default priors
  default_priors_good: With the default priors the AUC is %{auc}, much the same.
  default_priors_bad: With the default priors the AUC is %{auc}, which is materially different.
  hook: Shape
  hook_good: The curve has no probable, visible hook under the diagonal.
  hook_bad: The curve hooks under the diagonal.
  loo: >-
    Leave-one-out prediction of %{marker}. A higher expected log predictive density (ELPD) is better. The rank
    model describes counts, not values, so it cannot be compared in this way.
  loo_clear: By leave-one-out prediction [@vehtari2017], %{method} is clearly the best (%{table}).
  loo_close: By leave-one-out prediction [@vehtari2017], %{method} leads, but not clearly (%{table}).
  line:
    converged: "**Convergence:** passed (highest R-hat %{rhat}, lowest effective sample size %{ess})."
    unconverged: "**Convergence: failed** for %{fits}."
    prior_slight: "**Priors:** the AUC hardly depends on them."
    prior_matters: "**Priors:** the AUC depends somewhat on them under %{fits}, as is usual with few data."
    prior_conflict: "**Priors:** the AUC is materially different under the default priors."
    fit: "**Fit:** data simulated from the model look like the real ones."
    fit_slight: "**Fit:** the model is detectably off, but by too little to matter."
    misfit: "**Fit: poor** for %{fits}."
convergence:
  text: >-
    A fit passes when R-hat is at most %{most_rhat} and the bulk and tail effective sample sizes (ESS) are at least
    %{least_ess} for every parameter [@vehtari2021], no transition diverged, and E-BFMI is at least %{least_bfmi}.
    %{table} gives the worst value of each.
  retried: A fit marked * failed at first, and was run again with a longer warm-up and smaller steps.
  table: Convergence of the fits to %{marker}.
  default_priors: default priors
  regression: covariates or centres
  figure: >-
    Chains of %{method} for %{marker}. The thinned traces should overlap, and the rank plots
    should be flat.
design:
  by:
    contrasts: >-
      Differences in the AUC of %{marker} between subgroups, with the model's %{hdi} and the empirical %{ci}.
  centre:
    text: >-
      Each centre has its own level of the marker and its own accuracy, drawn from common distributions, so a
      small centre borrows strength from the others (%{figure}). The AUC in the average centre is
      %{mean}. A hospital that adopts the test may expect %{new}. The spread between centres is %{tau} on the
      scale of Φ⁻¹(AUC); with few centres it leans on its prior, which is half-normal with scale %{tau_scale}.
  covariates:
    text: >-
      The pooled AUC, %{pooled}, also counts what the marker reveals of %{covariates}. The adjusted AUC compares only
      people who are alike in that respect [@janes2009], and is %{adjusted}. Each group's mean follows the covariates
      on the model's normal scale, and its spread is constant. %{figure} shows the adjusted curve.
    roc: Pooled and covariate-adjusted ROC curves of %{marker}, with pointwise %{interval}s.
    along: >-
      AUC of %{marker} and the best cut-off along %{covariate}, with pointwise %{level} bands. Other numeric
      covariates are held at their medians.
  repeated:
    text: >-
      The %{rows} rows come from %{cases} %{case_people} and
      %{controls} %{control_people}. Every row counts equally in the
      estimates, so a person with more rows counts for more. The uncertainty is that of the people: the Bayesian
      bootstrap gives each person one weight, and confidence intervals are clustered [@obuchowski1997]. The
      binormal models take rows as independent, and were not fitted.
  figure: >-
    (A) AUC of %{marker} in each stratum, with its %{interval}; open marks are empirical. (B) Posterior mean curves.
  figure_observed: (A) Observed AUC of %{marker} in each stratum, with its %{interval}. (B) The curves.
comparison:
  table: Paired comparisons of the observed AUC.
  truncated: Only the leading marker's comparisons with its nearest rivals are shown.
  matrix: >-
    Probability that the marker in the row has a higher AUC than the one in the numbered column, and that it is
    the best of all among the people who have every marker.
  multiplicity: >-
    Among many comparisons, some look convincing by chance, and the winner's AUC is too high. Holm's p allows
    for the number of tests; the posterior probabilities do not, and are exploratory (%{table}).
  pair: "%{first} vs %{second}"
  note: In each row, n counts those with both results, and the observed AUCs are theirs.
  note_holm: Holm's p allows for %{count} comparisons.
  abbreviations: AUC, area under the ROC curve; CI, confidence interval.
  note_holm_each: Holm's p allows for the tests within each block, of which there are at most %{count}.
  holm: Holm's %{p}
  beat: "%{first} did better than %{second}"
  close: "%{first} was not clearly better than %{second}"
  close_among_many: "%{first} was ahead of %{second}, but not clearly once all %{count} comparisons were allowed for"
  sentence: "%{verdict}: their observed AUCs were %{auc_first} and %{auc_second}, a difference of %{difference}."
  held_out: >-
    In the validation set, %{verdict}: their observed AUCs were %{auc_first} and %{auc_second}, a difference of
    %{difference}.
  fewer: That comparison is of only the %{count} %{unit} with both results, since %{reasons}.
  fewer_brief: "That is in the %{count} %{unit} with both results."
  lacked: "%{count} with a result for %{had} had none for %{lacked}"
stan:
  heading: Stan programs
  text: Each program is shown as it was compiled, with its included functions written out.
versions:
  heading: Versions, seed and files
  text: >-
    The seed is %{seed}, from which each fit derives its own. One machine gives the same tables every time, and
    another agrees within Monte Carlo error. %{table} lists the main software. The supplement lists all of it, says
    how to install and rerun it, and holds the config and the source code.
  draws:
    all: The posterior draws are in it too.
    reported: Of the posterior draws, it holds those of the reported quantities.
    none: The posterior draws were not kept; a rerun makes them again.
  table: Software.
references: References
appendix: "Appendix: %{title}"
detail:
  heading: Each marker in detail
  leading: Of %{count} markers, the %{shown} with the highest AUCs have sections of their own.
  chosen: >-
    Of %{count} markers, the %{shown} that the author chose have sections of their own. If they were chosen for their
    results, expect them to do worse in new patients.
  others: Warnings about the other markers
  estimates: Estimates by every method
  checks: Checks of convergence, priors and fit
calculator:
  heading: Calculator
  text: >-
    Each calculator applies a panel's printed formula. It is for checking and research, and is no medical device. What
    you type stays in this page.
