# The pages of `binormal app`.
problem:
  app_port: "The app cannot listen on port %{port} (%{reason}). Choose another, or leave out --port."
  app_outside: "%{name!r} lies outside %{folder}, and the app uses only that folder. Move it there, or start the app in a folder that holds it."
  app_no_study: There is no such study in this folder. It may have been moved or renamed.
  app_holds_others: This folder holds other studies, or is the one that the app works in, so it stays as it is.
  app_running: This study is running. Wait for it, or cancel the run.
  app_no_supplement: Choose one of the supplements in the app's folder.
  app_damaged: "The supplement is not as it was written, so do not rely on it."
  app_name_taken: "There is already an entry called %{name!r}. Choose another name."
  app_rule_needs_value: This cut-off rule needs a value.
  app_yes_no_cure: For a yes/no test, say of each label whether it is `positive` or `negative`. For ordered grades, list them under `levels`.
  app_not_saved: Nothing was saved, because config.yaml was changed by something else. Choose below which version to keep.
  app_page_behind: The config was changed elsewhere, so your last change was not made. This page is now up to date.
  not_rewritable: That change cannot be made in place, because of the way in which this config is written. Make it in the config's text.
  no_values_in_a_group: "column %{column!r}: one of the groups has no values."
app:
  forbidden: Open the whole address that `binormal app` printed. It changes each time the app starts.
  offline: The app is not answering, so no change can be made. This page keeps trying. If you started the app again, open the new address that it printed.
  unsent: Your last change did not get through.
  unsent_text: "Copy its text if you still need it:"
  unfinished: Finish this entry or clear it, and then go on.
  undo: Undo
  redo: Redo
  lost:
    file: Replaced %{name}.
    changes: The unsaved changes to %{name} were discarded.
    entry: Removed %{name}.
    marker: Removed %{name}, with its settings.
    compared_marker: Removed %{name}, with its settings and comparisons.
    roles: The meanings of the labels of %{name} were cleared.
  doubt:
    title: Are the data right as they stand?
    confirm: Yes, analyse them as they are
    recorded: "The Methods will then say:"
    confirmed: You have confirmed
    withdraw: Withdraw
  control:
    header_row: Header row
    words: Words for a number or a limit
    sheet: Sheets to read
    separator: Character between cells
    encoding: Text encoding
    decimal: Decimal mark
    missing: Codes for “missing”
    stack: A column for each group
    outcome: Diagnosis
    case: Case
    control: Control
    exclude: Leave out
    competing: Competing event
    time: Time of follow-up
    at: Times at which to judge
    derive: Derived columns
    where: Inclusion criteria
    describe: Table 1
    prevalence: Prevalence
    by: Subgroups
    centre: Centres
    covariates: Covariates
    compare: Comparisons
    panels: Panels
    validation: Validation
    variations: Sensitivity analyses
    columns: Names of columns and codes
    id: Column that identifies a person
    repeated: People have several rows
    count: Column with the number of people
    levels: Ordered levels
    limits: Detection limits
    direction: Direction
    models: Model
    positive: Positive
    negative: Negative
    indeterminate: Indeterminate
    risk: Predicted risks
    unit: Unit
    cutoffs: Cut-offs
  skip: Skip to the page
  elsewhere: Other pages
  steps: Steps
  datasets: Datasets
  add: Add
  remove: Remove %{name}
  name: Name
  none: None
  choose: Choose…
  automatic: Detected
  columns: Columns
  label: Label
  rows: Rows
  meaning: Meaning
  empty: (empty)
  counts_as_missing: Missing
  choose_one: Choose one
  ending: {case: Event, control: Censored, competing: Competing event, exclude: Leave out}
  step: {data: Data, diagnosis: Diagnosis, markers: Markers, options: Options, results: Results, config: Config}
  next: {diagnosis: "Next: diagnosis", markers: "Next: markers", options: "Next: options", results: "Next: run"}
  role:
    case: Case
    control: Control
    exclude: Leave out
    positive: Positive
    negative: Negative
    indeterminate: Indeterminate
    unused: Not set
  direction: {higher: Higher in cases, lower: Lower in cases, unused: Not used}
  rule:
    value: A value fixed in advance
    specificity: Specificity of at least (like 0.9)
    sensitivity: Sensitivity of at least (like 0.9)
    cost_ratio: False alarms that one missed case is worth
    youden: Youden's index (needs no value)
  chosen_rule:
    value: Fixed at %{setting}
    specificity: Specificity ≥ %{setting}
    sensitivity: Sensitivity ≥ %{setting}
    cost_ratio: Cost ratio %{setting}
    youden: Youden's index
  covariate: {linear: A straight line, spline: A smooth curve, factor: Categories}
  language: {en: English, vi: Vietnamese}
  format: {html: Web page, docx: Word, pdf: PDF}
  aim: {diagnosis: Diagnosis, prognosis: Prognosis}
  layout: {journal: For a journal, thesis: For a thesis}
  file: {report: Full report, manuscript: Manuscript, tables: Workbook, supplement: Supplement}
  stage:
    reading: Reading the data
    installing: Installing Stan and Quarto (first time only)
    compiling: Compiling the models (first time only)
    sampling: Fitting the models
    summarising: Checking and summarising
    drawing: Drawing the figures
    writing: Writing the documents
    packing: Packing the supplement
  home:
    all: All studies
    title: From a spreadsheet to the paper
    lead: An ROC analysis that checks itself, with a record that anyone can rerun.
    drop: Drop your data file here
    formats: Excel, CSV, SPSS, Stata, OpenDocument or Parquet, up to 500 MB
    choose: Choose a file
    example: New to binormal?
    example_about: Blood glucose in 78 people, with and without diabetes, ready to run.
    example_open: Open the glucose example
    studies: Your studies
    changed: changed %{day}
    run: run %{day}
    submitted: submitted %{day}
    manage: Rename, copy or delete
    rename: Rename
    copy: Copy
    delete: Delete
    manage_about: A copy has the data and the choices, and no results. A deleted study moves to the hidden folder %{folder}, and its data stay there until you empty it.
    none: There are none in this folder yet.
    private: Your data stay on this computer. Each study gets its own folder in %{folder}.
  data:
    title: The table as it was read
    size: "%{rows} %{rows|row|rows}, %{columns} %{columns|column|columns}"
    shown: These are the first %{rows} rows and %{columns} columns.
    row: Row
    sheets: Sheets to read. Several are put one below another.
    lacking: "The sheet %{sheet} lacks these columns: %{columns}. To use one, give it the same name in every sheet."
    reading: Does it look wrong?
    missing: Codes for “missing”, with ; between
    decimal: Decimal mark
    separator: Character between cells
    encoding: Text encoding
    stack: If each group's values have a column of their own, those columns
    header_row: Row with the names of the columns
    stack_example: Controls; Patients
    replace: Replace the data file
    replaced: "Your choices were kept, but any question about the data is asked again. The earlier file, %{name}, had %{rows} %{rows|row|rows}."
    added: "New columns: %{columns}."
    gone: "Columns that are gone: %{columns}."
  diagnosis:
    title: Who is a case?
    lead: Choose the column with the reference diagnosis, then say what each of its labels means.
    column: Column with the diagnosis
    no_labels: This column has no short list of labels. Choose another, or derive a yes/no column from it under Options.
    time: Time to an event
    time_column: Column with the time of follow-up
    at: Times at which to judge the markers, with ; between
    names: Your words for the two groups
    case_name: Cases
    control_name: Controls
    competing_name: "Name for the competing event"
    case_example: died
    control_example: survived
  markers:
    title: Which markers, and in which direction?
    lead: Choose the direction from what is known of the marker, and not from these plots.
    cases: Cases
    controls: Controls
    plot: The values of %{column} in cases and in controls
    find: Find a column
    more: There %{count|is|are} %{count} more %{count|column|columns}.
    show_more: Show more
    no_match: No column has “%{search}” in its name.
    show_all: Show all columns
    settings: Name, unit and model
    label: Name in the report
    unit: Unit
    model: Model
    default_model: Default
    lower: Lower detection limit
    upper: Upper detection limit
    levels: For ordered text, every level from lowest to highest
    words: Words that stand for a number or a limit, with ; between
    words_example: "Undetermined = >40; ND = <0.5"
    levels_example: none; mild; severe
    risk: The values are predicted risks, from 0 to 1
    yes_no: For a yes/no test
  options:
    title: Anything else?
    lead: All of this is optional. Open only what your study needs.
    people: People and columns
    analysis: Analysis
    paper: The paper
    derive:
      title: Derived columns
      about: A new column can be a marker, a subgroup or the diagnosis. Put backticks round a name that has spaces.
      name: ratio
      formula: Formula
      example: AST / ALT
    where:
      called: Name in the flow diagram
      title: Inclusion criteria
      about: They are applied in order, and the flow diagram counts whom each leaves out. Put text in quotes.
      name: Adults
      formula: Condition
      example: Age >= 18
    describe:
      title: Table 1
      about: The characteristics to describe in cases and in controls.
    rows:
      title: Repeated measures and frequency tables
      about: By default, each row is one person.
      id: Column that identifies a person
      count: Column with the number of people in each row
      repeated: People have several rows
    cutoffs:
      title: Cut-offs
      about: A cut-off that was fixed in advance gives a fairer estimate than one that is chosen from these data.
      default: Youden's index, until you add a rule.
      rule: Rule
      value: Value
      more: A cut-off for each group, or a partial AUC
      by: A fixed value for each level of
      of_groups: Fixed for each level of %{column}
      partial: Partial AUC, up to this share of false positives
    columns:
      title: Names of columns and codes
      about: The documents use these in place of the file's own. A column appears here once Table 1, a subgroup or a ratio uses it.
      word: Word for “%{code}”
    stard:
      title: What only you can write
      about: Your sentences stand in the abstract and the Methods. Where one is lacking, the manuscript has a prompt.
    prevalence:
      title: Prevalence
      about: For predictive values, the share of cases where the test will be used. Write 10%, 0.1 or a survey's counts such as 12/150, or `sample` if this study is representative.
    by:
      title: Subgroups, centres and covariates
      about: A study can have subgroups or centres, and covariates with either.
      by: Repeat the analysis within each level of
      centre: Pool over the centres in
      covariate: Adjust for
      kind: As
    panels:
      title: Panels
      about: A panel combines several columns by logistic regression, and is validated internally.
      predictors: Predictors
      formula: Or a formula
      new: Name of a new panel
      first: Its first predictor
    associations:
      title: Odds ratios and hazard ratios
      about: One table gives each predictor's ratio, alone and adjusted for the others. With a time to an event, they are hazard ratios.
      predictors: Predictors
      adjusted: Fit these together (all of them, if you tick none)
      factors: These numbers are codes of categories
      reference: "Reference level of %{name}"
      first: The lowest code, or “no”
    impute:
      title: Missing values
      about: By default, a model leaves out the people who lack one of its predictors. A marker's own result is never imputed.
      flag: Impute the missing predictors of odds ratios, hazard ratios and panels
    compare:
      title: Comparisons
      about: Each pair is compared in the people who have both results.
      first: This
      second: Against this
      every: Compare every pair
      all: Every pair
    validation:
      title: Validation
      about: Cut-offs are chosen in the other rows, and then judged in these.
      rows: Hold out the rows where
    authors:
      title: Title and authors
      about: They open the manuscript and the report.
      paper_title: Title
      author: Author
      affiliation: Affiliation
      new: Another author's name
    documents:
      title: Language, formats and supplement
      about: The manuscript is written for Word and PDF, and the report in every format that you tick.
      language: Language of the documents
      default: Default (English)
      formats: Formats
      include_data: Put the analysed columns into the supplement, with ids recoded
      people: Your word for the people
      women: women
      aim: Aim of the study
      usual_aim: Default (by the outcome)
      layout: Layout of the manuscript
    figures:
      title: Figures for the journal
      about: With Word or PDF, `results/submission` holds the figures under their numbers, the tables and the checklists.
      format: Format
      dpi: Dots per inch
      grey: Shades of grey, and no colour
    variations:
      title: Sensitivity analyses
      about: Each repeats the main table in the people who meet one more condition. Change any other key in the config's text.
      name: Aged 70 or less
      example: Age <= 70
      impute: "Add one with missing predictors imputed"
      imputed: "Missing values imputed"
  preview:
    title: Preview
    kind: From the counts, before any model
    curve: ROC curves
    x: 1 − specificity
    y: Sensitivity
    needs_diagnosis: The curve appears here once you have chosen the diagnosis and a marker.
    asking: It returns once each question is answered.
    needs_markers: The curve appears here once you have chosen a marker.
    blocked: It returns once what is marked in red is put right.
    more: The others follow in the run.
    read: In the file
    outcome: With a diagnosis
    validation: Not held out
    measured: With %{marker}
    groups: "%{cases} %{cases|case|cases}, %{controls} %{controls|control|controls}"
  config:
    edit: Edit
    save: Save
    saved: Saved
    discard: Discard changes
    lead: Any key can be written here, also those that have no field. `binormal run` reads this same file.
    overtaken: config.yaml was changed by something else, and you have unsaved changes here.
    take_theirs: Keep the file, and discard my changes
    take_mine: Replace the file with my version
  results:
    title: Results
    ready_title: Run the analysis
    ready_lead: It fits and checks the models, then writes the documents, the workbook and the supplement.
    ready: The config and the data are sound.
    asking: The study is not ready yet. Answer the question about the data first.
    unknown: No word from the app
    unknown_lead: If the app has stopped, so has the run. If it answers again, this page carries on.
    interrupted: The last run was interrupted, because the app stopped. The next one keeps what was finished.
    not_ready: The study is not ready yet. The preview says what it needs.
    run: Run
    save_and_run: Save and run
    first_time: >-
      The first run on a computer installs what it lacks of Stan and Quarto. That needs a network, up to 2.5 GB of disk
      and a few minutes.
    running: Running
    running_lead: You may close this page. The run goes on while the app does.
    cancel: Cancel
    cancelled: The run was cancelled. The next one keeps what was finished.
    failed: The run did not finish.
    log: Messages
    earlier: From an earlier run
    earlier_about: These files are not up to date with this config, these data or this version of binormal.
    submitting: Submitting
    submitted_about: Marking keeps a copy of this supplement, so that after a revision you can list what has changed.
    mark_submitted: Mark this version as submitted
    since: What has changed since %{day}
  supplement:
    title: Supplements
    heading: Is a supplement intact, and what has changed?
    lead: To check one that you were sent, put it into %{folder}.
    new: Supplement
    old: An earlier one to compare it with
    check: Check
    intact: All %{count} files match their hashes.
    download: Download this for Word
    rerun_title: Are its results right?
    rerun: Hashes show damage, and not whether the results are right. Recomputing takes about as long as the study did. If the supplement withholds its data, first put the authors' file anywhere in %{folder}.
    recompute: Recompute and compare
    rerunning: Recomputing. This page refreshes itself.
    unconfirmed: The supplement is not confirmed.
  size:
    title: Sample size
    heading: How many people does the study need?
    lead: Replace the examples with what you expect.
    sentence: For the protocol
    blocked: The answer returns once what is marked in red is put right.
