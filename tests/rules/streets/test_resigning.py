import pytest

from tests.rules.streets.table import (
    BROWN,
    CHANCE,
    CHEST,
    DARK_BLUE,
    HOTEL,
    PARKING,
    PINK,
    WEALTH_TAX,
    K,
    M,
    Table,
    auction_of,
    built,
    houses_taken,
    landed,
    mortgaged,
    owns,
)

pytestmark = pytest.mark.rule("SR29")


def test_resigning_off_turn_is_bankruptcy_to_the_bank():
    holdings = built(1, BROWN, 1) + mortgaged(1, 5)
    table = Table(holdings=holdings, jail_cards=[0, 1, 0], in_jail=[{"seat": 1}])
    table.do(1, "resign")
    for _ in range(3):
        table.passes(2, 0)
    assert table.seen("auction_started", "square") == [1, 3, 5]
    assert (table.cash, table.stock, table.mortgages(5)) == ([15 * M, 0, 15 * M], (32, 12), [False])
    assert (table.deck("chance")[-1], table.in_jail) == ("good-lawyer", [])
    assert table.asked == (0, "roll")
    assert table.refused(1, "resign") == "out_of_game"


@pytest.mark.parametrize("double", [False, True])
def test_resigning_on_turn_passes_the_turn(double):
    table = landed(PARKING, double=double)
    table.do(0, "resign")
    assert (table.out, table.asked) == ([0], (1, "roll"))


@pytest.mark.rule("S14")
@pytest.mark.parametrize("square", [24, CHANCE])
def test_a_lander_who_resigns_leaves_the_deed_to_be_auctioned(square):
    table = landed(square, cards=["ski-trip"])
    table.do(0, "resign")
    table.do(1, "bid", amount=M)
    table.passes(2)
    assert (table.owners(24), table.out, table.asked) == ([1], [0], (1, "roll"))


def test_a_purchase_resumes_after_anothers_resignation():
    table = landed(24, holdings=owns(1, 5))
    table.do(1, "resign")
    table.passes(2, 0)
    table.do(0, "buy")
    assert (table.out, table.cash[0]) == ([1], 12_600 * K)


def test_a_debtor_who_can_pay_does_so_first():
    table = landed(24, cash=[0, 0, 0], holdings=owns(0, 5) + owns(1, 24))
    table.do(0, "resign")
    assert (table.cash, table.seen("bankrupt", "creditor")) == ([0, 200 * K, 0], [None])
    assert (table.question["type"], table.question["square"]) == ("auction", 5)


def test_a_debtor_who_cannot_pay_is_bankrupt_to_the_creditor():
    table = landed(39, cash=[M, 0, 0], holdings=owns(0, 5) + built(1, DARK_BLUE, HOTEL))
    table.do(0, "resign")
    assert (table.cash, table.owners(5), table.asked) == ([0, 2 * M, 0], [1], (1, "mortgages"))


def test_anyone_else_waits_for_the_debt():
    table = landed(WEALTH_TAX, cash=[M, M, M], holdings=owns(0, 5))
    table.do(1, "resign")
    assert (table.out, table.each("resigning")) == ([], [False, True, False])
    table.do(0, "mortgage", square=5)
    table.do(0, "pay")
    assert (table.out, table.cash, table.asked) == ([1], [0, 0, M], (0, "end_turn"))


def test_a_creditor_who_resigns_still_takes_the_estate_and_then_gives_it_up():
    table = landed(3, 4, cash=[0, M, M, M], holdings=mortgaged(0, 5) + owns(1, 3))
    table.do(1, "resign")
    table.do(0, "concede")
    table.passes(2, 3, 2, 3)
    assert table.seen("bankrupt", "creditor") == [1, None]
    assert (table.seen("auction_started", "square"), table.asked) == ([3, 5], (2, "roll"))


def test_a_creditor_may_resign_over_the_mortgages():
    table = landed(3, 4, cash=[0, 0, M, M], holdings=mortgaged(0, 5) + owns(1, 3))
    table.do(0, "concede")
    table.do(1, "resign")
    assert (table.out, table.cash, table.asked) == ([0, 1], [0, 0, M, M], (2, "auction"))


