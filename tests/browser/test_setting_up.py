"""Nothing that is typed before a game is lost or ignored, and a device remembers its table."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.network import Network
from tests.browser.situations import K, M


@pytest.fixture
def one(device):
    return device(PHONE)


def open_options(one):
    one.visit().page.locator('[data-edition="oslo"]').click()
    one.front.locator("summary").click()


def test_a_typed_position_outlasts_stray_taps_and_a_removed_player(one, server):
    open_options(one)
    one.front.get_by_label("Carry on from").check()
    one.field("Cash of Frigg").fill("1M")
    one.field("Cash of Tor").fill("2 mill")
    one.field("Owner of Parkveien").select_option(label="Frigg")
    one.field("Owner of Kirkeveien").select_option(label="Tor")
    one.page.mouse.click(180, 10)
    expect(one.field("Cash of Tor")).to_have_value("2 mill")
    one.page.keyboard.press("Escape")
    one.page.locator('[data-edition="oslo"]').click()
    one.press("Remove player 2")
    one.click("start")
    one.asked("roll")
    view = server.view(one.game_id)
    assert [player["cash"] for player in view["players"]] == [15 * M, 2 * M, 15 * M]
    assert [deed["owner"] for deed in view["deeds"][:2]] == [None, 1]


def test_a_device_remembers_its_names_and_house_rules(one, server):
    open_options(one)
    one.field("Name of player 1").fill("Sárá")
    one.field("Who plays seat 2").select_option(label="Person")
    one.field("Name of player 2").fill("Bo")
    for rule in ("No buying in the first lap", "Unlimited houses and hotels"):
        one.front.get_by_label(rule).check()
    one.field("The bank's stake in the pot").fill("500 tusen")
    one.field("Starting cash").fill("tjue")
    one.control("start").click(force=True)
    one.shows("Starting cash: Write an amount such as")
    one.field("Starting cash").fill("20 mill")
    one.click("start")
    first = one.game_id
    one.visit().page.reload()
    one.page.locator('[data-edition="oslo"]').click()
    one.shows("No buying in the first lap · Unlimited houses and hotels")
    one.click("start")
    view = server.view(one.game_id)
    assert one.game_id != first
    assert [player["name"] for player in view["players"]] == ["Sárá", "Bo", "Frigg", "Tor"]
    chosen = ["first_lap_buying", "unlimited_buildings", "parking_stake", "starting_cash"]
    assert [view["options"][name] for name in chosen] == [False, True, 500 * K, 20 * M]


def test_a_norwegian_is_refused_in_norwegian(device):
    one = device(PHONE, "nb")
    one.excuse("status of 422")
    open_options(one)
    one.field("Startkapital").fill("1500")
    one.click("start")
    one.shows("Startkapitalen må gå opp i 10\u00a0000")


def test_the_lobbys_options_show_what_holds_and_overwrite_nothing(one, server):
    network, party = Network(one), server.create("Ada", "Bo", {})
    one.visit(f"game/{party.id}/{party.host}").page.locator("summary").click()
    network.lose_next("changed")
    party.tell("host", "choose_options", options={"starting_cash": M})
    one.front.get_by_label("Double pay on START").check()
    expect(one.field("Starting cash")).to_have_value("1M")
    one.front.get_by_label("Quick game").click()
    one.shows("A quick game needs a starting cash of at least")
    expect(one.front.get_by_label("Quick game")).not_to_be_checked()
    one.field("Starting cash").fill("9 mill")
    one.click("start")
    expect(one.page.locator(".player .cash")).to_have_text(["9M", "9M"])
    assert server.view(party.id)["options"]["double_start"]
