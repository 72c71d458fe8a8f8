"""The table bank for the street game, with the figures of the Oslo edition."""

import pytest

from tests.bank.evening import BANK, BANKER, Evening
from tests.bank.sequences import K, M

BROWN, LIGHT_BLUE, STATIONS, UTILITIES = (1, 3), (6, 8, 9), (5, 15, 25, 35), (12, 28)


@pytest.fixture
def bank():
    return Evening()


def rent(bank, square, **roll):
    owner_gets, visitor_gets, _ = bank.enter("land", 1, seat=1, square=square, **roll)
    assert owner_gets == -visitor_gets
    return owner_gets


def wealth(bank):
    return [sum(line["amount"] for line in lines) for lines in bank.view["result"]["wealth"]]


def test_rent_follows_the_set_and_its_buildings(bank):
    assert bank.enter("buy", seat=0, square=3) == [-600 * K, 0, 0]
    assert rent(bank, 3) == 40 * K
    bank.give(0, 1)
    assert rent(bank, 3) == 80 * K
    assert bank.manage(0, "build", 3) == -500 * K
    assert (rent(bank, 3), rent(bank, 1)) == (200 * K, 40 * K)
    with bank.refused("build_evenly"):
        bank.manage(0, "build", 3)
    bank.manage(0, "build", 1, *BROWN * 3, 3)
    assert (rent(bank, 1), rent(bank, 3)) == (1600 * K, 4500 * K)
    assert bank.manage(0, "sell_building", 3) == 250 * K
    assert bank.holding(3)["houses"] == 4


def test_stations_and_mortgages(bank):
    for station, expected in zip(STATIONS, (250 * K, 500 * K, M, 2 * M), strict=True):
        bank.give(0, station)
        assert rent(bank, 5) == expected
    assert bank.manage(0, "mortgage", 15) == M
    assert rent(bank, 5) == 2 * M
    for seat, square in ((1, 15), (0, 5), (1, 39), (1, 20), (1, 400)):
        with bank.refused("nothing_to_pay"):
            bank.enter("land", seat=seat, square=square)
    assert bank.manage(0, "lift", 15) == -1100 * K


def test_a_utility_needs_the_roll(bank):
    bank.give(0, 12)
    for roll in ({}, {"pips": 1}, {"pips": 13}):
        with bank.refused("roll_needed"):
            rent(bank, 12, **roll)
    assert rent(bank, 12, pips=7) == 280 * K
    bank.give(0, 28)
    assert (rent(bank, 12, pips=2), rent(bank, 28, pips=12)) == (200 * K, 1200 * K)


def test_a_proposed_amount_can_be_changed_even_to_one_that_can_be_afforded(bank):
    bank.leave_with(0, M)
    with bank.refused("overdraft"):
        bank.enter("buy", seat=0, square=39)
    assert bank.enter("buy", amounts=[M], seat=0, square=39) == [-M, 0, 0]
    assert bank.enter("land", 1, amounts=[700 * K], seat=1, square=39) == [700 * K, -700 * K, 0]


def test_a_bank_of_money_alone_keeps_no_deeds():
    with (bank := Evening(holdings=False)).refused("holdings_not_kept"):
        bank.enter("buy", seat=0, square=1)


def test_an_auction_goes_round_and_its_leader_must_keep_the_bid_covered(bank):
    bank.do(0, "open_auction", square=39, seat=0, sells=False)
    for amount, code in ((90 * K, "bid_too_low"), (15_010 * K, "not_enough_cash")):
        with bank.refused(code):
            bank.do(1, "bid", amount=amount)
    with bank.refused("not_your_turn"):
        bank.do(2, "bid", amount=M)
    bank.do(1, "bid", amount=100 * K)
    bank.do(2, "pass")
    bank.do(0, "bid", amount=15 * M)
    with bank.refused("auction_running"):
        bank.enter("jail_fine", seat=0)
    with bank.refused("auction_running"):
        bank.enter("buy", seat=2, square=39)
    bank.do(BANKER, "pass")
    bank.do(2, "pass")
    assert (bank.cash, bank.holding(39)["owner"]) == ([0, 15 * M, 15 * M], 0)


@pytest.mark.parametrize(("lift", "fee"), [([], 80 * K), ([12], 830 * K)])
def test_a_trade_needs_both_and_charges_for_a_mortgage(bank, lift, fee):
    bank.give(0, 12)
    bank.give(1, 5)
    bank.manage(0, "mortgage", 12)
    bank.leave_with(0, 15 * M)
    give, get = {"squares": [12], "cash": M}, {"squares": [5]}
    bank.enter("trade", 0, seat=0, to=1, give=give, get=get, lift=lift)
    assert bank.waiting_for == [[1]]
    bank.do(1, "confirm", request=1)
    assert bank.cash == [14 * M, 16 * M - fee, 15 * M]
    assert (bank.holding(5)["owner"], bank.holding(12)["owner"]) == (0, 1)
    assert bank.holding(12)["mortgaged"] == (not lift)


