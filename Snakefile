# From a config and its data to a report and a supplement. Rules only wire: the logic is in src/binormal.
#
# snakemake -c2                                  the glucose example
# snakemake -c2 --configfile STUDY/config.yaml   another study; its results/ go beside its config

from pathlib import Path

from binormal.pipeline import layout
from binormal.pipeline.start import begin

# binormal reads the YAML itself, since Snakemake's reader takes `Yes` for true and `010` for 8.
study = Path(workflow.configfiles[-1] if workflow.configfiles else config.get("study", "config.yaml")).absolute()
plan = begin(study, workflow.is_main_process)


workdir: study.parent


include: "workflow/rules/prepare.smk"
include: "workflow/rules/analyse.smk"
include: "workflow/rules/present.smk"
include: "workflow/rules/deliver.smk"


rule all:
    default_target: True
    input:
        layout.receipt("gate"),
