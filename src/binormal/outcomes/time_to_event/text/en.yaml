# A time to an event: its problems, and its parts of the paper.
problem:
  time_needs_at: '`time` needs `at`: from 1 to %{most} horizons at which to judge the markers, like `at: [365, 1825]`.'
  needs_time: '`%{name}` needs `time`, the column of follow-up times.'
  time_and: '`%{name}` cannot be combined with `time` under `outcome`: that analysis does not allow for censoring.'
  time_and_prevalence: >-
    `prevalence` cannot be combined with `time` under `outcome`. Remove it: predictive values come from the risk of
    the event by each horizon.
  cost_and_competing: a `cost_ratio` cannot be combined with `competing` events. Choose another rule.
  time_and_limits: >-
    measured values lie past the detection limit of other cells, which cannot be combined with `time`. Give the
    widest limit under `limits`, so that it applies to everyone.
  time_cure: '`time` needs the length of follow-up as a number, and not a date.'
  negative_time: 'column %{column!r}: a time of follow-up cannot be negative: %{cells}. Check the dates behind it.'
  unknown_event: >-
    column %{column!r}: an outcome that the config does not name: %{cells}. Under `outcome`, add each label to `case`
    (the event), `control` (censored), `competing` (another event that rules it out) or `exclude`.
  horizon_past_follow_up: >-
    the horizon %{value} lies past the longest follow-up, %{last}. Give `at` in the unit of the `time` column.
  horizon_few_left: >-
    at the horizon %{value}, too few people are still followed and free of any event: %{count}, where %{fewest} are
    needed. Choose an earlier one under `at`.
  horizon_few_events: >-
    by the horizon %{value}, too few people have had the event: %{count}, where %{fewest} are needed. Choose a later
    one under `at`, in the unit of the `time` column.
  horizon_constant: at the horizon %{value}, all cases and controls have the same value.
  risk_needs_one_horizon: >-
    the marker %{name!r} has `risk: true`, and a risk belongs to one horizon. Give `at` only that one, or list the file
    again as another dataset for the others.
  panel_few_events: >-
    by the last horizon, %{value}, only %{count} people with every predictor have had the event. Validating a panel needs
    %{fewest}. Choose a later horizon, or leave out a predictor that many lack.
  constant_when_held_out: >-
    panel %{name!r}: the predictor %{value!r} is constant in the validation set, so that set cannot test its coefficient.
    Check the column there, or leave the predictor out.
confirmed:
  constant_when_held_out: A predictor was confirmed to be constant in the validation set, which so does not test its coefficient.
warning:
  censoring_depends: >-
    People were lost to follow-up at a rate that depended on this marker, so the weights allow for that. The AUC is then
    %{auc}; other software, which does not, gives %{empirical}.
  hazards_drift: >-
    The hazard ratio of %{columns} changes over time, so the formula has its average. Look at the calibration at each
    horizon, or choose an earlier last one.
caution:
  hazards_drift: the hazards were not proportional, so its hazard ratios are averages over time
model: {hazards: Proportional hazards}
method: {hazards: the proportional hazards regression}
quantity:
  log_hazard_sd: SD of the log hazard
  c_index: C-index
  c_index_apparent: Apparent C-index
risks:
  c_index: "The C-index of %{marker} was %{value}."
models:
  hazards: >-
    **Proportional hazards.** A panel's log hazard is a weighted sum of its predictors. Each slope, for one SD of a number
    or for having a level, has a normal prior with SD %{hazard_slope_sd}. The baseline hazard is constant within each of up
    to %{most_intervals} intervals, and has a flat prior on the log scale. A competing event has a regression of its own.
    The formula is the posterior mode, which is refitted with its baseline in each fold of the cross-validation.
panel:
  methods:
    hazards: >-
      For %{markers}, the predictors were combined by Bayesian proportional hazards regression up to the last horizon,
      with a piecewise constant baseline, a model for each cause, and no automatic selection. The slopes had normal
      priors with SD %{hazard_slope_sd} (per SD of a continuous predictor, or per level of a factor). Coefficients are
      posterior modes, and proportional hazards were tested by Schoenfeld's residuals [@grambsch1994].
