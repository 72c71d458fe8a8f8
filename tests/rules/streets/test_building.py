import pytest

from tests.rules.streets.table import (
    BROWN,
    DARK_BLUE,
    GREEN,
    HOTEL,
    PINK,
    RED,
    STATIONS,
    YELLOW,
    K,
    M,
    Table,
    built,
    houses_taken,
    mortgaged,
    oslo_with,
    owns,
)


@pytest.mark.rule("S32")
@pytest.mark.parametrize(
    ("holdings", "square", "code"),
    [
        (owns(0, 11, 13), 11, "set_incomplete"),
        (owns(0, 11, 13) + owns(1, 14), 11, "set_incomplete"),
        (owns(0, 11, 13) + mortgaged(0, 14), 11, "set_mortgaged"),
        (owns(1, *PINK), 11, "not_yours"),
        (owns(0, *STATIONS), 5, "not_a_street"),
        ([], 40, "not_yours"),
    ],
)
def test_building_needs_a_full_unmortgaged_set(holdings, square, code):
    assert Table(holdings=holdings).refused(0, "build", square=square) == code


@pytest.mark.rule("S32", "S33")
@pytest.mark.parametrize(("streets", "price"), [(BROWN, 500 * K), (PINK, M), (GREEN, 2 * M)])
def test_a_house_costs_the_deeds_price_also_off_turn(streets, price):
    table = Table(cash=[0, price, 0], holdings=owns(1, *streets))
    table.do(1, "build", square=streets[0])
    assert (table.cash, table.deed(streets[0])["houses"], table.stock) == ([0, 0, 0], 1, (31, 12))
    assert table.asked == (0, "roll")


@pytest.mark.rule("S34")
def test_building_is_even():
    table = Table(holdings=built(0, PINK, 1, 0, 1))
    assert table.refused(0, "build", square=14) == "build_evenly"
    table.do(0, "build", square=13)
    table.do(0, "build", square=14)
    assert table.levels(PINK) == [1, 1, 2]


@pytest.mark.rule("S35", "S36")
def test_a_hotel_replaces_four_houses_and_nothing_follows_it():
    table = Table(holdings=built(0, BROWN, 4))
    assert table.stock == (24, 12)
    for square in BROWN:
        table.do(0, "build", square=square)
    assert (table.levels(BROWN), table.stock, table.cash[0]) == ([HOTEL] * 2, (32, 10), 14 * M)
    assert table.deed(1)["houses"] == 0
    assert table.refused(0, "build", square=1) == "has_hotel"


@pytest.mark.rule("S36", "S40", "SR2")
def test_a_hotel_has_its_own_price_and_half_of_it_is_whole_10k(tmp_path):
    edition = oslo_with(tmp_path, "hotel = 500_000", "hotel = 830_000")
    table = Table(edition=edition, cash=[830 * K, 0, 0], holdings=built(0, BROWN, 4))
    table.do(0, "build", square=1)
    assert table.cash[0] == 0
    table.do(0, "sell_building", square=1)
    assert table.cash[0] == 410 * K


@pytest.mark.rule("SR13")
def test_a_hotel_is_the_fifth_level():
    assert Table(holdings=built(0, PINK, 4, 4, 3)).refused(0, "build", square=11) == "build_evenly"
    table = Table(holdings=built(0, PINK, HOTEL, 4, 4))
    assert table.refused(0, "sell_building", square=13) == "sell_evenly"
    table.do(0, "build", square=13)
    assert table.levels(PINK) == [HOTEL, HOTEL, 4]


@pytest.mark.rule("S38", "SR13")
def test_no_house_and_no_short_cut_to_a_hotel_until_one_returns():
    table = Table(holdings=built(0, BROWN, 4, 3) + houses_taken(1, 25))
    assert table.refused(0, "build", square=3) == "no_houses_left"
    assert table.refused(0, "build", square=1) == "build_evenly"
    table.do(1, "sell_building", square=21)
    table.do(0, "build", square=3)
    table.do(1, "decline")
    assert (table.levels(BROWN), table.stock) == ([4, 4], (0, 12))
    table.do(0, "build", square=1)
    assert table.stock == (4, 11)


