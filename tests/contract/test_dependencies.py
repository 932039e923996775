"""A change to any key of the config reruns the steps that it can affect, and no others.

A step also reruns after any earlier one. So a key that changes a cohort is listed under `ingest` alone.
"""

import copy

import pytest
from pydantic import BaseModel

from binormal.config.load import validate_config
from binormal.config.schema import Config, Dataset
from binormal.pipeline.dependencies import of_stages
from binormal.pipeline.digests import Digests

STEPS = ("ingest", "sample", "diagnose", "summarise", "compare")
DATASET = {
    "file": "s.csv",
    "id": "patient",
    "outcome": {"column": "d", "case": 1, "control": 0},
    "compare": [["x", "y"]],
    "columns": {"age": {}},
    "markers": {"x": {"models": ["normal"]}, "y": {}, "z": {}},
}
D, M = "datasets.s.", "datasets.s.markers.x."
READING, DESIGN = {"ingest"}, {"ingest", "sample", "summarise"}
OUTCOME = {"ingest", "summarise", "compare"}
NO_MODELS = {M + "models": None}
FOLLOWED = NO_MODELS | {D + "outcome.time": "days", D + "outcome.at": [1]}
YES_NO = NO_MODELS | {M + "positive": "pos", M + "negative": "neg"}

# Each key with another value, the steps that this must rerun, and any other keys that the value needs in both configs.
CHANGES = {
    "report.title": ("Other", set()),
    "report.authors": ([{"name": "A"}], set()),
    "report.language": ("vi", set()),
    "report.formats": (["pdf"], set()),
    "report.primer": (True, {"summarise"}),
    "report.people": ("women", set()),
    "report.aim": ("prognosis", set()),
    "report.layout": ("thesis", set()),
    "report.figures": ({"grey": True}, set()),
    "report.stard": ({"design": "Cohort"}, set()),
    "report.barg": ({"goals": "Accuracy"}, set()),
    "sampler.chains": (2, {"sample"}),
    "sampler.warmup": (500, {"sample"}),
    "sampler.draws": (500, {"sample"}),
    "sampler.seed": (1, {"sample", "summarise", "compare"}),
    "interval": (0.9, {"diagnose", "summarise", "compare"}),
    "diagnostics": ("warn", set()),
    "toolchain": ("system", set()),
    "draws": ("reported", {"sample"}),
    "supplement.include_data": (True, set()),
    D + "file": ("t.csv", READING),
    D + "sheet": ("Data", READING),
    D + "header_row": (1, READING),
    D + "separator": (";", READING),
    D + "decimal": (",", READING),
    D + "dates": ("day_first", READING),
    D + "encoding": ("cp1258", READING),
    D + "missing": ([999], READING),
    D + "count": ("n", READING, {D + "id": None}),
    D + "id": ("other", READING),
    D + "carry": (["d"], READING),
    D + "unweighted": (True, READING),
    D + "value_labels": ({"d": {"1": "ill"}}, READING),
    D + "stack": ({"columns": ["a", "b"]}, READING),
    D + "confirmed": (["hidden_rows"], READING),
    D + "derive": ({"ratio": "x / y"}, READING),
    D + "where": ("age > 18", READING),
    D + "validation": ("age > 18", READING),
    D + "describe": (["age"], READING),
    D + "outcome.column": ("e", OUTCOME),
    D + "outcome.case": (2, OUTCOME),
    D + "outcome.control": (2, OUTCOME),
    D + "outcome.exclude": (2, OUTCOME),
    D + "outcome.time": ("weeks", OUTCOME, FOLLOWED),
    D + "outcome.at": ([2], OUTCOME, FOLLOWED),
    D + "outcome.competing": (2, OUTCOME, FOLLOWED),
    D + "outcome.names": ({"case": "died", "control": "lived"}, set()),
    D + "columns.age.label": ("Age", set()),
    D + "columns.age.unit": ("years", set()),
    D + "columns.age.values": ({0: "young"}, READING),
    D + "repeated": (True, {*DESIGN, "diagnose"}, NO_MODELS),
    D + "by": ("sex", {*DESIGN, "compare"}),
    D + "centre": ("site", DESIGN),
    D + "covariates": ({"age": {"kind": "linear"}}, {*DESIGN, "compare"}),
    D + "prevalence": (0.1, {"summarise"}),
    D + "cutoffs_from": ("model", {"summarise"}),
    D + "models": (["log"], {*DESIGN, "diagnose"}),
    D + "compare": ("all", {"compare"}),
    M + "column": ("w", READING),
    M + "label": ("Other", set()),
    M + "unit": ("g", READING),
    M + "chapter": (True, set()),
    M + "missing": ([999], READING),
    M + "limits": ({"lower": 1}, READING),
    M + "words": ({"none": "<1"}, READING),
    M + "direction": ("lower", {"ingest", "summarise"}),
    M + "levels": (["low", "high"], {"ingest", "summarise"}, NO_MODELS),
    M + "cutoffs": ([{"specificity": 0.9}], {"ingest", "summarise", "compare"}),
    M + "models": (["log"], {*DESIGN, "diagnose"}),
    M + "priors": ({"sigma": {"scale": 1}}, {"sample"}),
    M + "partial_auc": ([{"fpf": [0, 0.1]}], {"summarise", "compare"}),
    M + "positive": ("+", {"ingest", "summarise"}, YES_NO),
    M + "negative": ("-", READING, YES_NO),
    M + "indeterminate": ("invalid", READING, YES_NO),
    M + "risk": (True, {*DESIGN, "compare"}),
    D + "panels": ({"p": {"predictors": ["x", "age"]}}, READING, {D + "panels": {"p": {"predictors": ["x"]}}}),
    D + "associations": ({"predictors": ["x", "age"]}, {"ingest", "compare"}),
    D + "impute": (True, {"ingest", "compare"}, {D + "associations": {"predictors": ["x"]}}),
    D + "columns.age.reference": ("young", READING),
    M + "readers": (["a", "b"], {*DESIGN, "diagnose", "compare"}, NO_MODELS),
    D + "outcome.stages": ([1, 2, 4], OUTCOME, {D + "outcome": {"column": "d", "stages": [1, 2, 3]}}),
    D + "variations": ({"Adults": {"where": "age > 18"}}, READING),
    M + "published": ({"auc": [0.8, 0.7, 0.9]}, {"summarise"}),
}


