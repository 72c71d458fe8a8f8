"""The table bank for the share game, with the figures of the Ofoten edition."""

import pytest

from tests.bank.evening import BANKER, Evening

FORGE, DUODJI, CAFE, PIZZA, MINE = 1, 3, 5, 15, 37


@pytest.fixture
def bank():
    return Evening("ofoten")


def test_the_fee_follows_the_holding(bank):
    for square, fee in ((FORGE, 400), (FORGE, 1600), (DUODJI, 1600), (DUODJI, 18_000)):
        assert bank.enter("buy", seat=0, square=square) == [-2000, 0, 0]
        assert bank.enter("land", 1, seat=1, square=FORGE) == [fee, -fee, 0]
    with bank.refused("not_for_sale"):
        bank.enter("buy", seat=1, square=FORGE)


def test_split_owners_are_both_paid_and_owe_each_other_nothing(bank):
    bank.give(0, MINE)
    bank.give(2, MINE)
    assert bank.enter("land", 1, seat=1, square=MINE) == [2000, -4000, 2000]
    assert bank.enter("land", 1, amounts=[2500, 0], seat=1, square=MINE) == [2500, -2500, 0]
    with bank.refused("nothing_to_pay"):
        bank.enter("land", seat=0, square=MINE)


def test_a_restaurant_charges_by_the_die_and_the_number_held(bank):
    bank.give(0, CAFE)
    for roll in ({}, {"pips": 7}):
        with bank.refused("roll_needed"):
            bank.enter("land", seat=1, square=CAFE, **roll)
    assert bank.enter("land", seat=1, square=CAFE, pips=6) == [1200, -1200, 0]
    bank.give(0, PIZZA)
    assert bank.enter("land", seat=1, square=CAFE, pips=3) == [1500, -1500, 0]
    assert bank.manage(0, "sell_share", CAFE) == 2500
    with bank.refused("no_auction"):
        bank.do(1, "open_auction", square=CAFE, seat=1, sells=False)


def test_an_adjustment_moves_prices_but_no_fees_and_replaces_the_last(bank):
    bank.enter("adjust", prices=[{"square": MINE, "price": 15_100}])
    assert bank.enter("buy", seat=0, square=MINE) == [-15_100, 0, 0]
    assert bank.enter("land", seat=1, square=MINE) == [2000, -2000, 0]
    assert bank.manage(0, "sell_share", MINE) == 7500
    bank.enter("adjust", prices=[{"square": FORGE, "price": 1000}])
    assert (bank.holding(MINE)["price"], bank.holding(FORGE)["price"]) == (10_000, 1000)
    with bank.refused("not_a_choice"):
        bank.enter("adjust", prices=[{"square": CAFE, "price": 1000}])


@pytest.mark.parametrize(("players", "opening"), [(4, 5000), (3, 10_000)])
def test_an_auction_opens_by_the_number_of_players_and_bars_the_lander(players, opening):
    bank = Evening("ofoten", players)
    bank.do(0, "open_auction", square=MINE, seat=0, sells=False)
    auction = bank.view["auction"]
    assert (auction["lowest"], auction["bidders"]) == (opening, list(range(1, players)))


def test_two_players_hold_no_auction():
    with (bank := Evening("ofoten", 2)).refused("no_auction"):
        bank.do(0, "open_auction", square=MINE, seat=0, sells=False)


def test_a_forced_auction_pays_the_seller_who_alone_may_open_it(bank):
    bank.give(0, MINE)
    with bank.refused("not_yours"):
        bank.do(1, "open_auction", square=MINE, seat=0, sells=True)
    bank.do(0, "open_auction", square=MINE, seat=0, sells=True)
    bank.do(1, "bid", amount=11_000)
    bank.do(2, "pass")
    assert (bank.cash, bank.holding(MINE)["owners"]) == ([56_000, 34_000, 45_000], [1])


def test_a_trade_of_a_share_for_cash(bank):
    bank.give(0, MINE, MINE)
    trade = {"give": {"squares": [MINE]}, "get": {"cash": 12_000}, "lift": []}
    assert bank.enter("trade", seat=0, to=2, **trade) == [12_000, 0, -12_000]
    assert sorted(bank.holding(MINE)["owners"]) == [0, 2]


def test_creditors_share_a_bankrupts_means_and_the_richest_wins_at_todays_prices():
    bank = Evening("ofoten", ending="first_bankruptcy")
    bank.give(0, MINE, CAFE)
    bank.give(2, FORGE)
    bank.leave_with(0, 500)
    owes = [{"creditor": 1, "amount": 6000}, {"creditor": 2, "amount": 3000}]
    # 500 + 5 000 + 2 500 is shared two to one, rounded down to 100.
    assert bank.enter("bankruptcy", seat=0, owes=owes) == [-500, 5300, 2600]
    assert (bank.view["ending"], bank.view["to_auction"]) == ("bankruptcy", [])
    bank.enter("adjust", prices=[{"square": FORGE, "price": 2700}])
    bank.do(BANKER, "count")
    assert bank.view["result"]["winners"] == [1, 2]
