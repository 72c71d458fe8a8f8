"""The files for a print shop."""

import io

import pytest
from PIL import ImageCms
from pypdf import PdfReader

from tests.studio.printing.pdfs import MM, pages, printed, says, shapes, size

KITS = {"oslo": ("oslo", "shop", "en"), "ofoten": ("ofoten", "shop", "nb")}


def kit(name):
    return printed(*KITS[name])


def test_there_is_a_pdf_for_each_component_and_no_warning():
    both = {"board", "chance", "tokens", "lid", "bottom", "rules", "guide"}
    for name, own in (
        ("oslo", {"deeds", "chest", "bank-cards"}),
        ("ofoten", {"shares", "exchange", "money"}),
    ):
        assert set(kit(name).files) == {f"{part}.pdf" for part in both | own}
        assert kit(name).warnings == []


@pytest.mark.parametrize(
    ("name", "part", "count", "trimmed", "bleed"),
    [
        ("oslo", "board", 1, (500, 500), 18),
        ("oslo", "deeds", 2 * 28, (56, 87), 3),
        ("oslo", "chance", 2 * 16, (87, 56), 3),
        ("oslo", "chest", 2 * 16, (87, 56), 3),
        ("oslo", "bank-cards", 2 * 4, (86, 54), 3),
        ("oslo", "tokens", 1, (186, 256), 3),
        ("oslo", "lid", 1, (360, 360), 18),
        ("oslo", "bottom", 1, (354, 354), 18),
        ("ofoten", "shares", 2 * (2 * 22 + 4), (56, 87), 3),
        ("ofoten", "money", 5, (92, 50), 3),
    ],
)
def test_each_side_is_a_page_whose_colour_runs_to_the_bleed(name, part, count, trimmed, bleed):
    sides = pages(kit(name), part)
    assert len(sides) == count
    whole = tuple(length + 2 * bleed for length in trimmed)
    for page in sides:
        assert {"/TrimBox", "/BleedBox"} <= set(page)
        assert size(page.trimbox) == trimmed
        assert size(page.bleedbox) == size(page.mediabox) == whole
        assert (page.trimbox.left, page.trimbox.bottom) == pytest.approx(
            (bleed * MM,) * 2, abs=0.01
        )
    assert shapes(sides[-1])[0] == pytest.approx((0, 0, *whole), abs=0.01)


@pytest.mark.parametrize("name", KITS)
def test_the_booklet_can_be_stitched(name):
    booklet = pages(kit(name), "rules")
    assert len(booklet) % 4 == 0
    assert {(size(page.trimbox), size(page.mediabox)) for page in booklet} == {
        ((148, 210), (154, 216))
    }


@pytest.mark.parametrize("name", KITS)
def test_fonts_are_embedded_and_the_colour_space_is_stated(name):
    for pdf in kit(name).files.values():
        reader = PdfReader(io.BytesIO(pdf))
        for page in reader.pages:
            for font in page["/Resources"]["/Font"].values():
                assert "FamiljenGrotesk" in font["/BaseFont"]
                assert font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
        profile = reader.root_object["/OutputIntents"][0]["/DestOutputProfile"].get_data()
        assert "sRGB" in ImageCms.getProfileDescription(io.BytesIO(profile))
    assert says(pages(kit(name), "guide"), "sRGB")


def test_a_deed_has_its_figures_in_front_and_its_mortgage_behind():
    *_, front, back = pages(kit("oslo"), "deeds")
    lines = ("Rådhusplassen", "Rent 500K", "full set 1M", "4 houses 17M", "hotel 20M", "Price 4M")
    assert says([front], *lines) == list(lines)
    assert says([back], "MORTGAGED Rådhusplassen 2M")


def test_a_restaurant_share_has_the_bill_for_every_roll():
    share = pages(kit("ofoten"), "shares")[2 * 4]
    rows = ("Caffe Latte", "200 500 1000 2000", "1200 3000 6000 12000", "Banken gir 2500 kr")
    assert says([share], *rows) == list(rows)


def test_a_value_adjustment_lists_its_prices():
    card = pages(kit("ofoten"), "exchange")[0]
    assert len(says([card], "Rallarekspressen 10000", "Svartberget Gruver 15000")) == 2


def test_only_an_original_board_is_labelled_so_on_the_lid():
    assert says(pages(kit("ofoten"), "lid"), "Eget brett, ikke det utgitte")
    assert not says(pages(kit("oslo"), "lid"), "Original board")
