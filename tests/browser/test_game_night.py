"""Three phones and a television, from the lobby to the winner, on plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HOME_NETWORK_NAME, PHONE, TELEVISION, Device
from tests.browser.situations import K, M, company, held

# Ada declines what she lands on, and Bo wins its auction. Bo then pays her by raising cash,
# Cy is ruined by the same square, and Bo by the next.
STREETS = {
    "position": {
        "turn": 0,
        "squares": [10, 34, 34],
        "cash": [5 * M, 14600 * K, M],
        "holdings": held(0, 1, 3, 37, 39, hotel=True) + held(1, 5),
    },
    "dice": [1, 2, 1, 2, 1, 2, 3, 4, 2, 4],
    "bid": "100K",
}
SHARES = {
    "position": {
        "turn": 0,
        "squares": [0, 28, 29],
        "cash": [45_000, company(3).price + company(31).fees[2] - 500, 3000],
        "holdings": held(0, 31, 32, 34, shares=2) + held(1, 6),
    },
    "dice": [1, 2, 1, 2, 1, 2, 3, 4, 1, 2],
    "bid": f"{company(3).price:,}",
}


class KeyboardDevice(Device):
    """Reaches each control with Tab, and presses it with Enter."""

    def use(self, control):
        self._reach(control)
        self.page.keyboard.press("Enter")

    def fill(self, field, text):
        self._reach(field)
        self.page.keyboard.type(text)

    def _reach(self, element):
        for _ in range(80):
            if element.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {element}")


def take_seat(one, name, piece):
    one.fill(one.field("Your name"), name)
    one.press(piece, "Take a seat")
    expect(one.page.locator(".seat", has_text=name)).to_contain_text("on this device")


def gather(make, edition):
    ada, bo, cy = make(), make(), make()
    ada.visit().use(ada.page.locator(f'[data-edition="{edition}"]'))
    ada.click("invite")
    take_seat(ada, "Ada", "Pink heart")

    code = ada.page.locator("[data-code]").inner_text()
    cy.visit().fill(cy.field("Join code"), code.lower())
    cy.press("Join")
    take_seat(cy, "Cy", "Purple star")
    bo.page.goto(ada.field("Link").input_value())
    expect(bo.button("Purple star")).to_be_disabled()
    take_seat(bo, "Bo", "Blue square")

    ada.press("Bot: normal", "Remove Frigg")
    expect(ada.page.locator(".seat b")).to_have_text(["Ada", "Cy", "Bo"])
    ada.press("Move Bo up")
    expect(cy.page.locator(".seat b")).to_have_text(["Ada", "Bo", "Cy"])
    return ada, bo, cy


def kill_and_start(server, devices):
    for one in devices:
        one.excuse("WebSocket connection to")
    server.kill()
    try:
        for one in devices:
            one.shows("Connection lost")
    finally:
        server.start()
    for one in devices:
        expect(one.page.locator(".banner")).to_be_empty()


@pytest.mark.parametrize(
    ("edition", "plot", "kind"), [("oslo", STREETS, Device), ("ofoten", SHARES, KeyboardDevice)]
)
def test_a_game_night(device, server, edition, plot, kind):
    url = f"http://{HOME_NETWORK_NAME}:{server.port}"
    phones = ada, bo, cy = gather(lambda: device(PHONE, url=url, kind=kind), edition)
    assert ada.page.evaluate("isSecureContext") is False
    screen = device(TELEVISION, url=url)
    screen.page.goto(f"{url}/{ada.page.locator('.invitation a').get_attribute('href')}")
    expect(screen.page.locator(".gathering li")).to_have_text(["Ada", "Bo", "Cy"])
    id = ada.game_id
    server.arrange(id, plot["position"])
    ada.click("start")
    ada.asked("roll")
    server.load_dice(id, plot["dice"])
    expect(ada.page).to_have_title("Your turn · Kvartal")
    expect(bo.page).to_have_title("Kvartal")

    # A reload in an auction.
    ada.play("roll", "decline")
    bo.play("bid")
    cy.asked("auction")
    cy.page.reload()
    expect(cy.asked("auction", "Cy").locator(".figure")).to_contain_text(plot["bid"])
    expect(screen.page.locator(".bidders .figure")).to_contain_text(plot["bid"])
    cy.play("pass")
    if edition == "oslo":
        ada.play("pass")
    ada.play("end_turn")

    # A dropped connection in a debt.
    bo.play("roll")
    owed = bo.asked("debt").inner_text()
    bo.excuse("ERR_INTERNET_DISCONNECTED")
    bo.context.set_offline(True)
    bo.shows("Connection lost")
    bo.context.set_offline(False)
    expect(bo.page.locator(".banner")).to_be_empty()
    assert bo.asked("debt").inner_text() == owed
    bo.click("pay")
    bo.play("end_turn")

    cy.asked("roll")
    if edition == "oslo":
        kill_and_start(server, [*phones, screen])
    screen.shows("Waiting for Cy to roll")

    for loser, next_one in [(cy, ada), (bo, None)]:
        loser.play("roll")
        if edition == "oslo":
            loser.click("ask-concede", "concede")
        if next_one:
            next_one.play("roll", "end_turn")
    for one in phones:
        expect(one.winner()).to_have_text("Ada wins!")
    expect(screen.page.locator(".question")).to_have_text("Ada wins!")

    ada.click("rematch")
    expect(bo.page.locator(".player")).to_have_count(3)
    expect(screen.page.locator(".player")).to_have_count(3)
    assert bo.game_id == ada.game_id != id
