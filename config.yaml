# The glucose example. For your own data, start from `binormal init DIR --from FILE`.

report:
  title: Blood glucose as a marker of diabetes
  language: en # or vi
  formats: [html] # and pdf, docx
  primer: true # a chapter on the theory of the binormal ROC curve

# The settings of the lecture that this example reproduces.
sampler: {chains: 4, warmup: 4000, draws: 1000, seed: 123}

# These data are public, so the supplement may hold them.
supplement: {include_data: true}

datasets:
  glucose:
    file: data/glucose.csv
    outcome: {column: diabetes, case: 1, control: 0}
    markers:
      glucose:
        label: Glucose
        unit: mg/dL # the lecture gives no unit; the values look like mg/dL
        direction: higher # higher values point to disease
        models: [normal]
        # These priors are in mg/dL and suit no other marker. Without the key, priors have no units.
        priors:
          mu0: {mean: 0, sd: 100}
          delta: {mean: 0, sd: 100}
          sigma: {scale: 10}
        # The lecture's posterior mean and 95% HDI, shown beside ours.
        published:
          mu0: [107.457, 103.389, 111.874]
          delta: [16.181, 11.626, 20.774]
          sigma0: [9.419, 6.625, 12.611]
          sigma1: [7.112, 5.921, 8.474]
          auc: [0.910, 0.832, 0.975]
