"""An owner of a real box types in its figures and cards."""

from collections import Counter
from pathlib import Path

from kvartal.editions.reading import bundled
from tests.studio.lists.makers import as_csv, edition, notes, of_kind, problems, rows

DATA = Path(__file__).parents[2] / "rules" / "streets" / "data"
BOARD, CARDS = ((DATA / f"oslo-{name}.csv").read_bytes() for name in ("board", "cards"))
OSLO = bundled("oslo")


def unmarked(parts):
    return [part.model_dump(exclude={"filled"}) for part in parts]


def effects(cards):
    wording = {"id", "text", "copies", "filled"}
    return Counter(
        str(card.model_dump(exclude=wording)) for card in cards for _ in range(card.copies)
    )


def test_the_oslo_board_typed_in_is_the_oslo_board():
    made = edition(BOARD, None)
    assert unmarked(made.squares) == unmarked(OSLO.squares)
    assert unmarked([made.figures, *made.sets]) == unmarked([OSLO.figures, *OSLO.sets])
    assert (made.currency, made.original) == (OSLO.currency, False)
    assert {name for square in made.squares for name in square.filled} == {"icon"}
    assert effects(made.cards) == effects(OSLO.cards)


def test_typed_cards_keep_their_effects_and_get_texts():
    made = edition(BOARD + b"\n" + CARDS, "streets")
    assert effects(made.cards) == effects(OSLO.cards)
    assert {tuple(card.filled) for card in made.cards} == {("text",)}
    back = next(card for card in made.cards if card.effect == "move")
    assert back.text.nb == "Du flytter {steps} felt tilbake."


def test_rows_in_any_order_follow_their_numbers():
    heading, *lines = BOARD.splitlines()
    assert edition(b"\n".join([heading, *lines[::-1]]), None) == edition(BOARD, None)


def test_settings_replace_the_books_figures():
    settings = [
        ["Innstilling", "Verdi"],
        ["Navn", "Hytta"],
        ["Startkapital", "20M"],
        ["station_rents", "300K / 600K / 1,2M / 2,4M"],
    ]
    made = edition(BOARD + b"\n" + as_csv(settings), None)
    assert (made.name.en, made.figures.starting_cash) == ("Hytta", 20_000_000)
    assert made.figures.station_rents == [300_000, 600_000, 1_200_000, 2_400_000]
    assert "starting_cash" not in made.figures.filled
    assert "jail_fine" in made.figures.filled


def with_cards(*cards):
    return [*rows(), ["bunke", "virkning", "felt", "beløp", "serie", "kurser"], *cards]


def test_a_card_names_its_square_and_follows_the_new_board():
    made = edition(
        with_cards(
            ["børs", "rykk fram til", "elva"],
            ["børs", "utbytte", "", "kr 500", "store"],
            ["børs", "verdijustering", "", "", "", "Tolv: 9 000; Elva: 12k"],
        )
    )
    advance, dividend, adjustment = (card for card in made.cards if card.deck == "exchange")
    assert made.squares[advance.square].name.nb == "Elva"
    assert (dividend.amount, dividend.set) == (500, of_kind(made, "company")[6].set)
    prices = {made.squares[new.square].name.nb: new.price for new in adjustment.prices}
    assert prices == {"Tolv": 9000, "Elva": 12_000}
    assert sum(card.deck == "chance" for card in made.cards) == 20


def test_a_cards_faults_are_told_by_row_and_column():
    assert problems(with_cards(["børs", "gå til", "Månen"])) == [
        "row 16, column C (felt): no squares have “Månen” as their name or number in the list"
    ]
    assert problems(with_cards(["børs", "betal"])) == [
        "row 16, column D (beløp): this must be filled in"
    ]


def test_a_typed_loop_is_noted():
    cards = b"\ndeck,effect,square\nchance,advance,22\n"
    assert "column C (square): card loop" in notes(BOARD + cards, None)
