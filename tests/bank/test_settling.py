"""Nothing that is owed is forgotten, and the bank is no stricter than the rules."""

import pytest

from tests.bank.evening import BANK, BANKER, Evening
from tests.bank.sequences import K, M

TOWN_HALL = 39


def ruin(creditor_has=15 * M, players=3):
    """Ada owes Bo more than she can raise, and has Rådhusplassen, mortgaged for 2M."""
    bank = Evening(players=players)
    bank.give(0, TOWN_HALL)
    bank.manage(0, "mortgage", TOWN_HALL)
    bank.leave_with(0, 0)
    if creditor_has != 15 * M:
        bank.leave_with(1, creditor_has)
    bank.enter("bankruptcy", seat=0, owes=[{"creditor": 1, "amount": M}], heir_chooses=True)
    return bank


@pytest.mark.rule("SR17")
def test_a_creditor_who_lifts_at_once_pays_the_tenth_once():
    assert ruin().enter("inherit", 1, seat=1, lift=[TOWN_HALL]) == [0, -2200 * K, 0]
    bank = ruin()
    assert (bank.manage(1, "lift", TOWN_HALL), bank.view["inherited"]) == (-2200 * K, [])
    bank = ruin()
    assert bank.enter("inherit", 1, seat=1, lift=[]) == [0, -200 * K, 0]
    assert bank.manage(1, "lift", TOWN_HALL) == -2200 * K


@pytest.mark.rule("SR26")
def test_a_creditor_who_cannot_pay_the_fees_owes_them_and_may_go_bankrupt_over_them():
    bank = ruin(creditor_has=100 * K)
    assert bank.holding(TOWN_HALL)["owner"] == 1
    with bank.refused("overdraft"):
        bank.enter("inherit", seat=1, lift=[])
    with bank.refused("fees_unpaid"):
        bank.do(BANKER, "count")
    bank.enter("bankruptcy", seat=1, owes=[{"creditor": BANK, "amount": 200 * K}])
    bank.do(BANKER, "count")
    assert bank.view["result"]["winners"] == [2]


def test_the_fees_go_with_a_bankruptcy_that_is_reversed_and_the_last_survivor_owes_none():
    bank = ruin()
    bank.enter("reverse", line=bank.lines[-1]["id"])
    assert (bank.view["inherited"], bank.holding(TOWN_HALL)["owner"]) == ([], 0)
    assert ruin(players=2).view["inherited"] == []


def test_the_count_waits_for_a_request_and_for_an_auction():
    bank = Evening()
    bank.enter("pay", 1, payer=0, payee=1, amount=M)
    bank.do(2, "open_auction", square=1, seat=2, sells=False)
    with bank.refused("requests_open"):
        bank.do(BANKER, "count")
    bank.do(0, "confirm", request=1)
    with bank.refused("auction_running"):
        bank.do(BANKER, "count")
    bank.do(BANKER, "cancel_auction")
    bank.do(BANKER, "count")
    assert bank.view["result"]["winners"] == [1]


def test_a_request_that_comes_to_nothing_leaves_a_trace():
    bank = Evening()
    for _ in range(3):
        bank.enter("pay", 1, payer=0, payee=1, amount=M)
    bank.do(0, "dismiss", request=1)
    bank.do(1, "dismiss", request=2)
    bank.enter("bankruptcy", seat=0, owes=[])
    fates = [one["fate"] for entry in bank.entries for one in entry.get("dropped", [])]
    assert fates == ["declined", "withdrawn", "lapsed"]
