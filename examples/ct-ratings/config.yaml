# Ordered text in a frequency table. Run it with: binormal run examples/ct-ratings/config.yaml

report:
  title: A reader's ratings of CT images

supplement: {include_data: true} # these counts are published

datasets:
  ct:
    file: ratings.csv
    count: patients
    outcome: {column: truth, case: abnormal, control: normal}
    markers:
      rating:
        label: CT rating
        levels: [definitely normal, probably normal, questionable, probably abnormal, definitely abnormal]
        cutoffs: [youden, {value: questionable}]
