# Words that figures, tables and sentences share. %{name} is filled in by the pipeline.
range: "%{lower} to %{upper}"
and: and
or: or
"yes": "yes"
"no": "no"
# Any text may use a group's forms, like %{case_group}. With the author's names, the `named` ones take their place.
group:
  case_name: Cases
  control_name: Controls
  case_group: cases
  control_group: controls
  case_people: cases # after a number
  control_people: controls
  case_among: in the case group # after a number whose unit has been given
  control_among: in the control group
  case_person: a case
  control_person: a control
  condition: disease
  default_competing: competing event
  named_group: the %{name} group
  named_people: people in the %{name} group
  named_among: in the %{name} group
  named_person: a person in the %{name} group
  verbs: "died survived relapsed recurred progressed responded recovered deteriorated improved"
  verb_person: "a person who %{name}"
  verb_among: "in the group that %{name}"
  verb_people: "people who %{name}"
  verb_group: "those who %{name}"
  own_word: " group$" # a pattern for what the forms add, in case the author's name has it already
  case: "%{case_name}"
  control: "%{control_name}"
interval: {hdi: "%{level} HDI", eti: "%{level} equal-tailed interval", ci: "%{level} CI"}
model:
  rank: Rank binormal
  normal: Normal
  log: Log-normal
  boxcox: Box–Cox
  bootstrap: Bayesian bootstrap
  empirical: Empirical
  observed: Observed
method:
  rank: the rank-based binormal model
  normal: the binormal model
  log: the binormal model on logarithms
  boxcox: the Box–Cox binormal model
  bootstrap: the Bayesian bootstrap
  empirical: the sample's own curve
direction: {higher: higher, lower: lower}
quantity:
  auc: AUC
  a: Separation, a
  b: Ratio of spreads, b
  mu0: Mean in %{control_group}, μ₀
  delta: Difference of means, δ
  sigma0: SD in %{control_group}, σ₀
  sigma1: SD in %{case_group}, σ₁
  lambda: Box–Cox power, λ
  auc_adjusted: Adjusted AUC
  auc_mean_centre: AUC in the average centre
  auc_new_centre: AUC in a new centre
  tau_level: SD between centres, in level
  tau_accuracy: SD between centres, in Φ⁻¹(AUC)
  cutoff: Cut-off
  sensitivity: Sensitivity
  specificity: Specificity
  youden: Youden's J
  youden_out_of_bag: J out of bag
  sensitivity_out_of_bag: Sensitivity, corrected out of bag
  specificity_out_of_bag: Specificity, corrected out of bag
  lr_positive: Positive likelihood ratio
  lr_negative: Negative likelihood ratio
  ppv: Positive predictive value
  npv: Negative predictive value
  true_positive: True positives
  false_negative: False negatives
  false_positive: False positives
  true_negative: True negatives
  auc_smooth: Area of the smooth curve behind the values
  sensitivity_at_target: Sensitivity at the target, cut-off chosen anew
  specificity_at_target: Specificity at the target, cut-off chosen anew
rule:
  youden: Youden's index
  value: fixed at %{setting}
  sensitivity: sensitivity of at least %{setting}
  specificity: specificity of at least %{setting}
  cost_ratio: cost ratio of %{setting}
  treat_all: Treat all
  treat_none: Treat none
  value_by: "fixed by %{setting}"
  in_group: "%{cutoff} (%{group})"
figure:
  fpf: 1 − specificity
  tpf: Sensitivity
  share: Share of the group
  density: Density
  posterior: Posterior
  prior: Prior
  probability: Probability
  band: "%{interval}, pointwise"
  extrapolated: Past a detection limit
  iteration: Iteration
  rank: Rank among all draws
  chain: Chain %{number}
  qq_expected: Theoretical normal quantile
  qq_observed: Standardised residual
  bin: Bin, from least to most suspicious
  people: People
  observed: Observed
  predicted: Predicted
  prevalence: Prevalence
  predictive_value: Predictive value
  ppv: PPV
  npv: NPV
  risk: Risk threshold
  net_benefit: Net benefit
  pooled: All participants
  adjusted: Adjusted
  normal_score: Normal score
  control_value: "X₀, %{control_name}: %{marker}"
  case_value: "X₁, %{case_name}: %{marker}"
  threshold: Threshold r
workbook:
  too_long: This table is too long for a sheet. It is in %{file}.
  main: Main table
quarto: # the words that Quarto writes itself; it has no Vietnamese
  toc-title-document: Contents
  section-title-references: References
  title-block-author-single: Author
  title-block-author-plural: Authors
  title-block-affiliation-single: Affiliation
  title-block-affiliation-plural: Affiliations
  callout-warning-title: Warning
  callout-important-title: Important
  crossref-fig-title: Figure
  crossref-tbl-title: Table
  crossref-sec-prefix: Section
  crossref-eq-prefix: Equation
auc:
  observed: Observed AUC
  model: Model AUC
