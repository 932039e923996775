# Tests with a yes/no result.
problem:
  yes_no_labels: A yes/no test needs labels under both `positive` and `negative`.
  yes_no_and: "`%{name}` does not apply to a yes/no test, which has no curve and no cut-off to choose. Remove it. Which
    result points to disease is said by `positive` and `negative`."
  yes_no_twice: "%{value!r} is under more than one of `positive`, `negative`, `indeterminate` and `missing`."
  yes_no_and_design: "`covariates` and `centre` need a fitted curve, and a yes/no test has none. Use `by` for its
    accuracy in each subgroup or centre."
  unknown_result: "column %{column!r}: not a result that the config names: %{cells}. Add it to `positive`, `negative`,
    `indeterminate` or `missing`."
  primer_needs_values: "The primer is drawn from the first marker, and a yes/no test has no values to draw. Put a
    measured marker first, or remove `primer`."
warning:
  positive_reversed: "The test is positive more often in %{control_group} than in %{case_group}. Check the
    labels under `positive` and `negative`, and the case label."
  indeterminate: "The result was indeterminate for %{cases} %{case_among} and %{controls} %{control_among}, who
    were left out. With those results counted as wrong, the sensitivity would be %{cases_right} and the specificity
    %{controls_right}."
topic:
  yes_no: Tests with a yes/no result
rule:
  positive: a positive result
quantity:
  odds_ratio: Diagnostic odds ratio
  accuracy: Share of this sample classified correctly
caution:
  positive_reversed: it was positive more often in %{control_group} than in %{case_group}
  indeterminate: indeterminate results were left out, which may overstate the accuracy
yes_no:
  methods: >-
    No curve was fitted to %{tests}, whose result is positive or negative. The CI of a diagnostic odds ratio is Woolf's,
    with 0.5 added to each cell if one was empty.
  methods_indeterminate: Indeterminate results were left out of the 2×2 table, and then counted as wrong in a second analysis.
  accuracy: "%{marker} had a sensitivity of %{sensitivity} and a specificity of %{specificity}"
  overall: Its diagnostic odds ratio was %{odds_ratio}, and it classified %{correct} of this sample correctly.
  main:
    remark: A test with a yes/no result has no curve, and so is given no AUC.
  overview:
    remark: The AUC of a test with a yes/no result is only the mean of its sensitivity and specificity.
  curves:
    remark: A cross is a test with a yes/no result, with its %{level} confidence intervals.
  cutoffs:
    table: >-
      %{marker}, by each method. Brackets hold %{level} intervals: HDIs around the bootstrap's means, equal tails
      around its medians of ratios, and confidence intervals in the empirical column.
checking:
  yes_no:
    line: "(column %{column}): a yes/no test, positive for %{positive} and negative for %{negative}"
    group: "%{positive} positive, %{negative} negative; %{indeterminate} indeterminate, %{missing} missing"
