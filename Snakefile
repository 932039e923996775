# From a config and its data to a report and a supplement. Rules only wire: the logic is in src/binormal.
#
# snakemake -c2                                  the glucose example
# snakemake -c2 results/tables/estimates.csv     one of its files, and what that needs
# snakemake -c2 --configfile STUDY/config.yaml   another study; its results/ go beside its config

from pathlib import Path

from binormal.pipeline.plan import ANALYSES
from binormal.pipeline.workflow import Pipeline
from binormal.stages.process import Workers

# binormal reads the YAML itself, since Snakemake's reader takes `Yes` for true and `010` for 8.
config_file = Path(workflow.configfiles[-1] if workflow.configfiles else config.get("study", "config.yaml"))
pipeline = Pipeline(config_file, config, workflow.is_main_process)
plan = pipeline.plan

# Every rule performs one module of binormal.stages. Its output is a receipt for the files that the job wrote, under
# a name that changes with the job's code, settings and data. So a stale result is a missing output to Snakemake.
perform = Workers(pipeline, workflow.is_main_process)


workdir: plan.workdir


include: "workflow/rules/prepare.smk"
include: "workflow/rules/analyse.smk"
include: "workflow/rules/present.smk"
include: "workflow/rules/deliver.smk"


rule all:
    default_target: True
    input:
        pipeline.after(),
        rules.gate.output if plan.config.diagnostics == "fail" else [],


# A result is asked for by its path. It is no rule's output, since Snakemake would delete a file that a user had edited,
# and would take an old one as current wherever its own notes in .snakemake are lost.
for path, receipt in pipeline.targets.items():

    rule:
        name:
            path
        input:
            receipt,


onstart:
    pipeline.start()


onsuccess:
    perform.dismiss()
    pipeline.finish()


onerror:
    pipeline.finish()
