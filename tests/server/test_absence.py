"""Pauses, stand-ins, and a host who has left."""

import time

import pytest

from tests.server.hosted import ok, refusal
from tests.server.scenes import CLAIM, FEE, STREET, events_in

HOST_PRESENT = (409, "host_present")


def propose(party, seat, kind, about=None):
    return party.app(seat, "POST", "/votes", {"kind": kind, "about": about})


def agree(party, seat):
    vote = party.state(seat)["table"]["vote"]
    return party.app(seat, "POST", f"/votes/{vote['id']}", {"agrees": True})


def test_nobody_moves_in_a_pause(server):
    party = server.stage(STREET)
    ok(party.app("host", "PUT", "/pause", {"on": True}))
    assert party.state(0)["legal"] == []
    assert refusal(party.post(0, "roll")) == (409, "paused")
    ok(party.app("host", "PUT", "/pause", {"on": False}))
    party.do(0, "roll", version=0)


def test_a_bot_stands_in_until_the_player_is_back(server):
    party = server.stage(STREET, dice=[4, 6])
    ok(party.app("host", "PUT", "/seats/0/stand-in", {"on": True}))
    party.until(lambda state: state["view"]["turn"] == 1)
    assert party.state(0)["legal"] == []
    assert refusal(party.post(0, "resign")) == (409, "bot_standing_in")
    ok(party.app(0, "PUT", "/seats/0/stand-in", {"on": False}))
    party.do(0, "resign")


def test_after_five_minutes_those_present_can_let_a_bot_stand_in(server):
    party = server.stage(STREET, dice=[4, 6])
    with party.live(1), party.live(2):
        with party.live("host", 0):
            server.clock().ahead += 400
            assert refusal(propose(party, 1, "stand_in", 0)) == HOST_PRESENT
            ok(party.app("host", "PUT", "/pause", {"on": True}))
        party.until(lambda state: not state["table"]["seats"][0]["present"])
        server.clock().ahead += 270
        assert refusal(propose(party, 1, "stand_in", 0)) == HOST_PRESENT
        server.clock().ahead += 30
        assert party.state(1)["table"]["host_is_away"]
        assert refusal(propose(party, 1, "stand_in", 2)) == (409, "player_present")
        ok(propose(party, 1, "stand_in", 0))
        assert not party.state(1)["table"]["seats"][0]["stand_in"]
        ok(agree(party, 2))
        party.until(lambda state: state["view"]["turn"] == 1)
        assert refusal(party.app(1, "POST", "/seats/0/token")) == (403, "host_needed")
        assert refusal(propose(party, 1, "take_over", 0)) == (422, "malformed_request")
    assert party.state(0)["seat"] == 0


def test_those_present_can_end_the_game_unless_the_host_is_back(server):
    party = server.stage(STREET)
    with party.live(1, 2):
        server.clock().ahead += 300
        ok(party.app("host", "PUT", "/settings", {}))
        assert refusal(propose(party, 1, "end")) == HOST_PRESENT
        server.clock().ahead += 300
        ok(propose(party, 1, "end"))
        assert refusal(agree(party, 0)) == (409, "no_such_vote")
        ok(agree(party, 2))
    # Bo's station is worth 2M, and Ada's two streets 1.2M.
    assert party.state()["view"]["result"]["winners"] == [1]


@pytest.mark.rule("AR13")
def test_a_throw_is_held_for_three_seconds_and_a_claim_gets_in(server):
    party = server.stage(CLAIM)
    party.do(0, "roll")
    party.do(0, "buy")
    began = time.monotonic()
    assert party.do(0, "end_turn")["table"]["seconds_left"]["throw"] > 0
    party.do(1, "claim")
    party.do(1, "roll")
    assert time.monotonic() - began >= 3
    assert events_in(party.record()["entries"], "paid")[-1]["amount"] == FEE
