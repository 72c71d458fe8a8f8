"""A list that comes again, week after week."""

import pytest

from kvartal.editions.data_urls import data_url_of
from kvartal.editions.reading import bundled
from kvartal.studio.autofill.editing import add_square, move_square, remove_square
from kvartal.studio.checks import accepted
from kvartal.studio.updating import from_edition, from_list
from tests.server.maker import png
from tests.studio.lists.makers import NAMES, of_kind, rows, tried
from tests.studio.lists.test_guessing import FIRMS, SHEETS, TIERS


class Club:
    def __init__(self, table):
        first = tried(table, fills_up=True)
        self.edition, self.rows = first.edition, first.reading.listed

    def bring(self, table):
        again = tried(table, fills_up=True)
        update = from_list(self.edition, again.edition, self.rows, again.reading.listed)
        self.edition, self.rows = update.edition, again.reading.listed
        return [change.en.replace("\u00a0", " ") for change in update.changes]

    def place(self, name):
        return [square.name.nb for square in self.edition.squares].index(name)

    def square(self, name):
        return self.edition.squares[self.place(name)]

    def edit(self, whose, **fields):
        raw = self.edition.model_dump(exclude_none=True)
        raw["pictures"]["mark"] = data_url_of(png())
        raw["squares"][self.place(whose)] |= fields
        raw["cards"][0]["text"] = {"nb": "Vår egen", "en": "Our own"}
        self.edition = accepted(raw)

    def names(self, kind="company"):
        return [square.name.nb for square in of_kind(self.edition, kind)]


def with_cell(table, name, column, value):
    return [[*row[:column], value, *row[column + 1 :]] if row[0] == name else row for row in table]


def test_the_same_list_changes_nothing_whatever_has_been_edited():
    club = Club(rows())
    club.edit("Elva", logo="mark", price=12_000, name={"nb": "Elva Laks", "en": "Elva Laks"})
    club.edition = add_square(move_square(club.edition, club.place("Tolv"), 1), "Håndlaget")
    club.edition = before = remove_square(club.edition, club.place("Ti Tær"))
    assert club.bring(rows()) == []
    assert club.edition == before


def test_what_has_changed_in_the_list_is_changed_and_told():
    club = Club(rows())
    club.edit("Bø & Sønn", logo="mark", fees=[100, 200, 300])
    club.edit("Tolv", logo="mark")
    table = [row for row in rows() if row[0] != "Kari's"] + [["Nykommer", "", "Store", 7000]]
    table = with_cell(with_cell(table, "Tolv", 3, 6500), "Bø & Sønn", 0, "Bø og Sønn AS")
    assert {
        "“Bø & Sønn” is now “Bø og Sønn AS”",
        "“Nykommer” is added",
        "“Kari's” is taken off",
        "“Tolv”: price from 6 000 to 6 500",
    } <= set(club.bring(table))
    kept = club.square("Bø og Sønn AS")
    assert (kept.logo, kept.fees, club.square("Tolv").logo) == ("mark", [100, 200, 300], "mark")
    assert club.edition.cards[0].text.en == "Our own"
    assert club.names()[-4] == "Nykommer"
    assert (club.square("Nykommer").price, club.square("Nykommer").set) == (7000, "store")


def test_a_new_price_takes_its_value_adjustments_with_it():
    def adjusted():
        prices = [new for card in club.edition.cards for new in getattr(card, "prices", [])]
        return [new.price for new in prices if new.square == club.place("Elva")]

    club = Club(rows())
    before = adjusted()
    club.bring(with_cell(rows(), "Elva", 3, 20_000))
    assert adjusted() == [2 * price for price in before] != []


def test_other_kinds_of_sponsor_come_and_go():
    club = Club([*rows(), ["Avisa", "kort"]])
    others = [["Pizzabua", "restaurant"], ["Bygdebanken", "bank"], ["Radioen", "seddel"]]
    told = club.bring([*rows()[:-1], *others])
    assert {"“Avisa” loses a card", "“Radioen” gets a banknote"} <= set(told)
    assert "Pizzabua" in club.names("restaurant")
    assert "Grøtstua" not in club.names("restaurant")
    assert (club.names("start"), club.edition.squares[0].sponsored) == (["Bygdebanken"], True)


def test_a_sponsor_is_seated_by_its_tier_and_moves_with_it():
    table = TIERS["a column"]
    club = Club(table)
    club.edit(FIRMS[0], logo="mark")
    silver = max(club.square(name).price for name in FIRMS[2::3])
    club.bring(
        [*with_cell(table, FIRMS[0], 1, "Gull"), ["Ny Gull", "Gull"], ["Ny Liten", "Bronse"]]
    )
    assert club.square("Ny Liten").price < silver < club.square("Ny Gull").price
    assert (club.square(FIRMS[0]).price > silver, club.square(FIRMS[0]).logo) == (True, "mark")


def test_free_places_are_taken_week_by_week():
    club = Club([["Sponsor"], *([name] for name in FIRMS[:3])])
    for count in (5, 4, 9, 12):
        club.bring([["Sponsor"], *([name] for name in FIRMS[:count])])
        real = [name for name in club.names() if not name.startswith("Ledig")]
        assert (sorted(real), len(club.names())) == (sorted(FIRMS[:count]), 12)


def test_a_whole_board_follows_its_list_in_names_and_order():
    table = SHEETS["houses, then the hotel"]
    club = Club(table)
    first, second = club.names("street")[:2]
    table = with_cell(
        [*table[:2], table[4], table[3], table[2], *table[5:]], "Mayfair", 0, "Toppen"
    )
    club.bring(table)
    assert club.names("street")[:2] == [second, first]
    assert (club.place("Toppen"), len(club.edition.squares)) == (39, 40)


@pytest.mark.parametrize("start", ["a list", "a copy"])
def test_quite_another_list_gives_its_own_names(start):
    club = Club(TIERS["a column"])
    if start == "a copy":
        club.edition, club.rows = bundled("ofoten"), []
    club.bring(rows())
    assert club.names() == NAMES


def test_an_exported_file_keeps_the_logos_that_came_after_it():
    club = Club(rows())
    exported = club.edition
    club.edit("Elva", logo="mark")
    update = from_edition(club.edition, exported)
    assert update.edition.squares[club.place("Elva")].logo == "mark"
    assert [change.en for change in update.changes] == ["cards that change: 1"]
