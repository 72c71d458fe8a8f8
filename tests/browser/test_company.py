"""People who leave, change devices, make mistakes, and keep secrets."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import PHONE
from tests.browser.situations import K, M, company


@pytest.fixture
def seat(device):
    """Ada's phone is also the host's."""
    return lambda game, number: device(PHONE).enter(
        game, game.tokens[number], *[game.host] * (number == 0)
    )


def person(one, number):
    one.menu("Seats and devices")
    return one.front.locator(f'[data-person="{number}"]')


def overhear(one):
    """All that the device's sockets are sent from now on."""
    heard = []
    one.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(f)))
    return heard


def test_one_pauses_and_another_plays_on_with_what_was_typed(server, seat):
    game = server.lay(**at.AUCTION)
    ada, bo = seat(game, 0), seat(game, 1)
    bo.field("Amount").fill("200k")
    ada.menu("Pause")
    bo.shows("Ada has paused the game")
    expect(bo.page.locator(".question button:visible")).to_have_text(["Play on"])
    bo.press("Play on")
    bo.play("bid-typed")
    assert server.view(game.id)["question"]["bid"] == 200 * K


def test_a_bot_stands_in_until_the_player_returns(server, seat):
    game = server.lay(**at.AUCTION)
    ada = seat(game, 0)
    person(ada, 1).get_by_role("button", name="Let a bot play").click()
    ada.dismiss()
    ada.shows("Waiting for Cy to bid")
    bo = seat(game, 1)
    bo.shows("A bot is playing for Bo")
    bo.press("Take over")
    expect(ada.page.get_by_role("img", name="Played by a bot")).to_have_count(0)


def test_a_device_whose_link_was_replaced_while_it_slept_is_told(device, server, seat):
    game = server.lay(**at.AUCTION)
    ada, lost = seat(game, 0), seat(game, 1)
    lost.page.goto("about:blank")
    person(ada, 1).get_by_role("button", name="New link").click()
    ada.shows("Bo's link")
    found = device(PHONE)
    found.page.goto(ada.field("Link").input_value())
    found.play("bid")
    lost.visit(f"game/{game.id}").shows("Bo now plays on another device")
    lost.press("I see")
    lost.shows("Waiting for Cy to bid")


def test_a_seat_moves_to_a_device_that_has_one_already_and_leaves_the_old(server, seat):
    game = server.lay(**at.AUCTION)
    bo, cy = seat(game, 1), seat(game, 2)
    person(bo, 1).get_by_role("button", name="Move to another device").click()
    bo.shows("Bo's link")
    cy.shows("Bo is moving to another device")
    cy.page.goto(bo.field("Link").input_value())
    cy.asked("auction", "Bo")
    bo.shows("This device has lost that seat")
    bo.press("I see", "Close")
    expect(bo.page.locator(".question button")).to_have_count(0)
    cy.play("bid")
    cy.asked("auction", "Cy")


def test_a_parent_and_a_child_share_a_phone_and_a_spectator_needs_no_seat(device):
    phone = device(PHONE).visit()
    phone.page.locator('[data-edition="ofoten"]').click()
    phone.click("invite")
    phone.shows("kvartal --lan")
    for name in ["Mor", "Sárá"]:
        phone.field("Your name").fill(name)
        phone.click("sit")
        expect(phone.page.locator(".seat", has_text=name)).to_contain_text("on this device")
        if name == "Mor":
            phone.press("One more on this device")
    code = phone.page.locator("[data-code]").inner_text()
    phone.click("start")
    phone.asked("roll")
    guest = device(PHONE).visit(f"join/{code}")
    expect(guest.page.locator("#sentence")).to_contain_text("Waiting for")
    expect(guest.page.locator("[data-move]")).to_have_count(0)


def test_an_off_turn_mortgage_is_taken_back_until_something_follows(server, seat):
    game = server.lay(**at.OWNERS)
    ada, bo = seat(game, 0), seat(game, 1)
    bo.open_square(8)
    bo.play("mortgage")
    bo.dismiss()
    expect(ada.page.locator('[data-purse="1"]')).to_contain_text("15.5M")
    expect(ada.control("take-back")).to_have_count(0)
    bo.play("take-back")
    assert server.cash(game.id)[1] == 15 * M
    bo.open_square(8)
    bo.play("mortgage")
    bo.dismiss()
    expect(ada.page.locator('[data-purse="1"]')).to_contain_text("15.5M")
    ada.click("roll")
    expect(bo.control("take-back")).to_have_count(0)


def test_an_undo_needs_everyone_and_shows_in_the_log(server, seat):
    game = server.lay(**at.streets(["Ada", "Bo"], moves=[*at.ROLL, (0, "buy")]))
    ada, bo = seat(game, 0), seat(game, 1)
    ada.menu("Undo my last move")
    bo.shows("Ada wants to undo everything from “Ada buys Kirkeveien for 600K”")
    bo.click("vote-no")
    ada.shows("Bo says no to the undo")
    expect(ada.button("Never mind")).to_have_count(0)
    assert server.cash(game.id)[0] == 14400 * K
    ada.menu("Undo my last move")
    bo.click("vote-yes")
    ada.asked("buy")
    bo.press("Log")
    expect(bo.front.locator("s")).to_have_text("Ada buys Kirkeveien for 600K")
    assert server.cash(game.id)[0] == 15 * M


def test_strict_claims_give_no_hint_and_work_across_devices(device, server):
    game = server.lay(**at.UNCLAIMED)
    bo, cy = device(PHONE), device(PHONE)
    heard = [overhear(bo), overhear(cy)]
    bo.enter(game, game.tokens[1])
    cy.enter(game, game.tokens[2])
    # Bo is owed a fee and Cy is not, but their phones cannot tell.
    assert bo.page.locator(".dock").inner_text() == cy.page.locator(".dock").inner_text()
    known = [json.loads(frames[0])["change"] for frames in heard]
    bos, cys = (one["own"][0] for one in known)
    assert known[0]["view"] == known[1]["view"]
    assert bos["legal"].count({"type": "claim"}) == cys["legal"].count({"type": "claim"}) == 1
    differing = {key for key, part in bos["view"].items() if part != cys["view"][key]}
    assert differing == {"seat", "trade_partners"}
    cy.play("claim")
    bo.shows("Cy claims, but nobody owes")
    bo.play("claim")
    fee = company(6).fees[1]
    assert server.cash(game.id) == [45_000 - fee, 45_000 + fee, 45_000]


def test_a_top_bid_is_private_and_nobody_waits_for_it(device, server, seat):
    game = server.lay(**at.AUCTION)
    bo = device(PHONE)
    heard = overhear(bo)
    bo.enter(game, game.tokens[1])
    ada, cy = seat(game, 0), seat(game, 2)
    cy.field("Amount").fill("770k")
    cy.click("bid_up_to")
    cy.shows("Bidding for you up to 770K")
    ada.click("sit_out")
    ada.shows("You are sitting this one out")
    bo.click("bid")
    expect(bo.asked("auction").locator(".figure")).to_have_text("110K")
    assert any("110000" in frame for frame in heard)
    assert not any("770000" in frame for frame in heard)
    bo.play("pass")
    assert server.cash(game.id)[2] == 15 * M - 110 * K
