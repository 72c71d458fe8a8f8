"""Walks a device through every screen and dialog, yielding the name of each."""

import re

from playwright.sync_api import expect

from tests.browser import situations as at

QUESTIONS = {
    "buy": at.BUY,
    "auction": at.AUCTION,
    "jail": at.JAIL,
    "debt": at.DEBT,
    "mortgages": at.MORTGAGES,
    "last house": at.LAST_HOUSE,
    "share": at.BUY_SHARE,
    "broker": at.BROKER,
    "tip": at.TIP,
    "choose seller": at.ALL_SELL,
    "pick share": at.PICK_SHARE,
    "last claims": at.LAST_CLAIMS,
    "late shares": at.LATE_SHARES,
}


def before_a_game(one, server):
    page, t = one.page, one.t
    one.visit()
    page.locator("[data-edition]").first.wait_for()
    yield "start"
    one.press(t("Settings", "Innstillinger"))
    yield "settings"
    one.dismiss()
    one.press(t("The rules of Oslo", "Reglene for Oslo"))
    one.front.locator(".rule").first.wait_for()
    yield "rules"
    one.dismiss()
    page.locator('[data-edition="oslo"]').click()
    yield "new game"
    one.front.locator("summary").click()
    one.front.get_by_label(t("Carry on from", "Fortsett fra")).check()
    yield "options and position"
    one.dismiss()
    page.locator('[data-edition="ofoten"]').click()
    one.click("invite")
    one.press(t("Bot: normal", "Bot: vanlig"))
    page.locator(".seat").wait_for()
    yield "lobby"
    one.excuse("status of 404")
    one.visit("join/BBBBBBBB")
    page.locator(".notice h1").wait_for()
    yield "wrong code"
    one.visit()
    page.locator(".resume").wait_for()
    yield "start with a game"


def questions(one, server):
    for name, situation in QUESTIONS.items():
        one.enter(server.lay(**situation))
        one.page.locator(".question .main").wait_for()
        yield name
    one.enter(server.lay(**at.RUIN))
    one.control("ask-concede").wait_for()
    yield "ruin"
    one.click("ask-concede")
    yield "concede"


def dialogs(one, server):
    page, t = one.page, one.t
    game = server.lay(**at.LATE_STREETS)
    one.enter(game, game.host, game.tokens[0])
    page.locator(".question .main").wait_for()
    yield "late streets"
    one.open_square(21)
    yield "deed"
    one.dismiss()
    one.open_holdings(0)
    one.plan(t("Build in Red", "Bygg i Rød"))
    yield "building"
    one.dismiss()
    one.press(t("Trade", "Bytt"), re.compile("Skarpsno"), re.compile("Ullevål"))
    yield "trade"
    one.dismiss()
    one.press(t("Chat", "Prat"), t("Nice!", "Bra!"))
    one.front.locator(".log li").wait_for()
    yield "chat"
    one.dismiss()
    if page.locator(".table.small").count():
        one.press(t("Log", "Logg"))
        yield "log"
    one.press(t("why?", "hvorfor?"))
    one.front.locator(".rule").first.wait_for()
    yield "why"
    one.dismiss()
    if page.locator(".table.small").count():
        one.dismiss()
    one.menu()
    yield "menu"
    one.press(t("Seats and devices", "Plasser og enheter"))
    yield "people"
    one.press(t("Move to another device", "Flytt til en annen enhet"))
    expect(one.front.locator(".qr path")).to_have_attribute("d", re.compile("M"))
    yield "link"
    one.dismiss()
    one.press(t("Take the link back", "Trekk lenken tilbake"))
    one.dismiss()
    one.menu(t("Undo my last move", "Angre mitt siste trekk"))
    one.shows(t("Never mind", "Glem det"))
    yield "vote"
    one.menu()
    one.click("ask-end", "end")
    page.locator("figure svg").first.wait_for()
    yield "ending"
    one.press(t("Replay", "Se reprise"))
    page.locator(".scrubber").press("End")
    yield "replay"
    game = server.lay(**at.OFFER)
    one.enter(game, game.tokens[0])
    one.button(t("See it", "Se på det")).wait_for()
    yield "offered"
    one.press(t("See it", "Se på det"))
    yield "offer"


def crowds(one, server):
    """As many players as there can be, with the longest names."""
    for name, situation in [("crowd", at.CROWD), ("share crowd", at.SHARE_CROWD)]:
        one.enter(server.lay(**situation))
        one.asked("auction")
        yield name
    one.press(one.t("Trade", "Bytt"))
    yield "crowd trade"
    one.dismiss()
    one.menu()
    yield "crowd menu"
    one.click("ask-end", "end")
    one.play(*["pass"] * 11)
    one.page.locator("figure svg").first.wait_for()
    yield "crowd ending"
    one.press(one.t("Replay", "Se reprise"))
    one.page.locator(".scrubber").press("End")
    yield "crowd replay"


def shared_screen(one, server):
    one.visit()
    one.page.locator('[data-edition="oslo"]').click()
    one.click("invite")
    one.press(one.t("Bot: normal", "Bot: vanlig"))
    one.page.goto(one.url + "/" + one.page.locator(".invitation a").get_attribute("href"))
    one.page.locator(".gathering li").wait_for()
    yield "screen gathering"
    for name, situation in [("crowd", at.CROWD), ("late", at.LATE_SHARES)]:
        game = server.lay(**situation)
        one.visit(f"screen/{game.id}/{game.code}")
        one.shows(f"{game.code[:4]}-{game.code[4:]}")
        yield f"screen {name}"
    server.end(game)
    one.page.locator(".count").wait_for()
    yield "screen ending"
