"""`kvartal.simulate`, bots that search, start and observe, and positions and records."""

import json
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import kvartal
from tests.cli.running import complaint
from tests.cli.running import kvartal as command
from tests.simulation.runs import report

PAGE = (Path(__file__).parents[2] / "docs/research.md").read_text(encoding="utf-8")
HOTELS = [{"square": square, "owner": 0, "hotel": True} for square in (16, 18, 19, 21, 23, 24)]
WON = {"holdings": HOTELS, "cash": [30_000_000, 1_000_000]}


def results(*arguments, **keywords):
    return {**kvartal.simulate(*arguments, **keywords), "seconds": None}


class Listener:
    def __init__(self, notes):
        self.notes = notes

    def start(self, edition, seat):
        self.notes.append(("start", edition["rules"], seat))

    def observe(self, events):
        self.notes.extend(events)

    def choose(self, view, legal):
        self.notes.append(("choose", view["round"], view["rounds_left"]))
        return legal[0]


def test_it_returns_what_the_command_prints():
    found = results(
        "ofoten", ["expert", "normal"], games=np.int64(6), seed=1, options={"minutes": 10}
    )
    words = ["--bots=expert,normal", "--games=6", "--seed=1", "--option=minutes=10"]
    assert found == report("ofoten", *words)


def test_a_bot_from_an_unguarded_script_plays_alike_in_other_processes(folder):
    (folder / "study.py").write_text(
        "import kvartal\n"
        "class Buyer:\n"
        "    def choose(self, view, legal):\n"
        "        return next((one for one in legal if one['type'] == 'buy'), legal[0])\n"
        "for jobs in (1, 2):\n"
        "    bots = [Buyer, lambda: Buyer(), 'normal']\n"
        "    found = kvartal.simulate('oslo', bots, games=9, seed=1, jobs=jobs, max_rounds=9)\n"
        "    print(found['bots'], found['wins'], found['turns'])\n"
    )
    done = subprocess.run([sys.executable, "study.py"], capture_output=True, text=True, check=True)
    alone, pooled = done.stdout.splitlines()
    assert alone == pooled
    assert alone.startswith("['Buyer', '<lambda>', 'normal']")


def test_a_bot_is_started_and_told_every_event_of_the_record(tmp_path):
    notes = []
    bots = ["normal", partial(Listener, notes)]
    kvartal.simulate("oslo", bots, games=1, seed=1, options={"minutes": 4}, records=tmp_path)
    entries = json.loads((tmp_path / "seed-1-game-0.json").read_text())["entries"]
    assert notes[0] == ("start", "streets", 1)
    told = [note for note in notes if isinstance(note, dict)]
    assert told == [event for entry in entries for event in entry["events"]]
    # Four minutes are eight turns, and so four rounds for two.
    asked = {note[1:] for note in notes[1:] if isinstance(note, tuple)}
    assert asked == {(1, 4), (2, 3), (3, 2), (4, 1)}

    unrecorded = []
    bots = ["normal", partial(Listener, unrecorded)]
    kvartal.simulate("oslo", bots, games=1, seed=1, options={"minutes": 4})
    assert unrecorded == notes


def test_a_search_gets_a_copy_that_ends_when_the_game_does_and_cannot_foresee_the_dice():
    foreseen, rolled, last_rounds = [], [], set()

    class Seer:
        def search(self, game, seat):
            action = game.legal_actions(seat)[0]
            events = game.apply(seat, action)
            if action["type"] == "roll":
                foreseen.append(events[0]["dice"])
            while not game.over:
                game.apply(game.waiting_for[0], game.legal_actions(game.waiting_for[0])[0])
            last_rounds.add(game.view()["round"])
            return action

        def observe(self, events):
            mine = [one for one in events if one["type"] == "rolled" and one["seat"] == 0]
            rolled.extend(one["dice"] for one in mine if one["purpose"] == "move")

    kvartal.simulate("ofoten", [Seer, "easy"], games=1, seed=2, max_rounds=12)
    assert max(last_rounds) == 13
    assert len(foreseen) == len(rolled) >= 10
    assert sum(one == other for one, other in zip(foreseen, rolled, strict=True)) < 4


