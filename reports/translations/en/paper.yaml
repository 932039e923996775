paper:
  methods: Statistical methods
  results: Results
  direction: We assumed that %{direction} values point to %{condition}; no curve was reversed to fit the data.
  missing: People with a missing result were left out of that marker's analysis.
  model:
    rank: >-
      We also estimated the ROC curve and the AUC of %{markers} with a Bayesian rank-based binormal model [@dorfman1969;
      @metz1998], whose interval allows for a few outliers.
    normal: We also estimated the ROC curve and the AUC of %{markers} with a Bayesian binormal model with unequal variances.
    log: We also estimated the ROC curve and the AUC of %{markers} with a Bayesian binormal model on the logarithms of the values.
    mixture: We also estimated the ROC curve and the AUC of %{markers} with a Bayesian mixture model on the pooled ranks, which does not assume a binormal curve.
    boxcox: We also estimated the ROC curve and the AUC of %{markers} with a Bayesian binormal model after a Box–Cox transformation [@box1964].
  many: "%{count} markers"
  also: As a sensitivity analysis, we also fitted %{methods}.
  default_priors: Priors were weakly informative and free of units.
  censoring: Values past a detection limit were treated as censored.
  sampler: >-
    Posteriors were sampled in Stan %{cmdstan} [@carpenter2017], with %{chains} chains of %{draws} draws after
    %{warmup} warm-up iterations.
  retried: "Fits that were repeated with twice the warm-up and smaller steps: %{count}."
  converged: >-
    All fits had R-hat at most %{most_rhat}, effective sample sizes of at least %{least_ess} and no divergent
    transitions [@vehtari2021; @kumar2019].
  unconverged: At least one fit did not converge.
  checks: >-
    Fit was assessed by posterior predictive checks, and prior sensitivity by power-scaling [@kallioinen2024].
  checks_failed: "Where a reported model failed either, that is noted beside its result."
  checks_passed: "Neither found a problem."
  intervals: >-
    This model AUC is that of the marker as recorded, and is given as the posterior mean with its %{level} highest
    density interval (HDI).
  youden: the largest Youden's index [@youden1950]
  chosen: "Exploratory cut-offs were chosen from the data by these criteria: %{rules}."
  fixed: "We evaluated %{count|a fixed cut-off|fixed cut-offs} of %{cutoffs}."
  partial: >-
    Observed partial areas were standardised after McClish [@mcclish1989], with logit CIs from the bootstrap's standard
    error.
  prevalence: Predictive values are for %{prevalence}, with logit CIs after Mercaldo and others [@mercaldo2007].
  compare: >-
    Observed AUCs were compared in the people who had both markers, by DeLong's paired test [@delong1988] with Welch's
    degrees of freedom and a small-sample allowance, which adds to each group's variance that of one further person.
  by: The analysis was repeated within each subgroup (%{columns}), with any data-driven cut-off chosen again there.
  contrasts: >-
    The subgroups' observed AUCs were compared by DeLong's unpaired test, with Welch's degrees of freedom and a
    small-sample allowance, and without adjustment for multiple comparisons.
  centre: The level and the accuracy of the marker were partially pooled over centres in a hierarchical model.
  covariates: >-
    The covariate-adjusted AUC [@janes2009] was estimated by letting each group's mean in the marker's Bayesian model
    depend on %{columns}.
  repeated: >-
    For repeated measures, variances were clustered by person [@obuchowski1997], and the bootstrap drew whole people.
  software: The analysis was run with binormal %{version}, a Snakemake workflow [@molder2021].
  abstract: Abstract
  criterion: "The analysis was restricted by this criterion: %{criteria}."
  criteria: "The analysis was restricted by these criteria, applied in order: %{criteria}."
  criterion_unknown: Anyone for whom a criterion could not be judged was excluded.
  derived: We defined %{name} as %{formula}.
  summaries: Characteristics are given as %{summaries}.
  marker_summaries: "Markers' values are given as medians with quartiles (by linear interpolation)."
  tests: The groups were compared by %{tests}.
  directions: >-
    We assumed that higher values point to %{condition}, except for %{markers}, where lower ones do; no curve was
    reversed to fit the data.
  other_priors: All other priors were weakly informative and free of units.
  several_limits: >-
    Where limits differed between people, a censored value was shared among the measured values past its limit, as in
    the Kaplan–Meier estimator, for the empirical curve and the counts.
  leading_markers: >-
    We examined %{count} markers; the %{shown} in the text and figures were picked afterwards, for having the highest
    AUCs, so their accuracy is optimistic.
  chosen_markers: We examined %{count} markers, and picked %{shown} of them for the text and figures.
  chosen_one: "Exploratory cut-offs were chosen from the data by this criterion: %{rules}."
  counted: >-
    At each cut-off, sensitivity and specificity were counted from the 2×2 table and given Wilson's CIs [@wilson1927];
    the CIs of likelihood ratios follow Simel and others [@simel1991] or, where a cell was empty, Koopman
    [@koopman1984].
  holm: The p values of these paired tests were adjusted for the number of pairs by Holm's method.
  validation: >-
    Those who met the condition %{condition} were held out, and the cut-offs were frozen before being judged on them.
  in_dataset: "%{value} in the dataset “%{name}”"
  compare_fitted: >-
    In the people to whom a panel was fitted, DeLong's test is not valid. There a comparison used the panel's validated
    scores, with percentile CIs from a paired bootstrap, widened for the refitting; a limit that rounds to 0.000 counted
    as zero.
  observed: >-
    The observed area under the ROC curve (AUC) is the Mann–Whitney estimate, with ties counted as half. Its %{level}
    confidence interval (CI) and its two-sided test against 0.5 use DeLong's variance [@delong1988] on the logit scale,
    with Welch's degrees of freedom; where the groups hardly overlap, the CI extends to Newcombe's score limit
    [@newcombe2006].
  better: >-
    One marker was said to do better than another only if the CI of the difference lay above zero and any adjusted p
    value agreed.
  chosen_on_sample: >-
    They were chosen among the observed values. To correct their accuracy for optimism, we repeated the selection in
    bootstrap resamples, and subtracted the mean loss among the people whom a resample left out; the CIs are those of
    the corrected values.
  chosen_on_model: Where a marker had a model, they were chosen on the model's curve.
  target_on_sample: >-
    For accuracy at a target sensitivity or specificity, the cut-off was chosen anew in each bootstrap resample.
  target_on_model: >-
    For a model's accuracy at a target sensitivity or specificity, the cut-off was chosen anew in each posterior draw.
