import pytest

from tests.rules.streets.table import (
    CHANCE,
    HOTEL,
    RED,
    STATIONS,
    K,
    M,
    built,
    landed,
    mortgaged,
    owns,
)


def rent_at(square, holdings, **position):
    """What seat 1 gets from seat 0, unasked."""
    table = landed(square, cash=[15 * M, 0, 0], holdings=holdings, **position)
    visitor, owner, bystander = table.cash
    assert (visitor + owner, bystander, table.asked) == (15 * M, 0, (0, "end_turn"))
    return owner


@pytest.mark.rule("S19", "SR8")
def test_a_street_earns_the_rent_on_its_deed():
    assert rent_at(24, owns(1, 24)) == 200 * K
    assert rent_at(23, owns(1, 23, 24) + owns(2, 21)) == 180 * K


@pytest.mark.rule("S20", "SR9")
@pytest.mark.parametrize(
    ("level", "rent"),
    [(0, 400 * K), (1, M), (2, 3 * M), (3, 7_500 * K), (4, 9_250 * K), (HOTEL, 11 * M)],
)
def test_a_set_and_its_buildings_raise_the_rent(level, rent):
    assert rent_at(24, built(1, RED, level)) == rent


@pytest.mark.rule("SR9")
def test_a_bare_street_earns_double_beside_built_ones():
    assert rent_at(24, built(1, RED, 1, 1, 0)) == 400 * K


@pytest.mark.rule("S21")
@pytest.mark.parametrize(("count", "rent"), [(1, 250 * K), (2, 500 * K), (3, M), (4, 2 * M)])
def test_station_rent(count, rent):
    assert rent_at(5, owns(1, *STATIONS[:count]) + owns(2, *STATIONS[count:])) == rent


@pytest.mark.rule("S22", "SR10")
def test_utility_rent_is_set_by_a_new_roll():
    assert rent_at(12, owns(1, 12) + owns(2, 28), dice=[5, 6]) == 440 * K
    assert rent_at(12, owns(1, 12, 28), dice=[5, 6]) == 1_100 * K


@pytest.mark.rule("S23")
@pytest.mark.parametrize("square", [24, 5, 12])
def test_a_mortgaged_property_earns_nothing(square):
    assert rent_at(square, mortgaged(1, square)) == 0


@pytest.mark.rule("S24", "SR8")
def test_mortgaged_neighbours_still_count():
    assert rent_at(24, owns(1, 24) + mortgaged(1, 21, 23)) == 400 * K
    assert rent_at(5, owns(1, 5) + mortgaged(1, 15, 25)) == M
    assert rent_at(12, owns(1, 12) + mortgaged(1, 28), dice=[3, 4]) == 700 * K


@pytest.mark.rule("SR8")
@pytest.mark.parametrize("square", [24, 5, 12])
def test_ones_own_property_costs_nothing(square):
    table = landed(square, cash=[0, 0, 0], holdings=owns(0, square))
    assert (table.cash, table.asked) == ([0, 0, 0], (0, "end_turn"))


@pytest.mark.rule("SR8")
def test_rent_is_fixed_on_landing():
    table = landed(5, cash=[0, M, 0], holdings=owns(1, 5) + owns(0, 15))
    table.trade(0, 1, {"squares": [15]}, {"cash": M})
    table.do(0, "pay")
    assert table.cash == [750 * K, 250 * K, 0]


@pytest.mark.rule("SR10")
def test_the_utility_roll_moves_nobody_and_is_no_double():
    table = landed(12, holdings=owns(1, 12), dice=[6, 6])
    assert (table.squares[0], table.cash[1], table.asked) == (12, 15_480 * K, (0, "end_turn"))


@pytest.mark.rule("SR10")
def test_the_utility_roll_is_not_the_third_double():
    table = landed(12, double=True, holdings=owns(1, 12), dice=[1, 1, 4, 4])
    table.do(0, "roll")
    assert (table.squares[0], table.in_jail, table.asked) == (20, [], (0, "roll"))


@pytest.mark.rule("SR10", "SR11")
def test_a_card_to_a_utility_rolls_afresh_at_the_cards_rate():
    assert rent_at(CHANCE, owns(1, 12), cards=["meter-reading"], dice=[4, 5]) == 900 * K


@pytest.mark.rule("SR11")
def test_a_card_to_a_station_doubles_the_rent_that_is_due():
    assert rent_at(CHANCE, owns(1, 5, 15), cards=["rush-hour"]) == M
    assert rent_at(CHANCE, mortgaged(1, 15), cards=["rush-hour"]) == 0
