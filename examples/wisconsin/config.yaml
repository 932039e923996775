# Several markers on the same people. Run it with: binormal run examples/wisconsin/config.yaml

report:
  title: Features of cell nuclei as markers of breast cancer
  formats: [html, pdf, docx]

supplement: {include_data: true} # these data are public

datasets:
  wisconsin:
    file: wisconsin.csv
    outcome: {column: diagnosis, case: malignant, control: benign}
    prevalence: sample # right only for people like those who had this biopsy
    compare: all
    markers:
      mean radius:
        models: [rank, normal, log, boxcox]
        cutoffs: [youden, {sensitivity: 0.95}, {specificity: 0.95}] # two targets give a grey zone
        partial_auc: [{fpf: [0, 0.1]}]
      mean texture: {}
      mean smoothness: {}
      worst area:
        cutoffs: [{cost_ratio: 10}] # a missed cancer counts as ten false alarms
      worst concave points: {}