def config_with(changes):
    given = {"datasets": {"s": copy.deepcopy(DATASET)}}
    for key, value in changes.items():
        *sections, last = key.split(".")
        place = given
        for section in sections:
            place = place.setdefault(section, {})
        place[last] = copy.deepcopy(value)
    return validate_config(given)


def keys_of(section, above=""):
    """Every key of the schema, through each section that the config above has."""
    for name in type(section).model_fields:
        value = getattr(section, name)
        if isinstance(value, dict) and value and isinstance(section, Config | Dataset):
            entry, value = next(iter(value.items()))
            name = f"{name}.{entry}"
        whole = not isinstance(value, BaseModel) or above + name in CHANGES
        yield from [above + name] if whole else keys_of(value, f"{above}{name}.")


def test_every_key_of_the_schema_is_listed():
    assert set(keys_of(config_with({}))) == set(CHANGES)


@pytest.fixture(scope="module")
def digests(tmp_path_factory):
    return Digests.of(config_with({}), tmp_path_factory.mktemp("empty"))


@pytest.mark.parametrize("key", CHANGES)
def test_a_key_reruns_what_it_can_affect(digests, key):
    value, expected, *needed = CHANGES[key]
    common = needed[0] if needed else {}
    before, after = (of_stages(config_with(changes), digests) for changes in (common, common | {key: value}))
    changed = {stage for stage in before if before[stage] != after[stage]}
    assert changed & set(STEPS) == expected and "report" in changed
    assert ("tables" in changed) == (
        key.removeprefix("report.") not in ("title", "authors", "stard", "barg", "figures")
    )
