"""A publisher's way from the checklist to the files for a press."""

from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.test_studio import from_names
from tests.browser.test_studio_lists import bring, faults
from tools.system import cmyk_profile

SLOW = 120_000


def test_the_checklist_follows_the_edition_and_the_press_gets_its_files(device):
    one = device(PHONE)
    one.excuse("422")
    page = one.page
    from_names(one)
    one.press("Look", "Coast")
    expect(page.locator(".board .scene.coast")).to_have_count(1)
    assert faults(one) == []
    one.press("Print and share")
    checklist = page.locator(".checklist")
    expect(checklist).to_contain_text("a barcode", timeout=SLOW)
    expect(checklist).to_contain_text("No balance report")

    one.press("Publisher")
    one.field("The club's name").fill("Lia IL")
    one.field("Barcode (GTIN, 13 digits)").fill("7 031234 567896")
    one.shows("The check digit is 6")
    one.field("Barcode (GTIN, 13 digits)").fill("7 031234 567895")
    page.get_by_label("Print a warning").check()
    assert faults(one) == []
    one.press("Balance")
    one.click("report")
    page.get_by_role("link", name="Open the report").wait_for(timeout=SLOW)
    one.press("Print and share")
    expect(checklist).to_contain_text("The box lacks: an address", timeout=SLOW)
    expect(checklist).not_to_contain_text("No balance report")

    one.field("Printed where?").select_option(label="A press (PDF/X-4)")
    page.get_by_label("Ask for a quote: boxes").fill("300")
    bring(one, "profile", {"logo.png": b"no profile"})
    one.click("print")
    expect(page.locator(".job .failure")).to_contain_text("not an ICC profile", timeout=SLOW)
    bring(one, "profile", {"press.icc": cmyk_profile().read_bytes()})
    one.click("print", "proofs")
    with page.expect_download(timeout=SLOW) as download:
        page.get_by_role("link", name="bottom.pdf").click(timeout=SLOW)
    assert b"PDF/X-4" in download.value.path().read_bytes()
    page.get_by_role("link", name="butikk-4.pdf").wait_for(timeout=SLOW)
    assert faults(one) == []
