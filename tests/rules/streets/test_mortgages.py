import pytest

from tests.rules.streets.table import PINK, K, M, Table, auction_of, built, mortgaged, owns


@pytest.mark.rule("S46")
def test_a_set_with_any_building_cannot_be_mortgaged():
    table = Table(holdings=built(0, PINK, 0, 0, 1))
    for square in PINK:
        assert table.refused(0, "mortgage", square=square) == "set_has_buildings"
    table.do(0, "sell_building", square=14)
    table.do(0, "mortgage", square=11)
    assert table.cash[0] == 15 * M + 500 * K + 700 * K


@pytest.mark.rule("S47", "SR2", "SR16")
def test_the_bank_pays_the_mortgage_value_once_however_rich_the_players():
    rich = 10**11
    table = Table(cash=[rich] * 3, holdings=owns(0, 24))
    assert table.refused(1, "mortgage", square=24) == "not_yours"
    table.do(0, "mortgage", square=24)
    assert (table.cash[0], table.mortgages(24), table.owners(24)) == (rich + 1_200 * K, [True], [0])
    assert table.refused(0, "mortgage", square=24) == "already_mortgaged"


@pytest.mark.rule("S48", "SR2", "SR16")
@pytest.mark.parametrize(("square", "cost"), [(5, 1_100 * K), (12, 830 * K), (37, 1_930 * K)])
def test_lifting_costs_a_tenth_more_rounded_up_and_in_cash(square, cost):
    short = Table(cash=[cost - 10 * K, 0, 0], holdings=mortgaged(0, square) + owns(0, 39))
    assert short.refused(0, "lift", square=square) == "not_enough_cash"
    table = Table(cash=[cost, 0, 0], holdings=mortgaged(0, square))
    table.do(0, "lift", square=square)
    assert (table.cash, table.mortgages(square)) == ([0, 0, 0], [False])
    assert table.refused(0, "lift", square=square) == "not_mortgaged"


@pytest.mark.rule("SR16")
def test_a_deed_won_cheaply_is_worth_its_price_and_the_bank_never_buys_it():
    table = auction_of(24, 2)
    table.do(1, "bid", amount=100 * K)
    table.passes(0)
    assert table.each("wealth")[1] == 14_900 * K + 2_400 * K
    assert table.legal(1) == {"mortgage"}
    assert table.refused_offer(1, None, {"squares": [24]}, {"cash": M}) == "malformed_action"
