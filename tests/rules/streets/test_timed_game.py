import pytest

from tests.rules.streets.table import (
    BROWN,
    CHEST,
    HOTEL,
    PARKING,
    QUICK,
    TIMED,
    WEALTH_TAX,
    K,
    M,
    Table,
    built,
    landed,
    owns,
)


@pytest.mark.rule("S58")
def test_the_richest_wins_when_time_is_up():
    table = Table(options=TIMED, cash=[3 * M, 0, M], holdings=owns(1, 39))
    table.do(None, "time_up")
    assert (table.game.winners, table.view["result"]["ending"]) == ([1], "time")


@pytest.mark.rule("S58")
def test_time_is_agreed_beforehand_and_no_player_calls_it():
    assert Table().refused(None, "time_up") == "not_timed"
    assert Table(options=TIMED).refused(0, "time_up") == "not_a_choice"


@pytest.mark.rule("SR32")
@pytest.mark.parametrize("double", [False, True])
def test_nobody_rolls_again(double):
    table = landed(PARKING, double=double, options=TIMED)
    table.do(None, "time_up")
    assert table.refused(0, "roll") == "game_over"


@pytest.mark.rule("SR32")
def test_the_purchase_and_its_auction_are_resolved():
    table = landed(39, double=True, options=TIMED)
    table.do(None, "time_up")
    table.do(0, "decline")
    table.do(1, "bid", amount=M)
    table.passes(2, 0)
    assert (table.game.winners, table.each("wealth")) == ([1], [15 * M, 18 * M, 15 * M])


@pytest.mark.rule("SR32")
def test_the_jail_fine_and_the_move_after_it_are_resolved():
    position = {"cash": [0, 0], "holdings": owns(0, 5) + owns(1, 15)}
    table = Table(2, options=TIMED, in_jail=[{"seat": 0, "misses": 2}], dice=[2, 3], **position)
    table.do(0, "roll")
    table.do(None, "time_up")
    table.do(0, "mortgage", square=5)
    table.do(0, "pay")
    assert (table.game.winners, table.each("wealth")) == ([1], [1_250 * K, 2_250 * K])


@pytest.mark.rule("SR32")
def test_a_card_and_the_bankruptcy_it_causes_are_resolved():
    table = landed(CHEST, options=TIMED, cards=["raffle-tickets"], cash=[M, 10 * K, 1_200 * K])
    table.do(None, "time_up")
    table.do(1, "concede")
    assert (table.game.winners, table.cash) == ([0], [1_110 * K, 0, 1_100 * K])


@pytest.mark.rule("SR32")
@pytest.mark.parametrize(("options", "houses"), [(TIMED, 4), (TIMED | QUICK, 3)])
def test_a_hotel_counts_with_the_houses_it_replaced(options, houses):
    table = Table(2, options=options, cash=[0, 0], holdings=built(0, BROWN, HOTEL))
    table.do(None, "time_up")
    wealth = sum(line["amount"] for line in table.view["result"]["wealth"][0])
    assert wealth == 2 * (600 * K + 500 * K + houses * 500 * K)


@pytest.mark.rule("SR32")
@pytest.mark.parametrize(
    ("options", "gone", "ending"),
    [(TIMED, [1, 2], "last_survivor"), (TIMED | QUICK, [1], "bankruptcy")],
)
def test_an_earlier_ending_stands(options, gone, ending):
    table = landed(WEALTH_TAX, 4, options=options, bankrupt=gone, cash=[0, 0, 0, M])
    table.do(0, "concede")
    assert table.refused(None, "time_up") == "game_over"
    assert (table.game.winners, table.view["result"]["ending"]) == ([3], ending)


@pytest.mark.rule("SR33")
def test_a_tie_is_shared_and_a_jail_card_does_not_break_it():
    position = {"cash": [2 * M, 0, 1_990 * K], "holdings": owns(1, 5), "jail_cards": [1, 0, 1]}
    table = Table(options=TIMED, **position)
    table.do(None, "time_up")
    assert table.game.winners == [0, 1]
