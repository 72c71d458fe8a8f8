"""Pauses, stand-ins, and a host who has left."""

import json

from tests.server.scenes import STREET
from tests.table.host import create, notices, refused, sit


def propose(game, seat, kind, about=None):
    game.tell(seat, "propose", kind=kind, about=about)


def test_nobody_moves_in_a_pause():
    game = sit(STREET)
    game.tell("host", "pause", on=True)
    assert game.state(0)["legal"] == []
    with refused("paused"):
        game.do(0, "roll")
    game.tell("host", "pause", on=False)
    assert game.do(0, "roll", version=0) == 1


def test_any_player_lifts_the_hosts_pause_and_all_are_told():
    game = sit(STREET)
    screen = game.connect("guest")
    game.tell("host", "pause", on=True)
    game.tell(2, "pause", on=False)
    assert game.do(0, "roll") == 1
    assert notices(screen) == ["paused", "resumed"]
    assert [message["seat"] for message in screen.messages] == [None, 2]


def test_a_pause_that_an_earlier_version_stored_is_still_a_pause():
    game = sit(STREET)
    game.tell("host", "pause", on=True)
    state = json.loads(game.memory.row.table_state)
    del state["is_paused"]
    game.memory.row.table_state = json.dumps(state)
    game.restart()
    with refused("paused"):
        game.do(0, "roll")


def test_a_bot_stands_in_until_the_player_is_back():
    game = sit(STREET, dice=[4, 6])
    game.tell("host", "stand_in", seat=0, on=True)
    game.wait(0)
    assert (game.asked, game.state(0)["legal"]) == ((1, "roll"), [])
    with refused("bot_standing_in"):
        game.do(0, "resign")
    game.tell(0, "stand_in", seat=0, on=False)
    game.do(0, "resign")
    assert game.state()["view"]["players"][0]["bankrupt"]


def test_after_a_minute_those_present_can_let_a_bot_stand_in():
    game = sit(STREET, dice=[4, 6])
    bo, _, ada = game.connect(1), game.connect(2), game.connect("host", 0)
    game.wait(400)
    with refused("host_present"):
        propose(game, 1, "stand_in", 0)
    game.disconnect(ada)
    game.wait(59)
    with refused("host_present"):
        propose(game, 1, "stand_in", 0)
    game.wait(1)
    assert bo.known["table"]["host_is_away"]
    for about, code in ((2, "player_present"), (None, "no_such_seat"), (3, "no_such_seat")):
        with refused(code):
            propose(game, 1, "stand_in", about)
    propose(game, 1, "stand_in", 0)
    assert not game.shown["seats"][0]["stand_in"]
    game.vote(2)
    game.wait(0)
    assert game.asked == (1, "roll")
    with refused("host_needed"):
        game.tell(1, "move_seat", seat=0, on=True)
    with refused("malformed_request"):
        propose(game, 1, "take_over", 0)
    assert game.state(0)["seat"] == 0


def test_those_present_can_end_the_game_unless_the_host_is_back():
    game = sit(STREET)
    game.connect(1, 2)
    game.wait(60)
    game.tell("host", "change_settings", settings={})
    with refused("host_present"):
        propose(game, 1, "end")
    game.wait(60)
    propose(game, 1, "end")
    with refused("no_such_vote"):
        game.vote(0)
    game.vote(2)
    # Bo's station is worth 2M, and Ada's two streets 1.2M.
    assert game.state()["view"]["result"]["winners"] == [1]


def test_a_seat_stays_on_the_old_device_until_the_new_link_is_opened():
    game = sit(STREET)
    old, shared, screen = game.connect(0), game.connect(0, 1), game.connect("guest")
    token = game.tell(0, "move_seat", seat=0, on=True)["token"]
    assert screen.known["table"]["seats"][0]["is_moving"]
    game.do(0, "roll")
    game.connect(token)
    assert (old.refusal, shared.refusal) == ("wrong_token", None)
    assert shared.known["holders"] == [None, {"role": "seat", "seat": 1}]
    assert (notices(screen), game.shown["seats"][0]["is_moving"]) == (["seat_moved"], False)
    with refused("wrong_token"):
        game.do(0, "buy")
    assert game.do(token, "buy") == 2


def test_a_link_that_is_taken_back_moves_nothing():
    game = sit(STREET)
    token = game.tell("host", "move_seat", seat=0, on=True)["token"]
    game.tell(0, "move_seat", seat=0, on=False)
    with refused("wrong_token"):
        game.connect(token)


def test_without_the_host_the_table_votes_a_lost_seat_a_new_link():
    game = sit(STREET)
    game.connect(1), game.connect(2)
    game.wait(60)
    propose(game, 1, "link", 0)
    game.vote(2)
    with refused("host_needed"):
        game.tell(2, "move_seat", seat=0, on=True)
    game.connect(game.tell(1, "move_seat", seat=0, on=True)["token"])
    assert game.shown["seats"][0]["present"]
    with refused("host_needed"):
        game.tell(1, "move_seat", seat=0, on=True)


def test_without_the_host_whoever_is_there_runs_the_lobby_and_the_settings():
    game = create("Ada", "Bo", "Cy", {})
    game.connect(1)
    with refused("host_needed"):
        game.tell(1, "start_game")
    game.wait(60)
    with refused("host_needed"):
        game.tell(2, "start_game")
    game.tell(1, "remove_seat", seat=0, name="Ada")
    game.tell(1, "take_seat", bot="easy")
    game.tell(1, "choose_options", options={"quick": True})
    game.tell(1, "start_game")
    game.tell(1, "change_settings", settings={"move_seconds": 30})
    assert (game.names, game.shown["settings"]["move_seconds"]) == (["Bo", "Cy", "Frigg"], 30)


def test_only_a_persons_seat_has_a_link_or_a_stand_in():
    game = sit(STREET, bots=[2])
    for seat, code in ((2, "not_a_person"), *((no, "no_such_seat") for no in (-1, 3, 10**40))):
        with refused(code):
            game.tell("host", "move_seat", seat=seat, on=True)
        with refused(code):
            game.tell("host", "stand_in", seat=seat, on=True)
