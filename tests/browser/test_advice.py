import re

from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.test_screens import axe_in_both_themes

HOLDINGS = [
    {"square": square, "owner": owner}
    for square, owner in {16: 0, 18: 0, 21: 0, 23: 1, 24: 1}.items()
]
POSITION = {"turn": 0, "squares": [16, 0], "holdings": HOLDINGS}


def test_a_hint_a_verdict_a_bots_reason_and_the_story(device, server):
    game = server.lay("oslo", ["Ada", "Bo"], bots=[1], position=POSITION, dice=[1, 2])
    one = device(PHONE).enter(game)
    one.play("roll")
    one.press("A hint")
    one.shows("It completes a set for you.")
    faults = axe_in_both_themes(one.page)
    one.click("follow-hint")
    one.asked("end_turn")

    one.press("Trade", re.compile("Bygdøy allé"))
    one.click("fair")
    one.shows("It favours Bo.")
    faults += axe_in_both_themes(one.page)
    one.press(re.compile("Bygdøy allé"), re.compile("Skarpsno"))
    one.click("offer")
    one.shows("That is too little for what you ask.")

    one.menu("Resign")
    one.click("resign")
    expect(one.page.locator("[data-story] li").last).to_contain_text("Decision Ada resigns")
    assert faults + axe_in_both_themes(one.page) == []
