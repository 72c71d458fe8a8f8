"""The public socket."""

import pytest

from tests.server.hosted import refusal
from tests.server.scenes import STREET, M, events_in


def versions(update):
    return [move["version"] for move in update["moves"]]


def test_everyone_is_sent_each_view_with_its_events(server):
    party = server.stage(STREET)
    with party.live(1) as bo, party.live("guest") as screen:
        party.do(0, "roll")
        for live, who in ((bo, 1), (screen, "guest")):
            update = live.next(versions)
            assert (update["version"], versions(update)) == (1, [1])
            assert events_in(update["moves"], "rolled")[0]["dice"] == [2, 4]
            assert [{**state, "table": update["table"]} for state in update["states"]] == [
                party.state(who)
            ]


def test_a_client_gets_what_it_missed_and_nothing_twice(server):
    party = server.stage(STREET)
    for move in ("roll", "buy", "end_turn"):
        party.do(0, move)
    for seen, missed in ((None, [0, 1, 2, 3]), (1, [2, 3]), (3, []), (99, [])):
        with party.live(1, version=seen) as live:
            assert (live.first["version"], versions(live.first)) == (3, missed)


def test_one_socket_holds_several_seats(server):
    party = server.stage(STREET)
    with party.live(2, "host", "ended", 0) as live:
        roles = [holder and (holder["role"], holder["seat"]) for holder in live.first["holders"]]
        assert roles == [("seat", 2), ("host", None), None, ("seat", 0)]
        assert [state["view"]["seat"] for state in live.first["states"]] == [0, 2]
        assert [seat["present"] for seat in party.state()["table"]["seats"]] == [True, False, True]
    party.until(lambda state: not any(seat["present"] for seat in state["table"]["seats"]))


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ('{"tokens": ["made-up"]}', "wrong_token"),
        ('{"tokens": []}', "wrong_token"),
        ('{"tokens": ["\\ud800"]}', "malformed_request"),
        ('{"tokens": "a"}', "malformed_request"),
        ("[" * 2000, "malformed_request"),
        (b"\x00", "malformed_request"),
    ],
    ids=range(6),
)
def test_a_bad_first_message_gets_a_problem_and_no_view(server, hello, code):
    with server.stage(STREET).socket() as live:
        live.connection.send(hello)
        assert live.next()["problem"]["code"] == code
        assert live.closing_code() == 4400


def test_a_new_link_ends_the_old_one_and_its_socket(server):
    party = server.stage(STREET)
    with party.live(0) as lost:
        token = party.moved(0)
        assert lost.closing_code() == 1013
    assert refusal(party.post(0, "roll", 0)) == (403, "wrong_token")
    with party.live(0) as again:
        assert again.first["problem"]["code"] == "wrong_token"
    party.do(token, "roll")
    with party.line(token) as own:
        moved = party.moved(0)
        assert own.closing_code() == 1013
    party.do(moved, "buy")
    assert party.cash()[0] == 14 * M


def test_chat_reaches_everyone_as_it_was_typed_and_is_kept(server):
    party = server.stage(STREET)
    said = {"seat": 1, "name": "Bo", "text": "<b>Čáp</b> '); -- 🎲"}
    with party.live("guest") as screen:
        party.tell(1, "say", text=said["text"])
        assert screen.next(lambda update: update["messages"])["messages"] == [said]
    with party.live(0) as later:
        assert later.first["messages"] == [said]
    party.do(0, "roll", version=0)
    assert party.refusal("guest", "say", text="hei") == (403, "seat_needed")
    assert party.refusal(1, "say", text=" \n")[0] == 422
