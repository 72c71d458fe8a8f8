import pytest

from kvartal.editions.fields import Text
from kvartal.editions.packed import pack
from kvartal.errors import BadInput
from kvartal.studio.logos import match, read_logos
from kvartal.studio.sponsors import Places
from tests.server.maker import png

NAMES = [
    "Bø & Sønn AS", "Ærlig Ørret", "Café Blå", "Narvik Bil", "Narvik Bok", "Butikk 4", "Butikk 14",
    "Hvit Snø A/S", "Ballangen Sparebank",
]  # fmt: skip


def matched(*files, hints=None):
    logos = read_logos(dict.fromkeys(files, png()))
    match(logos, [Places(Text(nb=name, en=name)) for name in NAMES], hints or {})
    return {it.file: (NAMES[it.sponsor], it.is_sure) for it in logos if it.sponsor is not None}


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("bo-og-sonn.png", "Bø & Sønn AS"),
        ("BoeSoenn_logo_CMYK_2026.PNG", "Bø & Sønn AS"),
        ("Logo ÆRLIG ØRRET AS (1).jpg", "Ærlig Ørret"),
        ("Cafe\u0301 Bla\u030a.svg", "Café Blå"),
        ("cafeblaa.png", "Café Blå"),
        ("narvikbillogo.png", "Narvik Bil"),
        ("butikk_14.png", "Butikk 14"),
        ("hvit sno sort.png", "Hvit Snø A/S"),
        ("Narvik Bok/logo.png", "Narvik Bok"),
    ],
)
def test_a_file_is_matched_however_its_name_is_spelt(file, name):
    assert matched(file) == {file: (name, True)}


@pytest.mark.parametrize("file", ["sparebank.png", "balangen sparbank.png"])
def test_a_part_or_a_slip_is_asked_about(file):
    assert matched(file) == {file: ("Ballangen Sparebank", False)}


def test_what_could_be_either_is_never_sure():
    assert not matched("narvik.png")["narvik.png"][1]
    assert matched("cafe-bla-sort.png", "cafe-bla-hvit-2.png") == {
        "cafe-bla-sort.png": ("Café Blå", True)
    }
    assert not any(sure for _, sure in matched("cafe-bla-sort.png", "cafe-bla-hvit.png").values())
    assert matched("IMG_2041.png", "logo.png") == {}


def test_the_file_that_the_list_names_is_taken():
    hints = {"Narvik Bil": "C:\\logoer\\IMG_2041.png"}
    assert matched("img_2041.png", hints=hints) == {"img_2041.png": ("Narvik Bil", True)}


def test_a_zip_is_opened_and_a_bad_file_stops_no_other():
    inside = {"a/x.png": png(), "a/y.pdf": b"%PDF", "__MACOSX/a/._x.png": b"", "a/": b""}
    good, bad = read_logos({"logoer.ZIP": pack(inside), "Thumbs.db": b""})
    assert (good.file, good.problem, bad.file) == ("a/x.png", None, "a/y.pdf")
    assert "expected a PNG, JPEG or SVG" in bad.problem.en
    with pytest.raises(BadInput, match="here are 0 files"):
        read_logos({".DS_Store": b""})