def test_a_card_is_played_out_first():
    table = landed(CHEST, cards=["raffle-tickets"], cash=[0, 0, M], holdings=owns(1, 5))
    table.do(2, "resign")
    table.do(1, "mortgage", square=5)
    table.do(1, "pay")
    assert (table.out, table.cash, table.asked) == ([2], [200 * K, 900 * K, 0], (0, "end_turn"))


def test_an_auction_goes_on_without_waiting_for_the_resigner():
    table = auction_of(24)
    table.do(1, "resign")
    table.do(2, "bid", amount=M)
    assert table.out == []
    table.passes(0)
    assert (table.out, table.owners(24), table.asked) == ([1], [2], (0, "end_turn"))


@pytest.mark.rule("SR7")
def test_the_leaders_bid_stands_and_the_deed_is_then_sold_again():
    table = auction_of(24)
    table.do(1, "bid", amount=M)
    table.do(1, "resign")
    assert table.refused(2, "bid", amount=M) == "bid_too_low"
    table.passes(2, 0)
    assert (table.seen("auction_ended", "winner"), table.out) == ([1], [1])
    assert (table.question["square"], table.question["lowest"]) == (24, 100 * K)


def test_a_resignation_waits_for_one_auction_of_an_estate_and_not_for_all():
    table = Table(4, holdings=owns(0, 5, 15, 25))
    table.do(0, "resign")
    table.do(1, "resign")
    table.passes(2, 3)
    assert (table.out, table.seen("auction_ended", "square")) == ([0, 1], [5])


def test_two_estates_are_both_sold():
    table = Table(4, holdings=owns(0, 5, 15) + owns(1, 1))
    table.do(0, "resign")
    table.do(1, "resign")
    for _ in range(3):
        table.passes(2, 3)
    assert sorted(table.seen("auction_started", "square")) == [1, 5, 15]
    assert (table.out, table.asked) == ([0, 1], (2, "roll"))


@pytest.mark.parametrize("resigner", [0, 1])
def test_the_last_house_is_settled_first(resigner):
    holdings = owns(0, *BROWN) + owns(1, *PINK) + houses_taken(2, 31)
    table = Table(cash=[M, M, 0], holdings=holdings)
    table.do(0, "build", square=1)
    table.do(1, "want_building")
    table.do(resigner, "resign")
    stayer = 1 - resigner
    table.do(stayer, "bid", amount=M)
    assert (table.out, table.asked) == ([], (stayer, "place_building"))
    table.do(stayer, "build", square=[1, 11][stayer])
    assert (table.out, table.cash, table.stock) == ([resigner], [0, 0, 0], (0, 12))


@pytest.mark.rule("SR35")
def test_the_last_who_has_not_resigned_wins_in_mid_auction():
    table = auction_of(24)
    table.do(2, "resign")
    table.do(0, "resign")
    assert (table.game.winners, table.out, table.owners(24)) == ([1], [0, 2], [None])
    assert table.refused(1, "resign") == "game_over"


@pytest.mark.rule("SR35")
def test_a_debtor_wins_when_the_only_rival_resigns():
    table = landed(39, 2, cash=[M, 0], holdings=built(1, DARK_BLUE, HOTEL))
    table.do(1, "resign")
    assert (table.game.winners, table.cash) == ([0], [M, 0])
    assert table.refused(0, "concede") == "game_over"


@pytest.mark.rule("SR35")
def test_a_resigner_does_not_win_by_a_debtors_fall():
    table = landed(39, cash=[M, 0, 0], holdings=built(1, DARK_BLUE, HOTEL))
    table.do(1, "resign")
    table.do(0, "concede")
    assert (table.game.winners, table.seen("auction_started", "square")) == ([2], [])


def test_a_resigners_top_bid_stops_bidding():
    table = auction_of(24)
    table.do(1, "bid_up_to", amount=10 * M)
    table.do(1, "resign")
    assert table.refused(1, "bid_up_to", amount=10 * M) == "out_of_game"
    table.do(2, "bid", amount=M)
    table.passes(0)
    assert (table.owners(24), table.cash[2], table.out) == ([2], 14 * M, [1])
