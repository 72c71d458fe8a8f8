"""Awkward logos look like themselves on paper."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from kvartal.editions.data_urls import content_of
from kvartal.studio.drawing import drawn
from kvartal.studio.pictures import clean_picture, on_screen
from kvartal.studio.printing.proofs import print_proofs
from tests.studio.lists.makers import edition, names
from tests.studio.printing import samples
from tests.studio.printing.seeing import rendered
from tools.system import cmyk_profile

PINK = (230, 0, 126)


def file(picture, format="PNG", **options):
    data = io.BytesIO()
    picture.save(data, format, **options)
    return data.getvalue()


def ring(colour, ground=(0, 0, 0, 0), side=800, margin=0, width=60):
    picture = Image.new("RGBA", (side + 2 * margin,) * 2, ground)
    ImageDraw.Draw(picture).ellipse([margin] * 2 + [margin + side] * 2, outline=colour, width=width)
    return picture


def svg(paint):
    return content_of(samples.svg(f'<circle cx="50" cy="50" r="48" {paint}/>'))


def profile(name):
    return cmyk_profile().with_name(name).read_bytes()


LOGOS = {
    "tight": file(ring(PINK)),
    "loose": file(ring(PINK, margin=900)),
    "loose on white": file(ring(PINK, "white", margin=900).convert("RGB"), "JPEG", quality=95),
    "loose drawing": content_of(samples.svg('<circle cx="20" cy="70" r="12" fill="#e6007e"/>')),
    "solid": file(ring(PINK, width=400)),
    "white": file(ring("white")),
    "p3": svg('style="fill:color(display-p3 0.826 0.181 0.487)"'),
    "with inks": svg('fill="#e6007e icc-color(FOGRA39, 0, 1, 0, 0)"'),
    "cmyk": file(Image.new("CMYK", (800, 800), (0, 255, 0, 0)), "JPEG"),
    "empty": svg('fill="none"'),
    "lettered": content_of(
        samples.svg('<text y="50" font-family="Klubb">Hei</text><circle r="9"/>')
    ),
}


@pytest.fixture(scope="module")
def proofs():
    data = edition(names(12)).model_dump(exclude_none=True)
    companies = [square for square in data["squares"] if "set" in square]
    for number, (square, (name, logo)) in enumerate(zip(companies, LOGOS.items(), strict=False)):
        data["pictures"][str(number)] = clean_picture(logo)
        square |= {"name": name, "logo": str(number)}
    return print_proofs(samples.checked(data), "en")


def on_the_board(proofs, name, colour, within=14):
    """The pixels of that colour in the proof's square, at 4 to the millimetre."""
    page = np.asarray(rendered(proofs, name.replace(" ", "-"), dpi=101.6), int)
    square = page[4 * 72 : 4 * 125, : 4 * 80]
    return np.argwhere((abs(square - colour) < within).all(2))


def height(pixels):
    return np.ptp(pixels[:, 0]) / 4


def test_empty_margins_are_trimmed(proofs):
    tight = height(on_the_board(proofs, "tight", PINK))
    assert tight > 15
    for name in ("loose", "loose on white"):
        assert height(on_the_board(proofs, name, PINK)) == pytest.approx(tight, rel=0.06)
    assert height(on_the_board(proofs, "loose drawing", PINK)) > 15


def test_a_solid_logo_is_drawn_smaller_than_a_thin_one(proofs):
    solid, thin = (height(on_the_board(proofs, name, PINK)) for name in ("solid", "tight"))
    assert solid < 0.9 * thin


def test_a_white_logo_stands_on_a_dark_ground_in_print_and_on_screen(proofs):
    dark = (0x2B, 0x30, 0x38)
    assert len(on_the_board(proofs, "white", dark, within=4)) > 16 * 300
    assert len(on_the_board(proofs, "tight", dark, within=4)) < 16 * 5
    shown = drawn(content_of(on_screen(clean_picture(LOGOS["white"]), is_centre=False)), 100)
    assert shown.getpixel((50, 50))[:3] == pytest.approx(dark, abs=4)


@pytest.mark.parametrize("name", ["p3", "with inks", "cmyk"])
def test_a_colour_from_another_space_is_neither_black_nor_neon(proofs, name):
    assert len(on_the_board(proofs, name, PINK)) > 16 * 200


def test_an_embedded_profile_is_followed():
    def seen(picture, name):
        data = file(picture, "JPEG", icc_profile=profile(name), quality=98)
        return drawn(content_of(clean_picture(data)), 8).getpixel((4, 4))[:3]

    # Adobe RGB's (144, 255, 60) is sRGB's pure green. SWOP's cyan is near #00aeef.
    assert seen(Image.new("RGB", (8, 8), (144, 255, 60)), "a98.icc") == pytest.approx(
        (0, 255, 0), abs=20
    )
    assert seen(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "default_cmyk.icc") == pytest.approx(
        (0, 174, 239), abs=6
    )


def test_a_logo_that_will_not_look_like_itself_is_warned_of(proofs):
    empty, lettered = (it for it in proofs.warnings if "dpi" not in it)
    assert empty.startswith("The logo of empty has nothing that can be seen")
    assert lettered.startswith("The logo of lettered has live text")
