"""The manuals and the tests must name the same rules."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GAMES = ["streets", "shares", "bank-unit"]

RULE = re.compile(r"- \*\*([ASU]R?\d+)\*\* \S")


def manual(name):
    return (ROOT / "docs" / "rules" / f"{name}.md").read_text(encoding="utf-8")


def ids_in(text):
    return [rule[1] for line in text.splitlines() if (rule := RULE.match(line))]


def marked_in(source):
    """The ids in the `rule` marks on a file's tests, and in its `pytestmark` if it has tests."""
    nodes = list(ast.walk(ast.parse(source)))
    tests = [n for n in nodes if isinstance(n, ast.FunctionDef) and n.name.startswith("test_")]
    marks = [decorator for test in tests for decorator in test.decorator_list]
    if tests:
        assignments = [node for node in nodes if isinstance(node, ast.Assign)]
        marks += [
            each.value for each in assignments if ast.unparse(each.targets[0]) == "pytestmark"
        ]
    return {
        ast.literal_eval(argument)
        for mark in marks
        for call in ast.walk(mark)
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "pytest.mark.rule"
        for argument in call.args
    }


@pytest.fixture(scope="module")
def marked():
    files = (ROOT / "tests").rglob("test_*.py")
    return set().union(*(marked_in(file.read_text(encoding="utf-8")) for file in files))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_test(game, marked):
    assert set(ids_in(manual(game))) - marked == set()


def test_every_mark_names_a_rule(marked):
    assert marked - {id for game in GAMES for id in ids_in(manual(game))} == set()


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_have_the_same_rules_once_each(game):
    english, norwegian = ids_in(manual(game)), ids_in(manual(f"{game}.nb"))
    assert sorted(english) == sorted(norwegian) == sorted(set(english))


@pytest.mark.parametrize("name", [*GAMES, *(f"{game}.nb" for game in GAMES)])
def test_a_manual_has_the_form_that_the_browser_reads(name):
    text = manual(name)
    lines = text.splitlines()
    assert [line for line in lines if line.startswith("# ")] == lines[:1]
    odd = [line for line in lines if line.startswith(("- **", " ", "|")) and not RULE.match(line)]
    assert odd == []
    assert set(re.findall(r"\b[ASU]R?\d+\b", text)) == set(ids_in(text))


def test_only_a_mark_on_a_test_counts():
    source = """
pytestmark = pytest.mark.rule("A7")

@pytest.mark.rule("A2", "AR3")
def test_counted(): ...

@pytest.mark.rule("A4")
def helper(): ...

# @pytest.mark.rule("A5")
def test_not_marked(): "A6"
"""
    assert marked_in(source) == {"A2", "AR3", "A7"}
    assert marked_in('pytestmark = pytest.mark.rule("A7")') == set()
