"""What each kind of field does to the config. Whether the result is sound is for the library to say."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic import BaseModel

from binormal.app import typed
from binormal.config.fields import repeats
from binormal.config.load import read_yaml
from binormal.config.rewriting import rewritten
from binormal.errors import Problem, UserError
from binormal.labels import matches

Steps = Sequence[str | int]  # from the config's top to one of its values
NAMED = ("datasets", "markers", "panels")  # an entry of these means something even when it is empty
ROLES = ("case", "control", "exclude", "competing", "positive", "negative", "indeterminate")
LABELLED = (*ROLES, "stages")  # the keys that name a column's labels


class Edit(BaseModel):
    """What a page sends. `action` is a key of `EDITS`, or one of the study's buttons."""

    action: str
    revision: str = ""
    gesture: str = ""  # the same for each change during one visit to one control
    path: list[str | int] = []
    place: int = 0  # of a criterion, whose name may change while it is typed
    name: str = ""
    value: str = ""
    checked: bool = False
    labels: list[str] = []  # the names of one label of a column
    default: list[str] = []  # what a list holds while its key is absent


def edited(text: str, edit: Edit) -> str:
    if edit.action == "text":
        return edit.value
    given = _unshared(read_yaml(text, ""))
    given = given if isinstance(given, dict) else {}
    EDITS[edit.action](given, edit)
    return rewritten(text, given)


def loss(text: str, edit: Edit) -> dict[str, str]:
    """What an edit takes out of this config, for the page to say beside Undo. It is empty if nothing goes."""
    if edit.action not in ("outcome_column", "direction", "remove_marker", "remove"):
        return {}
    given = read_yaml(text, "")
    if edit.action == "outcome_column":
        had_roles = any(value_at(given, [*edit.path[:-1], role]) for role in LABELLED)
        return {"kind": "roles", "name": str(value_at(given, edit.path))} if had_roles else {}
    if edit.action == "remove":
        return {"kind": "entry", "name": edit.name}
    if edit.value:
        return {}
    compared = any(_is_pair_with(pair, edit.path[-1]) for pair in items_at(given, [*edit.path[:2], "compare"]))
    return {"kind": "compared_marker" if compared else "marker", "name": str(edit.path[-1])}


def criteria_at(given: Any, path: Steps) -> dict:
    """A lone criterion is its own name."""
    return {lone: lone} if isinstance(lone := value_at(given, path), str) else entries_at(given, path)


def value_at(given: Any, path: Steps) -> Any:
    """Gives the config's value at this path, or None where it has no such key or has another shape."""
    for step in path:
        if isinstance(given, list) and isinstance(step, int):
            given = given[step] if 0 <= step < len(given) else None
        else:
            given = given.get(step) if isinstance(given, dict) else None
    return given


def items_at(given: Any, path: Steps, default: Sequence[str] = ()) -> list:
    """A key that takes a list also takes one item alone."""
    value = value_at(given, path)
    return list(default) if value is None else list(value) if isinstance(value, list) else [value]


def entries_at(given: Any, path: Steps) -> dict:
    value = value_at(given, path)
    return value if isinstance(value, dict) else {}


def _unshared(value: Any) -> Any:
    """A copy in which an alias and its anchor are separate values."""
    if isinstance(value, dict):
        return {key: _unshared(item) for key, item in value.items()}
    return [_unshared(item) for item in value] if isinstance(value, list) else value


def _put(given: dict, path: Steps, value: object) -> None:
    """An empty value removes the key."""
    if not value:
        _remove(given, path)
        return
    *above, last = path
    if isinstance(last, int):
        items = items_at(given, above)
        items[last : last + 1] = [value]
        _put(given, above, items)
    elif above:
        _put(given, above, entries_at(given, above) | {last: value})
    else:
        given[last] = value


def _remove(given: dict, path: Steps) -> None:
    """A section that this leaves empty goes too."""
    *above, last = path
    parent = value_at(given, above)
    if isinstance(last, int):
        _put(given, above, [item for place, item in enumerate(items_at(given, above)) if place != last])
    elif isinstance(parent, dict) and last in parent:
        del parent[last]
        if above and not parent and not (len(above) in (2, 4) and above[-2] in NAMED):
            _remove(given, above)


def _one_or_more(items: list) -> object:
    return items[0] if len(items) == 1 else items


def _split(text: str) -> list[str]:
    """Splits a typed list. A comma belongs to its item if no space follows it, or if there are semicolons."""
    return [item.strip() for item in text.split(";" if ";" in text else ", ") if item.strip()]


