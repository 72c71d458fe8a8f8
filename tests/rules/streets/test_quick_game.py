import pytest

import kvartal
from tests.rules.streets.table import (
    BROWN,
    DARK_BLUE,
    HOTEL,
    NAMES,
    PINK,
    QUICK,
    WEALTH_TAX,
    K,
    M,
    Table,
    built,
    houses_taken,
    landed,
    mortgaged,
    oslo_with,
    owns,
    published,
)


@pytest.mark.rule("S54")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_is_dealt_two_deeds_and_pays_for_them(players):
    board, deals = published("board"), set()
    for seed in range(5):
        view = kvartal.new_game("oslo", NAMES[:players], seed=seed, options=QUICK).view()
        for seat, player in enumerate(view["players"]):
            first, second = [deed["square"] for deed in view["deeds"] if deed["owner"] == seat]
            assert player["cash"] == 15 * M - int(board[first]["price"]) - int(
                board[second]["price"]
            )
        deals.add(tuple(deed["owner"] for deed in view["deeds"]))
    assert len(deals) == 5


@pytest.mark.rule("S55", "SR30")
def test_a_hotel_follows_three_houses_on_every_street_and_sells_back_into_three():
    table = Table(options=QUICK, holdings=built(0, PINK, 3, 3, 2))
    assert table.refused(0, "build", square=11) == "build_evenly"
    table.do(0, "build", square=14)
    table.do(0, "build", square=11)
    assert (table.levels(PINK), table.stock, table.cash[0]) == ([HOTEL, 3, 3], (26, 11), 13 * M)
    table.do(0, "sell_building", square=11)
    assert (table.levels(PINK), table.stock, table.cash[0]) == ([3, 3, 3], (23, 12), 13_500 * K)


@pytest.mark.rule("SR30")
@pytest.mark.parametrize(("level", "rent"), [(3, 5 * M), (HOTEL, 9 * M)])
def test_a_hotel_earns_the_deeds_hotel_rent(level, rent):
    assert landed(14, options=QUICK, holdings=built(1, PINK, level)).cash[1] == 15 * M + rent


@pytest.mark.rule("SR15", "SR30")
def test_a_shortage_begins_below_three_houses():
    table = Table(
        options=QUICK, holdings=built(0, BROWN, HOTEL) + built(1, PINK, 1) + houses_taken(2, 26)
    )
    table.do(0, "sell_building", square=1)
    assert table.refused(0, "sell_building", square=3) == "no_houses_left"
    table.do(0, "sell_down", square=1, houses=[1, 2])
    assert (table.cash[0], table.stock) == (15 * M + 5 * 250 * K, (0, 12))


@pytest.mark.rule("SR30")
def test_the_starting_cash_must_cover_the_two_dearest_deeds(tmp_path):
    def start_with(cash):
        edition = oslo_with(tmp_path, "starting_cash = 15_000_000", f"starting_cash = {cash}")
        return kvartal.new_game(edition, NAMES[:2], options=QUICK)

    assert [player["wealth"] for player in start_with(7_500 * K).view()["players"]] == [
        7_500 * K
    ] * 2
    with pytest.raises(kvartal.BadInput, match="any two deeds"):
        start_with(7_490 * K)


@pytest.mark.rule("S56")
def test_the_second_bankruptcy_ends_it_and_wealth_beats_cash():
    position = {"cash": [0, 0, 3 * M, 0], "squares": [1, 1, 0, 0], "holdings": owns(3, 39)}
    table = Table(4, options=QUICK, dice=[1, 2, 1, 2], **position)
    for seat in (0, 1):
        assert not table.game.over
        table.do(seat, "roll")
        table.do(seat, "concede")
    assert (table.game.winners, table.view["result"]["ending"]) == ([3], "bankruptcy")


@pytest.mark.rule("S57", "SR33")
def test_wealth_line_by_line():
    holdings = built(2, PINK, HOTEL, 3, 3) + owns(2, 5) + mortgaged(2, 37)
    table = Table(4, options=QUICK, bankrupt=[1], holdings=holdings, jail_cards=[0, 0, 1, 0])
    table.do(0, "resign")
    assert {line["kind"]: line["amount"] for line in table.view["result"]["wealth"][2]} == {
        "cash": 15 * M,
        "deeds": 1_400 * K + 1_400 * K + 1_600 * K + 2 * M,
        "mortgaged": 1_750 * K,
        "houses": 6 * M,
        "hotels": M + 3 * M,
    }


@pytest.mark.rule("S57")
def test_a_mortgaged_deed_counts_half_its_price_whatever_its_mortgage_value(tmp_path):
    edition = oslo_with(tmp_path, "mortgage = 2_000_000", "mortgage = 500_000")
    table = Table(edition=edition, options=QUICK, holdings=mortgaged(0, 39))
    assert table.each("wealth")[0] == 17 * M


@pytest.mark.rule("SR31")
def test_with_two_players_the_first_bankruptcy_ends_it():
    table = landed(WEALTH_TAX, 2, options=QUICK, cash=[0, 0])
    table.do(0, "concede")
    assert table.game.winners == [1]


@pytest.mark.rule("SR31")
def test_the_last_estate_is_auctioned_before_the_count():
    position = {"bankrupt": [1], "cash": [0, 0, 3 * M, M], "holdings": mortgaged(0, 5, 39)}
    table = landed(WEALTH_TAX, 4, options=QUICK, **position)
    table.do(0, "concede")
    table.passes(2, 3, 2)
    table.do(3, "bid", amount=100 * K)
    table.passes(2)
    assert (table.game.winners, table.each("wealth")) == ([3], [0, 0, 3 * M, 4_900 * K])


@pytest.mark.rule("SR31")
def test_the_creditor_pays_the_fees_before_the_count():
    holdings = mortgaged(0, 5) + owns(2, *DARK_BLUE)
    position = {"bankrupt": [1], "cash": [100 * K, 0, 0, 8_550 * K], "holdings": holdings}
    table = landed(39, 4, options=QUICK, **position)
    table.do(0, "concede")
    assert table.each("wealth")[2] == 8_600 * K
    table.do(2, "keep_mortgages")
    assert (table.game.winners, table.each("wealth")[2]) == ([3], 8_500 * K)
