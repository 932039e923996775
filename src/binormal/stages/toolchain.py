"""Provisions the toolchain, and records the version of everything that takes part in the run."""

from binormal.files import write_json
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.toolchain.provision import activate
from binormal.toolchain.versions import installed_versions


def run(plan: Plan) -> None:
    activate(plan.config.toolchain)
    write_json(layout.VERSIONS, installed_versions(plan.config.toolchain))
