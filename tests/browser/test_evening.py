"""Four phones and a television get through both games, and every screen says what happens."""

from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import PHONE, TELEVISION
from tests.browser.situations import company, held

NAMES = ["Ada", "Bo", "Cy", "Dag"]


def all_show(devices, text):
    for one in devices:
        one.shows(text)


def sit_down(game, phones, screen):
    for seat, phone in enumerate(phones):
        phone.enter(game, game.tokens[seat], *[game.host] * (seat == 0))
    screen.visit(f"screen/{game.id}/{game.code}")


def test_an_evening(device, server):
    phones = ada, bo, cy, dag = [device(PHONE, showsTips=False) for _ in NAMES]
    screen = device(TELEVISION)

    # The street game: a purchase is undone, and the host ends it.
    streets = server.lay(**at.streets(NAMES, holdings=held(2, 39)))
    sit_down(streets, phones, screen)
    ada.play("roll", "buy")
    ada.menu("Undo my last move")
    all_show([*phones, screen], "Ada wants to undo everything from “Ada buys Kirkeveien for 600K”")
    for voter in (bo, cy, dag):
        voter.click("vote-yes")
    all_show([*phones, screen], "Everyone agrees to the undo")
    ada.menu()
    ada.click("ask-end", "end")
    all_show([*phones, screen], "The game is ended early")
    ada.play("buy")
    all_show([*phones, screen], "Cy wins!")

    # The share game. Ada lands on Bo's company, pauses, and goes home with the host's phone.
    fee, strict = company(6).fees[1], {"strict_claims": True, "ending": "first_bankruptcy"}
    cash = [45_000 + 2 * company(6).price + fee, 45_000, 100, 100]
    shares = server.lay(
        **at.shares(
            NAMES, squares=[3, 20, 10, 30], cash=cash, holdings=held(1, 6, 6), options=strict
        )
    )
    sit_down(shares, phones, screen)
    ada.play("roll", "end_turn")
    ada.menu("Pause")
    rest = [bo, cy, dag, screen]
    all_show(rest, "Ada has paused the game")
    ada.page.goto("about:blank")
    cy.press("Play on")
    all_show(rest, "Cy ends the pause")
    dag.menu()
    dag.click("ask-resign", "resign")
    bo.asked("last_claims").locator(".main").click()
    all_show(rest, "Bo claims payment")
    cy.play("pass")
    all_show(rest, "Ada has a last chance to claim")

    # After a minute the others may put a bot in her seat.
    server.put_forward(60)
    bo.menu("Seats and devices")
    bo.control("propose-stand_in").click()
    all_show(rest, "Bo wants a bot to play for Ada")
    for voter in (cy, dag):
        voter.click("vote-yes")
    all_show(rest, "Bo wins!")

    # Every phone follows the rematch, which waits for Ada until someone says otherwise.
    dag.click("rematch")
    all_show(rest, "A rematch! Waiting for Ada to come")
    assert bo.game_id == cy.game_id == dag.game_id != shares.id
    cy.click("start-without")
    all_show(rest, "A bot now plays for Ada")
    ada.visit(f"game/{shares.id}").press("Take over")
    all_show(rest, "Ada takes over from the bot")
    expect(screen.page.get_by_role("img", name="Away")).to_have_count(0)
