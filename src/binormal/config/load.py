"""Reads a config from YAML, and words its mistakes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from binormal.config.schema import Config
from binormal.errors import UserError, listing, suggestion

MERGE = "tag:yaml.org,2002:merge"


class TextLoader(yaml.SafeLoader):
    """Leaves every scalar as text for the schema to convert, so `Yes` is not true and `010` is not 8."""

    yaml_implicit_resolvers: ClassVar[dict] = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag in ("tag:yaml.org,2002:null", MERGE)]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.tag != MERGE:
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"the key {key.value!r} is given twice", key.start_mark)
                seen.add(key.value)
        return node


def load_config(path: Path) -> Config:
    if not path.is_file():
        raise UserError(f"{path}: no such config. `binormal init DIR` writes an example.")
    return parse_config(path.read_bytes(), path.name)


def parse_config(content: bytes, name: str) -> Config:
    try:
        config = Config.model_validate(yaml.load(content, TextLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise UserError(
            f"{name}, line {line}: {error.problem}. Check the indentation (spaces, not tabs), "
            "and put quotes around text that holds a colon, # or brackets."
        ) from error
    except yaml.YAMLError as error:
        raise UserError(f"{name} cannot be read as text. Save it as UTF-8. ({error})") from error
    except ValidationError as error:
        problems = dict.fromkeys(f"{name}: {_explain(detail)}" for detail in error.errors())
        raise UserError(*problems) from error
    if conflicts := config.conflicts():
        raise UserError(*(f"{name}: {conflict}" for conflict in conflicts))
    return config


def _explain(detail: ErrorDetails) -> str:
    steps = list(detail["loc"])
    if "<word>" in steps:  # what follows names members of a union, not keys
        steps = steps[: steps.index("<word>")]
    steps = [step for step in steps if step not in ("<mapping>", "<list>", "[key]")]
    place = ".".join(f"entry {step + 1}" if isinstance(step, int) else step for step in steps) or "the top level"
    given = detail["input"]
    if detail["type"] == "extra_forbidden":
        known = _keys_at(steps[:-1])
        return f"{place}: unknown key.{suggestion(str(steps[-1]), known) or f' Use {listing(known, 20)}.'}"
    if detail["type"] == "missing" or given is None:
        place = place.removesuffix(".entry 1")
        return f"{place}: this is required. Fill it in."
    if steps[-1:] == ["prevalence"] and not isinstance(given, dict):
        return f"{place}: {given!r} must be a number between 0 and 1, {{cases: 12, total: 150}}, or sample."
    if detail["type"] in ("model_type", "dict_type"):
        return f"{place}: expected keys with values, like `name: {{}}`, not {given!r}."
    message = detail["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if isinstance(given, dict | list):
        return f"{place}: {message}."
    choices = str(detail.get("ctx", {}).get("expected", "")).split("'")[1::2]
    return f"{place}: {given!r} will not do: {message}.{suggestion(str(given), choices)}"


def _keys_at(steps: Sequence[str | int]) -> list[str]:
    schema = Config.model_json_schema()

    def section(node: dict) -> dict:
        if "$ref" in node:
            return schema["$defs"][node["$ref"].rsplit("/", 1)[1]]
        members = [section(member) for member in node.get("anyOf", node.get("oneOf", []))]
        return next((member for member in members if member.get("type") in ("object", "array")), node)

    node = schema
    for step in steps:
        node = section(node.get("properties", {}).get(step) or node.get("items") or node["additionalProperties"])
    return list(node["properties"])
