import pytest

from tests.bots.tables import BROWN, LIGHT_BLUE, ORANGE, PINK, RED, YELLOW, K, M, Table, held

SEATS = ["normal", None, None]


def levels(table, squares):
    return [table.game.deed(square).level for square in squares]


def test_it_buys_what_it_lands_on():
    assert Table("oslo", SEATS, dice=[2, 4], turn=0).kinds() == ["roll", "buy", "end_turn"]


def test_it_mortgages_to_buy_the_street_that_completes_a_set():
    table = Table("oslo", SEATS, dice=[2, 4], holdings=held(0, 8, 9, 12), cash=[500 * K, M, M])
    assert table.kinds()[:3] == ["roll", "mortgage", "buy"]
    assert table.game.sets_held(0) == ["light-blue"]


def top_bid(edition, holdings):
    table = Table(edition, [None, "normal", None, None], dice=[2, 4], holdings=holdings)
    table.apply(0, {"type": "roll"})
    table.apply(0, {"type": "decline"})
    [(_, bid)] = table.run()
    assert bid["type"] == "bid_up_to"
    return bid["amount"]


def test_it_bids_once_and_more_to_complete_or_block_a_set():
    plain = top_bid("oslo", [])
    assert 500 * K < plain <= 2 * M
    assert plain < top_bid("oslo", held(2, 8, 9)) < top_bid("oslo", held(1, 8, 9))


def test_it_bids_more_for_a_share_in_its_own_series():
    assert top_bid("ofoten", []) < top_bid("ofoten", held(1, 7, 9, shares=2))


def test_it_builds_three_houses_on_its_best_set_first():
    table = Table(
        "oslo", SEATS, holdings=held(0, *BROWN, *ORANGE), cash=[9_500 * K, M, M], squares=[20, 0, 0]
    )
    table.until_end_of_turn().run()
    assert (levels(table, ORANGE), levels(table, BROWN)) == ([3, 3, 3], [0, 0])


@pytest.mark.parametrize(("quick", "hotel"), [(False, 5), (True, 4)])
def test_with_cash_to_spare_it_lifts_mortgages_and_builds_hotels(quick, hotel):
    holdings = held(0, *ORANGE, 5, mortgaged=True)
    table = Table("oslo", SEATS, {"quick": quick}, holdings=holdings, cash=[40 * M, M, M])
    table.until_end_of_turn().run()
    assert levels(table, ORANGE) == [hotel] * 3
    assert not table.game.deed(5).mortgaged


def test_it_bids_for_the_last_house_and_places_it():
    holdings = [
        *held(0, *ORANGE, houses=1),
        *held(1, *PINK, *RED, houses=4),
        *held(1, *BROWN, houses=2),
    ]
    table = Table("oslo", ["normal", None], holdings=holdings, turn=1)
    table.apply(1, {"type": "build", "square": 1})
    assert table.kinds() == ["want_building", "bid_up_to"]
    table.apply(1, {"type": "pass"})
    assert table.kinds() == ["build"]
    assert sum(levels(table, ORANGE)) == 4


@pytest.mark.parametrize(
    ("position", "first"),
    [
        ({}, "pay_fine"),
        ({"jail_cards": [1, 0, 0]}, "use_jail_card"),
        ({"cash": [400 * K, M, M]}, "roll"),
        ({"holdings": held(1, *YELLOW, houses=3)}, "roll"),
    ],
)
def test_it_leaves_jail_at_once_unless_rivals_have_built(position, first):
    table = Table("oslo", SEATS, in_jail=[{"seat": 0}], **position)
    assert table.step()[1]["type"] == first


def test_in_debt_it_mortgages_before_it_sells_and_raises_no_more_than_it_needs():
    holdings = held(0, *LIGHT_BLUE, houses=3) + held(0, 15)
    table = Table("oslo", SEATS, dice=[1, 3], holdings=holdings, cash=[600 * K, M, M])
    assert table.kinds()[1:5] == ["mortgage", "sell_building", "sell_building", "pay"]
    assert table.cash(0) == 100 * K


def test_it_concedes_at_once_when_its_means_fall_short():
    table = Table("oslo", SEATS, dice=[1, 3], holdings=held(0, 1), cash=[0, M, M])
    assert table.kinds() == ["roll", "concede"]


def test_in_debt_it_sells_a_lone_share_and_keeps_its_series():
    holdings = held(0, 1, 3, shares=2) + held(0, 39) + held(1, 6)
    table = Table("ofoten", SEATS, dice=[2, 4], holdings=holdings, cash=[0, 100, 100])
    assert table.run()[1] == (0, {"type": "sell_share", "square": 39})


def test_at_the_brokers_it_buys_the_share_that_completes_its_series():
    holdings = held(0, 1, shares=2) + held(0, 3)
    table = Table("ofoten", SEATS, dice=[3, 5], holdings=holdings)
    assert table.run()[1] == (0, {"type": "buy_share", "square": 3})


@pytest.mark.parametrize("name", ["normal", "random"])
def test_bots_always_claim(name):
    holdings = held(1, 6, shares=2)
    table = Table("ofoten", [None, name], {"strict_claims": True}, [2, 4], holdings=holdings)
    table.apply(0, {"type": "roll"})
    assert table.run() == [(1, {"type": "claim"})]
    assert table.cash(1) == 45_000 + table.game.printed.squares[6].fees[1]
