"""“My box”, from the answers to a file and a playable edition."""

import pytest

import kvartal
from kvartal.editions.boxes import box_from
from kvartal.editions.reading import bundled
from kvartal.errors import BadInput
from kvartal.studio.boxes import box_in, to_play
from kvartal.studio.files.importing import import_edition
from kvartal.studio.files.shareable import shareable_file
from tests.bank.evening import Evening, my_box
from tests.records.games import play_defaults


def names(box, *squares):
    return [box.squares[square].name.nb for square in squares]


def test_a_box_at_twenty_times_the_classic_prices_is_known_by_colour_and_place():
    box = my_box("streets", dearest=8000)
    assert (box.figures.starting_cash, box.figures.start_pay) == (30_000, 4000)
    assert (box.squares[1].price, box.squares[39].rents[5]) == (1200, 40_000)
    assert (box.currency.style, box.currency.symbol) == ("plain", "kr")
    assert names(box, 1, 3, 15, 28) == ["Brun 1", "Brun 2", "Stasjon 2", "Verk 2"]
    assert sum(card.copies for card in box.cards) == 32


def test_the_figures_that_are_checked_can_be_corrected():
    figures = {"figures.starting_cash": 25_000, "squares.1.price": 1250}
    box = my_box("streets", dearest=8000, figures=figures)
    assert (box.figures.starting_cash, box.squares[1].price) == (25_000, 1250)
    assert (box.squares[1].mortgage, box.squares[3].price) == (625, 1200)


@pytest.mark.parametrize(("count", "last"), [(22, "22"), (28, "28"), (40, "40")])
def test_names_are_pasted_for_the_streets_the_deeds_or_all_squares(count, last):
    box = my_box("streets", dearest=400, names=[str(n + 1) for n in range(count)])
    assert names(box, 39) == [last]


def test_the_names_of_a_bundled_board_can_be_had():
    assert names(my_box("streets", dearest=8000, names_of="oslo"), 39) == ["Rådhusplassen"]


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"dearest": 500}, "nearest multiple of 400"),
        ({"dearest": 400, "names": ["A"] * 21}, "has 21 names. It must have the 22 streets"),
        ({"dearest": 400, "figures": {"squares.2.rents.0": 5}}, "the box has no"),
        ({"dearest": 10**12}, "at most"),
    ],
)
def test_answers_that_make_no_box_are_refused_with_the_cause(answers, words):
    with pytest.raises(BadInput, match=words):
        my_box("streets", **answers)


def test_a_share_box_is_shared_as_a_file_and_played_once_it_is_complete(tmp_path):
    bank, file = Evening(my_box("shares")), tmp_path / "box.kvartal"
    for number in range(12):
        colour = ["red", "green", "blue", "yellow"][number // 3]
        bank.copy_share(f"Firma {number}", colour, 3, 2000 + 500 * number, [300, 900, 8000])
    file.write_bytes(shareable_file(box_from(bank.box)))
    assert box_in(file.read_bytes(), "box") == {"edition": box_from(bank.box), "is_complete": False}
    with pytest.raises(BadInput, match="still learning"):
        kvartal.new_game(str(file), ["Ada", "Bo"])
    with pytest.raises(BadInput, match="not complete"):
        import_edition(file.read_bytes(), "box.kvartal", None)

    rest = [figure for figure in bank.box["unknown"] if "restaurant" in figure]
    prices = {f"squares.{square}.price": 6000 for square in (2, 3, 4, 5)}
    bank.enter("learn", figures=dict.fromkeys(rest, 700) | prices, names=[])
    assert bank.view["box"]["is_complete"]
    edition = to_play(box_from(bank.box))
    companies = [square for square in edition.squares if square.kind == "company"]
    assert [one.price for one in companies] == list(range(2000, 8000, 500))
    assert ([one.id for one in edition.sets], edition.original) == (
        ["red", "green", "blue", "yellow"],
        True,
    )
    file.write_bytes(shareable_file(edition))
    game = kvartal.new_game(str(file), ["Ada", "Bo"], seed=1)
    play_defaults(game, 100)
    assert game.view()["round"] > 5


def test_any_edition_opens_as_a_box():
    assert box_in(shareable_file(bundled("london")), "x")["edition"] == bundled("london")
