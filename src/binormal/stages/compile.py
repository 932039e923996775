"""Compiles one Stan program into the cache."""

from binormal.files import write_json
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.resources import STAN
from binormal.toolchain.programs import executable
from binormal.toolchain.provision import activate


def run(plan: Plan, program: str) -> None:
    activate(plan.config.toolchain)
    write_json(layout.receipt("compile", program), executable(STAN / f"{program}.stan").name)
