"""A club volunteer's way from a list of names to a game that is played and printed."""

import re

from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.test_screens import axe_in_both_themes, look

NAMES = ["<b>Bakeriet</b>", "=SUM(1)", "Čáhppes Duodji", *(f"Butikk {n}" for n in range(4, 15))]
LOGO = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3" onload="alert(1)">'
    b'<script>alert(2)</script><rect width="9" height="3" fill="navy"/></svg>'
)
TABS = ["Cards", "Money", "Look", "Publisher", "Balance", "Print and share"]


def from_names(one):
    one.visit().page.click('[data-door="studio"]')
    one.page.locator("textarea").fill("\n".join(NAMES))
    one.click("from-names")
    use_list(one)


def previewed(one):
    one.page.locator('.preview[aria-busy="false"]').wait_for()


def use_list(one):
    previewed(one)
    one.click("use-list")
    one.page.locator(".editor").wait_for()


def saved(one):
    one.page.locator('.editor[data-saved="true"]').wait_for()


def test_from_a_list_to_a_played_and_printed_game(device):
    one = device()
    page = one.page
    from_names(one)
    page.locator(".row-head", has_text="<b>Bakeriet</b>").click()
    price = one.field("Price")
    price.fill("2050")
    expect(page.locator(".row-body .problems p")).to_contain_text("100")
    one.press("Undo")
    expect(page.locator(".row-body .problems p")).to_have_count(0)
    price.fill("2 300")
    one.field("Name").fill("Bakeren")
    logo = {"name": "logo.svg", "mimeType": "image/svg+xml", "buffer": LOGO}
    page.locator(".row-body input[type=file]").set_input_files(logo)
    expect(page.locator(".board image")).to_have_count(1)
    one.field("Place on the board").select_option(label="Place 9")
    expect(page.locator('[data-row="squares/9"] .row-head')).to_contain_text("Bakeren")
    saved(one)

    page.reload()
    expect(page.locator('[data-row="squares/9"]')).to_contain_text(re.compile(r"Bakeren.*2,300"))
    one.press("Print and share")
    one.click("print")
    with page.expect_download() as download:
        page.get_by_role("link", name="board.pdf").click(timeout=120_000)
    assert download.value.path().read_bytes().startswith(b"%PDF")

    one.click("play", "start")
    expect(page.locator('.table [data-square="9"]')).to_have_accessible_name(re.compile("Bakeren"))
    expect(page.locator(".board image")).to_have_count(1)


def test_a_card_is_written_from_the_list_of_effects(device):
    one = device()
    one.visit("studio").click("copy")
    one.press("Cards", "A new card in Chance")
    one.field("What it does").select_option(label="Go to a square")
    one.field("To the square").select_option(label="20. Futurum")
    one.shows("Go on to Futurum.")
    one.field("To the square").select_option(label="2. Chance")
    expect(one.page.locator(".row-body .problems p")).to_contain_text("Card loop")


def test_a_list_that_is_too_short_says_so(device):
    one = device(language="nb")
    one.visit("studio").page.locator("textarea").fill("En\nTo")
    one.click("from-names")
    expect(one.page.locator(".list-problems")).to_contain_text("12")
    one.page.get_by_label("Fyll opp med ledige plasser").check()
    use_list(one)
    expect(one.page.locator(".row-head", has_text="Ledig plass")).to_have_count(10)


def test_every_page_of_the_studio_is_accessible_on_a_phone(device):
    one = device(PHONE)

    def faults():
        return axe_in_both_themes(one.page) + look(one.page, "spills()")

    one.visit("studio").page.locator(".ways").wait_for()
    found = faults()
    one.click("copy")
    one.page.locator('[data-row="squares/1"] .row-head').click()
    found += faults()
    for tab in TABS:
        one.press(tab)
        found += [f"{tab}: {fault}" for fault in faults()]
    assert found == []
