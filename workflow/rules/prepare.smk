# Clean data, the toolchain and compiled programs. They run where Snakemake does: nodes may have no network.

import shlex
import sys

# Every rule runs one module of binormal.stages. Its `signature` is a digest of that module, of all that it
# imports and of its slice of the config, so Snakemake reruns the rule when one of those changes.
STAGE = f"{shlex.quote(sys.executable)} -P -m binormal.stages"


rule ingest:
    """The data files are in the signature, by content."""
    output:
        layout.receipt("ingest"),
    log:
        layout.LOGS / "ingest.log",
    localrule: True
    params:
        signature=lambda wildcards: plan.signature("ingest"),
    shell:
        "{STAGE} ingest 2> {log:q}"


rule toolchain:
    """CmdStan, a compiler and Quarto, fetched only once the data are known to be sound."""
    input:
        data=ancient(layout.receipt("ingest")),
    output:
        layout.VERSIONS,
    log:
        layout.LOGS / "toolchain.log",
    localrule: True
    params:
        signature=lambda wildcards: plan.signature("toolchain"),
    shell:
        "{STAGE} toolchain 2> {log:q}"


rule compile:
    """One Stan program, into the per-user cache."""
    input:
        toolchain=ancient(layout.VERSIONS),
    output:
        layout.receipt("compile", "{program}"),
    log:
        layout.LOGS / "compile-{program}.log",
    localrule: True
    resources:
        mem_mb=2500,
    params:
        signature=lambda wildcards: plan.program_signature(wildcards.program),
    shell:
        "{STAGE} compile {wildcards.program} 2> {log:q}"