def test_a_searcher_loses_no_fee_to_strict_claims(tmp_path):
    class Buyer:
        def search(self, game, seat):
            legal = game.legal_actions(seat)
            return next((one for one in legal if one["type"] == "buy"), legal[0])

    def wealth(**options):
        rows = tmp_path / "rows.jsonl"
        kvartal.simulate(
            "ofoten", [Buyer] * 3, games=1, seed=1, max_rounds=8, options=options, rows=rows
        )
        return json.loads(rows.read_text())["wealth"]

    assert wealth(strict_claims=True) == wealth()


def test_the_search_bot_in_the_docs_is_short_and_beats_easy():
    code = next(
        one for one in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL) if "search" in one
    )
    assert len(code.splitlines()) <= 30
    names = {}
    exec(code, names)
    assert names["result"]["wins"][0] > names["result"]["games"] / 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_games_start_from_a_position_while_the_bots_move_round_it(folder, encoding):
    (folder / "won.json").write_text(json.dumps(WON), encoding=encoding)
    words = ["--bots=easy,normal", "--games=10", "--seed=1", "--position=won.json"]
    found = report("oslo", *words)
    assert (found["wins"], found["position"]) == ([5, 5], WON)
    assert found == results("oslo", ["easy", "normal"], games=10, seed=1, position=WON)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "expected a position in JSON"),
        ("[1]", "expected a position"),
        ('{"cash": [1000000]}', "position.cash: expected one for each of 4"),
        ('{"csah": []}', "position.csah: unknown name"),
    ],
)
def test_a_bad_position_is_named(folder, text, words):
    (folder / "bad.json").write_text(text)
    assert words in complaint("simulate", "oslo", "--position=bad.json")


@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
@pytest.mark.parametrize("more", [["--max-rounds=8"], ["--option=minutes=9", "--jobs=2"], []])
def test_records_are_of_the_same_games_and_verify(folder, edition, more):
    words = [edition, "--bots=normal,reference", "--games=3", "--seed=1", *more]
    assert report(*words, "--records=kept/here", "--rows=rows.jsonl") == report(*words)
    for line in (folder / "rows.jsonl").read_text().splitlines():
        row = json.loads(line)
        file = folder / f"kept/here/seed-1-game-{row['game']}.json"
        winners = [seat for seat, win in zip(row["seat"], row["win"], strict=True) if win]
        assert kvartal.load_game(file.read_text()).winners == sorted(winners)
        assert command("verify", file).status == 0


@pytest.mark.parametrize(
    "wrong",
    [
        {"games": 0},
        {"games": 1.5},
        {"jobs": 0},
        {"seed": "one"},
        {"max_rounds": -1},
        {"first_game": -1},
        {"bots": ["normal"]},
        {"bots": [7, "normal"]},
        {"bots": 4},
        {"options": ["quick"]},
        {"position": [1]},
        {"rows": "rows.txt"},
    ],
    ids=str,
)
def test_a_bad_argument_is_named(wrong):
    with pytest.raises(kvartal.BadInput, match=f"^{next(iter(wrong))}"):
        kvartal.simulate("oslo", **wrong)


def test_a_bots_fault_names_the_game():
    class Broken(Listener):
        def observe(self, events):
            raise KeyError("lost")

    with pytest.raises(kvartal.BadInput, match=r"(?s)Broken, in seat 0.*lost.*game 0 of seed 5"):
        kvartal.simulate("oslo", [partial(Broken, []), "easy"], seed=5)
    with pytest.raises(kvartal.BadInput, match="lacks a method choose"):
        kvartal.simulate("oslo", [object, "easy"])
