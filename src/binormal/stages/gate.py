"""Fails the workflow when a fit did not converge. It comes last, so that the report is there to read."""

from binormal.errors import UserError
from binormal.files import read_json, write_json
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan


def enforce(plan: Plan) -> None:
    if plan.config.diagnostics == "fail" and not read_json(layout.OUTCOME)["converged"]:
        raise UserError(
            "A fit did not converge, so its numbers are not to be trusted and no supplement was made. "
            "Raise `warmup` and `draws` under `sampler`, or try another model. `diagnostics: warn` lets the run pass."
        )


def run(plan: Plan) -> None:
    enforce(plan)
    write_json(layout.receipt("gate"), {})
