import pytest

from tests.rules.streets.table import (
    BROWN,
    GO_TO_JAIL,
    JAIL,
    K,
    M,
    Table,
    auction_of,
    landed,
    owns,
)


def prisoner(misses=0, **position):
    return Table(2, in_jail=[{"seat": 0, "misses": misses}], **position)


@pytest.mark.rule("S27")
def test_go_to_jail_pays_no_start_money_and_ends_the_rolling():
    table = landed(GO_TO_JAIL)
    assert (table.in_jail, table.squares[0], table.cash[0]) == ([0], JAIL, 15 * M)
    assert table.legal(0) == {"end_turn"}


@pytest.mark.rule("S28")
def test_a_prisoner_earns_rent_builds_mortgages_and_trades():
    table = landed(5, in_jail=[{"seat": 1}], holdings=owns(1, 5, 12, *BROWN))
    assert table.cash[1] == 15_250 * K
    table.do(1, "build", square=1)
    table.do(1, "mortgage", square=5)
    table.trade(1, 2, {"squares": [12]}, {"cash": 2 * M})
    assert (table.cash[1], table.in_jail) == (17_750 * K, [1])


@pytest.mark.rule("S28")
def test_a_prisoner_bids():
    table = auction_of(5, 2, in_jail=[{"seat": 1}])
    table.do(1, "bid", amount=M)
    table.passes(0)
    assert (table.owners(5), table.cash[1]) == ([1], 14 * M)


@pytest.mark.rule("S29", "SR5", "SR6")
@pytest.mark.parametrize("misses", [0, 1, 2])
@pytest.mark.parametrize(
    ("way", "left", "cards"), [("pay_fine", 0, 1), ("use_jail_card", 500 * K, 0)]
)
def test_a_fine_or_a_card_gives_a_normal_turn(misses, way, left, cards):
    table = prisoner(misses, cash=[500 * K, M], jail_cards=[1, 0], dice=[5, 5])
    table.do(0, way)
    assert (table.cash, table.jail_cards, table.in_jail) == ([left, M], [cards, 0], [])
    assert table.refused(0, way) == "not_in_jail"
    table.do(0, "roll")
    assert (table.squares[0], table.asked) == (20, (0, "roll"))


@pytest.mark.rule("S29")
def test_a_card_just_bought_will_do():
    table = prisoner(jail_cards=[0, 1])
    assert table.refused(0, "use_jail_card") == "no_jail_card"
    table.trade(0, 1, {"cash": 200 * K}, {"jail_cards": 1})
    table.do(0, "use_jail_card")
    assert (table.cash, table.in_jail) == ([14_800 * K, 15_200 * K], [])


@pytest.mark.rule("S29")
def test_there_is_no_buying_out_after_the_roll():
    table = prisoner(jail_cards=[1, 0], dice=[1, 2])
    table.do(0, "roll")
    assert table.refused(0, "pay_fine") == table.refused(0, "use_jail_card") == "not_now"


@pytest.mark.rule("S30", "SR5")
@pytest.mark.parametrize("misses", [0, 1, 2])
def test_a_double_frees_and_moves_but_earns_no_roll(misses):
    table = prisoner(misses, dice=[5, 5])
    table.do(0, "roll")
    assert (table.in_jail, table.squares[0], table.cash[0]) == ([], 20, 15 * M)
    assert table.asked == (0, "end_turn")


@pytest.mark.rule("S30", "S31")
def test_one_try_a_turn_and_the_third_miss_pays_and_moves():
    table = prisoner(dice=[1, 2, 4, 6, 1, 2, 4, 6, 4, 5])
    for _ in range(2):
        table.do(0, "roll")
        assert (table.in_jail, table.squares[0], table.cash[0]) == ([0], JAIL, 15 * M)
        for seat, action in ((0, "end_turn"), (1, "roll"), (1, "end_turn")):
            table.do(seat, action)
    table.do(0, "roll")
    assert (table.in_jail, table.squares[0], table.cash) == ([], 19, [14_500 * K, 15 * M])
    assert table.asked == (0, "buy")


@pytest.mark.rule("S30")
def test_a_new_sentence_has_three_new_tries():
    table = prisoner(2, dice=[6, 6, 4, 6, 1, 2], cards=["fountain-swim"])
    for seat in (0, 1):
        table.do(seat, "roll")
        table.do(seat, "end_turn")
    table.do(0, "roll")
    assert (table.in_jail, table.view["jail"][0]["misses"], table.cash[0]) == ([0], 1, 15 * M)


@pytest.mark.rule("SR6")
def test_the_voluntary_fine_needs_cash_in_hand():
    table = prisoner(cash=[490 * K, M], holdings=owns(0, 5))
    assert table.refused(0, "pay_fine") == "not_enough_cash"


@pytest.mark.rule("SR6")
def test_the_forced_fine_is_settled_before_the_move_and_its_rent():
    table = prisoner(2, cash=[0, 0], holdings=owns(0, 5) + owns(1, 15), dice=[2, 3])
    table.do(0, "roll")
    assert (table.question["owed"], table.squares[0]) == (500 * K, JAIL)
    table.do(0, "mortgage", square=5)
    table.do(0, "pay")
    assert (table.squares[0], table.cash) == (15, [250 * K, 250 * K])
