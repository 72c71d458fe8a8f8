"""Filling a table, and coming back to it: rematch and import."""

import pytest

from kvartal.errors import Refused
from kvartal.server import limits
from tests.server.hosted import Party, ok, refusal
from tests.server.scenes import STREET, M


def names(party):
    return [seat["name"] for seat in party.state()["table"]["seats"]]


def sit(party, who="guest", **wish):
    return party.api(who, "POST", "/seats", wish)


def test_from_a_code_to_the_first_roll(server):
    party = server.create("Ada", {}, {}, {})
    state = party.state(0)
    assert (state["version"], state["view"], state["legal"]) == (-1, None, [])
    assert refusal(party.post(0, "roll")) == (409, "not_started")
    assert refusal(party.api(0, "GET", "/record")) == (409, "not_started")
    typed = f" {party.code[:4]}-{party.code[4:]} ".lower()
    invitation = ok(server.http.post("/api/v1/join", json={"code": typed}))
    assert invitation["id"] == party.id
    with party.live(invitation["token"]) as screen:
        bo = ok(sit(party, invitation["token"], name=" Bo ", piece=5))
        assert screen.next()["table"]["seats"][bo["seat"]]["piece"] == 5
        assert ok(sit(party, "host", bot="normal")) == {"seat": 2, "token": None}
        party.tell("host", "order_seats", order=[1, 3, 0, 2], seen=["Ada", "Bo", "Frigg", None])
        party.tell("host", "remove_seat", seat=3, name="Frigg")
        party.tell("host", "choose_options", options={"quick": True})
        ok(party.api("host", "POST", "/start"))
        view = screen.next(lambda update: update["version"] == 0)["states"][0]["view"]
    assert [player["name"] for player in view["players"]] == ["Bo", "Ada"]
    assert view["options"]["quick"]
    assert (party.state(bo["token"])["seat"], party.state(0)["seat"]) == (0, 1)
    assert refusal(sit(party, name="Cato")) == (409, "already_started")
    assert refusal(party.api("host", "POST", "/start")) == (409, "already_started")


def test_what_a_lobby_refuses(server):
    party = server.create({"name": "Ada", "piece": 3}, {})
    assert refusal(party.api("host", "POST", "/start")) == (422, "bad_input")
    assert refusal(sit(party, name="ADA")) == (409, "name_taken")
    assert refusal(sit(party, name="Bo", piece=3)) == (409, "piece_taken")
    assert refusal(sit(party, bot="normal")) == (403, "host_needed")
    for name in (None, " ", "a\x1b[2J"):
        assert refusal(sit(party, name=name))[0] == 422
    assert names(party) == ["Ada", None]
    for name in ("Bo", "Cato", "Dina"):
        ok(sit(party, name=name))
    assert refusal(sit(party, name="Eir")) == (409, "table_full")


def test_guessing_codes_is_limited_and_right_codes_are_not_counted(own_server):
    party = own_server.create("Ada", {})

    def join(code):
        return own_server.http.post("/api/v1/join", json={"code": code})

    for _ in range(60):
        ok(join(party.code))
        assert refusal(join("AAAAAAAA")) == (404, "no_such_code")
    assert refusal(join(party.code)) == (429, "too_many_requests")
    assert join("AAAAAAAA").headers["Retry-After"] == "60"


def test_a_limit_is_for_one_address_and_passes(monkeypatch):
    class Time:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(limits, "time", time := Time())
    limit = limits.RateLimit(1, 60, "tries")
    limit.spend("a")
    limit.spend("b")
    time.now = 59
    with pytest.raises(Refused, match="Too many"):
        limit.spend("a")
    time.now = 61
    limit.spend("a")


def test_the_lobby_can_tell_that_phones_cannot_get_in(server):
    assert ok(server.http.get("/app/shelf"))["addresses"] == []
    rows = ok(server.http.post("/app/qr", json={"text": "🎲" * 500}))
    assert len(rows) == len(rows[0])
    assert rows[0].startswith("11111110")


def test_a_rematch_is_stored_with_the_same_edition_and_links(server):
    party = server.stage(STREET, bots=[1, 2])
    party.tell("host", "end_game")
    party.tell(0, "play_again")
    rematch = party.state()["table"]["rematch"]
    again = Party(server, rematch["id"], rematch["code"], party.host, party.tokens)
    with again.line(0):
        assert again.until(lambda state: state["waiting_for"] == [0], 0)["seat"] == 0
    assert ok(again.api(0, "GET", "/edition")) == ok(party.api(0, "GET", "/edition"))


def test_an_exported_game_is_imported_and_a_bad_file_is_refused_with_its_cause(server):
    party = server.stage(STREET)
    party.do(0, "roll")
    file = party.api(0, "GET", "/record").content
    copy = server.party(ok(server.http.post("/app/import", content=file)))
    assert copy.state(0)["view"] == party.state(0)["view"]
    copy.do(0, "buy")
    assert (copy.cash()[0], party.cash()[0]) == (14 * M, 15 * M)
    answer = server.http.post("/app/import", content=file * 2)
    assert refusal(answer) == (422, "bad_input")
    assert "expected one game" in answer.json()["detail"]
