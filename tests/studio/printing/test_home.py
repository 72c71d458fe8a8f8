"""The sheets for a printer at home."""

from itertools import pairwise

import pytest

from tests.studio.printing.pdfs import MM, crop_marks, pages, place_of, printed, says, shapes, size

A4, LETTER = ("ofoten", "a4", "en"), ("oslo", "letter", "nb")


@pytest.mark.parametrize(("kit", "sheet"), [(A4, (210, 297)), (LETTER, (216, 279))])
def test_every_page_is_the_paper_that_was_asked_for(kit, sheet):
    kit = printed(*kit)
    parts = [name.removesuffix(".pdf") for name in kit.files]
    assert {size(page.mediabox) for part in parts for page in pages(kit, part)} == {sheet}


@pytest.mark.parametrize("kit", [A4, LETTER])
def test_the_tiles_make_a_board_of_500_mm_with_targets_on_the_seams(kit):
    tiles = pages(printed(*kit), "board")
    assert len(tiles) == 3 * 2
    assert says(tiles[:1], "A1", "B2") == ["A1"]
    assert says(tiles[4:5], "A1", "B2") == ["B2"]
    (left, right), (low, high) = crop_marks(tiles[4])
    assert (3 * (right - left), 2 * (high - low)) == pytest.approx((500, 500), abs=0.1)
    hairs = [box for box in shapes(tiles[4]) if box[0] == box[2] and 4.3 < box[3] - box[1] < 4.5]
    assert sum(round(x, 2) in (left, right) for x, *_ in hairs) == 4
    assert sum(abs((y0 + y1) / 2 - high) < 0.01 for _, y0, _, y1 in hairs) == 2


@pytest.mark.parametrize(
    ("kit", "part", "sheets"),
    [(A4, "shares", 6), (A4, "chance", 3), (LETTER, "deeds", 4), (LETTER, "bank-cards", 1)],
)
def test_a_back_sheet_mirrors_its_front_also_when_it_is_not_full(kit, part, sheets):
    sides = pages(printed(*kit), part)
    assert len(sides) == 2 * sheets
    width, height = sides[0].mediabox.width / MM, sides[0].mediabox.height / MM
    for front, back in (sides[:2], sides[-2:]):
        (xs, ys), (back_xs, back_ys) = crop_marks(front), crop_marks(back)
        assert len(xs) >= 2
        assert sorted(width - x for x in xs) == pytest.approx(back_xs, abs=0.02)
        assert ys == back_ys
        # Printers cannot reach the edge.
        assert min(xs[0], width - xs[-1], ys[0], height - ys[-1]) > 9


def test_each_deed_gets_its_own_back():
    front, back = pages(printed(*LETTER), "deeds")[:2]
    xs, ys = crop_marks(front)
    assert [round(b - a) for a, b in pairwise(xs)] == [56] * 3
    assert [round(b - a) for a, b in pairwise(ys)] == [87] * 3

    def cell(page, name):
        x, y = place_of(page, name)
        return int((x - xs[0]) // 56), int((ys[-1] - y) // 87)

    for name, (column, row) in {
        "Parkveien": (0, 0),
        "Prinsens gate": (1, 1),
        "Trondheimsveien": (2, 2),
    }.items():
        assert cell(front, name) == (column, row)
        assert cell(back, name) == (2 - column, row)


@pytest.mark.thorough
def test_there_are_notes_for_six_starting_hands_and_more_for_the_bank():
    sheets = [page.extract_text().splitlines() for page in pages(printed(*A4), "money")]
    lines = [" ".join(line.split()) for sheet in sheets for line in sheet]
    for value, each in {"10,000": 2, "5,000": 3, "1,000": 7, "500": 5, "100": 5}.items():
        assert lines.count(f"{value} kr") > 6 * each
    # Viewers refuse a file in which one page object stands twice.
    assert len({page.indirect_reference.idnum for page in pages(printed(*A4), "money")}) == len(
        sheets
    )
    assert says(pages(printed(*A4), "rules"), f"{10 * len(sheets)} banknotes")
