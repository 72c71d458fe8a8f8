import pytest

from tests.bots.tables import BROWN, LIGHT_BLUE, ORANGE, K, M, Table, held, offer

SEATS = ["reference", None, None]
OFFERED = [None, "reference", None]


@pytest.mark.parametrize(("cash", "answer"), [(3 * M, "buy"), (2_990 * K, "decline")])
def test_it_buys_with_what_it_has_above_two_fifteenths_of_the_starting_cash(cash, answer):
    assert Table("oslo", SEATS, dice=[2, 4], cash=[cash, M, M]).kinds()[1] == answer


@pytest.mark.parametrize(("cash", "bid"), [(15 * M, M), (2_400 * K, 400 * K)])
def test_it_bids_up_to_list_price_and_keeps_its_reserve(cash, bid):
    table = Table("oslo", OFFERED, dice=[2, 4], cash=[M, cash, M])
    table.apply(0, {"type": "roll"})
    table.apply(0, {"type": "decline"})
    assert table.run() == [(1, {"type": "bid_up_to", "amount": bid})]


def test_it_lifts_and_then_builds_evenly_and_cheapest_first():
    holdings = held(0, *BROWN, *ORANGE) + held(0, 5, mortgaged=True)
    table = Table("oslo", SEATS, holdings=holdings, cash=[4_600 * K, M, M]).until_end_of_turn()
    assert table.kinds() == ["lift", "build", "build", "build", "end_turn"]
    assert [table.game.deed(square).level for square in (*BROWN, *ORANGE)] == [2, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("trade", "cash", "accepted"),
    [
        (offer(1, give=[19], get=[5]), 2 * M, True),
        (offer(1, give=[19], ask=2 * M), 4 * M, True),
        (offer(1, give=[19], ask=2_010 * K), 9 * M, False),
        (offer(1, give=[19], ask=2 * M), 3_990 * K, False),
        (offer(1, get=[5], pay=9 * M), 9 * M, False),
    ],
    ids=["even swap", "list price", "too dear", "reserve", "completes nothing"],
)
def test_it_accepts_only_what_completes_a_set_at_list_prices(trade, cash, accepted):
    holdings = held(0, 19) + held(1, 16, 18, 5)
    table = Table("oslo", OFFERED, holdings=holdings, cash=[9 * M, cash, M])
    assert table.accepts(0, trade) == accepted


def test_it_proposes_a_swap_with_the_gap_in_cash():
    table = Table("oslo", SEATS, holdings=held(0, 16, 18, 3) + held(1, 19, 1)).until_end_of_turn()
    assert table.step() == (0, offer(1, give=[16, 18], get=[1], ask=3 * M))


def test_in_the_share_game_a_company_counts_as_a_set():
    table = Table("ofoten", OFFERED, holdings=held(0, 21) + held(1, 21))
    assert table.accepts(0, offer(1, give=[21], ask=6_000))


@pytest.mark.parametrize(("cards", "first"), [(0, "roll"), (1, "use_jail_card")])
def test_in_jail_it_uses_a_card_or_rolls(cards, first):
    table = Table("oslo", SEATS, in_jail=[{"seat": 0}], jail_cards=[cards, 0, 0])
    assert table.step()[1]["type"] == first


def test_in_debt_it_mortgages_the_cheapest_first_and_then_sells():
    holdings = held(0, *LIGHT_BLUE, houses=1) + held(0, 11, 1)
    table = Table("oslo", SEATS, dice=[1, 3], holdings=holdings, cash=[800 * K, M, M])
    moves = [(action["type"], action.get("square")) for _, action in table.run()]
    assert moves[1:3] == [("mortgage", 1), ("mortgage", 11)]
    assert [kind for kind, _ in moves[3:5]] == ["sell_building", "pay"]
