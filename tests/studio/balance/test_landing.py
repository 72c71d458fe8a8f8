import csv
from pathlib import Path

import pytest

from kvartal.studio.balance.landing import landing_odds
from tests.studio.balance.boards import changed, oslo_report


def plain_board(size, special, cards=()):
    """A share board on which only the given squares do anything to a train's path."""

    def change(raw):
        company = raw["squares"][1]
        raw["sets"] = raw["sets"][:1]
        rest = [{"kind": special.get(number, "futurum"), "name": "x"} for number in range(2, size)]
        raw["squares"] = [raw["squares"][0], company, *rest]
        raw["cards"] = [
            {"id": f"c{number}", "deck": "chance", "text": "x", **card}
            for number, card in enumerate(cards)
        ]

    return changed("ofoten", change)


def by_hand(size, ends, doubled=None):
    """The same odds from the rules alone: `ends` has where a stop on a square leads."""
    odds = [1 / size] * size
    for _ in range(200):
        before, odds = odds, [0] * size
        for square in range(size):
            for pips in range(2, 13):
                stop = (square + pips * (2 if square == doubled else 1)) % size
                for end, part in ends.get(stop, {stop: 1}).items():
                    odds[end] += before[square] * part * (6 - abs(pips - 7)) / 36
    return pytest.approx({str(square): 100 * part for square, part in enumerate(odds)}, abs=1e-3)


def test_oslo_agrees_with_the_published_table():
    with (Path(__file__).with_name("data") / "landing-odds.csv").open() as file:
        published = {row["square"]: float(row["percent"]) for row in csv.DictReader(file)}
    assert oslo_report().landing == pytest.approx(published, abs=0.001)


def test_a_missed_throw_favours_no_square():
    assert landing_odds(plain_board(13, {5: "red_cross"})) == by_hand(13, {})


def test_the_airport_doubles_the_next_throw():
    assert landing_odds(plain_board(14, {5: "airport"})) == by_hand(14, {}, doubled=5)


def test_cards_count_by_their_copies_and_a_card_in_play_is_not_drawn_again():
    cards = [
        {"effect": "advance", "square": 8},
        {"effect": "collect", "amount": 100, "copies": 2},
        {"effect": "move", "steps": 1},
    ]
    ends = {4: {8: 1 / 4 * 2 / 3, 9: 1 / 4 * 1 / 3, 4: 2 / 4, 5: 1 / 4}, 8: {8: 3 / 4, 9: 1 / 4}}
    assert landing_odds(plain_board(12, {4: "chance", 8: "chance"}, cards)) == by_hand(12, ends)


def test_a_card_that_moves_only_the_others_leaves_the_token():
    cards = [{"effect": "move", "steps": 2, "who": "others"}]
    assert landing_odds(plain_board(12, {4: "chance"}, cards)) == by_hand(12, {})


def test_cards_that_lead_to_cards_without_end_are_drawn_by_lot():
    # All twelve are drawn, in any of 12! orders, and each order comes back to the same square.
    cards = [{"effect": "move", "steps": 12}] * 12
    assert landing_odds(plain_board(12, {4: "chance"}, cards)) == by_hand(12, {})
