"""The table bank over HTTP."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.bank.evening import inputs
from tests.bank.sequences import M
from tests.cli.running import kvartal
from tests.server.hosted import InThread, Party, eventually, ok, refusal

PAY = {"type": "enter", "business": {"kind": "pay", "payer": 0, "payee": 1, "amount": M}}


class Bank(Party):
    def send(self, who, action, version=None, request_id=None):
        body = {
            "request_id": request_id or uuid.uuid4().hex,
            "version": self.state()["version"] if version is None else version,
            "action": action,
        }
        return self.app(who, "POST", "/bank", body)

    def view(self):
        with self.live("guest") as live:
            return live.first["bank"]

    def cash(self):
        return [player["cash"] for player in self.view()["players"]]

    def history(self):
        return ok(self.app("guest", "GET", "/bank/history"))["lines"]

    def at(self, server):
        return Bank(server, self.id, self.code, self.host, self.tokens)


def ask_for_bank(server, edition="oslo", seats=("Ada", "Bo", "Cy"), options=None, **bank):
    body = {
        "edition": edition,
        "seats": [{"name": seat} if isinstance(seat, str) else seat for seat in seats],
        "options": options or {},
        "bank": {"banker": True, "holdings": True, "face": "table", **bank},
    }
    return server.http.post("/app/banks", json=body)


def open_bank(server, **wishes):
    made = ok(ask_for_bank(server, **wishes))
    tokens = [seat["token"] for seat in made["seats"]]
    return Bank(server, made["id"], made["code"], made["host_token"], tokens)


def test_a_retry_or_a_double_tap_pays_once_and_a_second_payment_pays_again(server):
    bank = open_bank(server)
    with ThreadPoolExecutor(4) as pool:
        taps = list(pool.map(lambda _: bank.send(0, PAY, version=0), range(4)))
    assert sorted(tap.status_code for tap in taps) == [200, 409, 409, 409]
    assert bank.cash() == [14 * M, 16 * M, 15 * M]
    for _ in range(2):
        ok(bank.send(0, PAY, version=1, request_id="again"))
    assert bank.cash() == [13 * M, 17 * M, 15 * M]


def test_the_bankers_late_answer_does_not_fall_on_the_next_bidder(server):
    bank = open_bank(server)
    opened = ok(bank.send(0, {"type": "open_auction", "square": 1, "seat": 0, "sells": False}))
    ok(bank.send(1, {"type": "pass"}))
    late = bank.send("host", {"type": "bid", "amount": M}, version=opened["version"])
    assert refusal(late) == (409, "stale")


@pytest.mark.parametrize("amount", [-1, 1.5, "1M", None, True, 10**13])
def test_an_amount_that_cannot_be_read_is_named(server, amount):
    bank = open_bank(server)
    answer = bank.send(0, {"type": "enter", "business": {**PAY["business"], "amount": amount}})
    assert refusal(answer)[0] == 422
    assert "amount" in answer.json()["detail"]
    assert bank.history() == []


def test_a_guest_only_watches_and_nobody_calls_time(server):
    bank = open_bank(server)
    assert refusal(bank.send("guest", PAY)) == (403, "seat_needed")
    assert refusal(bank.send("host", {"type": "time_up"})) == (403, "seat_needed")
    assert refusal(bank.send("a stranger", PAY)) == (403, "wrong_token")
    assert refusal(bank.send(0, {"type": "unit", "inputs": []}))[1] == "banker_needed"


def test_a_bank_has_no_bots_and_the_unit_is_not_for_shares(server):
    assert refusal(ask_for_bank(server, seats=["Ada", {"bot": "normal"}]))[1] == "bad_input"
    assert refusal(ask_for_bank(server, edition="ofoten", face="unit"))[1] == "bad_input"
    lobby = open_bank(server, seats=["Ada", {}])
    assert refusal(lobby.api("host", "POST", "/seats", {"bot": "normal"}))[1] == "wrong_kind"
    assert refusal(lobby.send(0, PAY))[1] == "not_started"


def test_the_routes_of_a_game_and_of_a_bank_refuse_each_others_tables(own_server):
    bank = open_bank(own_server, options={"minutes": 600})
    bank.state(0)
    # Only with the host away do the players get to vote.
    own_server.clock().ahead = 3600
    answers = [
        bank.app(0, "POST", "/votes", {"kind": "end"}),
        bank.app(0, "POST", "/votes", {"kind": "stand_in", "about": 1}),
        bank.app(0, "POST", "/votes", {"kind": "undo"}),
        bank.post(0, "roll"),
        bank.app(0, "POST", "/preview", {"actions": []}),
        bank.app(0, "POST", "/take-back", {"version": 0}),
        bank.app(0, "PUT", "/seats/0/stand-in", {"on": True}),
        bank.app("host", "POST", "/end"),
    ]
    game = Bank.at(own_server.create("Ada", "Bo"), own_server)
    answers += [
        game.send(0, PAY),
        game.app(0, "GET", "/bank/history"),
        game.app(0, "POST", "/bank/quote", {"business": PAY["business"]}),
    ]
    assert [refusal(answer)[1] for answer in answers] == ["wrong_kind"] * 11
    assert not bank.state()["table"]["seats"][0]["stand_in"]
    ok(bank.send(0, PAY))


def test_the_clock_stops_in_a_pause_and_when_it_runs_out_anyone_may_count(own_server):
    bank, clock = open_bank(own_server, banker=False, options={"minutes": 15}), own_server.clock()
    ok(bank.app("host", "PUT", "/pause", {"on": True}))
    clock.ahead = 3600
    ok(bank.app("host", "PUT", "/pause", {"on": False}))
    assert refusal(bank.send(1, {"type": "count"}))[1] == "banker_needed"
    clock.ahead += 15 * 60
    eventually(lambda: bank.view()["ending"] == "time")
    # The roll in progress is still paid for.
    ok(bank.send(0, PAY))
    result = ok(bank.send(1, {"type": "count"}))["bank"]["result"]
    assert (result["ending"], result["winners"]) == ("time", [1])


def test_an_evening_survives_a_restart_an_export_and_a_saved_file(tmp_path, new_database):
    home, cabin = new_database(), new_database()
    with InThread(home) as server:
        bank = open_bank(server, options={"quick": True})
        ok(bank.send(0, PAY, request_id="once"))
        ok(bank.send(1, PAY))
        ok(bank.send("host", {"type": "switch_face", "face": "unit"}))
        ok(bank.send("host", {"type": "unit", "inputs": inputs("[3] 1 M PLAYER 25")}))
        left, history, record = bank.view(), bank.history(), bank.record()
    assert (left["unit"]["display"], len(left["requests"]), len(history)) == ("25", 1, 3)

    with InThread(home) as server:
        again = bank.at(server)
        ok(again.send(0, PAY, request_id="once"))
        assert (again.view(), again.history()) == (left, history)

    export, saved = tmp_path / "all.jsonl", tmp_path / "saved.json"
    saved.write_text(json.dumps(record), encoding="utf-8")
    assert kvartal("games", "export", "--out", export, "--database", home).status == 0
    for file in (export, saved):
        assert "all 5 entries follow the rules" in kvartal("verify", file).out
        assert kvartal("games", "import", file, "--database", cabin).status == 0
    with InThread(cabin) as server:
        there = bank.at(server)
        assert (there.view(), there.history()) == (left, history)
        ok(there.send("host", {"type": "unit", "inputs": inputs("C C")}))
        assert there.cash()[2] == left["players"][2]["cash"] + M

    record["entries"][1]["lines"][0]["payments"][0]["amount"] = 2 * M
    saved.write_text(json.dumps(record), encoding="utf-8")
    ran = kvartal("verify", saved)
    assert (ran.status, "entry 1, lines" in ran.out) == (1, True)
