"""Bidding by proxy, which the engine adds to SR7."""

from tests.rules.streets.table import K, M, auction_of, landed, owns


def test_a_top_bid_pays_no_more_than_it_must():
    table = auction_of(24)
    table.do(1, "bid_up_to", amount=2 * M)
    assert (table.question["bid"], table.asked) == (100 * K, (2, "auction"))
    table.do(2, "bid", amount=700 * K)
    table.passes(0, 2, 0)
    assert (table.owners(24), table.cash) == ([1], [15 * M, 14_290 * K, 15 * M])


def test_a_top_bid_goes_to_its_limit_and_no_further():
    table = auction_of(24, 2)
    table.do(1, "bid_up_to", amount=M)
    table.do(0, "bid", amount=990 * K)
    assert (table.question["leader"], table.question["bid"]) == (1, M)
    table.do(0, "bid", amount=1_010 * K)
    assert (table.owners(24), table.cash) == ([0], [13_990 * K, 15 * M])


def test_the_higher_of_two_top_bids_wins_just_above_the_lower():
    table = auction_of(24)
    table.do(0, "sit_out")
    table.do(2, "bid_up_to", amount=3 * M)
    table.do(1, "bid_up_to", amount=M)
    assert (table.owners(24), table.cash) == ([2], [15 * M, 15 * M, 13_990 * K])


def test_of_equal_top_bids_the_first_to_reach_it_wins():
    table = auction_of(24, 2)
    table.do(0, "bid_up_to", amount=M)
    table.do(1, "bid_up_to", amount=M)
    assert (table.owners(24), table.cash) == ([1], [15 * M, 14 * M])


def test_a_top_bid_obeys_the_limits_of_a_bid():
    table = auction_of(24, cash=[M, M, M])
    assert table.refused(0, "bid_up_to", amount=90 * K) == "bid_too_low"
    assert table.refused(0, "bid_up_to", amount=105 * K) == "uneven_amount"
    assert table.refused(0, "bid_up_to", amount=1_010 * K) == "not_enough_cash"
    assert landed(24).refused(0, "bid_up_to", amount=M) == "not_now"


def test_a_top_bid_is_secret():
    table = auction_of(24)
    before = [table.game.view(seat) for seat in (None, 1, 2)]
    assert table.do(0, "bid_up_to", amount=M) == []
    assert [table.game.view(seat) for seat in (None, 1, 2)] == before
    assert table.game.view(0)["top_bid"] == M


def test_one_who_sits_out_is_not_asked_but_may_come_back():
    table = auction_of(24)
    table.do(1, "sit_out")
    table.do(2, "bid", amount=100 * K)
    table.do(0, "bid", amount=200 * K)
    assert table.asked == (2, "auction")
    table.do(1, "bid_up_to", amount=M)
    table.do(2, "bid", amount=300 * K)
    table.passes(0, 2, 0)
    assert (table.owners(24), table.cash[1]) == ([1], 14_690 * K)


def test_top_bids_last_for_one_auction():
    table = landed(20, holdings=owns(0, 5, 15))
    table.do(0, "resign")
    table.do(2, "sit_out")
    table.do(1, "bid_up_to", amount=M)
    assert (table.question["square"], table.question["leader"]) == (15, None)
    table.passes(1, 2)
    assert table.owners(5, 15) == [1, None]
