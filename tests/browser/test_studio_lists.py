"""A volunteer's own sheet and a folder of logos, and the same sheet a week later."""

import io

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from kvartal.editions.packed import pack
from tests.browser.device import DESKTOP, PHONE
from tests.browser.test_screens import axe_in_both_themes, look
from tests.browser.test_studio import previewed, saved, use_list
from tests.studio.lists.makers import NAMES, as_csv, as_xlsx

SHEET = [
    ["Sponsorer 2027"],
    ["Hvem", "Kontakt", "Avtale", "Pris"],
    *(
        [name, f"post{n}@example.org", "signert", 2000 + 1000 * (n // 2)]
        for n, name in enumerate(NAMES)
    ),
]


def logo(colour):
    picture, data = Image.new("RGB", (300, 120), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((10, 10, 290, 110), colour)
    picture.save(data, "PNG")
    return data.getvalue()


def bring(one, door, files):
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    one.page.locator(f'[data-files="{door}"]').set_input_files(given)


def faults(one):
    return axe_in_both_themes(one.page) + look(one.page, "spills()")


@pytest.mark.parametrize(
    "size", [pytest.param(DESKTOP, marks=pytest.mark.thorough), PHONE], ids=["desktop", "phone"]
)
def test_a_sheet_and_logos_become_a_game_that_the_next_sheet_updates(device, size):
    one = device(size)
    page = one.page
    slip = [*SHEET, ["Uavklart", "", "", "ca 500"]]
    bring(one.visit("studio"), "list", {"sponsorer.xlsx": as_xlsx(slip)})
    expect(page.locator('[data-mark="problem"]')).to_have_text("ca 500")
    assert faults(one) == []
    one.field("Use row 15").uncheck()
    expect(page.locator(".preview .board")).to_be_visible()
    one.field("Column B").select_option(label="Name")
    expect(page.locator(".preview .board")).to_contain_text("post1")
    one.field("Column A").select_option(label="Name")
    expect(page.locator(".preview .board")).to_contain_text("Elva")
    assert faults(one) == []
    use_list(one)

    zipped = pack({"logoer/TOLV AS.png": logo("teal"), "logoer/avtale.pdf": b"%PDF"})
    files = {"bo_og_sonn.png": logo("red"), "hytter.png": logo("navy"), "flere.zip": zipped}
    bring(one, "logos", files)
    expect(page.locator(".lacking")).to_contain_text("Hytter")
    expect(page.locator('[data-file="logoer/avtale.pdf"]')).to_contain_text("PNG")
    assert faults(one) == []
    one.press("Yes, it is Hytter, båter og telt")
    expect(page.locator(".lacking")).not_to_contain_text("Hytter")
    one.click("use-logos")
    expect(page.locator(".board image")).to_have_count(3)
    saved(one)

    page.reload()
    later = [*SHEET[:-1], ["Nykommer", "", "", 9000]]
    bring(one, "update", {"uke 2.csv": as_csv(later, "cp1252", delimiter=";")})
    expect(page.locator('[data-told="changes"]')).to_contain_text("“Nykommer” is added")
    expect(page.locator('[data-told="changes"]')).to_contain_text("“Café Blå” is taken off")
    assert faults(one) == []
    use_list(one)
    expect(page.locator(".board image")).to_have_count(3)
    expect(page.locator(".row-head", has_text="Nykommer")).to_contain_text("9,000")
    one.press("Undo")
    one.shows("Undone. The new list")
    expect(page.locator(".row-head", has_text="Café Blå")).to_have_count(1)


def test_two_pasted_columns_are_names_and_prices(device):
    one = device()
    cells = "\n".join(f"{row[0]}\t{row[3]}" for row in SHEET[2:])
    one.visit("studio").page.locator("textarea").fill(cells)
    one.click("from-names")
    previewed(one)
    expect(one.field("Column B").locator("option:checked")).to_have_text("Price")
    use_list(one)
    expect(one.page.locator(".row-head", has_text="Elva")).to_contain_text("7,000")
