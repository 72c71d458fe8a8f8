"""The race in race/ plays everywhere, though nothing in Kvartal knows of it."""

import json

import pytest

import kvartal
from kvartal.editions.reading import bundled, load_edition
from kvartal.records.opening import check_record
from kvartal.records.verify import first_difference
from kvartal.table.reports import GetStory
from tests.cli import running
from tests.server.hosted import InThread, ok
from tests.stores import sqlite_in
from tests.table.host import create, refused, upload

pytestmark = pytest.mark.usefixtures("race")

ROLL, END_TURN = {"type": "roll"}, {"type": "end_turn"}
BOT = {"bot": "random"}
NO_TACTICS = "the rule set 'race' has no advice, and no bots but 'random'"


def tip(number):
    return {"type": "tip", "number": number}


def cash(game):
    return [player["cash"] for player in game.view()["players"]]


def one_lap():
    """Anna draws the gift, Bo glides from 3 to 5, and Anna goes on to 9."""
    game = kvartal.new_game(
        "birken",
        ["Anna", "Bo"],
        options={"laps": 1},
        dice=[6, 1, 3, 3, 6, 1, 4],
        cards=["waffles", "downhill"],
    )
    for seat, actions in [(0, [tip(2)]), (1, [tip(4)]), (0, []), (1, [])]:
        for action in (*actions, ROLL, END_TURN):
            game.apply(seat, action)
    return game


def play_to_the_end(host, person):
    while not host.table.over:
        host.wait(5)
        if person in (state := host.state(person))["waiting_for"]:
            host.send(person, "move", state["legal"][0])


def test_it_plays_as_a_library_game():
    game = one_lap()
    assert [player["square"] for player in game.view()["players"]] == [9, 6]
    game.apply(0, ROLL)
    # Anna has the gift and the pay at the start. Bo tipped the last throw.
    assert (game.over, cash(game), game.winners) == (True, [100 + 50 + 200, 100 + 500], [1])


def test_a_saved_game_goes_on_and_its_record_replays():
    game = kvartal.load_game(one_lap().to_json())
    game.apply(0, ROLL)
    record = check_record(json.loads(game.to_json()))
    assert (game.winners, first_difference(record)) == ([1], None)
    record["entries"][-1]["change"]["laps/0"] = 2
    assert "laps/0" in first_difference(record)


def test_its_options_and_editions_are_checked(tmp_path):
    with pytest.raises(kvartal.BadInput, match=r"options\.laps"):
        kvartal.new_game("birken", ["Anna", "Bo"], options={"laps": 0})
    with pytest.raises(kvartal.BadInput, match="2 to 4"):
        kvartal.new_game("birken", list("ABCDE"))
    (path := tmp_path / "bad.toml").write_text('format = 1\nrules = "race"\n')
    with pytest.raises(kvartal.BadInput, match="figures"):
        kvartal.new_game(path, ["Anna", "Bo"])


def test_people_and_bots_play_it_to_the_end_at_a_table():
    host = create("Anna", BOT, {}, edition="birken")
    host.tell("host", "take_seat", bot="random")
    host.tell("host", "start_game")
    host.wait(5)
    host.restart()
    device = host.connect(0)
    play_to_the_end(host, 0)
    assert sorted(device.known["view"]["laps"])[-1] == 2
    assert device.known["view"]["result"] == host.events("game_ended")[0]["result"]
    assert first_difference(check_record(host.record())) is None
    assert upload(host.record()).cash == host.cash


def test_a_bot_stands_in():
    host = create("Anna", "Bo", edition="birken", position={"turn": 0})
    host.tell("host", "stand_in", seat=1, on=True)
    play_to_the_end(host, 0)
    assert {event["seat"] for event in host.events("moved")} == {0, 1}


def test_a_throw_is_undone():
    host = create("Anna", BOT, edition="birken", position={"turn": 0})
    host.do(0, "tip", number=5)
    host.do(0, "roll")
    host.tell(0, "propose", kind="undo")
    view = host.state(0)["view"]
    assert (host.asked, view["players"][0]["square"], view["tip"]) == ((0, "roll"), 0, 5)


