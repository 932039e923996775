# The calibration of predicted risks, whether a panel's or a published score's.
topic:
  risks: Calibration
quantity:
  calibration_slope: Calibration slope
  calibration_intercept: Calibration intercept
  observed_expected: Observed / expected
  brier: Brier score
risks:
  methods:
    calibration: >-
      Calibration was assessed by its slope and intercept, the ratio of observed to expected cases, the Brier score
      and a restricted cubic spline curve [@vancalster2019].
    weighted: For calibration, the groups were weighted to %{prevalence}.
    net_benefit: Decision curves show the net benefit of treating those whose risk is over a threshold [@vickers2006].
  see_calibration: '%{table} and %{figure} show how well the predicted risks agreed with the diagnoses.'
  fault:
    observed_expected_high: too low on average
    observed_expected_low: too high on average
    calibration_slope_high: too little spread out
    calibration_slope_low: too extreme
  no_slope: no finite value
  no_benefit: >-
    Using %{marker} had no higher net benefit than treating everyone or no one over any range of thresholds.
  benefit: >-
    Using %{marker} had a higher net benefit than treating everyone or no one at thresholds from %{range}.
  faulty: "The risks from %{marker} were %{faults}."
  no_prevalence: "This calibration holds only for this sample's share of cases."
  calibration: Calibration of the predicted risks.
  calibration_note: >-
    Brackets hold %{level} confidence intervals that take the risks as fixed. Ideally the slope and the ratio are 1,
    and the intercept (with the slope fixed at 1) is 0. A slope under 1 means that the risks are too extreme. A lower
    Brier score is better.
  figure:
    calibration: >-
      Calibration curves of observed against predicted risk, over the central 98% of the risks, with pointwise
      %{level} bands.
    decisions: Decision curves give the net benefit of treating those whose risk is at or above each threshold.
    predicted: Predicted risk
    observed: Observed risk
    ideal: Perfect calibration
  tripod_text: >-
    %{table} has the items of TRIPOD+AI [@collins2024] that an analysis can fill. The others, such as the setting, the
    choice of predictors, the sample size, fairness and ethics, are the author's to write.
  tripod_table: Items of TRIPOD+AI that this report fills.
  tripod:
    "11": Missing values
    12a: Which people served to build, and which to judge
    12b: The form and scaling of each predictor
    12c: The kind of model, and its internal validation
    12e: The measures and plots of performance
    12g: How the risks were computed for judging
    "15": What the model gives, and any cut-offs
    18f: The code
    20a: The flow of participants
    20b: Who the participants were
    20c: The validation set beside the development set
    "21": The people and cases behind each model
    "22": The whole formula
    23a: Performance, with its precision
  calibrated: >-
    %{marker} had a calibration slope of %{calibration_slope}, a ratio of observed to expected cases of
    %{observed_expected} and a Brier score of %{brier}.
  held_out: >-
    In the validation set, %{marker} had a calibration slope of %{calibration_slope}, a ratio of observed to expected
    cases of %{observed_expected} and a Brier score of %{brier}.
