# Ordered stages: their problems, their controls in the app, and their parts of the paper.
problem:
  stages_count: >-
    `stages` takes from 3 to %{most} stages, the lowest first, like `stages: [F0, F1, F2]`. For two groups, use `case`
    and `control`.
  stages_and: '`%{name}` cannot be combined with `stages` under `outcome`. Remove one of them.'
  stages_and_prevalence: >-
    one prevalence cannot hold for every split of the `stages`. Use `prevalence: sample`, or study one split by itself,
    with `case` and `control`.
  stages_and_from: >-
    with `stages`, the results call each split `from=…`, so `by` cannot be a column called `from`. Give it another name
    under `derive`.
  stages_and_limits: >-
    measured values lie past the detection limit of other cells, which cannot be combined with `stages`. Give the
    widest limit under `limits`, so that it applies to everyone.
  unknown_stage: >-
    column %{column!r}: a stage that the config does not name: %{cells}. Under `outcome`, add each label to `stages` or
    to `exclude`.
  empty_stage: >-
    column %{column!r}: no row has the stage %{labels}. It holds %{found}. Correct that stage, or take it out of `stages`.
  small_stage: 'the stage %{stage!r} has too few people: %{count}, where %{fewest} are needed. %{cure}'
  few_tested_in_stage: >-
    too few people in the stage %{stage!r} have a result: %{count}, where %{fewest} are needed. %{cure}
  merge_stages: 'Merge it with a neighbour, like this: `stages: %{stages}`.'
  merge_into_two: >-
    Merging it with a neighbour leaves two groups. For that, put `control: %{control}` and `case: %{case}` in place of
    `stages`.
warning:
  cutoffs_out_of_order: >-
    This split's cut-off (%{rule}) does not lie beyond that of the split below it, so the marker does not tell these
    stages apart in their order. Consider merging them.
  no_overall_measure: >-
    A stage has fewer than two people with a result here, or all have the same value, so there is no measure across the
    stages.
quantity:
  obuchowski: Obuchowski's measure
  spearman: Spearman's correlation
  vus: Volume under the ROC surface
baseline:
  test:
    jonckheere: the Jonckheere–Terpstra test for trend
    cochran_armitage: the Cochran–Armitage test for trend
    kruskal_wallis: the Kruskal–Wallis test of stage between categories
topic:
  stages: Accuracy across the stages
app:
  stages:
    title: Ordered stages
    lead: >-
      For three or more stages or grades, in place of cases and controls. Start with the lowest label, and go upwards.
      To merge labels, give them the same stage.
    first: The lowest stage
    next: A new, higher stage
    name: Name of stage %{number}
    two_groups: Go back to two groups