def _meanings(given: dict, edit: Edit) -> None:
    """Reads `Undetermined = >40; ND = <0.5`. A word that has no meaning yet is kept, so that the page asks for one."""
    pairs = (item.partition("=") for item in edit.value.split(";") if item.strip())
    _put(given, edit.path, {word.strip(): meaning.strip() or "?" for word, _, meaning in pairs})


def _toggled(given: dict, edit: Edit) -> list:
    others = [item for item in items_at(given, edit.path, edit.default) if not matches(edit.name, [str(item)])]
    return [*others, edit.name] if edit.checked else others


def _append(given: dict, edit: Edit, item: object) -> None:
    _put(given, edit.path, [*items_at(given, edit.path), item])


def _add_entry(given: dict, edit: Edit, value: object) -> None:
    name, entries = edit.name.strip() or edit.value.strip(), criteria_at(given, edit.path)
    if name in entries:
        raise UserError(Problem("app_name_taken", name=name))
    _put(given, edit.path, entries | {name: value})


def _retype(given: dict, edit: Edit) -> None:
    """Sets a value without which its entry would go. Clearing it keeps the entry, and the library asks for a value."""
    *above, last = edit.path
    _put(given, above, entries_at(given, above) | {last: edit.value.strip()})


def _set_criterion(given: dict, edit: Edit) -> None:
    """A criterion with no name is known by its condition, so the documents never show an earlier one."""
    criteria = list(criteria_at(given, edit.path).items())
    name, condition = edit.name.strip() or edit.value.strip(), edit.value.strip()
    if any(other == name for place, (other, _) in enumerate(criteria) if place != edit.place):
        raise UserError(Problem("app_name_taken", name=name))
    criteria[edit.place : edit.place + 1] = [(name, condition)]
    stays_lone = isinstance(value_at(given, edit.path), str) and name == condition != ""
    _put(given, edit.path, condition if stays_lone else dict(criteria))


def _set_outcome_column(given: dict, edit: Edit) -> None:
    """The labels of the column before say nothing about this one."""
    if edit.value == value_at(given, edit.path):
        return
    _put(given, edit.path, edit.value)
    for role in LABELLED:
        _remove(given, [*edit.path[:-1], role])


def _set_role(given: dict, edit: Edit) -> None:
    """Moves a label into the list that `value` names, and out of the others."""
    for role in sorted(ROLES, key=lambda role: role != edit.value):
        before = items_at(given, [*edit.path, role])
        after = [item for item in before if not matches(str(item), edit.labels)]
        after += edit.labels[:1] if role == edit.value else []
        if after != before:
            _put(given, [*edit.path, role], _one_or_more(after))


def _stages_at(given: dict, outcome: Steps) -> list[tuple[str, list]]:
    """Each stage's name and labels, in whichever of its two forms the config has them."""
    path = [*outcome, "stages"]
    if named := entries_at(given, path):
        return [(name, items_at(given, [*path, name])) for name in named]
    return [(str(label), [label]) for label in items_at(given, path)]


def _put_stages(given: dict, outcome: Steps, stages: list[tuple[str, list]]) -> None:
    """Writes a plain list if every stage is one label under its own name. A stage with no label goes."""
    kept = [(name, labels) for name, labels in stages if labels]
    if twice := repeats([name for name, _ in kept]):
        raise UserError(Problem("app_name_taken", name=twice[0]))
    is_plain = all(labels == [name] for name, labels in kept)
    _put(given, [*outcome, "stages"], list(dict(kept)) if is_plain else dict(kept))


def _set_stage(given: dict, edit: Edit) -> None:
    """Moves a label to the stage at the place `value`, to the `next` one, to `exclude`, or to none."""
    stages = [
        (name, [label for label in labels if not matches(str(label), edit.labels)])
        for name, labels in _stages_at(given, edit.path)
    ]
    for place, (_, labels) in enumerate(stages):
        labels += edit.labels[:1] if edit.value == str(place) else []
    stages += [(label, [label]) for label in edit.labels[:1] if edit.value == "next"]
    _put_stages(given, edit.path, stages)
    _set_role(given, edit)
    for key in ("case", "control", "names") if value_at(given, [*edit.path, "stages"]) else ():
        _remove(given, [*edit.path, key])


def _name_stage(given: dict, edit: Edit) -> None:
    stages = _stages_at(given, edit.path)
    for _, labels in stages[edit.place : edit.place + 1]:
        stages[edit.place] = edit.value.strip() or "–".join(map(str, labels)), labels
    _put_stages(given, edit.path, stages)


