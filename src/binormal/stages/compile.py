"""Compiles one Stan program into the user's cache, which is no part of the results."""

from pathlib import Path

from binormal.pipeline.plan import Job, Plan
from binormal.resources import STAN
from binormal.toolchain.programs import executable
from binormal.toolchain.provision import activate_stan


def perform(plan: Plan, job: Job) -> list[Path]:
    activate_stan(plan.config.toolchain)
    executable(STAN / f"{job.part}.stan")
    return []
