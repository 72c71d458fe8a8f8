import pytest

from kvartal.editions.common import Currency
from kvartal.editions.reading import bundled
from kvartal.studio.words import card_text, figure, money

SHORT = Currency(smallest=1, style="short")
KRONER = Currency(smallest=1, symbol="kr")
EURO = Currency(smallest=1, symbol="€")


@pytest.mark.parametrize(
    ("amount", "currency", "norwegian", "english"),
    [
        (1_500_000, SHORT, "1,5M", "1.5M"),
        (1_000_001, SHORT, "1,000001M", "1.000001M"),
        (10_000_000, SHORT, "10M", "10M"),
        (1_000_000_000, SHORT, "1_000M", "1,000M"),
        (250_000, SHORT, "250K", "250K"),
        (1_050, SHORT, "1,05K", "1.05K"),
        (999, SHORT, "999", "999"),
        (0, SHORT, "0", "0"),
        (-2_000, SHORT, "\N{MINUS SIGN}2K", "\N{MINUS SIGN}2K"),
        (45_000, KRONER, "45_000_kr", "45,000_kr"),
        (1_500, Currency(smallest=1, symbol="£"), "£1_500", "£1,500"),
        (-60, Currency(smallest=1, symbol="$"), "\N{MINUS SIGN}$60", "\N{MINUS SIGN}$60"),
        (1_200, EURO, "1_200_€", "€1,200"),
    ],
)
def test_amounts_are_exact_and_written_as_the_language_does(amount, currency, norwegian, english):
    assert money(amount, currency, "nb") == norwegian.replace("_", "\xa0")
    assert money(amount, currency, "en") == english.replace("_", "\xa0")


def test_a_figure_has_no_symbol():
    assert figure(45_000, KRONER, "en") == "45,000"


@pytest.mark.parametrize(
    ("name", "id", "language", "part"),
    [
        ("oslo", "mayors-reception", "en", "at Rådhusplassen."),
        ("oslo", "black-ice", "nb", "sklir 3 felt"),
        ("oslo", "frozen-pipes", "nb", "400K per hus og 1,15M per hotell"),
        ("ofoten", "ore-dividend", "en", "1,000\xa0kr for each share in Ore."),
    ],
)
def test_a_card_has_its_placeholders_filled(name, id, language, part):
    edition = bundled(name)
    card = next(card for card in edition.cards if card.id == id)
    assert part in card_text(edition, card, language)
