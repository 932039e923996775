# Differences between two markers in sensitivity, specificity and partial area.
warning:
  difference_undetermined: >-
    The comparison with %{other} at each one's own cut-off leaves out %{count} whose value lies past a detection
    limit, and may be on either side of the cut-off.
topic:
  differences: Differences in sensitivity and specificity
differences:
  methods_own: >-
    Sensitivities and specificities, with each test at its own cut-off, were compared in those who had both results.
  methods_mcnemar: >-
    Their observed differences were given Newcombe's paired CIs [@newcombe1998] and McNemar's exact test
    [@mcnemar1947], without adjustment for multiple comparisons.
  methods_target: >-
    Differences at one target have percentile CIs from a paired bootstrap that reweights people [@rubin1981], with both
    cut-offs chosen anew in each draw.
  methods_area: >-
    Partial areas were compared on the standardised scale, with percentile CIs from a paired bootstrap that reweights
    people.
  caption: Paired differences in accuracy.
  first: First
  second: Second
  gap: Difference (%{level} CI)
  p: McNemar's p
  at_specificity: Sensitivity at %{target} specificity
  at_sensitivity: Specificity at %{target} sensitivity
  area: Partial area, %{axis} %{range}
  note: In each row, n counts those with both results. Differences in rates are in percentage points.
  note_counted: >-
    The rows “Sensitivity” and “Specificity” are as observed at each test's %{cutoff}, with confidence intervals that
    take the cut-offs as fixed.
  note_along: "Rows at a target are from the observed curves, with bootstrap confidence intervals."
  note_area: "Partial areas are standardised, with bootstrap confidence intervals."
  note_more: The supplement's differences.csv has every pair and subgroup.
  see: '%{table} compares the tests in those who had both results.'
  own_sensitivity: "At each test's own cut-off, sensitivity"
  own_specificity: Specificity
  sentence: "%{subject} was %{value_first} for %{first} and %{value_second} for %{second}, a difference of %{gap}"
  area_sentence: "The partial area of %{first} less that of %{second} was %{gap}."
  points: '%{gap} percentage points'
  mcnemar: McNemar's %{p}
  undefined: undefined below the diagonal
  below_diagonal: >-
    Over a %{axis} of %{range}, its curve lay below the diagonal, where the standardised partial area is undefined.
  methods_resampled: >-
    Where rates were weighted or measures repeated, their differences were given percentile CIs from a paired bootstrap
    that reweights people [@rubin1981].
  methods_all_resampled: >-
    Their differences were given percentile CIs from a paired bootstrap that reweights people [@rubin1981].