def test_a_secret_is_listed_once_and_kept_everywhere():
    host = create("Anna", "Bo", edition="birken", position={"turn": 0})
    anna, bo = host.connect(0), host.connect(1)
    host.do(0, "tip", number=5)
    assert [host.state(who)["view"]["tip"] for who in (0, 1, "guest")] == [5, None, None]
    assert [device.known["own"][0]["view"]["tip"] for device in (anna, bo)] == [5, None]
    entry = host.record()["entries"][1]
    assert (entry["seat"], entry["action"], list(entry["change"])) == (None, None, ["stack"])
    assert host.table.play.game.without_secrets().tips == [None, None]


def test_its_secrets_are_not_those_of_another_rule_set():
    position = {"turn": 0, "squares": [tipping_square() - 3, 0]}
    game = kvartal.new_game("ofoten", ["Anna", "Bo"], position=position, dice=[1, 2])
    game.apply(0, ROLL)
    game.apply(0, tip(5))
    assert upload(json.loads(game.to_json())).record()["entries"][2]["action"] == tip(5)


def tipping_square():
    return [square.kind for square in bundled("ofoten").squares].index("tipping")


def test_a_table_refuses_what_the_rule_set_lacks():
    with refused("bad_input", NO_TACTICS):
        create("Anna", {"bot": "normal"}, {}, edition="birken")
    with refused("bad_input", "the rule set 'race' has no table bank"):
        create(
            "Anna", {}, edition="birken", bank={"banker": True, "holdings": True, "face": "table"}
        )
    with refused("bad_input", NO_TACTICS):
        create("Anna", {}, edition="birken").tell("host", "take_seat", bot="expert")
    host = create("Anna", BOT, edition="birken", position={"turn": 0})
    assert not host.shown["gives_help"]
    with refused("bad_input", NO_TACTICS):
        host.tell(0, "hint")
    play_to_the_end(host, 0)
    with refused("bad_input", NO_TACTICS):
        host.carry_out(0, GetStory())


def test_the_public_routes_serve_it_and_the_app_is_not_offered_it(tmp_path):
    with InThread(sqlite_in(tmp_path)) as server:
        party = server.create("Anna", "Bo", edition="birken", position={"turn": 0})
        party.do(0, "tip", number=5)
        view = party.state(0)["view"]
        assert (view["rules"], view["laps"], view["tip"]) == ("race", [0, 0], 5)
        assert ok(party.api(0, "GET", "/edition"))["figures"]["prize"] == 500
        assert list(ok(server.http.get("/app/shelf"))["editions"]) == [
            "oslo",
            "london",
            "atlantic-city",
            "ofoten",
        ]


def test_the_command_line_simulates_and_verifies_it(tmp_path):
    ran = running.kvartal("simulate", "birken", "--bots", "random,random", "--games", 3, "--json")
    assert (ran.status, json.loads(ran.out)["finished"]) == (0, 3)
    (saved := tmp_path / "race.json").write_text(one_lap().to_json())
    assert running.kvartal("verify", saved).status == 0


@pytest.mark.parametrize(
    ("command", "lack"),
    [
        (["print", "birken", "--out", "kit"], "printed parts"),
        (["report", "birken"], "balance report"),
        (["tune", "birken", "--minutes", 30, "--out", "tuned.toml"], "balance report"),
        (["export", "birken", "--out", "birken.xlsx"], "lists or workbooks"),
    ],
)
def test_the_studio_refuses_what_the_rule_set_lacks(command, lack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert running.complaint("edition", *command) == f"the rule set 'race' has no {lack}\n"


def test_its_edition_is_shared_as_a_file(tmp_path):
    path = tmp_path / "birken.kvartal"
    assert running.kvartal("edition", "export", "birken", "--out", path).status == 0
    assert load_edition(path) == bundled("birken")
