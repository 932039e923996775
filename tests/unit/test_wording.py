"""The one engine that fills texts, and the rule that each text is defined once."""

import re

import pytest

from binormal.resources import PACKAGE
from binormal.wording import PLACEHOLDER, filled, merged, translations


@pytest.mark.parametrize(
    ("count", "word"), [(0, "rows"), (1, "row"), (1.0, "row"), ("1", "row"), (1.5, "rows"), ("1,000", "rows")]
)
def test_a_word_agrees_with_its_number(count, word):
    assert filled("en", "%{n|row|rows}", {"n": count}, str) == word


def test_the_forms_are_those_of_the_language():
    assert [filled("ru", "%{n|a|b|c|d}", {"n": n}, str) for n in (21, 3, 11, 1.5)] == list("abcd")
    with pytest.raises(ValueError, match="argument 2 is longer"):
        filled("en", "%{n|a|b|c}", {"n": 1}, str)


def test_a_value_is_never_read_as_a_placeholder():
    assert filled("en", "%{a} and %{a!r}", {"a": "%{b}", "b": 1}, str) == "%{b} and '%{b}'"


@pytest.mark.parametrize("texts", [["a: {b: x, b: y}"], ["a: {b: x}", "a: {b: y}"], ["a: {b: {c: x}}", "a: {b: y}"]])
def test_a_text_defined_twice_is_an_error_that_names_both_places(tmp_path, texts):
    files = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text)
    with pytest.raises(ValueError, match=rf"`a.b` is defined twice: in .*0.yaml, line 1, and in .*{files[-1].name}"):
        merged(files)


def test_files_may_add_to_one_branch_at_any_depth(tmp_path):
    for name in "xy":
        (tmp_path / name).write_text(f"a: {{b: {{{name}: no}}}}")
    assert merged(sorted(tmp_path.iterdir())) == {"a": {"b": {"x": "no", "y": "no"}}}


@pytest.mark.parametrize("code", ["en", "vi"])
def test_every_placeholder_of_the_product_can_be_filled(code):
    def texts(tree):
        return [text for entry in tree.values() for text in (texts(entry) if isinstance(entry, dict) else [entry])]

    for text in texts(translations(code)):
        values = {match["name"]: 1 for match in PLACEHOLDER.finditer(text)}
        assert "%{" not in filled(code, text, values, str)


@pytest.mark.parametrize(("call", "section"), [("Notice|warn", "warning"), ("Doubt|Problem", "problem")])
def test_every_warning_and_problem_that_the_source_names_has_a_text(call, section):
    sources = (path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    named = {name for text in sources for name in re.findall(rf'\b(?:{call})\(\s*"(\w+)"', text)}
    assert len(named) > 10 and named - set(translations("en")[section]) == set()


@pytest.mark.parametrize("code", ["en", "vi"])
def test_every_word_that_agrees_with_a_number_has_each_of_its_forms(code):
    found = [match for match in PLACEHOLDER.finditer(str(translations(code))) if match["forms"] is not None]
    assert found and all(filled(code, match[0], {match["name"]: 1}, str) is not None for match in found)
