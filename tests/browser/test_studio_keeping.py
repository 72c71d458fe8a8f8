"""A maker's work is not lost: on two devices, without a network, or to a wrong key."""

from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.test_studio import from_names, saved


def open_row(one, name):
    one.page.locator(".row-head", has_text=name).click()


def link_of(one):
    one.press("Show the link")
    link = one.field("Link").input_value()
    one.dismiss()
    return link.partition("#/")[2]


def stored(one):
    saved(one)
    _, id, token = link_of(one).split("/")
    address = f"{one.page.url.partition('#')[0]}app/studio/drafts/{id}"
    return one.page.request.get(address, headers={"Authorization": f"Bearer {token}"}).json()[
        "edition"
    ]


def test_two_devices_keep_both_their_edits_and_are_asked_about_a_clash(device):
    one, other = device(), device(PHONE)
    for each in (one, other):
        each.excuse("409")
    from_names(one)
    other.visit(link_of(one))
    open_row(other, "Butikk 5")
    one.field("A new company").fill("Nykommer")
    one.press("Add it")
    one.shows("“Nykommer” is added")
    saved(one)
    other.field("Name").fill("Fembua")
    expect(other.page.locator(".row-head", has_text="Nykommer")).to_have_count(1)
    saved(other)

    open_row(one, "Butikk 5")
    one.field("Name").fill("Femmern")
    one.click("theirs")
    expect(one.page.locator(".row-head", has_text="Fembua")).to_have_count(1)
    one.press("Undo")
    names = [square["name"]["nb"] for square in stored(one)["squares"]]
    assert {"Femmern", "Nykommer"} <= set(names)


def test_an_edit_that_was_not_saved_is_there_after_a_reload(device):
    one = device()
    one.excuse("ERR_FAILED")
    from_names(one)
    one.page.on("dialog", lambda dialog: dialog.accept())
    one.page.route(
        "**/drafts/*", lambda it: it.abort() if it.request.method == "PUT" else it.fallback()
    )
    open_row(one, "Butikk 5")
    one.field("Name").fill("Fembua")
    one.shows("Your changes are kept on this device.")
    one.page.reload()
    expect(one.page.locator(".row-head", has_text="Fembua")).to_have_count(1)
    one.page.unroute("**/drafts/*")
    assert "Fembua" in [square["name"]["nb"] for square in stored(one)["squares"]]


def test_a_lost_answer_is_no_clash_with_oneself(device):
    one = device()
    one.excuse("ERR_FAILED")
    one.excuse("409")
    from_names(one)
    one.page.route("**/drafts/*", lambda it: (it.fetch(), it.abort()), times=1)
    open_row(one, "Butikk 5")
    one.field("Name").fill("Fem")
    one.shows("Not saved")
    one.field("Name").fill("Fembua")
    assert "Fembua" in [square["name"]["nb"] for square in stored(one)["squares"]]


def test_undo_gives_back_the_edition_exactly_and_leaves_other_fields_their_own(device):
    one = device()
    from_names(one)
    before = stored(one)
    open_row(one, "Butikk 14")
    one.field("Price").fill("")
    one.field("Price").press_sequentially("20000")
    one.field("Place on the board").select_option(label="Place 1")
    expect(one.page.locator('[data-row="squares/1"]')).to_contain_text("Butikk 14")
    one.field("A new company").press_sequentially("Ny")
    one.page.keyboard.press("Control+z")
    expect(one.field("A new company")).not_to_have_value("Ny")
    expect(one.page.locator('[data-row="squares/1"]')).to_contain_text("Butikk 14")
    one.press("Undo", "Undo")
    one.shows("Undone. Butikk 14: Price")
    assert stored(one) == before


def test_a_job_outlives_a_lost_poll_and_a_reload_but_not_an_edit(device):
    one = device()
    one.excuse("ERR_FAILED")
    from_names(one)
    one.press("Print and share")
    # The checklist is a job too, and the poll that is lost must be the print's.
    one.page.locator(".checklist").wait_for(timeout=120_000)
    one.page.route("**/jobs/*", lambda it: it.abort(), times=2)
    with one.page.expect_event("requestfailed"):
        one.click("print")
    one.page.reload()
    one.press("Print and share")
    board = one.page.get_by_role("link", name="board.pdf")
    board.wait_for(timeout=120_000)
    one.press("Look")
    one.field("The game's name, English").fill("Nytt navn")
    one.press("Print and share")
    one.shows("must be made again")
    expect(board).to_have_count(0)


def test_a_link_that_is_cut_short_does_not_stick_and_copies_can_be_told_apart(device):
    one, other = device(), device()
    other.excuse("403")
    from_names(one)
    one.press("Show the link")
    one.shows("works on this computer only")
    expect(one.page.locator(".qr")).to_have_count(0)
    one.dismiss()
    link = link_of(one)
    other.visit(link[:-5]).shows("The link is cut short")
    expect(other.visit("studio").page.locator(".ways")).to_be_visible()
    expect(other.page.locator(".resume")).to_have_count(0)
    other.visit(link).page.locator(".editor").wait_for()
    expect(one.visit("studio").page.locator(".resume")).to_contain_text("32 squares · made")
