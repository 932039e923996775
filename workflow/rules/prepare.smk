# Clean data, the toolchain and compiled programs. They run where Snakemake does: nodes may have no network.


rule ingest:
    """A clean cohort for each marker, from the data files."""
    output:
        pipeline.receipt("ingest"),
    log:
        pipeline.log("ingest"),
    localrule: True
    run:
        perform("ingest")


rule toolchain:
    """CmdStan, a compiler and Quarto, fetched only once the data are known to be sound."""
    input:
        pipeline.after("ingest"),
    output:
        pipeline.receipt("toolchain"),
    log:
        pipeline.log("toolchain"),
    localrule: True
    run:
        perform("toolchain")


rule compile:
    """One Stan program, into the per-user cache, unless it came compiled."""
    input:
        pipeline.before_stan,
    output:
        pipeline.receipt("compile", "{program}"),
    log:
        pipeline.log("compile-{program}"),
    localrule: True
    resources:
        mem_mb=2500,
    run:
        perform("compile", wildcards.program)
