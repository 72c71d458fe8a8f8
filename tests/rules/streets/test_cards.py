import pytest

from tests.rules.streets.table import (
    BROWN,
    CHANCE,
    CHEST,
    HOTEL,
    PINK,
    K,
    M,
    Table,
    built,
    edition_file,
    landed,
    oslo_text,
    oslo_with,
    owns,
)


@pytest.mark.rule("S25")
@pytest.mark.parametrize(
    ("square", "card", "change"),
    [
        (CHANCE, "attic-painting", [1_500 * K, 0, 0]),
        (CHANCE, "no-ticket", [-150 * K, 0, 0]),
        (CHANCE, "shrimp-party", [-M, 500 * K, 500 * K]),
        (CHEST, "new-bunad", [-M, 0, 0]),
        (CHEST, "raffle-tickets", [200 * K, -100 * K, -100 * K]),
    ],
)
def test_a_card_takes_effect_at_once(square, card, change):
    table = landed(square, cards=[card])
    assert [cash - 15 * M for cash in table.cash] == change
    assert table.asked == (0, "end_turn")


@pytest.mark.rule("S25", "SR12")
@pytest.mark.parametrize(("name", "other"), [("chance", "chest"), ("chest", "chance")])
def test_the_top_card_is_drawn_and_the_deck_cycles_unshuffled(tmp_path, name, other):
    board = oslo_text().split("[[cards]]")[0]
    squares = board.split("[[squares]]")[1:]
    for place in (5, 15, 25):
        board = board.replace(squares[place], f'\nkind = "{name}"\nname = "Card"\n')
    cards = "".join(
        f'[[cards]]\nid = "{deck}-{n}"\ndeck = "{deck}"\neffect = "collect"\n'
        f'amount = 10_000\ntext = "A gift"\n'
        for deck in (name, other)
        for n in range(4)
    )
    edition = edition_file(tmp_path, board + cards)
    table = Table(4, edition=edition, squares=[35] * 4, dice=[4, 6] * 12)
    order, untouched = table.deck(name), table.deck(other)
    for turn in range(12):
        table.do(turn % 4, "roll")
        table.do(turn % 4, "end_turn")
    assert table.seen("card_drawn", "card") == order * 3
    assert table.deck(other) == untouched


@pytest.mark.rule("S26")
@pytest.mark.parametrize(
    ("square", "deck", "card"),
    [(22, "chance", "good-lawyer"), (CHEST, "chest", "waffles-for-warden")],
)
def test_a_jail_card_is_held_traded_and_returned_to_its_own_deck(square, deck, card):
    table = landed(square, cards=[card], in_jail=[{"seat": 1}])
    rest = table.deck(deck)
    assert (table.jail_cards, len(rest), card in rest) == ([1, 0, 0], 15, False)
    table.do(0, "end_turn")
    table.trade(0, 1, {"jail_cards": 1})
    assert table.jail_cards == [0, 1, 0]
    table.do(1, "use_jail_card")
    assert (table.jail_cards, table.deck(deck)) == ([0, 0, 0], [*rest, card])


@pytest.mark.rule("SR11")
@pytest.mark.parametrize(
    ("square", "card", "end", "cash"),
    [
        (CHANCE, "ski-trip", 24, 15 * M),
        (36, "ski-trip", 24, 17 * M),
        (CHANCE, "aunt-arrives", 5, 17 * M),
        (CHANCE, "rush-hour", 15, 15 * M),
        (36, "rush-hour", 5, 17 * M),
        (22, "meter-reading", 28, 15 * M),
        (36, "meter-reading", 12, 17 * M),
        (22, "black-ice", 19, 15 * M),
    ],
)
def test_a_card_move_ends_in_a_normal_landing(square, card, end, cash):
    table = landed(square, cards=[card])
    assert (table.squares[0], table.cash[0]) == (end, cash)
    assert (table.asked, table.question["square"]) == ((0, "buy"), end)


@pytest.mark.rule("SR3", "SR11")
def test_a_card_to_start_pays_once():
    table = landed(CHANCE, cards=["city-bike"])
    assert (table.squares[0], table.cash[0]) == (0, 17 * M)


@pytest.mark.rule("SR11")
def test_going_back_may_end_on_a_tax_or_another_card():
    assert landed(CHANCE, cards=["black-ice"]).cash[0] == 13 * M
    table = landed(36, cards=["black-ice", "cabin-sold"])
    assert (table.squares[0], table.cash[0]) == (33, 17 * M)
    assert (table.deck("chance")[-1], table.deck("chest")[-1]) == ("black-ice", "cabin-sold")


@pytest.mark.rule("SR11")
@pytest.mark.parametrize(("steps", "end"), [(7, 0), (8, 39)])
def test_going_back_to_or_past_start_pays_nothing(tmp_path, steps, end):
    edition = oslo_with(tmp_path, "steps = -3", f"steps = -{steps}")
    table = landed(CHANCE, edition=edition, cards=["black-ice"])
    assert (table.squares[0], table.cash[0]) == (end, 15 * M)


@pytest.mark.rule("SR12")
def test_an_empty_deck_does_nothing(tmp_path):
    only_card = '[[cards]]\nid = "free"\ndeck = "chance"\neffect = "jail_card"\ntext = "Free"\n'
    edition = edition_file(tmp_path, oslo_text().split("[[cards]]")[0] + only_card)
    table = landed(CHANCE, edition=edition, jail_cards=[0, 1, 0])
    assert [event["type"] for event in table.events] == ["rolled", "moved"]
    assert (table.jail_cards, table.asked) == ([0, 1, 0], (0, "end_turn"))


@pytest.mark.rule("SR12")
def test_the_bank_pays_nothing_for_a_jail_card():
    table = landed(5, cash=[0, 0, 0], jail_cards=[1, 0, 0], holdings=owns(1, 5))
    assert (table.question["means"], table.legal(0)) == (0, {"concede"})


@pytest.mark.rule("SR13")
@pytest.mark.parametrize(
    ("square", "card", "cost"),
    [(CHANCE, "snow-on-roofs", 2 * M + 1_000 * K), (CHEST, "frozen-pipes", 2_300 * K + 1_600 * K)],
)
def test_repairs_count_two_hotels_and_four_houses(square, card, cost):
    holdings = built(0, PINK, HOTEL, HOTEL, 4) + built(1, BROWN, 2)
    assert landed(square, cards=[card], holdings=holdings).cash == [15 * M - cost, 15 * M, 15 * M]
