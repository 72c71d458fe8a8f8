"""A table with a bank."""

import pytest

from tests.bank.sequences import M
from tests.table.host import START, create, refused, upload

PAY = {"type": "enter", "business": {"kind": "pay", "payer": 0, "payee": 1, "amount": M}}
BANK = {"banker": True, "holdings": True, "face": "table"}


def open_bank(edition="oslo", seats=("Ada", "Bo", "Cy"), options=None, **bank):
    return create(*seats, edition=edition, options=options or {}, bank={**BANK, **bank})


def test_a_retry_or_a_double_tap_pays_once_and_a_second_payment_pays_again():
    bank = open_bank()
    bank.send(0, "use_bank", PAY, version=0)
    with refused("stale"):
        bank.send(0, "use_bank", PAY, version=0)
    assert bank.cash == [14 * M, 16 * M, 15 * M]
    for _ in range(2):
        bank.send(0, "use_bank", PAY, version=1, request_id="again")
    assert bank.cash == [13 * M, 17 * M, 15 * M]


def test_a_landing_that_both_the_visitor_and_the_banker_enter_is_paid_once():
    bank = open_bank()
    buy = {"kind": "buy", "seat": 0, "square": 39}
    seen = bank.send("host", "use_bank", {"type": "enter", "business": buy})["version"]
    land = {"type": "enter", "business": {"kind": "land", "seat": 1, "square": 39}}
    bank.send(1, "use_bank", land, version=seen)
    with refused("stale"):
        bank.send("host", "use_bank", land, version=seen)
    assert bank.cash[1] == 15 * M - 500_000


def test_the_history_has_the_time_of_day_however_long_the_server_has_been_down():
    bank = open_bank()
    bank.wait(60)
    bank.table.downtime = 3600
    bank.send(0, "use_bank", PAY)
    assert [one["at"] for one in bank.tell("guest", "bank_history")["happenings"]] == [START + 3660]


def test_the_bankers_late_answer_does_not_fall_on_the_next_bidder():
    bank = open_bank()
    auction = {"type": "open_auction", "square": 1, "seat": 0, "sells": False}
    opened = bank.send(0, "use_bank", auction)
    bank.send(1, "use_bank", {"type": "pass"})
    with refused("stale"):
        bank.send("host", "use_bank", {"type": "bid", "amount": M}, version=opened["version"])


@pytest.mark.parametrize("amount", [-1, 1.5, "1M", None, True, 10**13])
def test_an_amount_that_cannot_be_read_is_named(amount):
    action = {"type": "enter", "business": {**PAY["business"], "amount": amount}}
    with refused("malformed_request", "amount"):
        open_bank().send(0, "use_bank", action)


def test_a_quote_changes_nothing_and_the_history_is_read_from_any_version():
    bank = open_bank()
    quoted = bank.tell("guest", "quote", business=PAY["business"])
    assert [payment["amount"] for payment in quoted["payments"]] == [M]
    assert bank.tell("guest", "bank_history") == {"version": 0, "happenings": []}
    for _ in range(3):
        bank.send(0, "use_bank", PAY)
    counts = [
        len(bank.tell("guest", "bank_history", after=after)["happenings"]) for after in (0, 2, 9)
    ]
    assert counts == [3, 1, 0]


def test_nobody_calls_time_and_only_the_banker_has_the_unit():
    bank = open_bank()
    with refused("seat_needed"):
        bank.send("host", "use_bank", {"type": "time_up"})
    with refused("banker_needed"):
        bank.send(0, "use_bank", {"type": "unit", "inputs": []})


def test_a_bank_has_no_bots_and_the_unit_is_not_for_shares():
    with refused("bad_input"):
        open_bank(seats=["Ada", {"bot": "normal"}])
    with refused("bad_input"):
        open_bank(edition="ofoten", face="unit")
    lobby = open_bank(seats=["Ada", {}])
    with refused("wrong_kind"):
        lobby.tell("host", "take_seat", bot="normal")
    with refused("not_started"):
        lobby.send(0, "use_bank", PAY)


def test_the_commands_of_a_game_and_of_a_bank_refuse_each_others_tables():
    bank, game = open_bank(options={"minutes": 600}), create("Ada", "Bo")
    # Only with the host away do the players get to vote.
    bank.wait(3600)
    move = {"request_id": "r", "version": 0}
    for table, who, name, fields in [
        (bank, 0, "propose", {"kind": "end"}),
        (bank, 0, "propose", {"kind": "stand_in", "about": 1}),
        (bank, 0, "propose", {"kind": "undo"}),
        (bank, 0, "move", {**move, "action": {"type": "roll"}}),
        (bank, 0, "preview", {"actions": []}),
        (bank, 0, "take_back", {"version": 0}),
        (bank, 0, "stand_in", {"seat": 0, "on": True}),
        (bank, "host", "end_game", {}),
        (game, 0, "use_bank", {**move, "action": PAY}),
        (game, 0, "bank_history", {}),
        (game, 0, "quote", {"business": PAY["business"]}),
    ]:
        with refused("wrong_kind"):
            table.tell(who, name, **fields)
    assert not bank.shown["seats"][0]["stand_in"]
    assert bank.send(0, "use_bank", PAY)["version"] == 1


def test_the_clock_stops_in_a_pause_and_when_it_runs_out_anyone_may_count():
    bank = open_bank(banker=False, options={"minutes": 15})
    screen = bank.connect("guest")
    bank.tell("host", "pause", on=True)
    bank.wait(3600)
    bank.tell("host", "pause", on=False)
    bank.wait(15 * 60 - 1)
    with refused("banker_needed"):
        bank.send(1, "use_bank", {"type": "count"})
    bank.wait(1)
    assert screen.known["bank"]["ending"] == "time"
    # The roll in progress is still paid for.
    bank.send(0, "use_bank", PAY)
    result = bank.send(1, "use_bank", {"type": "count"})["bank"]["result"]
    assert (result["ending"], result["winners"]) == ("time", [1])


def test_a_banks_record_is_imported_with_its_books_and_its_time():
    bank = open_bank(options={"minutes": 15})
    bank.send(0, "use_bank", PAY)
    bank.wait(100)
    copy = upload(bank.record())
    assert (copy.cash, copy.shown["seconds_left"]["game"]) == ([14 * M, 16 * M, 15 * M], 800)
