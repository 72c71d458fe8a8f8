import pytest

from tests.rules.streets.table import BROWN, K, M, auction_of, built, landed, mortgaged, owns


@pytest.mark.rule("S13")
@pytest.mark.parametrize(("square", "price"), [(24, 2_400 * K), (15, 2 * M), (12, 1_500 * K)])
def test_the_lander_buys_at_the_board_price(square, price):
    table = landed(square, cash=[price, M, M])
    assert table.refused(1, "buy") == "not_your_turn"
    table.do(0, "buy")
    assert (table.cash, table.owners(square)) == ([0, M, M], [0])


@pytest.mark.rule("S14")
@pytest.mark.parametrize("cash", [0, 15 * M])
def test_a_deed_not_bought_is_auctioned(cash):
    table = landed(24, cash=[cash, M, M])
    assert table.refused(0, "end_turn") == "not_now"
    table.do(0, "decline")
    assert (table.question["type"], table.question["square"]) == ("auction", 24)
    assert table.refused(0, "end_turn") == "not_now"


@pytest.mark.rule("S15", "SR2")
def test_bids_open_at_100k_and_rise_by_10k():
    table = auction_of(24)
    assert table.refused(1, "bid", amount=90 * K) == "bid_too_low"
    table.do(1, "bid", amount=100 * K)
    assert table.refused(2, "bid", amount=100 * K) == "bid_too_low"
    assert table.refused(2, "bid", amount=115 * K) == "uneven_amount"
    table.do(2, "bid", amount=110 * K)
    assert table.question["lowest"] == 120 * K


@pytest.mark.rule("S16", "S17")
def test_everyone_may_bid_and_only_the_top_bidder_pays():
    table = auction_of(24)
    for seat, amount in ((1, 200 * K), (2, 300 * K), (0, 400 * K)):
        table.do(seat, "bid", amount=amount)
    table.passes(1, 2)
    assert table.cash == [14_600 * K, 15 * M, 15 * M]
    assert (table.owners(24), table.asked) == ([0], (0, "end_turn"))


@pytest.mark.rule("S18")
def test_without_a_bid_nothing_moves():
    table = auction_of(24)
    table.passes(1, 2, 0)
    assert (table.cash, table.owners(24), table.asked) == ([15 * M] * 3, [None], (0, "end_turn"))


@pytest.mark.rule("SR7")
def test_bidding_goes_round_from_the_left_and_a_passer_may_return():
    table = auction_of(24, 4, seat=2, bankrupt=[0])
    assert table.refused(2, "bid", amount=M) == "not_your_turn"
    table.passes(3, 1)
    table.do(2, "bid", amount=M)
    table.passes(3)
    table.do(1, "bid", amount=3 * M)
    table.passes(2)
    assert table.owners(24) == [None]
    table.passes(3)
    assert (table.owners(24), table.cash) == ([1], [0, 12 * M, 15 * M, 15 * M])


@pytest.mark.rule("SR7")
def test_a_bid_is_covered_by_cash_and_cannot_be_taken_back():
    table = auction_of(24, cash=[M, M, M], holdings=owns(1, 5))
    assert table.refused(1, "bid", amount=1_010 * K) == "not_enough_cash"
    table.do(1, "bid", amount=M)
    assert table.refused(1, "pass") == "not_your_turn"
    table.do(1, "sit_out")
    table.passes(2, 0)
    assert (table.owners(24), table.cash) == ([1], [M, 0, M])


@pytest.mark.rule("SR16", "SR20")
def test_the_lander_may_sell_mortgage_and_trade_to_find_the_price():
    holdings = built(0, BROWN, 1) + owns(0, 5, 12) + mortgaged(0, 6) + owns(1, 15)
    table = landed(24, cash=[M, M, M], holdings=holdings)
    assert table.refused(0, "buy") == "not_enough_cash"
    assert table.refused(0, "build", square=1) == "not_now"
    assert table.refused(0, "lift", square=6) == "not_now"
    assert table.refused(1, "mortgage", square=15) == "not_now"
    assert table.refused_offer(1, 2, {"squares": [15]}) == "not_now"
    table.do(0, "sell_building", square=1)
    table.do(0, "mortgage", square=5)
    table.trade(0, 1, {"squares": [12]}, {"cash": 150 * K})
    table.do(0, "buy")
    assert table.cash == [0, 850 * K, M]  # 1M + 250K + 1M + 150K is the price, 2.4M


@pytest.mark.rule("SR20")
def test_bidders_may_only_sell_and_mortgage():
    holdings = built(2, BROWN, 1) + owns(2, 5) + mortgaged(2, 6)
    table = auction_of(24, cash=[M, M, M], holdings=holdings)
    assert table.refused(2, "build", square=1) == "not_now"
    assert table.refused(2, "lift", square=6) == "not_now"
    assert table.refused_offer(2, 0, {"squares": [5]}) == "not_now"
    table.do(2, "sell_building", square=1)
    table.do(2, "mortgage", square=5)
    table.passes(1)
    table.do(2, "bid", amount=2_250 * K)
    table.passes(0, 1)
    assert (table.owners(24), table.cash) == ([2], [M, M, 0])
