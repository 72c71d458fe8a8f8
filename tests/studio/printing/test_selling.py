"""What a club needs in order to sell its box: its name, its sponsors' consent, and true words."""

import re

import pytest
from PIL import ImageStat

from kvartal.editions.reading import bundled
from kvartal.errors import BadInput
from kvartal.studio.files.exporting import export_edition
from kvartal.studio.files.importing import import_edition
from kvartal.studio.printing.booklet import booklet
from kvartal.studio.printing.checklist import still_open
from kvartal.studio.printing.kit import print_edition
from kvartal.studio.printing.proofs import print_proofs
from kvartal.studio.printing.wording import Wording
from tests.studio.lists.makers import edition, names
from tests.studio.printing import samples
from tests.studio.printing.pdfs import MM, pages, printed, says, shapes
from tests.studio.printing.samples import LONG, PUBLISHER, checked
from tests.studio.printing.seeing import letters, opened, rendered

IMPRINT = [
    "Lia og Omegn Idrettslag",
    "Idrettsveien 12, 8400 Lia",
    "post@example.org",
    "kvelningsfare",
]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("gtin", "7031234567896", "the check digit is 6, but the first twelve digits give 5"),
        ("gtin", "703123456789", "expected 13 digits"),
        ("url", "javascript:alert(1)", "expected a web address"),
        ("logo", "gone", "one of the pictures"),
    ],
)
def test_a_slip_in_the_publisher_is_named(field, value, cause):
    with pytest.raises(BadInput, match=f"publisher.{field}: .*{cause}"):
        checked(samples.club() | {"publisher": PUBLISHER | {field: value}})


@pytest.mark.parametrize("format", ["toml", "xlsx", "kvartal"])
def test_the_publisher_and_the_scene_survive_an_export(format):
    made = import_edition(export_edition(checked(samples.club()), "toml"), "a", None).edition
    assert import_edition(export_edition(made, format, "nb"), "a", None).edition == made
    assert (made.publisher.gtin, made.theme.scene) == ("7031234567895", "plain")


def test_the_bottom_sells_the_game(shop):
    (bottom,) = pages(shop, "bottom")
    wanted = [
        *IMPRINT,
        "Kjør toget ditt",
        "2\u20136 spillere",
        "Fra 9 år",
        "28 aksjer",
        "Lokalavisa",
        LONG,
    ]
    assert says([bottom], *wanted) == wanted
    assert re.search(r"\d+\u2013\d+ min", bottom.extract_text())
    assert max(picture.image.width for picture in bottom.images) >= 156 / 25.4 * 300 - 1
    assert says(pages(shop, "rules"), *IMPRINT) == IMPRINT


def test_only_what_is_true_is_printed(shop):
    every = [page for file in shop.files for page in pages(shop, file[:-4])]
    assert says(every, "Eget brett") == []
    thanks = " ".join(page.extract_text() for page in pages(shop, "rules")).rpartition("Takk til")[
        2
    ]
    assert "Nærradioen" in thanks
    assert (
        "Pizzeriaen"
        not in thanks.partition("Hva et besøk")[0] + pages(shop, "bottom")[0].extract_text()
    )
    assert says(pages(shop, "shares"), "Pizzeriaen", "halv dagspris") == [
        "Pizzeriaen",
        "halv dagspris",
    ]


def test_the_title_is_never_broken_inside_a_word(shop):
    for part, number in (("lid", 0), ("bottom", 0), ("board", 0), ("rules", 0), ("shares", 1)):
        words = re.findall(r"Vester\S*", pages(shop, part)[number].extract_text())
        assert set(words) == {"Vesterålsspillet"}


