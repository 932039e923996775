# The author's part of a manuscript, the words that follow a study's aim, and what a revision needs.
problem:
  grey_and_pdf: "`grey` needs the format `tiff` or `png`."
  in_variation: "variation %{name!r}: "
  cannot_vary: "the variation %{variation} reads the same rows of the same file, so it cannot have `%{name}`. Set that for the whole
    dataset, or list the file again as another dataset."
  variation_is_personal: "its condition uses an id, a name or a date, and a variation is published as it is written. Give
    the condition a name under the dataset's `derive`, like `enrolled_early`, and use that name here."
  nothing_to_adjust: "`covariates` adjust measured markers and risk scores, and there are none. A panel can take a covariate
    as one of its predictors."
  changes_output: "%{file} is not the name of a new Word file. Give --output a name that ends in .docx, and is not taken."
rewording:
  people: |
    people => %{own_people}
    People => %{Own_people}
  prognosis: |
    Diagnostic => Prognostic
    diagnostic accuracy => prognostic accuracy
    a reference diagnosis => a known outcome
    reference diagnosis => known outcome
    diagnoses => outcomes
    diagnosis => outcome
    prevalence => risk of the event
    Prevalence => Risk of the event
    Tests and reference standard => Predictors and outcome
    the reference standard => the outcome
    the test's => the marker's
    each test => each marker
    the tests => the markers
group: {prognosis_case: event, prognosis_control: no-event}
topic:
  adjusted: Adjusted accuracy
  variations: Sensitivity analyses
baseline: {all: All}
finding:
  differed: The groups differed in %{names} (p < %{p}).
  alike: "The groups did not differ clearly in %{names}."
  share: "The share %{case_among} was %{share}."
  ways: "In %{case_group}, %{ways} (p < %{p})."
  way:
    higher: "%{name} was higher"
    lower: "%{name} was lower"
    commoner: "%{name} was more common"
    rarer: "%{name} was less common"
    level: "%{name} was more often “%{value}”"
differences:
  chosen: >-
    The %{count|cut-off|cut-offs} of %{markers} %{count|was|were} chosen from these data, so %{count|its|their} accuracy
    there is optimistic.
spelled:
  ifelse: "%{second} where %{first}, and otherwise %{third}"
  missing: "%{first} is missing"
  min: the smallest of %{all}
  max: the largest of %{all}
  round: "%{first}, rounded to %{second} decimals"
  not: not %{first}
  member: "%{subject} is %{members}"
  unknown: missing
author:
  prompt: "Author: %{item}."
  item:
    objectives: state the objective
    design: say whether the study was prospective or retrospective
    setting: give the setting, the place and the dates
    eligibility: say who was eligible
    sample_size: say how the sample size was decided
    index_test: say how each marker was measured
    reference_standard: say how the reference standard was established
    implications: state your conclusion
  abstract: {background: Background, methods: Methods, conclusions: Conclusions}
  introduction: Introduction
  chapter: "Chapter"
  thesis_methods: Participants and methods
  section: {participants: Design and participants, tests: Tests and reference standard}
  judged: We estimated the accuracy of %{markers} by ROC analysis.
  regressed: Associations with the outcome were estimated by regression.
  comment: "Comment:"
adjusted:
  not_adjusted: >-
    %{markers} %{count|was|were} not adjusted, since this method applies only to a single marker with a Bayesian model.
  methods: >-
    Two adjusted AUCs were compared by joining their posteriors, taken as normal, with the correlation that DeLong's
    method gives for the markers' residuals.
  see: "%{table} gives the adjusted AUCs, and %{main} the accuracy at chosen values of the covariates."
  difference: "Adjusted for %{covariates}, %{verdict}, with a difference in AUC of %{difference}."
  note: An adjusted AUC compares each case only with controls who are like them. HDI, highest density interval.
variations:
  methods: "We did these sensitivity analyses: %{names}."
  imputed: >-
    Where values were imputed, a panel's missing predictors were filled in at least %{count} times by chained equations
    with predictive mean matching [@white2011], from the other predictors and the outcome, inside each fold. A person
    who was being scored got the mean for a missing value, so that their outcome played no part in their score. A single
    marker's own result was never imputed.
  named: “%{name}”
  restricted: “%{name}” (in those with %{criteria})
  see: "%{table} gives the sensitivity analyses."
  largest: >-
    In “%{name}”, the observed AUC that changed most was that of %{marker}, from %{before} to %{after} (n = %{cases}
    %{case_among}, and %{controls} %{control_among}).
  unchanged: "In “%{name}”, no observed AUC changed."
  main: Main analysis
  instead: "%{count} in place of %{main}"
  analysis: Analysis
  sizes: "%{case_name}/ %{control_name}, n"
  caption: Sensitivity analyses.
  note: "Each row has the marker's %{cutoff}, which is chosen anew unless it is fixed."
  adjusted: "An adjusted AUC has its highest density interval."
  unmoved: "A marker has no row for an analysis that does not affect it."
changes:
  tables:
    flow: Flow of participants
    baseline: Characteristics
    missing: Missing values
    accuracy: Accuracy
    partial_auc: Partial areas
    comparisons: Comparisons of AUCs
    differences: Paired differences
    contrasts: Differences between subgroups
    follow_up: Follow-up
    associations: Odds ratios and hazard ratios
    coefficients: Coefficients
    estimates: Other estimates
    added_value: Added value
    stages: Values by stage
    stage_pairs: AUCs between stages
    staging: Predicted stage
    agreement: Agreement
    variations: Sensitivity analyses
  cell:
    auc_observed: Observed AUC
    n_case: Cases
    n_control: Controls
    rule: Rule for the cut-off
    printed_cutoff: Cut-off
    printed: As printed
    estimate: Estimate
    p_value: p
    p_holm: Holm's p
    prevalence: Prevalence
    auc_first: AUC of the first
    auc_second: AUC of the second
    value_first: First
    value_second: Second
    left_out: Left out
    remaining: Remaining
  opening: "What changed from %{old} to %{new}. Numbers are compared to the digits that a paper prints."
  none: Nothing that a manuscript prints changed from %{old} to %{new}.
  config: The config
  data: The data files
  versions: The software
  table: "%{title} (%{name}.csv)"
  removed: "Row removed"
  added: "New row"
  corrected: "%{name}, corrected for optimism"
  row: Row
  what: What
  before: Before
  after: After
prose: # how a label is fitted into a sentence; each entry is a list of words
  article: the
  counted: score model panel index ratio test scale rule algorithm # a label that ends so takes the article
  determiners: the a an our my this
  common: >-
    the our my new own full basic simple clinical combined two three four five six age sex gender weight height body waist
    smoking alcohol menopausal menopause tumour tumor thickness size stage grade site centre center hospital time duration
    follow blood serum plasma urine urinary fasting total free systolic diastolic heart white platelet platelets glucose
    insulin albumin bilirubin creatinine urea cholesterol triglycerides haemoglobin hemoglobin ferritin lactate troponin
    procalcitonin sodium potassium calcium neutrophil lymphocyte diabetes hypertension history septic shock risk rapid
  openers: The A An At In For By Of Out With Without After Over Across Against Adjusted No Sensitivity Specificity
