import pytest

from tests.rules.shares.table import BROKER, CAFE, EXCHANGE, MILL, MINE, QUAY, landing


@pytest.mark.parametrize("adjustment", [{}, {"adjustment": "boom"}, {"adjustment": "slump"}])
@pytest.mark.parametrize("square", [MILL, QUAY, MINE])
def test_two_players_gain_nothing_by_winning_an_auction_and_selling_back(square, adjustment):
    table = landing(square, **adjustment)
    table.answer("decline")
    table.do(1, "bid", amount=table.question["lowest"])
    table.answer("pass", "pass")
    table.trade(1, 0, {"squares": [square]}, {"cash": 700})
    table.do(0, "sell_share", square=square)
    assert sum(table.cash) == 4 * 45_000


def test_buying_and_selling_back_loses_money():
    diner, client = landing(CAFE), landing(BROKER)
    diner.answer("buy")
    diner.do(0, "sell_share", square=CAFE)
    client.do(0, "buy_share", square=MINE)
    client.do(0, "sell_share", square=MINE)
    assert (diner.cash[0], client.cash[0]) == (45_000 - 4400 + 2500, 45_000 - 5000)


def test_a_forced_auction_only_moves_money_between_players():
    table = landing(EXCHANGE, 3, cards=["drawer-sells"], holdings={MILL: [0]})
    table.do(0, "auction_share", square=MILL)
    table.do(1, "bid", amount=45_000)
    table.answer("pass")
    assert table.cash == [90_000, 0, 45_000]
