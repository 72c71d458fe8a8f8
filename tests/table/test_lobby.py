"""Filling a table, and coming back to it: rematch and import."""

import json

import pytest

from kvartal.table.files import from_upload
from tests.server.scenes import STREET, M
from tests.table.host import START, create, refused, sit, upload
from tests.table.memory import Memory


def test_the_host_arranges_seats_and_options_and_tokens_follow_their_seats():
    game = create("Ada", {}, {}, {})
    bo = game.tell("guest", "take_seat", name=" Bo ", piece=5)["token"]
    phone = game.connect(bo)
    assert game.tell("host", "take_seat", bot="normal") == {"seat": 2, "token": None}
    game.tell("host", "order_seats", order=[1, 3, 0, 2], seen=["Ada", "Bo", "Frigg", None])
    game.tell("host", "remove_seat", seat=3, name="Frigg")
    game.tell("host", "choose_options", options={"quick": True})
    game.tell("host", "start_game")
    assert [player["name"] for player in phone.known["view"]["players"]] == ["Bo", "Ada"]
    assert phone.known["view"]["options"]["quick"]
    assert (phone.known["own"][0]["seat"], game.state(0)["seat"]) == (0, 1)
    for name, fields in [
        ("take_seat", {"name": "Cato"}),
        ("order_seats", {"order": [1, 0], "seen": ["Bo", "Ada"]}),
        ("remove_seat", {"seat": 0, "name": "Bo"}),
        ("choose_options", {"options": {}}),
        ("start_game", {}),
    ]:
        with refused("already_started"):
            game.tell("host", name, **fields)


@pytest.mark.parametrize(
    ("name", "fields", "code"),
    [
        ("order_seats", {"order": [0, 0], "seen": ["Ada", None]}, "stale"),
        ("order_seats", {"order": [1, 0], "seen": [None, "Ada"]}, "stale"),
        ("remove_seat", {"seat": 0, "name": "Bo"}, "stale"),
        ("remove_seat", {"seat": 2, "name": None}, "no_such_seat"),
        ("choose_options", {"options": {"qiuck": True}}, "bad_input"),
        ("start_game", {}, "bad_input"),
        ("pause", {"on": True}, "not_started"),
        ("end_game", {}, "not_started"),
    ],
)
def test_what_a_lobby_refuses_its_host(name, fields, code):
    game = create("Ada", {})
    with refused(code):
        game.tell("host", name, **fields)
    assert game.names == ["Ada", None]


def test_two_devices_change_different_options_without_undoing_each_other():
    game = create("Ada", {}, settings={"pace": 1})
    game.tell("host", "choose_options", options={"quick": True})
    game.tell("host", "choose_options", options={"minutes": 30})
    game.tell("host", "change_settings", settings={"help": True})
    game.tell("host", "change_settings", settings={"move_seconds": 30})
    assert game.shown["options"] == {"quick": True, "minutes": 30}
    assert game.shown["settings"] == {"pace": 1, "help": True, "move_seconds": 30}


def test_a_retry_takes_no_second_seat_and_nobody_elses():
    game = create("Ada", {})
    for who, wish in (("guest", {"name": "Bo"}), ("host", {"bot": "normal"})):
        first = game.tell(who, "take_seat", **wish, request_id="1")
        assert game.tell(who, "take_seat", **wish, request_id="1") == first
    assert game.tell("guest", "take_seat", name="Cato", request_id="1")["seat"] == 3


def test_what_is_left_to_the_table_never_takes_what_a_seat_asked_for():
    game = create({"bot": "normal"}, "Ada", {"bot": "normal", "name": "Frigg", "piece": 0}, {})
    seats = game.shown["seats"][:3]
    assert (seats[2]["name"], seats[2]["piece"]) == ("Frigg", 0)
    assert len({seat["name"] for seat in seats}) == len({seat["piece"] for seat in seats}) == 3


def test_a_player_may_leave_and_the_token_ends():
    game = create("Ada", "Bo", {})
    game.tell(0, "remove_seat", seat=0, name="Ada")
    with refused("wrong_token"):
        game.state(0)
    assert game.state(1)["seat"] == 0


def test_a_rematch_has_the_same_people_and_their_links():
    game = sit(STREET, options={"minutes": 30})
    with refused("not_over"):
        game.tell(0, "play_again")
    game.tell(2, "stand_in", seat=2, on=True)
    game.tell("host", "end_game")
    game.tell(0, "play_again")
    first = game.memory.rematch
    game.tell(1, "play_again")
    assert game.shown["rematch"] == {"id": first.row.id, "code": first.row.code}
    assert game.memory.rematch is first
    again = game.on(Memory(first))
    state = again.state(2)
    assert (state["version"], state["seat"], state["view"]["options"]["minutes"]) == (0, 2, 30)
    assert again.names == ["Ada", "Bo", "Cato"]
    assert not again.shown["seats"][2]["stand_in"]
    assert all(deed["owner"] is None for deed in state["view"]["deeds"])


def test_an_exported_game_is_imported_at_the_same_question():
    game = sit(STREET, bots=[2], options={"minutes": 30})
    game.do(0, "roll")
    game.wait(100)
    copy = upload(game.record())
    assert copy.state(0)["view"] == game.state(0)["view"] | {"seconds_left": 1700}
    assert copy.record()["entries"] == game.record()["entries"]
    assert [seat["bot"] for seat in copy.shown["seats"]] == [None, None, "normal"]
    assert copy.shown["seconds_left"]["game"] == 1700
    with refused("wrong_token"):
        copy.state(game.tokens[0])
    copy.do(0, "buy")
    assert (copy.cash[0], game.cash[0]) == (14 * M, 15 * M)


def test_an_imported_file_cannot_stack_the_cards_or_the_dice():
    game = sit(STREET)
    stacked = {**json.loads(game.memory.row.secrets), "generator": [1, 2, 3, 4]}
    kept = json.loads(upload({**game.record(), "secrets": stacked}).memory.row.secrets)
    assert (kept["script"], kept["generator"]) == ({}, None)
    assert kept["decks"] != stacked["decks"]


def test_a_bad_file_is_refused_with_its_cause():
    record = sit(STREET).record()
    for content, cause in [
        ("", "empty"),
        ("[" * 100_000, "expected JSON"),
        (json.dumps(record)[:-9], "expected JSON"),
        (json.dumps(record) * 2, "expected one game"),
        (json.dumps({**record, "format": 2}), "newer Kvartal"),
        (json.dumps({**record, "players": ["\ud800", "Bo", "Cato"]}), "half a character"),
        (json.dumps({**record, "given": {"turn": float("nan")}}), "expected JSON"),
        (json.dumps({**record, "start": {}}), "do not add up"),
        (json.dumps({**record, "table": {"seats": [{"bot": "os:system"}]}}), r"seats\[0\].bot"),
    ]:
        with refused("bad_input", cause):
            from_upload(content.encode(), START)
