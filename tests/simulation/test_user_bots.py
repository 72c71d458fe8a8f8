"""Users' own bots."""

import json
import random
import re
import shlex
from pathlib import Path
from unittest.mock import patch

import pytest

import kvartal as package
from kvartal.editions.reading import load_edition
from kvartal.simulation import loop, user_bots
from kvartal.simulation.match import Match
from kvartal.simulation.referee import Referee
from tests.cli.running import complaint, kvartal
from tests.simulation.runs import report

DOCS = Path(__file__).parents[2] / "docs"


def play(edition, choose, rivals=("normal",), games=1, max_rounds=6, **options):
    class Mine(package.Bot):
        def choose(self, view, legal):
            return choose(view, legal)

    with patch.object(user_bots, "find_bot", return_value=Mine):
        match = Match(load_edition(edition), ["my:Bot", *rivals], 1, options, max_rounds)
    return match.play(range(games), rows=True)


def first_of(legal, *kinds):
    return next((action for action in legal if action["type"] in kinds), legal[0])


def test_the_bot_in_the_docs_is_short_and_beats_chance(folder):
    page = (DOCS / "research.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    command = re.search(r"kvartal simulate (oslo .*)", page)[1]
    assert len(code.splitlines()) <= 20
    (folder / "thrifty.py").write_text(code)
    found = report(*command.split(), "--max-rounds=25")
    assert found["wins"][0] > found["games"] / 2
    shares = ["ofoten", "--bots=thrifty:Thrifty,normal", "--option=strict_claims=true"]
    assert report(*shares, "--games=2", "--max-rounds=10", "--seed=1")["games"] == 2


@pytest.mark.parametrize(
    ("edition", "options"), [("oslo", {"quick": True}), ("ofoten", {"strict_claims": True})]
)
@pytest.mark.parametrize("rounds", [5, 300])
def test_the_referee_plays_the_same_game_as_the_fast_loop(edition, options, rounds):
    names = ["normal", "random", "normal"]
    terms = Match(load_edition(edition), names, 0, options, rounds).terms
    fast, referee = terms.setup.blank(), Referee(terms.begin("1"), names, "1")
    assert referee.call() is None
    outcomes = loop.play(fast, names, "1", rounds), referee.outcome()
    assert referee.game.save() == fast.save()
    assert len({(one.rounds, one.turns, one.finished, one.first) for one in outcomes}) == 1


def test_a_bot_gets_json_and_cannot_change_the_game_through_it():
    def wreck(value):
        if isinstance(value, dict | list):
            for part in list(value.values() if isinstance(value, dict) else value):
                wreck(part)
            value.clear()

    def vandal(view, legal):
        assert json.loads(json.dumps([view, legal])) == [view, legal]
        answer = dict(legal[0])
        wreck([view, legal])
        return answer

    assert play("oslo", vandal).rows == play("oslo", lambda view, legal: legal[0]).rows != []


@pytest.mark.parametrize(("reply", "sold"), [("accept_offer", True), ("decline_offer", False)])
def test_a_bot_makes_offers_and_is_asked_about_those_made_to_it(reply, sold):
    offered, asked, owners = [], [], []

    def trader(view, legal):
        if offered and not owners and not view["offers"]:
            owners.extend(deed["owner"] for deed in view["deeds"] if deed["square"] == offered[0])
        if view["offers"]:
            asked.append((view["seat"], [action["type"] for action in legal]))
            return first_of(legal, reply)
        mine = [deed["square"] for deed in view["deeds"] if deed["owner"] == view["seat"]]
        if view["seat"] == 0 and view["trade_partners"] and not offered:
            offered.append(mine[0])
            return {"type": "offer", "to": 1, "give": {"squares": mine[:1]}, "get": {"cash": 0}}
        return legal[0]

    assert play("oslo", trader, ["my:Bot"], quick=True, max_rounds=2).fault is None
    assert asked == [(1, ["decline_offer", "accept_offer"])]
    assert owners == [int(sold)]


def test_a_bot_that_claims_at_every_chance_loses_no_fee():
    def wealth(*wishes, **options):
        def choose(view, legal):
            return first_of(legal, "buy", *wishes)

        return play("ofoten", choose, ["my:Bot"] * 2, max_rounds=8, **options).rows[0]["wealth"]

    automatic = wealth()
    assert wealth("claim", strict_claims=True) == automatic
    assert wealth(strict_claims=True) != automatic


def test_a_bot_that_fidgets_is_left_only_moves_that_go_on():
    calls = []

    def fidget(view, legal):
        calls.append(view["round"])
        return first_of(legal, "mortgage", "lift")

    batch = play("oslo", fidget, quick=True, max_rounds=1, starting_cash=900_000_000)
    assert (batch.fault, batch.tally.games) == (None, 1)
    assert 200 < len(calls) < 420


def test_a_bot_that_only_makes_offers_is_reported():
    def pest(view, legal):
        rival = 1 - view["seat"]
        if not view["trade_partners"]:
            return legal[0]
        theirs = [deed["square"] for deed in view["deeds"] if deed["owner"] == rival]
        return {"type": "offer", "to": rival, "give": {}, "get": {"squares": theirs}}

    assert "does not let the game move on" in play("oslo", pest, quick=True).fault


def test_a_bot_that_uses_random_is_repeatable_and_leaves_the_generator_as_it_was():
    def whimsical(view, legal):
        return random.choice(legal)

    first = play("oslo", whimsical, games=2).rows
    random.random()
    state = random.getstate()
    assert play("oslo", whimsical, games=2).rows == first != []
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("return 1 / 0", ["raised ZeroDivisionError", 'faulty.py", line 5', "return 1 / 0"]),
        ("raise SystemExit(0)", ["raised SystemExit"]),
        ("return None", ["answered None", "malformed_action", "could have answered: "]),
        ("return {'type': 'build', 'square': 0}", ["not_yours"]),
        ("return {'type': 'stop'}", ["not_a_choice"]),
    ],
)
def test_a_fault_is_reported_with_the_command_that_repeats_it(folder, fault, words):
    (folder / "faulty.py").write_text(
        f"class Bot:\n  def choose(self, view, legal):\n    print('thinking')\n"
        f"    if view['seat'] == 2:\n      {fault}\n    return legal[0]\n"
    )
    arguments = ["--bots=faulty:Bot,normal,normal", "--option=quick=true", "--max-rounds=2"]
    said = complaint("simulate", "oslo", *arguments, "--seed=8").replace("thinking\n", "")
    for word in ["faulty:Bot, in seat 2", "game 2 of seed 8", *words]:
        assert word in said
    assert "Traceback" not in said
    assert package.__path__[0] not in said
    again = shlex.split(said.splitlines()[-1])
    assert (again[0], again[-2:]) == ("kvartal", ["--games", "1"])
    assert complaint(*again[1:]).replace("thinking\n", "") == said


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("absent:Bot", "", "No module named 'absent'"),
        ("mine.py:Bot", "", "expected package.module:Class"),
        ("mine:", "", "expected package.module:Class"),
        ("mine:Bot", "", "mine has no Bot"),
        ("mine:Bot", "class Bot: pass", "a method choose"),
        ("mine:Bot", "class Bot(", "SyntaxError"),
        ("mine:Bot", "class Bot:\n def __init__(s, x): pass\n def choose(): pass", "not be made"),
    ],
)
def test_a_bot_that_cannot_be_had_is_named(folder, name, code, words):
    (folder / "mine.py").write_text(code)
    ran = kvartal("simulate", "oslo", f"--bots={name},normal")
    assert ran.status == 1
    assert words in ran.err
