# Fits and results. A job takes a batch of markers, and redoes only those that changed.


def draws_of_batch(wildcards):
    return [pipeline.receipt("sample", wildcards.batch)] if plan.programs(wildcards.batch) else []


rule sample:
    """Draws from Stan, through the convergence gate, into results/draws. Without `draws: all`, also the next two."""
    input:
        data=pipeline.after("ingest"),
        programs=lambda wildcards: [pipeline.receipt("compile", name) for name in plan.programs(wildcards.batch)],
    output:
        pipeline.receipt("sample", "{batch}"),
    log:
        pipeline.log("sample-{batch}"),
    threads: lambda wildcards: plan.threads(wildcards.batch, workflow.cores)
    resources:
        mem_mb=2000,
        runtime=240,
    run:
        perform("sample", wildcards.batch, threads)


rule diagnose:
    """Traces, predictive checks, prior sensitivity and LOO."""
    input:
        data=pipeline.after("ingest"),
        draws=draws_of_batch,
    output:
        pipeline.receipt("diagnose", "{batch}"),
    log:
        pipeline.log("diagnose-{batch}"),
    resources:
        mem_mb=2000,
        runtime=30,
    run:
        perform("diagnose", wildcards.batch)


rule summarise:
    """Curves, areas and cut-offs, for every model, the bootstrap and the counts."""
    input:
        data=pipeline.after("ingest"),
        draws=draws_of_batch,
    output:
        pipeline.receipt("summarise", "{batch}"),
    log:
        pipeline.log("summarise-{batch}"),
    resources:
        mem_mb=2000,
        runtime=60,
    run:
        perform("summarise", wildcards.batch)


rule compare:
    """Markers against each other, on the same people."""
    input:
        data=pipeline.after("ingest"),
        cutoffs=pipeline.after("summarise"),
    output:
        pipeline.receipt("compare"),
    log:
        pipeline.log("compare"),
    resources:
        mem_mb=2000,
        runtime=60,
    run:
        perform("compare")


rule vary:
    """The sensitivity analyses: each variation's main table, with only what differs fitted again."""
    input:
        data=pipeline.after("ingest", "compile"),
        stan=pipeline.before_stan,
        main=pipeline.after("summarise"),
    output:
        pipeline.receipt("vary"),
    log:
        pipeline.log("vary"),
    threads: plan.config.sampler.chains
    resources:
        mem_mb=2000,
        runtime=240,
    run:
        perform("vary", "", threads)