staging:
  numbered: Stage %{number}
  or_higher: '%{stage} or higher'
  counts: "n\_=\_%{cases} and\_%{controls}"
  overall: "All stages: Obuchowski's measure"
  people: 'We studied %{total} people in these stages: %{groups}.'
  measure: Across all stages, %{marker} had an Obuchowski measure of %{measure}%{table}.
  best: Across all stages, %{marker} had the highest Obuchowski measure, %{measure}, followed by %{others}%{table}.
  best_of_many: >-
    Of %{count} markers examined, %{marker} had the highest Obuchowski measure across all stages, %{measure}; others
    were %{others}%{table}.
  at_splits: Against lower stages, the observed AUC of %{marker} was %{areas}.
  hardest: The two stages that %{marker} separated least well were %{lower} and %{higher}, with an AUC of %{auc}.
  validated: "The panel's figures are cross-validated."
  see_measures: '%{table} gives the AUC between neighbouring stages, and the correlation with stage.'
  in_subgroup: In the subgroup “%{name}”, Obuchowski's measure was %{measures}.
  in_validation: In the validation set, Obuchowski's measure was %{measures}.
  left_out: 'Some stage had too few results for an overall measure of every marker in: %{names}.'
  measures: Discrimination between neighbouring stages, and correlation with stage.
  pair: AUC, %{higher} vs %{lower}
  vus_note: The volume is the share of trios, one from each stage, that were put in order; chance gives 0.167.
  see_comparisons: '%{table} compares the markers across all stages.'
  difference: "%{verdict}: the difference in Obuchowski's measure was %{difference}."
  difference_in_fewer: >-
    %{verdict}: in the %{count} people with both results, the difference in Obuchowski's measure was %{difference}.
  comparisons: Paired comparisons of Obuchowski's measure.
  first: Measure of the first
  second: Measure of the second
  comparison_note: In each row, n counts those with both results, and the measures are theirs.
  no_test: A panel has no p value in the people to whom it was fitted.
  see_values: '%{figure} shows the values in each stage.'
  diamonds: A diamond marks the boundary between stages for which each was set.
  see_staging: '%{table} sets the stage that the cut-offs predict against the true one.'
  staged:
    chosen: >-
      At cut-offs chosen from these data, %{marker} gave the right stage in %{exact}, and was at most one stage out in
      %{near}.
    fixed: At its fixed cut-offs, %{marker} gave the right stage in %{exact}, and was at most one stage out in %{near}.
    above: >-
      Giving everyone the lowest stage would be right in %{lowest}; above that stage, the cut-offs were right in
      %{exact}.
    held_out: In the validation set, these shares were %{exact} and %{near}.
  out_of_order: >-
    The cut-offs of %{markers} did not follow the order of the stages, so they should not be used together for staging.
  table: Predicted against true stage.
  block: '%{title}: right stage in %{exact}'
  true: True stage
  predicted: 'Predicted: %{stage}'
  correct: Right, %
  note: Cells count people. The predicted stage is one above the lowest for each split at which a person tested positive.
  methods:
    order: The stages, from the lowest, were %{stages}.
    splits: Each split, of one stage and those above it against those below, was analysed as a study of two groups.
    overall: >-
      Accuracy across all stages was summarised by Obuchowski's measure [@obuchowski2005] without penalties: the mean of
      the AUCs between every two stages, weighted by the product of their sizes. Its confidence interval is on the logit
      scale, and that of Spearman's correlation with stage on Fisher's; both take the stages' sizes as fixed.
    vus: For three stages, we also give the volume under the ROC surface [@nakas2004].
    panels: >-
      A panel was fitted anew for each split; across the stages it was judged by the sum of its validated risks, which
      is the stage that it expects.
    compare: Obuchowski's measures were compared in the same way as two AUCs, with variances summed over the stages.
    staging: A person's predicted stage followed from the number of splits at which they tested positive.
# The shared texts that this kind words in its own way, and its remarks beside shared tables and figures.
stages:
  group:
    default_case: higher-stage
    default_control: lower-stage
  topic:
    accuracy: Discrimination at each split
    comparisons: Comparison of markers at each split
  question:
    name: '%{question}'
    block: '%{question} vs lower stages'
    titled: '%{title}, for %{question}'
    by: "For %{question} against lower stages, %{sentence}"
    lead: "The results are for %{question} against lower stages."
    detail: These results are for %{question} against lower stages. The main table has every split.
  finding:
    all_kept: 'The study included %{total} %{unit}, in these stages (%{figure}): %{groups}.'
    left_out: >-
      Of %{read} %{unit} in the data, %{left_out} were excluded, which left %{total} (%{figure}). Their stages were
      %{groups}.
    described: '%{table} describes them by stage.'
    differed: "There was a trend across the stages in %{names} (p < %{p})."
    alike: "There was no clear trend across the stages in %{names}."
  validation:
    see: >-
      The validation set had %{total} %{unit} (%{people}), whose stages were %{groups}. %{table} shows the two sets side
      by side.
  prevalence:
    sample: the share of each analysis's people who were in its higher stages
  main:
    caption: Accuracy of each marker across all stages, and at each split.
    caption_one: Accuracy across all stages, and at each split.
    remark: >-
      Obuchowski's measure is the share of pairs of people in different stages that a marker put in order; 0.5 is
      chance. At each split, n counts those in the higher stages, and then those in the lower.
  baseline:
    caption: Characteristics of the participants, by stage.
  curves:
    remark: "Each plot is one split of the stages."
  values:
    caption: Values of %{markers} in each stage. Each dot is one result, and boxes mark the median and quartiles.
  flow:
    included: With a known stage
    no_outcome: No stage
    alt: 'Flow diagram. Of %{read} %{unit} in the data, %{total} were included, in these stages: %{groups}.'
  paper:
    tests: The stages were compared by %{tests}.
  app:
    preview:
      groups: '%{cases} in the highest stage'
checking:
  stages:
    case: "highest:"
    control: "lower:"
    heading: "stages, from the lowest:"
    development: "(in the development set)"
    labels: "with %{labels}"
    splits: "each split is a study of two groups; the markers' values below are for the last split"
