"""What was once offered is still there, and what is offered is written down."""

import json
from copy import deepcopy
from functools import cache
from typing import Annotated

import pytest
import typer

import kvartal
from tests.promises.facts import Facts, broken, unlisted
from tests.promises.routes import description, http_facts
from tests.promises.surface import SURFACES, command_facts, python_facts, snapshot, update

GAMES = "POST /api/v1/games"
described = cache(description)


@pytest.mark.parametrize("name", SURFACES)
def test_all_that_was_offered_still_is(name):
    gone = broken(snapshot(name), SURFACES[name]())
    assert not gone, "\n".join(["These were promised, and are no longer true:", *gone])


@pytest.mark.parametrize("name", SURFACES)
def test_all_that_is_offered_is_in_the_snapshot(name):
    new = unlisted(snapshot(name), SURFACES[name]())
    assert not new, "\n".join(["To promise these, run `python -m tests.promises.surface`:", *new])


def test_updating_adds_and_never_removes(tmp_path):
    update("some", Facts({"roll", "buy"}), tmp_path)
    assert update("some", Facts({"roll", "bid"}), tmp_path) == ["buy"]
    assert snapshot("some", tmp_path) == ["bid", "buy", "roll"]


def test_updating_does_not_excuse_a_new_demand(tmp_path):
    update("some", Facts({"bid needs only: amount"}), tmp_path)
    assert update("some", Facts({"bid needs only: amount seat"}), tmp_path) == [
        "bid needs only: amount"
    ]


def broken_by(change):
    """`change` gets the routes, and a function that finds a schema by the names of its fields."""
    openapi = deepcopy(described())

    def having(*names):
        schemas = openapi["components"]["schemas"].values()
        return next(one for one in schemas if set(names) <= set(one.get("properties", {})))

    change(openapi["paths"], having)
    return broken(http_facts(described()).listed, http_facts(openapi))


def needs_a_colour(_paths, having):
    having("edition", "seats")["properties"]["colour"] = {"type": "string"}
    having("edition", "seats")["required"].append("colour")


@pytest.mark.parametrize(
    ("change", "line"),
    [
        (lambda paths, _: paths.pop("/api/v1/join"), "POST /api/v1/join"),
        (
            lambda _, having: having("edition", "seats")["properties"].pop("position"),
            f"{GAMES} body.position takes object",
        ),
        (
            lambda _, having: having("edition", "seats")["required"].append("options"),
            f"{GAMES} body needs only: edition seats",
        ),
        (needs_a_colour, f"{GAMES} body needs only: edition seats"),
        (
            lambda _, having: having("host_token")["properties"].pop("code"),
            f"{GAMES} 200.code is only: string",
        ),
        (
            lambda _, having: having("host_token")["required"].remove("code"),
            f"{GAMES} 200.code is only: string",
        ),
        (
            lambda _, having: having("resigning")["properties"].update(cash={"type": "string"}),
            "state.view.players[].cash is only: integer",
        ),
        (
            lambda _, having: having("detail")["properties"]["code"]["anyOf"].pop(0),
            'problem.code can be "stale"',
        ),
        (
            lambda _, having: having("holders")["properties"].pop("moves"),
            "WS /api/v1/games/{id}/live message<update>.moves is only: array",
        ),
    ],
)
def test_a_breaking_change_to_http_is_caught(change, line):
    assert line in broken_by(change)


@pytest.mark.parametrize(
    "change",
    [
        lambda _, having: having("edition", "seats")["required"].remove("seats"),
        lambda _, having: having("resigning")["properties"].update(age={"type": "integer"}),
        lambda _, having: having("may_take_back")["properties"].clear(),
    ],
    ids=["fewer demands", "a further field", "inside the table"],
)
def test_a_harmless_change_to_http_passes(change):
    assert broken_by(change) == []


def test_the_names_of_schemas_do_not_matter():
    renamed = json.loads(json.dumps(described()).replace("/schemas/", "/schemas/New"))
    schemas = renamed["components"]["schemas"]
    renamed["components"]["schemas"] = {f"New{name}": one for name, one in schemas.items()}
    assert http_facts(renamed) == http_facts(described())


def facts_of(command):
    app = typer.Typer(add_completion=False)
    app.command()(command)
    return command_facts(app)


def test_a_breaking_change_to_a_command_is_caught():
    def before(
        file: str,
        lan: Annotated[bool, typer.Option("--lan")] = False,
        port: Annotated[int, typer.Option(envvar="PORT")] = 1,
    ): ...

    def after(renamed: str, port: Annotated[int, typer.Option()]): ...

    assert broken(facts_of(before).listed, facts_of(after)) == [
        "kvartal --lan is a flag",
        "kvartal --port is read from PORT",
        "kvartal needs only: argument-1",
    ]


def test_a_breaking_change_to_python_is_caught(monkeypatch):
    before = python_facts().listed
    monkeypatch.setattr(kvartal, "load_game", lambda: None)
    monkeypatch.setattr(kvartal.Game, "view", lambda self, *, seat: None)
    monkeypatch.delattr(kvartal.Game, "winners")
    assert broken(before, python_facts()) == [
        "kvartal.Game.view() needs only:",
        "kvartal.Game.view(seat) has a default",
        "kvartal.Game.view(seat) is at position 0",
        "kvartal.Game.winners is an attribute",
        "kvartal.load_game(text) is a keyword",
        "kvartal.load_game(text) is at position 0",
    ]
