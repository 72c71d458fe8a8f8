"""What the booklet, the cards and the money say, before it is laid out."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvartal.editions.common import Banknote
from kvartal.editions.reading import bundled
from kvartal.studio.printing import money
from kvartal.studio.printing.booklet import booklet
from kvartal.studio.printing.decks import effect
from kvartal.studio.printing.wording import Wording
from tests.studio.printing.samples import checked, raw, resized


def booklet_text(data, language="en"):
    book = booklet(Wording(checked(data), language))
    rules = [rule for section in book["sections"] for rule in section["rules"]]
    rules += [f"{square['name']}: {square['rule']}" for square in book["squares"]]
    return " ".join(" ".join(rules).split())


def times_seven(value):
    """Every amount in the value; counts and rates are all below 100."""
    if isinstance(value, dict):
        return {name: times_seven(part) for name, part in value.items()}
    if isinstance(value, list):
        return [times_seven(part) for part in value]
    return value * 7 if isinstance(value, int) and value >= 100 else value


@pytest.mark.parametrize("language", ["nb", "en"])
@pytest.mark.parametrize("name", ["oslo", "ofoten"])
def test_the_booklet_keeps_no_name_or_figure_of_another_edition(name, language):
    data = raw(name)
    names = {square["name"][language] for square in data["squares"]} - {"Fengsel", "Jail"}
    data = times_seven(data)
    data["currency"]["style"] = "plain"
    if name == "oslo":
        data["figures"] |= {"houses": 21, "hotels": 14, "mortgage_interest": 28}
    for number, square in enumerate(data["squares"]):
        square["name"] = "Sted " + "x" * number
    text = booklet_text(data, language)
    figures = [
        int(re.sub(r"\D", "", found)) for found in re.findall(r"\d+(?:[ ,]\d{3})+|\d{3,}", text)
    ]
    assert len(figures) > 10
    assert [figure for figure in figures if figure % 7] == []
    assert not re.search(r"\d[KM]\b|\b32\b|\b10 %", text)
    assert [name for name in names if name in text] == []


def test_the_booklet_gives_each_rule_its_own_figure():
    data = raw("oslo")
    data["figures"] |= {"start_pay": 1_110_000, "jail_fine": 220_000, "opening_bid": 330_000}
    data["figures"] |= {"houses": 44, "full_set_factor": 3}
    data["squares"][0]["name"] = "{jail} Bank"
    data["squares"][4] |= {"name": "Bompenger", "amount": 550_000}
    text = booklet_text(data)
    for phrase in (
        "land on {jail} Bank, you get 1.11M",
        "pay 220K or use a jail card",
        "first bid is at least 330K",
        "44 houses and 12 hotels",
        "multiplied by 3",
        "Bompenger: Pay the bank 550K",
    ):
        assert phrase in text


def test_the_booklet_leaves_out_what_the_board_lacks():
    assert "utility" in booklet_text(raw("oslo"))
    text = booklet_text(resized("oslo", 12))
    assert "utility" not in text
    assert "its owner has: 250K with 1." in text


@pytest.mark.parametrize(
    ("name", "id", "words"),
    [
        ("oslo", "black-ice", "Move 3 back"),
        ("oslo", "rush-hour", "Advance to the next station; 2 times the rent"),
        ("oslo", "frozen-pipes", "Pay 400K a house and 1.15M a hotel"),
        ("ofoten", "sprained-ankle", "Advance to Røde Kors Narvik, with no start money"),
        ("ofoten", "new-timetable", "All others: move 2 forward"),
        ("ofoten", "ore-dividend", "Everyone: collect 1,000\xa0kr for each share in Ore"),
    ],
)
def test_a_card_states_its_effect_whatever_its_text(name, id, words):
    edition = bundled(name)
    card = next(card for card in edition.cards if card.id == id)
    assert effect(Wording(edition, "en"), card) == words


def test_a_deck_is_not_named_after_one_of_its_sponsors():
    data = raw("oslo")
    data["squares"][7] |= {"name": "Coop", "sponsored": True}
    assert Wording(checked(data), "nb").deck_name("chance") == "Sjanse"


def with_money(smallest, cash, notes):
    edition = bundled("ofoten").model_copy(deep=True)
    edition.currency.smallest, edition.figures.starting_cash = smallest, cash
    edition.banknotes = [Banknote(value=value) for value in notes]
    return edition


def test_the_starting_hand_is_the_rule_books():
    hand = {10_000: 2, 5_000: 3, 1_000: 7, 500: 5, 100: 5}
    assert money.starting_hand(bundled("ofoten")) == hand


def test_an_editions_own_notes_are_added_to_only_if_they_cannot_pay_every_sum():
    assert money.values(with_money(100, 45_000, [100, 200, 2000, 5000])) == [100, 200, 2000, 5000]
    assert money.values(with_money(100, 45_000, [2000])) == [100, 500, 1000, 2000, 5000, 10_000]


@given(st.integers(1, 1000), st.integers(1, 10**6), st.lists(st.integers(1, 10**6), max_size=12))
def test_any_starting_cash_can_be_dealt_in_a_handful_of_notes(smallest, cash, notes):
    edition = with_money(smallest, cash * smallest, [value * smallest for value in notes])
    hand = money.starting_hand(edition)
    assert sum(value * count for value, count in hand.items()) == cash * smallest
    assert max(hand.values()) <= 25
