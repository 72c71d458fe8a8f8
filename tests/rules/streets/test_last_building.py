import pytest

from tests.rules.streets.table import (
    BROWN,
    DARK_BLUE,
    GREEN,
    HOTEL,
    LIGHT_BLUE,
    PINK,
    RED,
    YELLOW,
    K,
    M,
    Table,
    built,
    houses_taken,
    mortgaged,
    owns,
)

pytestmark = pytest.mark.rule("S37", "SR14")

RIVALS = owns(1, *PINK, *DARK_BLUE) + owns(2, *LIGHT_BLUE)


def last_house(rivals=RIVALS, cash=(15 * M, 15 * M, 15 * M), **position):
    """Seat 0 has asked for it, at 500K. Seat 3 has the other 31 houses, and no cash for more."""
    holdings = owns(0, 5, *BROWN) + rivals + houses_taken(3, 31)
    table = Table(4, cash=[*cash, 0], holdings=holdings, **position)
    table.do(0, "build", square=1)
    return table


def last_house_auction(**position):
    """Between seats 1 and 0."""
    table = last_house(**position)
    table.do(1, "want_building")
    table.do(2, "decline")
    return table


def test_the_last_but_one_is_simply_bought():
    table = Table(4, holdings=owns(0, *BROWN) + RIVALS + houses_taken(3, 30))
    table.do(0, "build", square=1)
    assert (table.stock, table.cash[0], table.asked) == ((1, 12), 14_500 * K, (0, "roll"))


@pytest.mark.parametrize(
    ("rivals", "cash"),
    [
        (owns(1, 11, 13), 15 * M),
        (owns(1, 11, 13) + mortgaged(1, 14), 15 * M),
        (built(1, PINK, HOTEL), 15 * M),
        (owns(1, *PINK), 990 * K),
    ],
)
def test_nobody_is_asked_who_could_not_place_it(rivals, cash):
    table = last_house(rivals, [15 * M, cash, 15 * M])
    assert (table.levels(BROWN), table.cash[0], table.asked) == ([1, 0], 14_500 * K, (0, "roll"))


def test_if_nobody_else_wants_it_the_deeds_price_holds():
    table = last_house()
    for seat in (1, 2):
        assert (table.asked, table.levels(BROWN)) == ((seat, "last_building"), [0, 0])
        table.do(seat, "decline")
    assert (table.levels(BROWN), table.cash[0], table.asked) == ([1, 0], 14_500 * K, (0, "roll"))


def test_only_the_requester_and_those_who_want_it_bid_from_100k():
    table = last_house_auction()
    assert (table.question["lot"], table.question["bidders"]) == ("house", [1, 0])
    assert table.refused(2, "bid", amount=M) == "not_a_bidder"
    assert table.refused(3, "bid_up_to", amount=M) == "not_a_bidder"
    assert table.refused(1, "bid", amount=90 * K) == "bid_too_low"
    assert table.refused(1, "bid", amount=15_010 * K) == "not_enough_cash"
    table.do(1, "bid", amount=100 * K)
    assert table.question["lowest"] == 110 * K


def test_bidding_starts_left_of_the_player_on_turn():
    table = last_house(turn=1)
    table.do(1, "want_building")
    table.do(2, "want_building")
    assert (table.asked, table.question["bidders"]) == ((2, "auction"), [2, 0, 1])


@pytest.mark.parametrize(
    ("bid", "square", "paid"),
    [(100 * K, 11, M), (1_500 * K, 11, 1_500 * K), (1_500 * K, 39, 2 * M)],
)
def test_the_winner_pays_the_bid_or_that_streets_price_if_higher(bid, square, paid):
    table = last_house_auction()
    table.do(1, "bid", amount=bid)
    table.passes(0)
    assert table.legal(1) == {"build"}
    assert table.refused(0, "roll") == "not_now"
    assert table.refused(1, "build", square=1) == "not_a_choice"
    table.do(1, "build", square=square)
    assert table.cash == [15 * M, 15 * M - paid, 15 * M, 0]
    assert (table.deed(square)["houses"], table.levels(BROWN), table.stock) == (1, [0, 0], (0, 12))
    assert table.asked == (0, "roll")


def test_the_winner_cannot_choose_a_street_beyond_their_cash():
    table = last_house_auction(cash=[15 * M, M, 15 * M])
    table.do(1, "bid", amount=100 * K)
    table.passes(0)
    assert table.refused(1, "build", square=39) == "not_a_choice"
    table.do(1, "build", square=14)
    assert table.cash[1] == 0


@pytest.mark.parametrize(("answer", "houses"), [("buy", 1), ("decline", 0)])
def test_with_no_bid_the_requester_may_pay_the_deeds_price(answer, houses):
    table = last_house_auction()
    table.passes(1, 0)
    table.do(0, answer)
    assert (table.levels(BROWN), table.cash[0]) == ([houses, 0], 15 * M - houses * 500 * K)
    assert (table.stock, table.asked) == ((1 - houses, 12), (0, "roll"))


@pytest.mark.rule("SR20")
def test_a_building_auction_allows_nothing_else():
    table = last_house_auction()
    assert table.refused(0, "mortgage", square=5) == "not_now"
    assert table.refused(1, "mortgage", square=11) == "not_now"
    assert table.refused(1, "build", square=11) == "not_now"
    assert table.refused(3, "sell_building", square=21) == "not_now"
    assert table.refused_offer(0, 1, {"squares": [5]}) == "not_now"


@pytest.mark.rule("SR16")
def test_refund_and_wealth_ignore_the_bid():
    table = last_house_auction()
    table.passes(1)
    table.do(0, "bid", amount=3 * M)
    table.passes(1)
    table.do(0, "build", square=3)
    assert table.each("wealth")[0] == 12 * M + 3_200 * K + 500 * K
    table.do(0, "sell_building", square=3)
    assert table.cash[0] == 12_250 * K


def test_the_last_hotel_is_auctioned_among_those_ready_for_one():
    eleven = built(3, RED + YELLOW + GREEN + DARK_BLUE, HOTEL)
    rivals = built(1, LIGHT_BLUE, 3) + built(2, PINK, 4)
    table = Table(4, holdings=built(0, BROWN, 4) + rivals + eleven)
    table.do(0, "build", square=1)
    assert (table.asked, table.question["building"]) == ((2, "last_building"), "hotel")
    table.do(2, "want_building")
    table.do(0, "bid_up_to", amount=2 * M)
    table.do(2, "bid", amount=2_500 * K)
    table.do(2, "build", square=13)
    assert (table.levels(PINK), table.levels(BROWN)) == ([4, HOTEL, 4], [4, 4])
    assert (table.cash, table.stock) == ([15 * M, 15 * M, 12_500 * K, 15 * M], (7, 0))