time:
  counts: "%{events} with the event, %{free} event-free and %{censored} censored"
  counts_competing: "%{events} with the event, %{competing} with a competing event, %{free} event-free and %{censored} censored"
  group: {case: event, control: no event, competing: competing event}
  followed: The median follow-up was %{median} (quartiles %{quartiles}).
  followed_developed: In the development set, the median follow-up was %{median} (quartiles %{quartiles}).
  not_reached: NR
  log_rank: the log-rank test
  gray: Gray's test
  contrast:
    plain: "Over the whole follow-up, the hazard ratio was %{ratio}, with %{p} by %{test}."
    corrected: >-
      Over the whole follow-up, the hazard ratio was %{ratio}, which the choice of this cut-off inflates; corrected for
      that choice, %{test} gave %{p}.
    fitted: >-
      Over the whole follow-up, the hazard ratio was %{ratio}; no p value is given, because the model was fitted to
      these people.
  sides:
    caption: Course of the people on each side of the cut-offs.
    events: Events/n
    median: Median time
    positive: positive
    negative: negative
    note: >-
      Every column is for the whole follow-up. The median is the time by which half had had the event, with its %{level}
      CI; NR, not reached. The hazard ratio is of a positive result against a negative one, and p is from %{test}.
    chosen: A cut-off that was chosen from these data is the one for %{horizon}, and its hazard ratio is optimistic.
    corrected: "* Corrected for the choice of the cut-off."
    fitted: "A model has no p value in the people to whom it was fitted."
    competing: Hazard ratios are cause-specific.
  formula:
    risk: Risk by %{horizon}
    at: "%{value} at %{horizon}"
    survival: >-
      The risk by %{marker} is 1 − *S*₀ ^exp(*L*)^, where *L* = %{equation}, and the baseline survival *S*₀ is %{values}.
    competing: >-
      For %{marker}, the event has the score *L* = %{equation}, and the competing event *M* = %{other}. In the *j*th
      step of time their hazards are *h*~*j*~ = *a*~*j*~ exp(*L*) and *g*~*j*~ = *b*~*j*~ exp(*M*), with *a* = (%{first})
      and *b* = (%{second}). The risk is the sum over the steps of *F*~*j*~ × (1 − exp(−*h*~*j*~ − *g*~*j*~)) ×
      *h*~*j*~ / (*h*~*j*~ + *g*~*j*~), where *F*~*j*~ is exp of minus the sum of both hazards over the earlier steps. The
      number of steps is %{ends}.
    checked: "Up to the last horizon, where this model ends, the test of proportional hazards gave %{p}."
  status: By %{horizon}, there were %{counts}; the cumulative incidence was %{risk}.
  status_of_tested: >-
    By %{horizon}, among those with a result for %{marker}, there were %{counts}; the cumulative incidence was %{risk}.
  with_competing: With competing events counted among the controls, its AUC was %{auc}.
  see_auc: "%{figure} follows the AUC over time."
  see_incidence: "%{table} and %{figure} follow the people on each side of a cut-off."
  risks: >-
    The risk of the event by %{horizon} was %{positive} in those whose result for %{marker} was %{cutoff}, and
    %{negative} in the others.
  auc_caption: >-
    AUC of %{markers} for events by each time, weighted for censoring, with pointwise %{level} confidence bands. Dots
    mark the horizons. Other times are shown where there are at least 10 cases and 10 controls.
  survival_caption: Kaplan–Meier curves on each side of the cut-off, with pointwise %{level} confidence bands.
  incidence_caption: >-
    Cumulative incidence of the event on each side of the cut-off, allowing for competing events, with pointwise
    %{level} confidence bands.
  at_risk_caption: Cut-offs are those for %{horizon} (dotted line). The numbers at risk are below the axis.
  chosen_caption: A cut-off that was chosen from these data separates the curves more than it will in new patients.
  figure: {at_risk: Number at risk, free: "Event-free survival", incidence: Cumulative incidence}
  paper:
    horizons: We judged the markers against the time to the event (%{column}), at %{horizons}.
    weights: >-
      At each horizon, cases had had the event and controls were still free of any (the cumulative/dynamic ROC curve).
      Each was weighted by the inverse of the Kaplan–Meier probability of being uncensored [@uno2007; @blanche2013].
      Bootstrap intervals estimated these weights anew in each draw, whereas DeLong's and Wilson's took them as known.
    competing: >-
      People with a competing event were neither cases nor controls; they were counted among the controls in a second
      AUC, and for predictive values.
    dependent: >-
      Where censoring depended on the marker (p under %{dependent_p}), the weights came from a Cox model of the censoring on
      the marker's ranks instead.
    own_censoring: >-
      These risks allow for each side's own censoring, and so can differ a little from the predictive values.
    independent: >-
      Where enough people were censored to test it, censoring was not clearly related to any marker (score test in a Cox
      model).
    kaplan_meier: >-
      The two sides of a cut-off were described by the Kaplan–Meier method, and compared by the log-rank test and by Cox's
      hazard ratio.
    aalen_johansen: >-
      The two sides of a cut-off were described by the Aalen–Johansen method, and compared by Gray's test [@gray1988] and by
      Cox's cause-specific hazard ratio.
    corrected: For a cut-off that was chosen from the data, the p value was corrected for that search [@lausen1992].