@pytest.mark.rule("S38")
def test_no_hotel_until_one_returns():
    hotels = built(1, PINK + RED + YELLOW + GREEN, HOTEL)
    table = Table(holdings=built(0, BROWN, 4) + hotels)
    assert table.refused(0, "build", square=1) == "no_hotels_left"
    table.do(1, "sell_building", square=11)
    table.do(0, "build", square=1)
    table.do(1, "decline")
    assert (table.levels(BROWN), table.stock) == ([HOTEL, 4], (24, 0))


@pytest.mark.rule("S39", "SR16")
def test_houses_sell_evenly_at_half_price_without_a_debt():
    table = Table(holdings=built(1, RED, 1, 2, 1))
    assert table.refused(1, "sell_building", square=21) == "sell_evenly"
    for square in (23, 21, 23, 24):
        table.do(1, "sell_building", square=square)
    assert (table.cash[1], table.stock) == (15 * M + 4 * 750 * K, (32, 12))
    assert table.refused(1, "sell_building", square=21) == "no_buildings"


@pytest.mark.rule("S40", "SR15")
def test_a_hotel_sells_into_four_houses_if_the_bank_has_four():
    table = Table(holdings=built(0, DARK_BLUE, HOTEL) + houses_taken(1, 28))
    assert table.refused(0, "sell_down", square=37, houses=[2, 2]) == "no_shortage"
    table.do(0, "sell_building", square=39)
    assert (table.levels(DARK_BLUE), table.cash[0], table.stock) == ([HOTEL, 4], 16 * M, (0, 11))


@pytest.mark.rule("SR15")
@pytest.mark.parametrize(
    ("before", "in_stock", "after", "levels_sold"),
    [
        ([HOTEL] * 3, 0, [0, 0, 0], 15),
        ([HOTEL] * 3, 3, [1, 1, 1], 12),
        ([HOTEL] * 3, 3, [0, 1, 0], 14),
        ([HOTEL, 4, 4], 0, [2, 3, 3], 5),
        ([HOTEL, 4, 4], 3, [4, 3, 4], 2),
        ([HOTEL, HOTEL, 4], 1, [2, 2, 1], 9),
        ([HOTEL, 4, 4], 2, [0, 0, 0], 13),
    ],
)
def test_in_a_shortage_the_set_is_sold_down(before, in_stock, after, levels_sold):
    own = 4 * before.count(4)
    table = Table(holdings=built(0, PINK, *before) + houses_taken(1, 32 - own - in_stock))
    assert table.refused(0, "sell_building", square=11) == "no_houses_left"
    assert {"type": "sell_down", "square": 11, "houses": after} in table.game.legal_actions(0)
    table.do(0, "sell_down", square=11, houses=after)
    assert (table.levels(PINK), table.cash[0]) == (after, 15 * M + levels_sold * 500 * K)
    assert table.stock == (in_stock + own - sum(after), 12)


@pytest.mark.rule("SR15")
@pytest.mark.parametrize(
    ("houses", "code"),
    [
        ([3, 3, 3], "no_houses_left"),
        ([4, 2, 2], "sell_evenly"),
        ([5, 4, 4], "not_a_choice"),
        ([2, 2], "not_a_choice"),
        ([], "not_a_choice"),
    ],
)
def test_a_sell_down_is_even_and_within_the_houses_there_are(houses, code):
    table = Table(holdings=built(0, PINK, HOTEL, 4, 4) + houses_taken(1, 24))
    assert table.refused(0, "sell_down", square=11, houses=houses) == code


@pytest.mark.rule("SR16")
def test_building_needs_the_cash_in_hand():
    table = Table(cash=[490 * K, 0, 0], holdings=owns(0, 5, *BROWN))
    assert table.refused(0, "build", square=1) == "not_enough_cash"
