paper:
  heading: Text for a paper
  intro: These two paragraphs describe what was really run, and are meant to be pasted and edited.
  methods: Methods
  results: Results
  direction: The direction of each marker was specified by the analyst, and not chosen by the software.
  missing: People with a missing value were left out of that marker's analysis.
  model:
    rank: "We estimated the ROC curve and its area (AUC) of %{markers} with a Bayesian rank-based binormal model [@dorfman1969; @metz1998]."
    normal: We estimated the ROC curve and its area (AUC) of %{markers} with a Bayesian binormal model with unequal variances.
    log: We estimated the ROC curve and its area (AUC) of %{markers} with a Bayesian binormal model on the logarithms of the values.
    boxcox: We estimated the ROC curve and its area (AUC) of %{markers} with a Bayesian binormal model after a Box–Cox transformation [@box1964].
    bootstrap: We estimated the ROC curve and its area (AUC) of %{markers} with the Bayesian bootstrap [@rubin1981; @gu2008].
  many: "%{count} markers"
  also: As a sensitivity analysis, we also fitted %{methods}.
  default_priors: Where no prior is stated, weakly informative priors without units were used.
  censoring: Values past a detection limit were treated as censored, or as tied in rank-based analyses.
  sampler: >-
    Posteriors were sampled in Stan %{cmdstan} [@carpenter2017], with %{chains} chains of %{draws} draws after
    %{warmup} warm-up iterations.
  retried: "Fits that were repeated with twice the warm-up and smaller steps: %{count}."
  converged: >-
    All fits had R-hat at most 1.01, effective sample sizes of at least 400 and no divergent transitions
    [@vehtari2021; @kumar2019].
  unconverged: At least one fit did not converge.
  checks: >-
    Fit was assessed by posterior predictive checks, and prior sensitivity by power-scaling [@kallioinen2024].
  intervals: >-
    We report posterior means with %{level} highest density intervals (HDI), medians with equal-tailed intervals
    for likelihood ratios, and the empirical AUC with DeLong's confidence interval (CI) [@delong1988].
  youden: Cut-offs by Youden's index [@youden1950] were chosen from the data, and are exploratory.
  chosen: "Cut-offs were chosen from the data by these rules, and are exploratory: %{rules}."
  fixed: Cut-offs with a stated value were not chosen by the analysis.
  partial: Partial areas were standardised after McClish [-@mcclish1989].
  prevalence: Predictive values and net benefit [@vickers2006] were computed at the stated prevalence.
  compare: >-
    Markers were compared in the people who had both, by a paired Bayesian bootstrap [@rubin1981] and DeLong's test.
  by: The analysis was repeated within each level of %{columns}.
  centre: The level and the accuracy of the marker were partially pooled over centres in a hierarchical model.
  covariates: The covariate-adjusted AUC [@janes2009] was estimated by regression on %{columns}.
  repeated: >-
    For repeated measures, bootstrap weights were drawn for each person, and variances were clustered [@obuchowski1997].
  software: The analysis was run with binormal %{version}, a Snakemake workflow [@molder2021].
  empirical: The empirical AUC was %{auc}.
  misfit: The posterior predictive check showed that this model fitted poorly.
  difference: >-
    The AUC of %{first} minus that of %{second} was %{difference}, with a posterior probability of %{probability}
    that it is positive (DeLong's p: %{p}).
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
    "19": Flow of participants
    "20": Who the participants were
    21a: Severity among cases
    21b: Other diagnoses among controls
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
    3A: Posterior predictive check
    3B: Summary of the posterior
    3C: Bayes factors
    "4": Decision rules and their thresholds
    "5": Sensitivity to the priors
    6A: Software, code, draws and seed, for a rerun
    6B: Where they are archived
