# The end of a run.


rule supplement:
    """Clears away obsolete results, and archives the rest if every fit converged."""
    input:
        deliverables=plan.deliverables,
        receipts=plan.all_receipts,
        outcome=layout.OUTCOME,
        versions=layout.VERSIONS,
    output:
        layout.receipt("supplement"),
    log:
        layout.LOGS / "supplement.log",
    localrule: True
    params:
        signature=lambda wildcards: plan.signature("supplement"),
    shell:
        "{STAGE} supplement 2> {log:q}"


rule gate:
    """Fails if a fit did not converge, once all that can be written has been."""
    input:
        layout.receipt("supplement"),
    output:
        layout.receipt("gate"),
    log:
        layout.LOGS / "gate.log",
    localrule: True
    params:
        signature=plan.config.diagnostics,
    shell:
        "{STAGE} gate 2> {log:q}"
