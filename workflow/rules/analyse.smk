# Fits and results. A job takes a batch of markers, and redoes only those that changed.


rule sample:
    """Draws from Stan, through the convergence gate, into results/draws."""
    input:
        data=layout.receipt("ingest"),
        programs=lambda wildcards: [layout.receipt("compile", name) for name in plan.programs(wildcards.batch)],
    output:
        layout.receipt("sample", "{batch}"),
    log:
        layout.LOGS / "sample-{batch}.log",
    threads: lambda wildcards: plan.threads(wildcards.batch, workflow.cores)
    resources:
        mem_mb=2000,
        runtime=240,
    params:
        signature=lambda wildcards: plan.signature("sample", wildcards.batch),
    shell:
        "{STAGE} sample {wildcards.batch} {threads} 2> {log:q}"


rule diagnose:
    """Traces, predictive checks, prior sensitivity and LOO."""
    input:
        draws=layout.receipt("sample", "{batch}"),
    output:
        layout.receipt("diagnose", "{batch}"),
    log:
        layout.LOGS / "diagnose-{batch}.log",
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        signature=lambda wildcards: plan.signature("diagnose", wildcards.batch),
    shell:
        "{STAGE} diagnose {wildcards.batch} 2> {log:q}"


rule summarise:
    """Curves, areas and cut-offs, for every model, the bootstrap and the counts."""
    input:
        draws=layout.receipt("sample", "{batch}"),
    output:
        layout.receipt("summarise", "{batch}"),
    log:
        layout.LOGS / "summarise-{batch}.log",
    resources:
        mem_mb=2000,
        runtime=60,
    params:
        signature=lambda wildcards: plan.signature("summarise", wildcards.batch),
    shell:
        "{STAGE} summarise {wildcards.batch} 2> {log:q}"


rule compare:
    """Markers against each other, on the same people."""
    input:
        data=layout.receipt("ingest"),
    output:
        layout.receipt("compare"),
    log:
        layout.LOGS / "compare.log",
    resources:
        mem_mb=2000,
        runtime=60,
    params:
        signature=lambda wildcards: plan.signature("compare"),
    shell:
        "{STAGE} compare 2> {log:q}"
