"""The docs' examples run, their links lead somewhere, and the reference misses nothing."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from kvartal.schema import actions, events, money, options, questions, refusals, starts, views

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RUN = ["README.md", "docs/python.md", "docs/simulation.md"]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def types_in(union):
    kinds = get_args(get_args(union)[0])
    return {name for kind in kinds for name in get_args(get_type_hints(kind)["type"])}


def fields_of(*kinds):
    return {name for kind in kinds for name in get_type_hints(kind)}


@pytest.mark.parametrize("page", RUN)
def test_the_examples_run(page):
    examples = re.findall(r"```python\n(.*?)```", read(page), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "names",
    [
        types_in(actions.Action),
        types_in(events.Event),
        types_in(questions.Question),
        set(get_args(money.Reason)),
        set(get_args(refusals.Refusal)),
        fields_of(options.StreetOptions, options.ShareOptions),
        fields_of(starts.StreetStart, starts.ShareStart),
        fields_of(views.StreetView, views.ShareView),
    ],
    ids=["actions", "events", "questions", "reasons", "refusals", "options", "position", "view"],
)
def test_the_reference_lists_every_name(names):
    assert names - set(re.findall(r"`(\w+)`", read("docs/reference.md"))) == set()


def test_every_refusal_has_its_reason():
    assert set(refusals.REASONS) == {
        *get_args(refusals.Refusal),
        *get_args(refusals.RequestRefusal),
    }