def test_the_last_house_is_sold_and_the_33rd_is_not(bank):
    pink, orange = (11, 13, 14), (16, 18, 19)
    bank.leave_with(0, 100 * M)
    bank.give(0, *BROWN, *LIGHT_BLUE, *pink)
    bank.give(1, *orange)
    bank.manage(0, "build", *(BROWN + LIGHT_BLUE + pink) * 4)
    with bank.refused("no_houses_left"):
        bank.manage(1, "build", 16)
    bank.manage(0, "build", *BROWN)
    bank.manage(1, "build", *orange * 2, 16, 18)
    assert bank.manage(0, "sell_down", 1, houses=[0, 0]) == 2500 * K


def test_a_bankrupts_estate_goes_mortgaged_to_the_creditor_who_pays_the_fees(bank):
    bank.give(0, *BROWN)
    bank.manage(0, "build", *BROWN)
    bank.leave_with(0, 100 * K)
    # 100K in cash, 500K for the houses and 600K in mortgages.
    with bank.refused("can_pay"):
        bank.enter("bankruptcy", seat=0, owes=[{"creditor": 1, "amount": 1200 * K}])
    gains = bank.enter("bankruptcy", seat=0, owes=[{"creditor": 1, "amount": 1210 * K}])
    assert gains == [-100 * K, 1200 * K - 60 * K, 0]
    assert [bank.holding(1)[name] for name in ("owner", "mortgaged", "houses")] == [1, True, 0]
    with bank.refused("out_of_game"):
        bank.enter("pay", payer=1, payee=0, amount=M)
    bank.enter("reverse", line=bank.lines[-1]["id"])
    assert (bank.cash, bank.holding(1)["houses"]) == ([100 * K, 15 * M, 15 * M], 1)


def test_an_estate_that_falls_to_the_bank_is_auctioned(bank):
    bank.give(0, 39, 5)
    bank.enter("bankruptcy", seat=0, owes=[{"creditor": BANK, "amount": 19 * M}])
    assert (bank.cash[0], bank.view["to_auction"]) == (0, [5, 39])
    bank.do(1, "open_auction", square=5, seat=1, sells=False)
    bank.do(2, "pass")
    bank.do(1, "pass")
    assert (bank.view["to_auction"], bank.holding(5)["mortgaged"]) == ([39], False)


def test_the_last_survivor_owes_no_fees_and_anyone_may_then_count():
    bank = Evening(players=2, banker=False)
    bank.give(0, 5)
    with bank.refused("banker_needed"):
        bank.do(1, "count")
    bank.enter("bankruptcy", 0, seat=0, owes=[{"creditor": 1, "amount": 17 * M}])
    bank.do(1, "count")
    assert (bank.cash, bank.view["result"]["winners"]) == ([0, 31 * M], [1])
    with bank.refused("game_over"):
        bank.enter("start", 1, seat=1)


def test_a_purchase_is_reversed_unless_it_has_been_built_on(bank):
    bank.enter("buy", seat=0, square=6)
    bank.give(1, 8)
    assert bank.enter("reverse", line=1) == [M, 0, 0]
    assert (bank.holding(6)["owner"], bank.holding(8)["owner"]) == (None, 1)
    bank.give(0, *BROWN)
    bank.manage(0, "build", 3)
    for line in (4, 5):
        with bank.refused("changed_since"):
            bank.enter("reverse", line=line)


def test_the_quick_game_deals_two_deeds_each_and_ends_at_the_second_bankruptcy():
    bank = Evening(players=4, quick=True)
    squares = bank.play.setup.edition.squares
    for seat, cash in enumerate(bank.cash):
        dealt = [squares[deed["square"]] for deed in bank.view["deeds"] if deed["owner"] == seat]
        assert (len(dealt), cash) == (2, 15 * M - sum(square.price for square in dealt))
    bank.enter("bankruptcy", seat=0, owes=[])
    assert bank.view["ending"] is None
    bank.enter("bankruptcy", seat=1, owes=[])
    assert bank.view["ending"] == "bankruptcy"


def test_the_count(bank):
    bank.give(0, *BROWN)
    bank.manage(0, "build", *BROWN * 4, 1)
    bank.give(1, 39, 5)
    bank.manage(1, "mortgage", 39)
    bank.do(BANKER, "count")
    # Buildings count at what they cost, and a mortgaged deed at half its price.
    assert wealth(bank) == [15 * M + 1200 * K, 17 * M + 2 * M + 2 * M, 15 * M]
    assert bank.view["result"]["winners"] == [1]
