import pytest

from tests.rules.streets.table import (
    CHANCE,
    GO_TO_JAIL,
    JAIL,
    LUXURY_TAX,
    PARKING,
    WEALTH_TAX,
    K,
    M,
    Table,
    landed,
    owns,
)


@pytest.mark.rule("S7")
def test_a_turn_is_a_roll_a_move_and_the_square():
    table = Table(dice=[3, 5])
    assert table.refused(1, "roll") == "not_your_turn"
    assert table.refused(0, "end_turn") == "not_now"
    table.do(0, "roll")
    assert table.squares == [8, 0, 0]
    assert (table.asked, table.question["square"]) == ((0, "buy"), 8)
    table.do(0, "buy")
    assert table.refused(0, "roll") == "not_now"


@pytest.mark.rule("S8")
def test_a_double_earns_a_roll_after_the_square():
    table = Table(dice=[3, 3, 1, 3])
    table.do(0, "roll")
    assert table.refused(0, "roll") == "not_now"
    table.do(0, "buy")
    assert table.refused(0, "end_turn") == "not_now"
    table.do(0, "roll")
    assert (table.squares[0], table.asked) == (10, (0, "end_turn"))


@pytest.mark.rule("S9", "SR4")
def test_the_third_double_jails_without_moving():
    table = Table(squares=[28, 0, 0], holdings=owns(0, 32), dice=[2, 2, 3, 3, 1, 1])
    for _ in range(3):
        table.do(0, "roll")
    assert table.seen("moved", "square") == [32, LUXURY_TAX]
    assert (table.in_jail, table.squares[0], table.asked) == ([0], JAIL, (0, "end_turn"))
    assert table.cash[0] == 14 * M  # the luxury tax, and nothing for reaching START


@pytest.mark.rule("S9")
def test_doubles_are_counted_within_one_turn():
    table = Table(2, holdings=owns(0, 23, 25), dice=[5, 5, 5, 5, 1, 2, 4, 6, 1, 1])
    for seat, rolls in ((0, 3), (1, 1)):
        for _ in range(rolls):
            table.do(seat, "roll")
        table.do(seat, "end_turn")
    table.do(0, "roll")
    assert (table.squares[0], table.in_jail, table.asked) == (25, [], (0, "roll"))


@pytest.mark.rule("S10", "SR3")
@pytest.mark.parametrize(("square", "cash"), [(39, 15 * M), (0, 17 * M), (1, 17 * M), (3, 15 * M)])
def test_start_pays_once_for_reaching_or_passing_and_not_for_leaving(square, cash):
    assert landed(square).cash == [cash, 15 * M, 15 * M]


@pytest.mark.rule("SR3")
def test_start_money_covers_the_rent():
    table = landed(1, cash=[0, 0, 0], holdings=owns(1, 1))
    assert (table.cash, table.asked) == ([1_980 * K, 20 * K, 0], (0, "end_turn"))


@pytest.mark.rule("S11")
@pytest.mark.parametrize(("square", "left"), [(WEALTH_TAX, 13 * M), (LUXURY_TAX, 14 * M)])
def test_taxes_go_to_the_bank(square, left):
    assert landed(square).cash == [left, 15 * M, 15 * M]


@pytest.mark.rule("S12")
@pytest.mark.parametrize("square", [JAIL, PARKING])
def test_parking_and_visiting_do_nothing_even_after_a_tax(square):
    table = Table(2, squares=[1, square - 3], dice=[1, 2, 1, 2])
    table.do(0, "roll")
    table.do(0, "end_turn")
    table.do(1, "roll")
    assert (table.cash, table.squares) == ([13 * M, 15 * M], [WEALTH_TAX, square])
    assert (table.in_jail, table.asked) == ([], (1, "end_turn"))


@pytest.mark.rule("SR4")
@pytest.mark.parametrize("square", [GO_TO_JAIL, CHANCE, 33])
def test_jail_cancels_the_extra_roll(square):
    table = landed(square, double=True, cards=["fountain-swim", "royal-tulips"])
    assert (table.in_jail, table.squares[0], table.cash[0]) == ([0], JAIL, 15 * M)
    assert table.asked == (0, "end_turn")


@pytest.mark.rule("SR34")
@pytest.mark.parametrize("square", [PARKING, GO_TO_JAIL])
def test_the_player_ends_the_turn_and_may_act_first(square):
    table = landed(square, holdings=owns(0, 1, 3))
    assert table.refused(1, "roll") == "not_now"
    assert table.refused(1, "end_turn") == "not_your_turn"
    table.do(0, "build", square=1)
    assert (table.cash[0], table.asked) == (14_500 * K, (0, "end_turn"))
    table.do(0, "end_turn")
    assert table.asked == (1, "roll")
