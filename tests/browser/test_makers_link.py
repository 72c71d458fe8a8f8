"""A maker's only key is in the browser, and Safari clears that after 7 days."""

from playwright.sync_api import expect

from tests.browser.device import PHONE


def test_the_maker_is_asked_to_keep_the_link_which_brings_the_edition_back(device):
    one = device(PHONE)
    one.excuse("status of 403")
    page = one.page
    one.visit("studio").click("copy")
    one.press("Show the link")
    link = one.field("Link").input_value()
    id = link.split("/")[-2]
    one.dismiss()
    one.press("Show the link", "I have kept it")
    page.reload()
    page.locator(".editor").wait_for()
    expect(one.button("Show the link")).to_have_count(0)

    page.evaluate("localStorage.clear()")
    page.reload()
    one.shows(f"kvartal edition link {id}")

    one.visit(f"studio/{id}/outdated").shows("cut short, or has been replaced")
    page.goto(link)
    page.locator(".editor").wait_for()

    # A link that is of no use leaves the good one in place.
    one.visit(f"studio/{id}/outdated").shows("cut short, or has been replaced")
    expect(page.locator(".editor")).to_be_visible()
