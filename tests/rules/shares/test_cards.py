import pytest

from tests.rules.shares.table import (
    BROKER,
    CAFE,
    CHANCE,
    EXCHANGE,
    FAR_CHANCE,
    FORGE,
    MILL,
    MINE,
    QUAY,
    START,
    Table,
    board_with_cards,
    landing,
)

CHANCE_DECK, EXCHANGE_DECK = 0, 1


def gains(table):
    return [cash - 45_000 for cash in table.cash]


@pytest.mark.rule("A23")
@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("gift", [3000, 0, 0]),
        ("fine", [-3000, 0, 0]),
        ("gift-to-others", [0, 500, 500]),
        ("all-pay", [-2000, -2000, -2000]),
        ("pay-each", [-2000, 1000, 1000]),
        ("collect-from-each", [2000, -1000, -1000]),
    ],
)
def test_a_chance_card_touches_the_drawer_the_others_or_both(card, expected):
    assert gains(landing(CHANCE, 3, cards=[card])) == expected


@pytest.mark.rule("A23", "A24")
@pytest.mark.parametrize(("square", "deck"), [(CHANCE, CHANCE_DECK), (EXCHANGE, EXCHANGE_DECK)])
def test_each_kind_of_square_draws_the_top_card_of_its_own_deck(square, deck):
    assert landing(square).told("card_drawn", "card")[0] == Table().deck(deck)[0]


@pytest.mark.rule("A24")
@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("dividend", [3 * 300, 0, 0]),
        ("red-dividend", [2 * 500, 500, 0]),
        ("levy", [-3 * 700, -700, -700]),
    ],
)
def test_exchange_cards_count_company_shares_and_not_restaurants(card, expected):
    holdings = {MILL: [0, 0], FORGE: [1], MINE: [0, 2], CAFE: [0]}
    assert gains(landing(EXCHANGE, 3, cards=[card], holdings=holdings)) == expected


@pytest.mark.rule("A25", "AR18")
def test_an_adjustment_holds_until_the_next_one_replaces_it():
    dice = [1, 2, 1, 2, 1, 2]
    table = Table(3, dice=dice, cards=["boom", "dividend", "slump"], squares=[14, 14, 14])
    table.answer("roll", "end_turn")
    assert table.prices(MILL, FORGE, MINE) == [8000, 9000, 10_000]
    table.answer("roll", "end_turn")
    assert table.prices(MILL, FORGE, MINE) == [8000, 9000, 10_000]
    table.answer("roll")
    assert table.prices(MILL, FORGE, MINE) == [4000, 3100, 5000]
    assert table.view["adjustment"] == "slump"


@pytest.mark.rule("A25", "AR15", "AR18")
def test_an_adjustment_changes_every_price_but_no_fee():
    table = landing(MILL, adjustment="boom", holdings={MILL: [1], FORGE: [2]})
    assert (gains(table), table.question["price"]) == ([-400, 400, 0, 0], 8000)
    table.answer("decline")
    assert table.question["lowest"] == 4000
    table.do(2, "sell_share", square=FORGE)
    assert gains(table)[2] == 4500


@pytest.mark.rule("A25", "A26", "AR2")
def test_the_broker_and_the_bank_deal_at_the_adjusted_price():
    table = landing(BROKER, adjustment="slump")
    table.do(0, "buy_share", square=FORGE)
    table.do(0, "sell_share", square=FORGE)
    assert table.told("paid", "amount") == [3100, 1500]


@pytest.mark.rule("AR19")
def test_a_card_goes_under_its_deck_and_nothing_is_reshuffled(tmp_path):
    board = board_with_cards(tmp_path, "gift", "fine", "gift-to-others")
    table = Table(2, board=board, dice=[4, 6] * 28, squares=[15, START])
    while len(table.told("card_drawn", "card")) < 7:
        table.answer(table.legal(table.game.waiting_for[0])[0])
    drawn = table.told("card_drawn", "card")
    assert sorted(drawn[:3]) == ["fine", "gift", "gift-to-others"]
    assert drawn[3:] == drawn[:4]


@pytest.mark.rule("AR19")
def test_an_adjustment_stays_out_of_the_deck_until_it_is_replaced():
    table = Table(2, dice=[1, 2, 1, 2], cards=["boom", "slump"], squares=[14, 14])
    rest = [card for card in table.deck(EXCHANGE_DECK) if card not in ("boom", "slump")]
    table.answer("roll", "end_turn")
    assert "boom" not in table.deck(EXCHANGE_DECK)
    table.answer("roll")
    assert table.deck(EXCHANGE_DECK) == [*rest, "boom"]


@pytest.mark.rule("AR19")
def test_an_empty_deck_has_no_effect(tmp_path):
    table = landing(EXCHANGE, board=board_with_cards(tmp_path, "boom", "gift"), adjustment="boom")
    assert table.told("card_drawn", "card") == []
    assert (table.asks, table.prices(MILL), gains(table)) == (("end_turn", 0), [8000], [0] * 4)


@pytest.mark.rule("AR19")
def test_a_card_goes_under_only_when_it_is_resolved(tmp_path):
    table = landing(CHANCE, board=board_with_cards(tmp_path, "on-11"))
    assert (table.told("card_drawn", "card"), table.squares[0]) == (["on-11"], FAR_CHANCE)
    assert table.deck(CHANCE_DECK) == ["on-11"]


@pytest.mark.rule("A40", "AR18")
def test_without_the_exchange_deck_its_squares_draw_chance_and_prices_stand():
    table = landing(EXCHANGE, options={"exchange": False}, cards=["boom", "gift"])
    assert table.told("card_drawn", "card") == ["gift"]
    assert (gains(table)[0], table.prices(MILL, QUAY)) == (3000, [4000, 2500])


@pytest.mark.rule("A39", "A40")
def test_the_two_switches_are_independent():
    no_exchange = landing(MILL, options={"exchange": False})
    no_exchange.answer("decline")
    assert no_exchange.asks == ("auction", 1)
    assert landing(EXCHANGE, options={"auctions": False}, cards=["boom"]).prices(MILL) == [8000]