@pytest.mark.thorough
def test_nothing_is_under_6_pt_however_long_the_names():
    data = samples.sponsored(samples.resized("ofoten", 80)) | {"description": "Lang tekst " * 36}
    data["cards"] += [card for card in samples.raw("ofoten")["cards"] if "prices" in card]
    kit = print_edition(checked(data), "shop", "en")
    found = [
        it for file in kit.files for page in opened(kit, file[:-4]).pages for it in letters(page)
    ]
    assert min(it.size for it in found) > 5.99


@pytest.mark.parametrize(
    "name", ["club", pytest.param("oslo", marks=pytest.mark.thorough), "ofoten"]
)
def test_the_booklet_has_contents_terms_an_example_and_no_blank_page(shop, name):
    kit = shop if name == "club" else printed(name, "shop", "nb")
    texts = [page.extract_text() for page in pages(kit, "rules")]
    assert len(texts) % 4 == 0
    for heading in ("Et eksempel", "Ord og uttrykk", "Til salgs"):
        page = int(re.search(rf"{heading}\s*(\d+)", texts[1])[1])
        assert heading in texts[page - 1]
    for number in range(1, len(texts) - 1):
        assert ImageStat.Stat(rendered(kit, "rules", number, dpi=30).convert("L")).mean[0] < 252.5


def test_the_examples_are_worked_with_the_editions_own_figures():
    oslo, ofoten = (
        " ".join(booklet(Wording(bundled(it), "en"))["example"]) for it in ("oslo", "ofoten")
    )
    # Kirkeveien, square 3, costs 600K and earns 40K. A house in its set of two costs 500K.
    for words in (
        "roll 1 and 2",
        "Kirkeveien",
        "have 14.4M left",
        "now have 14.44M",
        "for 1M in all",
    ):
        assert words in oslo
    # Guovssu Duodji costs 2 000, a visit 400 and a collision 1 000.
    for words in ("have 43,000", "which is 1,400", "now have 44,400", "gives you 1,000"):
        assert words in ofoten


def test_a_quote_can_be_asked_for_with_any_paper():
    kit = print_edition(bundled("oslo"), "letter", "en", boxes=300)
    wanted = [
        "300 boxes",
        "Deeds 56 \xd7 87",
        "28 8,400",
        f"pages: {len(pages(printed('oslo', 'shop', 'en'), 'rules'))}",
    ]
    assert says(pages(kit, "guide"), *wanted) == wanted


def test_each_sponsor_gets_a_proof_of_every_place_at_real_size(club):
    proofs = print_proofs(club, "en")
    assert len(proofs.files) == 15

    def sizes(name):
        found = (shape for page in pages(proofs, name) for shape in shapes(page))
        return [(round(x1 - x0), round(y1 - y0)) for x0, y0, x1, y1 in found]

    share, card, note, corner = (56, 87), (87, 56), (92, 50), (80, 80)
    assert {share, (39, 22)} <= set(sizes("firma-2"))
    assert {note, corner} <= set(sizes("bygdebanken"))
    assert (card in sizes("lokalavisa"), share in sizes("lokalavisa")) == (True, False)
    assert says(pages(proofs, "naerradioen"), "On banknotes".upper(), "Signature", "Firma") == [
        "ON BANKNOTES",
        "Signature",
    ]
    assert pages(proofs, "firma-2")[0].mediabox.width == pytest.approx(210 * MM, abs=0.1)


def test_the_checklist_names_what_is_open():
    data = edition(names(12)).model_dump(exclude_none=True) | {
        "pictures": {"poor": samples.bitmap(90, 40)}
    }
    first, second, *_ = [square for square in data["squares"] if "set" in square]
    first["logo"], second["name"] = "poor", f"{LONG} " * 4
    lines = "\n".join(still_open(checked(data), "en"))
    assert f"No logo: {LONG}" in lines
    assert "Name C2 · Name D3" in lines
    assert "filled in: Our town · The Coffee Bar" in lines
    assert f"In type under 7 pt: {LONG}" in lines
    assert "The logo of Name A0 prints at" in lines
    assert "The box lacks: the publisher's name · an address · a barcode" in lines