topic:
  follow_up: Risk over time
# The shared texts that this kind words in its own way, and its remarks beside shared tables and figures.
time_to_event:
  group:
    default_case: event
    default_control: no-event
  topic:
    accuracy: Prognostic accuracy
  question:
    name: '%{question}'
    block: Events by %{question}
    titled: '%{title}, by %{question}'
    by: For events by %{question}, %{sentence}
    lead: "The results are for events by %{question}."
    detail: These results are for events by %{question}, weighted for censoring. The main table has every horizon.
  finding:
    all_kept: "The study included %{total} %{unit}. By how their follow-up ended, the groups were %{groups} (%{figure})."
    left_out: >-
      Of %{read} %{unit} in the data, %{left_out} were excluded, which left %{total}. By how their follow-up ended, the
      groups were %{groups} (%{figure}).
    described: "%{table} describes them."
    alike: "Those who had the event did not differ clearly from all the others in %{names}."
  validation:
    see: "The validation set had %{total} %{unit}, in the groups %{groups} (%{people}). %{table} shows the two sets side by side."
  warning:
    few_cases: >-
      Of %{count} people, %{cases} had the event by the last horizon, for %{terms} %{terms|coefficient|coefficients}. Ten
      events for each would take %{needed} people. The formula may be overfitted: use fewer predictors, or more people.
  caution:
    few_cases: there were fewer than ten events for each coefficient
  risks:
    see_calibration: '%{table} and %{figure} show how well the predicted risks agreed with what happened.'
    methods:
      calibration: >-
        At each horizon, predicted risks were judged by Harrell's C-index, the calibration slope and intercept, the ratio
        of observed to expected events, the Brier score and a restricted cubic spline curve, all allowing for censoring
        [@mclernon2023].
  panel:
    see_odds: "%{table} gives the hazard ratios."
    coefficients: Coefficients and hazard ratios of %{marker}.
    fitted_to: >-
      Fitted to %{total} people, with follow-up only to the last horizon, so it can differ from a Cox regression over
      the whole follow-up.
    odds_ratio: Hazard ratio (%{interval})
    coefficients_note: >-
      Each hazard ratio is for one unit of the predictor as written, or for one level against another, with the other
      predictors held fixed.
  answer:
    people: "We followed %{total} people, of whom %{cases} had the event%{event}."
  main:
    caption: Prognostic accuracy at each horizon.
    caption_one: Prognostic accuracy at each horizon.
    note:
      intervals: Square brackets hold %{level} confidence intervals.
    remark: >-
      At each horizon, cases have had the event and controls are free of any. Rates are weighted for censoring, and so
      are not ratios of the counts (n/N). Predictive values are for the cumulative incidence by that horizon.
  associations:
    group: {case: Event, control: No event}
    remark: Groups are by whether the event was seen at any time. The ratios allow for the length of follow-up.
    methods:
      model: >-
        Crude hazard ratios were estimated for each predictor by Cox regression over the whole follow-up, with Efron's
        rule for ties, and Wald's %{level} confidence intervals and two-sided tests.
  comparison:
    remark: At a horizon, n counts the cases and the controls, and the AUCs are weighted for censoring.
  baseline:
    remark: "Groups are by how follow-up ended, and do not allow for its length."
    tested: "A p value sets those with the event against all the others."
  curves:
    remark: "Each plot is one horizon, and the curves are weighted for censoring."
  flow:
    included: With follow-up
    no_outcome: No outcome or no time
    other_outcome: Other outcome
    remark: Groups are by how follow-up ended, and do not allow for its length.
  paper:
    people: The median follow-up was estimated by the reverse Kaplan–Meier method.
    counted: >-
      At each horizon, the weighted sensitivities and specificities were given Wilson's CIs [@wilson1927] at their
      effective sample sizes, and predictive values are for the cumulative incidence by then.
  cutoffs:
    own_prevalence: Predictive values and net benefit are for the cumulative incidence by this horizon.
    text: Each method chooses its own cut-off. A result at the cut-off itself is positive.
  app:
    preview:
      groups: '%{cases} with the event'
checking:
  time_to_event:
    case: "events:"
    control: "others:"
    follow_up: "follow-up: %{column} runs from %{low} to %{high}"
    horizon: "by %{at}: %{events} events, %{free} event-free, %{censored} censored"
    horizon_competing: "by %{at}: %{events} events, %{competing} competing events, %{free} event-free, %{censored} censored"
