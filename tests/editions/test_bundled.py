import re
from collections import Counter

import pytest

from kvartal.editions.reading import BUNDLED, bundled, load_raw

OFOTEN = bundled("ofoten")


def names(kind):
    return [square.name.nb for square in OFOTEN.squares if square.kind == kind]


def test_ofoten_is_labelled_as_an_original_board():
    assert OFOTEN.original


@pytest.mark.rule("A24", "A31")
def test_ofoten_has_every_square_that_the_book_names():
    corners = [(square.kind, square.name.nb) for square in OFOTEN.squares[::10]]
    assert len(OFOTEN.squares) == 40
    assert sorted(corners) == [
        ("airport", "Harstad/Narvik Lufthavn Evenes"),
        ("futurum", "Futurum"),
        ("red_cross", "Røde Kors Narvik"),
        ("start", "Ofoten Sparebank"),
    ]
    assert names("exchange") == ["Ofotbørsen"] * 4
    assert names("broker") == ["Narvik Megler'n"]
    assert names("tipping") == ["Fremovers tippemesterskap"]
    restaurants = ["Caffe Latte", "Det Lille Kjøkken", "Peppes Pizza", "Tjeldsundbrua"]
    assert sorted(names("restaurant")) == restaurants
    assert len(names("chance")) == 4


@pytest.mark.rule("A2", "A9", "A10", "A11", "A27", "A29", "A32", "AR1", "AR2", "AR16")
def test_ofoten_has_the_books_figures():
    assert OFOTEN.currency.smallest == 100
    assert OFOTEN.figures.model_dump(exclude={"restaurant_fees", "filled", "locked"}) == {
        "most_players": 6,
        "starting_cash": 45_000,
        "start_pay": 5000,
        "start_landing": 10_000,
        "collision": 1000,
        "futurum": 5000,
        "tipping_prize": 20_000,
        "tipping_loss": 5000,
        "least_raise": 100,
        "restaurant_buyback": 2500,
    }


def test_ofoten_has_22_companies_in_8_series_whose_fees_grow_with_the_holding():
    companies = [square for square in OFOTEN.squares if square.kind == "company"]
    assert len({company.name.nb for company in companies}) == len(companies) == 22
    assert len({company.set for company in companies}) == 8
    assert all(company.fees[0] < company.fees[1] < company.fees[2] for company in companies)


def test_ofotens_decks_have_the_size_and_the_kinds_of_card_that_the_book_describes():
    decks = Counter(card.deck for card in OFOTEN.cards)
    effects = Counter(card.effect for card in OFOTEN.cards)
    assert decks["chance"] >= 20
    assert decks["exchange"] >= 16
    assert effects["adjust_prices"] >= 4
    assert effects["forced_auction"] >= 1
    others = {card.deck for card in OFOTEN.cards if getattr(card, "who", "drawer") != "drawer"}
    assert others == {"chance", "exchange"}


@pytest.mark.parametrize(
    ("name", "symbol", "dearest"), [("london", "£", "Mayfair"), ("atlantic-city", "$", "Boardwalk")]
)
def test_the_classic_boards_have_the_classic_figures_and_cards_of_their_own(name, symbol, dearest):
    edition, oslo = bundled(name), bundled("oslo")
    last = edition.squares[39]
    assert (last.name.en, last.price, last.mortgage, last.house) == (dearest, 400, 200, 200)
    assert last.rents == [50, 200, 600, 1400, 1700, 2000]
    assert (edition.figures.starting_cash, edition.figures.station_rents) == (
        1500,
        [25, 50, 100, 200],
    )
    assert edition.currency.model_dump() == {"smallest": 1, "style": "plain", "symbol": symbol}
    for own, other in zip(edition.cards, oslo.cards, strict=True):
        assert (own.effect, getattr(own, "amount", 0) * 10_000) == (
            other.effect,
            getattr(other, "amount", 0),
        )
        assert own.text != other.text
        assert re.findall(r"\{\w+\}", own.text.nb) == re.findall(r"\{\w+\}", other.text.en)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_card_is_worded_in_both_languages(name):
    raw = load_raw(name)
    for text in [raw["description"], *(card["text"] for card in raw["cards"])]:
        assert text["nb"] != text["en"]