checklist:
  heading: Reporting checklists
  intro: >-
    These lists show where this report touches each item, in our own short wording. They are an aid to the
    author, and no claim that a paper meets either guideline. The config's `report.stard` and `report.barg` take
    the author's text.
  stard_text: "%{table} follows STARD 2015 [@bossuyt2015], and %{other} the Bayesian Analysis Reporting Guidelines [@kruschke2021]."
  stard_table: STARD 2015.
  barg_table: Bayesian Analysis Reporting Guidelines.
  not_supplied: not supplied
  not_done: not done by this analysis
  stard:
    "1": Named as a diagnostic accuracy study
    "2": Structured abstract
    "3": Background, and the test's intended role
    "4": Aims and hypotheses
    "5": Prospective or retrospective
    "6": Who was eligible
    "7": How they were found
    "8": Setting, place and dates
    "9": Consecutive, random or convenient series
    10a: How the index test was done
    10b: How the reference standard was done
    "11": Why that reference standard
    12a: The index test's cut-offs, and whether fixed in advance
    12b: The reference standard's cut-offs
    13a: What the index test's readers knew
    13b: What the reference standard's assessors knew
    "14": How accuracy was estimated and compared
    "15": Indeterminate results
    "16": Missing data
    "17": Analyses of variation in accuracy
    "18": Planned sample size
    "19": Flow of participants, in a diagram
    "20": Who the participants were
    21a: Severity among %{case_group}
    21b: Other diagnoses among %{control_group}
    "22": Time and treatment between the two tests
    "23": Test results against the reference standard
    "24": Accuracy with its precision
    "25": Harm from testing
    "26": Limitations
    "27": Meaning for practice
    "28": Registration
    "29": Where the protocol is
    "30": Funding
  barg:
    A: Why a Bayesian analysis
    B: Goals of the analysis
    1A: The variables
    1B: Likelihood and parameters
    1C: Priors
    1D: The model in formal terms
    1E: What the priors predict
    2A: Software
    2B: Convergence of the chains
    2C: Effective sample size
    2D: Computation other than Markov chains
    3A: Posterior predictive check
    3B: Summary of the posterior
    3C: Bayes factors
    "4": Decision rules and their thresholds
    "5": Sensitivity to the priors
    6A: Software, and how to install it
    6B: Versions of the software
    6C: Where the code and data are archived
    6D–F: Code that is readable and complete, with all its files
    6G: The posterior draws
    6H: The seed
