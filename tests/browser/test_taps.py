"""Each tap does what the player meant, once, or says why it did not."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import PHONE
from tests.browser.network import Network
from tests.browser.situations import K, M, company, held


@pytest.fixture
def one(device):
    return device(PHONE, guardsTaps=True, showsTips=False)


@pytest.fixture
def quick(device):
    """For what does not depend on the moment of a tap."""
    return device(PHONE, showsTips=False)


def tap(one, *controls):
    for control in controls:
        one.tap(one.aim(control))


def test_a_claim_is_paid_while_the_same_devices_throw_is_held(quick, server):
    game = server.lay(**at.UNCLAIMED | {"dice": [1, 2, 4, 6]})
    quick.enter(game)
    quick.play("end_turn")
    quick.click("roll")
    quick.press("Bo claims")
    quick.shows("Ada pays Bo")
    assert server.view(game.id)["question"] == {"type": "roll", "seat": 1, "doubles": 0}
    quick.click("roll")
    quick.shows("That is already on its way")
    quick.page.locator('.question[data-question="roll"]').wait_for(state="detached")
    assert server.cash(game.id)[0] == 45_000 - company(6).fees[1]


def test_a_limit_that_is_typed_stays_a_limit_when_the_turn_comes(one, server):
    game = server.lay(**at.AUCTION)
    one.enter(game, game.tokens[2]).field("Amount").fill("3M")
    spot = one.aim(one.control("bid_up_to"))
    game.do(1, "pass")
    one.asked("auction", "Cy")
    with one.moving():
        one.tap(spot)
    game.do(0, "pass")
    game.do(1, "pass")
    assert server.cash(game.id)[2] == 15 * M - 100 * K


def test_a_phone_with_two_seats_bids_for_the_one_that_typed(quick, server):
    game = server.lay(**at.AUCTION)
    quick.enter(game, game.tokens[0], game.tokens[2])
    quick.field("Who bids").select_option(label="Ada")
    quick.field("Amount").fill("3M")
    with quick.moving():
        game.do(1, "pass")
    quick.field("Amount").press("Enter")
    expect(quick.field("Who bids").locator(":checked")).to_have_text("Cy")
    expect(quick.field("Amount")).to_have_value("")
    assert [game.state(seat)["view"]["top_bid"] for seat in (0, 2)] == [3 * M, None]


def test_a_tap_that_was_aimed_at_another_bid_does_nothing_and_says_so(one, server):
    game = server.lay(**at.AUCTION)
    one.enter(game, game.tokens[2])
    spot, aimed_at = one.aim(one.button("Bid 100K")), time.time()
    game.do(1, "bid", amount=5 * M)
    one.asked("auction", "Cy")
    one.tap(spot, aimed_at)
    one.shows("That button changed just as you tapped")
    assert server.view(game.id)["question"]["leader"] == 1


def test_a_double_tap_on_roll_buys_nothing(one, server):
    game = server.lay(**at.streets())
    one.enter(game)
    spot, first = one.aim(one.control("roll")), time.time()
    spot["x"] = 300
    one.tap(spot, first)
    one.asked("buy")
    one.tap(spot, first + 0.2)
    tap(one, one.control("decline"))
    one.asked("auction")
    expect(one.page.locator(".toast")).to_be_empty()


def test_a_finger_that_is_lifted_from_another_button_than_it_came_down_on(one, server):
    game = server.lay(**at.BUY)
    spot = one.enter(game).aim(one.control("buy"))
    one.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    game.do(0, "buy")
    one.asked("end_turn")
    one.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    one.shows("That button changed just as you tapped")
    assert server.view(game.id)["question"]["type"] == "end_turn"


def test_double_taps_in_the_set_up_and_the_lobby_do_one_thing(one):
    one.visit().page.locator('[data-edition="ofoten"]').click()
    rows = one.front.locator(".new-seats li")
    with one.double_tap(one.button("Remove player 2")):
        expect(rows).to_have_count(3)
    tap(one, one.button("Add a player"))
    expect(rows).to_have_count(4)
    tap(one, one.control("invite"))
    names = one.page.locator(".seat b")
    for count in (1, 2, 3):
        with one.double_tap(one.button("Bot: normal")):
            expect(names).to_have_count(count)
    with one.double_tap(one.button("Remove Frigg")):
        expect(names).to_have_count(2)
    tap(one, one.button("Move Idun up"))
    expect(names).to_have_text(["Idun", "Tor"])


def test_quick_taps_on_plus_all_count_on_a_slow_network(one, server):
    network, held_back = Network(one), []
    game = server.lay(**at.OWNERS)
    one.enter(game)
    tap(one, one.button("Holdings"))
    spot = one.aim(one.button("Build in Brown"))
    network.down = held_back.append
    for _ in range(3):
        one.tap(spot)
    network.until(lambda: held_back)
    network.down = lambda message: message
    network.cut()
    one.shows("Pay 1.5M")


def test_a_plan_is_kept_until_the_roll_is_over(quick, server):
    game = server.lay(**at.streets(holdings=held(1, 6, 8, 9), moves=at.ROLL))
    quick.enter(game, game.tokens[1]).press("Holdings")
    quick.plan("Build in Light blue")
    quick.click("confirm")
    quick.shows("Bo waits for a pause: Build on")
    game.do(0, "buy")
    quick.shows("Bo builds a house")
    expect(quick.page.locator(".aside", has_text="waits")).to_have_count(0)


def test_a_hint_to_concede_asks_once_more(quick, server):
    game = server.lay(**at.RUIN)
    game.tell("host", "change_settings", settings={"help": True})
    quick.enter(game).press("A hint")
    quick.shows("Nothing that you have covers the debt")
    quick.click("ask-concede")
    quick.shows("Are you sure?")
    assert not server.view(game.id)["players"][0]["bankrupt"]


def test_the_focus_stays_in_the_list_while_cash_is_raised(quick, server):
    debt = at.streets(
        squares=[35, 0, 0], cash=[0, M, M], holdings=held(0, 1, 3, 6, 8), moves=at.ROLL
    )
    quick.enter(server.lay(**debt)).page.get_by_text("Choose yourself").click()
    way = quick.button(re.compile("Mortgage Kirkeveien"))
    with quick.moving():
        way.press("Enter")
    quick.page.wait_for_timeout(200)
    expect(way).to_be_focused()
    expect(way).to_be_disabled()