def _is_pair_with(pair: object, marker: object) -> bool:
    return isinstance(pair, list) and marker in pair


def _remove_marker(given: dict, edit: Edit) -> None:
    """A marker or a panel takes its comparisons with it."""
    _remove(given, edit.path)
    compare = [*edit.path[:2], "compare"]
    if isinstance(pairs := value_at(given, compare), list):
        _put(given, compare, [pair for pair in pairs if not _is_pair_with(pair, edit.path[-1])])


def _toggle_predictor(given: dict, edit: Edit) -> None:
    """A predictor that goes also leaves the lists beside it, which may only name predictors."""
    for key in ["predictors"] if edit.checked else ["adjusted", "factors", "predictors"]:
        path = [*edit.path[:-1], key]
        _put(given, path, _toggled(given, edit.model_copy(update={"path": path})))


def _set_direction(given: dict, edit: Edit) -> None:
    """To choose a direction is to choose the marker, so that none is ever given one in silence."""
    if edit.value:
        _put(given, [*edit.path, "direction"], edit.value)
    else:
        _remove_marker(given, edit)


def _set_model(given: dict, edit: Edit) -> None:
    """The headline model. Any that stand beside it are kept."""
    if edit.value == "bootstrap":
        _put(given, edit.path[:-1], entries_at(given, edit.path[:-1]) | {"models": []})
    else:
        beside = [model for model in items_at(given, edit.path)[1:] if model != edit.value]
        _put(given, edit.path, [edit.value, *beside] if edit.value else [])


def _add_cutoff(given: dict, edit: Edit) -> None:
    value = edit.value.strip()
    if edit.name != "youden" and not value:
        raise UserError(Problem("app_rule_needs_value"))
    if edit.name in ("sensitivity", "specificity"):
        value = typed.share(value)
    elif not value_at(given, [*edit.path[:-1], "levels"]):
        value = typed.number(value)
    _append(given, edit, edit.name if edit.name == "youden" else {edit.name: value})


def _set_numbers(given: dict, edit: Edit) -> None:
    """Sets a list of numbers. Without a semicolon, 1,5 may be one number or two."""
    is_plain = ";" in edit.value or edit.value.strip().startswith("0,")
    _put(given, edit.path, [typed.number(item) if is_plain else item for item in _split(edit.value)])


EDITS: dict[str, Callable[[dict, Edit], None]] = {
    "meanings": _meanings,
    "set": lambda given, edit: _put(given, edit.path, edit.value.strip()),
    "number": lambda given, edit: _put(given, edit.path, typed.number(edit.value)),
    "numbers": _set_numbers,
    "prevalence": lambda given, edit: _put(given, edit.path, typed.prevalence(edit.value)),
    "retype": _retype,
    "criterion": _set_criterion,
    "list": lambda given, edit: _put(given, edit.path, _split(edit.value)),
    "flag": lambda given, edit: _put(given, edit.path, "true" if edit.checked else ""),
    "toggle": lambda given, edit: _put(given, edit.path, _toggled(given, edit)),
    "predictor": _toggle_predictor,
    "sheet": lambda given, edit: _put(given, edit.path, _one_or_more(_toggled(given, edit))),
    "remove": lambda given, edit: _remove(given, edit.path),
    "add_entry": lambda given, edit: _add_entry(given, edit, edit.value.strip()),
    "add_covariate": lambda given, edit: _add_entry(given, edit, {"kind": edit.value}),
    "add_panel": lambda given, edit: _add_entry(given, edit, {"predictors": [edit.value]}),
    "add_variation": lambda given, edit: _add_entry(given, edit, {"where": edit.value.strip()}),
    "add_imputed": lambda given, edit: _add_entry(given, edit, {"impute": "true"}),
    "add_readers": lambda given, edit: _add_entry(given, edit, {"readers": [edit.value]}),
    "add_item": lambda given, edit: _append(given, edit, edit.value.strip()),
    "add_author": lambda given, edit: _append(given, edit, {"name": edit.name.strip()}),
    "add_pair": lambda given, edit: _append(given, edit, [edit.name, edit.value]),
    "add_cutoff": _add_cutoff,
    "add_group_cutoff": lambda given, edit: _append(given, edit, {"by": edit.name}),
    "add_partial_area": lambda given, edit: _append(given, edit, {"fpf": ["0", typed.share(edit.value)]}),
    "outcome_column": _set_outcome_column,
    "role": _set_role,
    "stage": _set_stage,
    "stage_name": _name_stage,
    "direction": _set_direction,
    "model": _set_model,
    "remove_marker": _remove_marker,
}
