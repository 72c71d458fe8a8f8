"""A killed server, a failing disk and a damaged game."""

import time

import pytest

from kvartal.store.clock import SILENCE_SECONDS
from tests.server.hosted import InProcess, InThread, Party, eventually, ok, refusal
from tests.server.scenes import DEBT, STREET, K, M, events_in


def question(party, seat):
    state = party.state(seat)
    return {key: state[key] for key in ("version", "view", "waiting_for", "legal")}


def test_a_killed_server_comes_back_to_the_same_questions(tmp_path):
    with InProcess(tmp_path) as server:
        auction, debt = server.stage(STREET), server.stage(DEBT)
        timed = server.stage(STREET, options={"minutes": 1})
        hurried = server.stage(STREET, settings={"move_seconds": 5})
        bots = server.create({"bot": "normal"}, {"bot": "normal"}, settings={"pace": 0.1})
        auction.do(0, "roll")
        auction.do(0, "decline")
        auction.do(2, "bid_up_to", amount=M)
        debt.do(0, "roll")
        before = question(debt, 0)
        bid = auction.do(1, "bid", amount=500 * K, request_id="last")
        asked = question(auction, 2)
        left, began = timed.state()["table"]["seconds_left"]["game"], time.monotonic()
        server.kill()
        ((bots_at,),) = server.sql("select version from games where id = ?", bots.id)
        # As if the server had been off for an hour.
        server.sql("update clock set alive_at = alive_at - 3600, downtime = downtime - 3600")
        server.start()

        spent = left - timed.state()["table"]["seconds_left"]["game"]
        assert 0 <= spent <= SILENCE_SECONDS + time.monotonic() - began
        assert (question(auction, 2), question(debt, 0)) == (asked, before)
        assert asked["view"]["top_bid"] == M
        retry = auction.do(1, "bid", amount=500 * K, request_id="last", version=3)
        assert retry["version"] == bid["version"]
        for seat in (0, 1):
            auction.do(seat, "pass")
        assert auction.cash()[2] == 15 * M - 510 * K
        debt.do(0, "mortgage", square=5)
        debt.do(0, "pay")
        assert debt.cash()[0] == 200 * K
        # Read from the file, so that it is no request that wakes these games.
        for party, version in ((bots, bots_at), (hurried, 0)):
            look = "select 1 from games where id = ? and version > ?", party.id, version
            eventually(lambda look=look: server.sql(*look))
        assert events_in(hurried.record()["entries"], "rolled")[0]["dice"] == [2, 4]


def test_a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody(server):
    party = server.stage(STREET)
    before = party.state(0)
    # The game's row is written first, so this fails a transaction halfway.
    server.sql(
        f"create trigger full before insert on entries when new.game_id = '{party.id}' "
        "begin select raise(abort, 'disk is full'); end"
    )
    with party.live("guest") as screen:
        answer = party.post(0, "roll", request_id="r")
        assert refusal(answer) == (503, "store_unavailable")
        assert "disk is full" in answer.json()["detail"]
        assert party.state(0) == before
        server.sql("drop trigger full")
        party.do(0, "build", square=1)
        assert screen.next()["moves"][0]["events"][0]["reason"] == "house"
    assert party.do(0, "roll", request_id="r")["view"]["players"][0]["square"] == 6


def test_bots_go_on_when_the_store_is_back(server, caplog):
    party = server.stage(STREET, bots=[1, 2])
    party.do(0, "roll")
    party.do(0, "buy")
    server.sql(
        f"create trigger full before insert on entries when new.game_id = '{party.id}' "
        "and new.version > 3 begin select raise(abort, 'disk is full'); end"
    )
    party.do(0, "end_turn")
    eventually(lambda: "disk is full" in caplog.text)
    assert party.state()["version"] == 3
    server.sql("drop trigger full")
    party.until(lambda state: state["version"] > 3)


def test_a_store_that_does_not_answer(own_server):
    party = own_server.stage(STREET)
    own_server.sql("alter table games rename to gone")
    assert refusal(own_server.http.get("/healthz")) == (503, "store_unavailable")
    assert refusal(party.api(0, "GET")) == (503, "store_unavailable")
    own_server.sql("alter table gone rename to games")
    ok(own_server.http.get("/healthz"))
    party.do(0, "roll")


@pytest.mark.parametrize(
    "damage",
    [
        "position = '{'",
        "position = json_set(position, '$.players[0].square', 400)",
        "position = json_set(position, '$.stack', json('[]'))",
        "secrets = json_set(secrets, '$.decks[0][0]', 999)",
        "header = '[]'",
        "table_state = json_remove(table_state, '$.seats[2]')",
        "table_state = json_set(table_state, '$.seats[1].bot', 'gone')",
    ],
)
def test_one_damaged_game_harms_no_other(server, damage):
    damaged, other = server.stage(STREET), server.stage(STREET, bots=[1, 2])
    server.sql(f"update games set {damage}, due_at = 0 where id = ?", damaged.id)
    assert refusal(damaged.api(0, "GET")) == (409, "damaged_game")
    with damaged.live(0) as live:
        assert live.first["problem"]["code"] == "damaged_game"
    for move in ("roll", "buy", "end_turn"):
        other.do(0, move)
    other.until(lambda state: state["version"] > 3)
    server.sql("update games set due_at = null where id = ?", damaged.id)


@pytest.mark.parametrize(
    "damage",
    ["update entries set data = '{'", "update entries set data = '{}'", "delete from entries"],
)
def test_a_damaged_history_is_named_and_play_goes_on(server, damage):
    party = server.stage(STREET)
    party.do(0, "roll")
    server.sql(f"{damage} where game_id = ? and version = 0", party.id)
    assert refusal(party.api(0, "GET", "/record")) == (409, "damaged_game")
    with party.live(1) as live:
        assert live.first["problem"]["code"] == "damaged_game"
    assert not party.do(0, "buy")["table"]["seats"][1]["present"]


def test_two_servers_on_one_file_play_one_game(own_server):
    party = own_server.stage(STREET)
    with InThread(own_server.data) as second:
        there = Party(second, party.id, party.code, party.host, party.tokens)
        assert there.state()["version"] == 0
        party.do(0, "roll")
        assert refusal(there.post(0, "roll", 0)) == (409, "stale")
        there.do(0, "buy")
    assert party.cash()[0] == 14 * M
