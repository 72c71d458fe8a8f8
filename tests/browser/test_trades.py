"""Offers between people, and from a bot."""

import re

from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import PHONE
from tests.browser.situations import K, M


def deed(server, game, square):
    found = next(one for one in server.view(game.id)["deeds"] if one["square"] == square)
    return found["owner"], found["mortgaged"]


def test_an_offer_is_countered_and_accepted_with_a_lifted_mortgage(device, server):
    game = server.lay(**at.OWNERS)
    one = device().enter(game)
    one.press("Trade", re.compile("Kongens gate"), re.compile("Sentralstasjon"))
    one.shows("Bo completes: Light blue")
    one.shows("Ada pays the bank 100K for mortgages")
    one.field("Cash from Bo").fill("2m")
    one.click("offer")
    one.shows("Bo, do you accept?")
    one.click("counter")
    one.field("Cash from Bo").fill("1,5M")
    one.click("offer")
    one.shows("Ada, do you accept?")
    one.front.get_by_label("Lift the mortgage on Oslo Sentralstasjon").check()
    one.shows("Ada pays the bank 1.1M for mortgages")
    with one.moving():
        one.click("accept_offer")
    assert [deed(server, game, square) for square in (5, 6)] == [(0, False), (1, False)]
    assert server.cash(game.id)[:2] == [15 * M + 1500 * K - 1100 * K, 15 * M - 1500 * K]


def test_an_offer_is_withdrawn_and_another_declined_across_devices(device, server):
    game = server.lay(**at.OFFER)
    ada, bo = (device(PHONE).enter(game, token) for token in game.tokens[:2])
    ada.press("See it")
    bo.press("See it", "Withdraw the offer")
    expect(ada.page.locator("dialog, [data-offer]")).to_have_count(0)
    bo.press("Trade", re.compile("Kongens gate"))
    bo.click("offer")
    ada.press("See it", "Decline")
    bo.shows("Ada declines Bo's offer")
    assert deed(server, game, 6) == (0, False)


def test_a_bot_waits_visibly_for_an_answer_to_its_offer(device, server):
    holdings = at.held(1, 16, 18) + at.held(0, 19)
    # Ada stops at Free Parking, so that Bo's turn begins while she is watching.
    situation = at.streets(["Ada", "Bo"], squares=[17, 0], holdings=holdings, moves=at.ROLL)
    game = server.lay(**situation | {"dice": [1, 2, 4, 6]}, bots=[1])
    one = device().enter(game)
    one.click("end_turn")
    expect(one.page.locator("[data-offer] [role=timer]")).to_have_text(re.compile(r"^\d+ s$"))
    one.shows("Bo is waiting for Ada to answer an offer")
    one.press("See it", "Accept")
    one.asked("roll", "Ada")
    assert deed(server, game, 19) == (1, False)
