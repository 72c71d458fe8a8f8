import pytest

from tests.rules.streets.table import (
    BROWN,
    CHEST,
    DARK_BLUE,
    HOTEL,
    PINK,
    WEALTH_TAX,
    K,
    M,
    built,
    houses_taken,
    landed,
    mortgaged,
    owns,
)


def owing_2m(cash, holdings, **position):
    return landed(WEALTH_TAX, cash=[cash, 15 * M, 15 * M], holdings=holdings, **position)


@pytest.mark.rule("S49", "SR22")
def test_a_debtor_whose_means_just_suffice_must_sell_and_mortgage():
    table = owing_2m(900 * K, built(0, BROWN, 1))
    for kind in ("sell_building", "mortgage"):
        for square in BROWN:
            assert table.refused(0, "pay") == "not_enough_cash"
            assert table.refused(0, "concede") == "can_pay"
            table.do(0, kind, square=square)
    table.do(0, "pay")
    assert (table.cash[0], table.out, table.asked) == (0, [], (0, "end_turn"))


@pytest.mark.rule("S50", "SR22")
def test_a_debtor_10k_short_is_bankrupt_and_out():
    table = owing_2m(1_990 * K, [], dice=[4, 6, 4, 6])
    table.do(0, "concede")
    for seat in (1, 2):
        table.do(seat, "roll")
        table.do(seat, "end_turn")
    assert (table.out, table.asked, table.legal(0)) == ([0], (1, "roll"), set())
    assert table.refused(0, "roll") == "out_of_game"


@pytest.mark.rule("SR22")
def test_paying_with_all_ones_cash_is_no_debt():
    table = owing_2m(2 * M, [])
    assert (table.cash[0], table.out, table.asked) == (0, [], (0, "end_turn"))


@pytest.mark.rule("SR21")
def test_means_are_cash_refunds_and_unused_mortgages():
    table = owing_2m(10 * K, built(0, BROWN, HOTEL, 4) + owns(0, 12) + mortgaged(0, 5))
    assert table.question["means"] == 10 * K + 9 * 250 * K + 2 * 300 * K + 750 * K
    assert (table.question["owed"], table.question["missing"]) == (2 * M, 1_990 * K)


@pytest.mark.rule("SR21")
def test_only_the_debtor_acts_and_only_to_raise_cash():
    table = owing_2m(1_500 * K, owns(0, *BROWN) + mortgaged(0, 6) + owns(1, *PINK))
    assert table.legal(0) == {"mortgage"}
    assert table.legal(1) == table.legal(2) == set()
    assert table.refused(0, "build", square=1) == table.refused(0, "lift", square=6) == "not_now"
    assert table.refused_offer(1, 2, {"squares": [11]}) == "not_now"


@pytest.mark.rule("SR21")
def test_a_debt_off_turn_halts_the_player_on_turn():
    holdings = owns(0, 15) + owns(1, 5)
    table = landed(CHEST, double=True, cards=["raffle-tickets"], cash=[0, 0, M], holdings=holdings)
    assert (table.asked, table.legal(0)) == ((1, "debt"), set())
    table.do(1, "mortgage", square=5)
    table.do(1, "pay")
    assert (table.cash, table.asked) == ([200 * K, 900 * K, 900 * K], (0, "roll"))


@pytest.mark.rule("SR21", "SR22")
def test_a_trade_may_rescue_a_debtor_but_only_in_full():
    table = owing_2m(0, owns(0, 5, 1))
    assert table.legal(0) == {"mortgage", "concede"}
    assert table.refused_offer(0, 1, {"squares": [5]}, {"cash": 1_690 * K}) == "debt_not_covered"
    table.trade(0, 1, {"squares": [5]}, {"cash": 1_700 * K})
    assert table.refused(0, "concede") == "can_pay"
    table.do(0, "mortgage", square=1)
    table.do(0, "pay")
    assert table.cash == [0, 13_300 * K, 15 * M]


@pytest.mark.rule("SR21")
def test_a_debtor_cannot_give_away_the_means_to_pay():
    table = owing_2m(M, owns(0, 5) + mortgaged(1, 39))
    assert table.refused_offer(0, 1, {"squares": [5]}) == "debt_not_covered"
    assert table.refused_offer(0, 1, {}, {"squares": [39]}) == "debt_not_covered"  # by its fee


@pytest.mark.rule("SR21")
def test_an_offer_made_before_the_debt_strips_nothing_either():
    table = landed(20, double=True, cash=[0, 0, 0], holdings=owns(0, 1) + owns(2, 25), dice=[2, 3])
    gift = table.offer(0, 1, {"squares": [1]})
    table.do(0, "roll")
    assert table.refused(1, "accept_offer", offer=gift) == "debt_not_covered"


@pytest.mark.rule("S49", "SR15")
def test_a_shortage_does_not_block_payment():
    table = owing_2m(0, built(0, DARK_BLUE, HOTEL) + houses_taken(1, 32))
    sale = {"type": "sell_down", "square": 37, "houses": [0, 0]}
    assert table.question["plan"] == [{"action": sale, "raises": 10 * M}]
    table.game.apply(0, table.game.legal_actions(0)[0])
    table.do(0, "pay")
    assert (table.cash[0], table.stock) == (8 * M, (0, 12))


def test_the_plan_mortgages_nothing_that_it_can_do_without():
    table = landed(4, cash=[100 * K, 0, 0], holdings=owns(0, 14, 5, 15))
    assert [step["action"]["square"] for step in table.question["plan"]] == [5, 15]
