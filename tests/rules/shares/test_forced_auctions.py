import pytest

from tests.rules.shares.table import CAFE, EXCHANGE, FORGE, MILL, MINE, QUAY, landing


def forced(card, players=4, **rest):
    return landing(EXCHANGE, players, cards=[card], **rest)


@pytest.mark.rule("A17", "AR17")
def test_the_drawer_sets_the_order_one_seller_at_a_time():
    table = forced("all-sell", holdings={MILL: [0], FORGE: [1], MINE: [3]})
    assert table.question == {"type": "choose_seller", "seat": 0, "sellers": [0, 1, 3]}
    assert table.refusal(1, "choose_seller", seller=1) == "not_your_turn"
    assert table.refusal(0, "choose_seller", seller=2) == "not_a_choice"
    for seller, square in [(3, MINE), (0, MILL)]:
        table.do(0, "choose_seller", seller=seller)
        table.do(seller, "auction_share", square=square)
        table.answer("pass", "pass", "pass")
    table.do(1, "auction_share", square=FORGE)
    table.answer("pass", "pass", "pass")
    assert table.told("auction_started", "seller") == [3, 0, 1]
    assert table.asks == ("end_turn", 0)


@pytest.mark.rule("AR17")
@pytest.mark.parametrize(
    ("card", "sellers"), [("drawer-sells", [0]), ("others-sell", [1, 2]), ("all-sell", [0, 1, 2])]
)
def test_the_card_says_who_sells(card, sellers):
    table = forced(card, 3, holdings={MILL: [0], FORGE: [1], MINE: [2]})
    while table.asks != ("end_turn", 0):
        (seat,) = table.game.waiting_for
        table.events += table.game.apply(seat, table.game.legal_actions(seat)[0])
    assert table.told("auction_started", "seller") == sellers


@pytest.mark.rule("AR17", "AR16")
def test_the_owner_picks_the_share_may_not_bid_and_gets_the_proceeds():
    table = forced("others-sell", holdings={QUAY: [2], MINE: [2, 2], CAFE: [2]})
    assert table.refusal(0, "auction_share", square=MINE) == "not_your_turn"
    assert table.refusal(2, "auction_share", square=MILL) == "not_a_choice"
    table.do(2, "auction_share", square=MINE)
    assert (table.question["bidders"], table.question["lowest"]) == ([1, 3, 0], 5000)
    assert table.refusal(2, "bid", amount=5000) == "not_a_bidder"
    assert table.refusal(2, "sell_share", square=MINE) == "not_now"
    table.answer("pass", "pass")
    table.do(0, "bid", amount=5300)
    table.answer("pass", "pass")
    assert (table.owners(MINE), table.cash) == ([0, 2], [39_700, 45_000, 50_300, 45_000])


@pytest.mark.rule("AR17", "AR16")
def test_with_no_bid_the_owner_keeps_the_share():
    table = forced("drawer-sells", holdings={MILL: [0]})
    table.do(0, "auction_share", square=MILL)
    table.answer("pass", "pass", "pass")
    assert (table.owners(MILL), table.cash) == ([0], [45_000] * 4)


@pytest.mark.rule("AR17", "A31", "AR21")
def test_a_restaurant_is_never_forced_out_and_an_owner_of_nothing_else_is_skipped():
    assert forced("all-sell", holdings={CAFE: [1]}).asks == ("end_turn", 0)
    table = forced("drawer-sells", holdings={CAFE: [0], MILL: [0]})
    assert table.refusal(0, "auction_share", square=CAFE) == "not_a_choice"


@pytest.mark.rule("AR17")
def test_a_seller_who_has_sold_their_last_share_as_a_bidder_is_skipped():
    table = forced("all-sell", holdings={MILL: [0], FORGE: [1]})
    table.do(0, "choose_seller", seller=0)
    table.do(0, "auction_share", square=MILL)
    table.do(1, "sell_share", square=FORGE)
    table.answer("pass", "pass", "pass")
    assert table.asks == ("end_turn", 0)


@pytest.mark.rule("AR17", "A14")
def test_three_players_open_at_the_full_current_price_and_two_sell_nothing():
    table = forced("drawer-sells", 3, holdings={MILL: [0]}, adjustment="boom")
    table.do(0, "auction_share", square=MILL)
    assert table.question["lowest"] == 8000
    assert forced("all-sell", 2, holdings={MILL: [0, 1]}).asks == ("end_turn", 0)


@pytest.mark.rule("AR17", "A39")
def test_the_simple_variant_keeps_forced_auctions():
    table = forced("drawer-sells", holdings={MILL: [0]}, options={"auctions": False})
    table.do(0, "auction_share", square=MILL)
    assert (table.asks, table.question["lowest"]) == (("auction", 1), 2000)
