"""From the start screen to the winner and beyond, on one device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import DESKTOP, PHONE
from tests.browser.situations import K, M, company

# Ada buys a deed. Bo pays her a hotel's rent with a mortgage, and falls at her next hotel.
STREETS = at.streets(
    ["Ada", "Bo"],
    squares=[10, 34],
    cash=[5 * M, 14500 * K],
    holdings=at.held(0, 1, 3, 37, 39, hotel=True) + at.held(1, 5),
    dice=[1, 2, 1, 2, 3, 4, 2, 4],
)
# Ada buys a share. Bo sells one to pay her whole series' fee, and falls at the next.
SHARES = at.shares(
    ["Ada", "Bo"],
    squares=[0, 28],
    cash=[45_000, company(31).fees[2] - 500],
    holdings=at.held(0, 31, 32, 34, shares=2) + at.held(1, 6),
    dice=[1, 2, 1, 2, 3, 4, 1, 2],
)
ENDED = at.then(
    at.streets(["Ada", "Bo"], moves=at.ROLL), (0, "buy"), (0, "end_turn"), (1, "resign")
)


@pytest.mark.parametrize(
    ("situation", "size", "language", "speed"),
    [
        (STREETS, DESKTOP, "en", "normal"),
        (STREETS, PHONE, "nb", "instant"),
        (SHARES, DESKTOP, "nb", "instant"),
        (SHARES, PHONE, "en", "normal"),
    ],
)
def test_a_game_is_clicked_through_to_the_winner(device, server, situation, size, language, speed):
    one = device(size, language, speed=speed, sound=True).enter(server.lay(**situation))
    one.play("roll", "buy", "end_turn", "roll")
    one.click("pay")
    one.play("end_turn", "roll", "end_turn", "roll")
    if situation is STREETS:
        one.click("ask-concede", "concede")
    expect(one.winner()).to_have_text(one.t("Ada wins!", "Ada vinner!"))
    expect(one.page.locator(".count li").last).to_contain_text(one.t("Bankrupt", "Konkurs"))
    # Wealth, and the chance of winning, for each player.
    expect(one.page.locator("figure polyline")).to_have_count(4)
    expect(one.page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_two_taps_start_a_game_against_bots(device, edition):
    one = device(PHONE).visit()
    one.page.locator(f'[data-edition="{edition}"]').tap()
    one.control("start").tap()
    expect(one.page.get_by_role("img", name="Played by a bot")).to_have_count(3)
    expect(one.page.locator('.question[data-mine="true"] .main')).to_be_visible()


def test_options_and_house_rules_reach_the_game(device, server):
    one = device().visit()
    one.page.locator('[data-edition="oslo"]').click()
    one.front.locator("summary").click()
    for option in ["Quick", "Parking pot", "Double pay", "No rent", "No auctions", "Up to 8"]:
        one.front.get_by_label(option).check()
    one.front.get_by_role("textbox", name="Starting cash").fill("30m")
    one.front.get_by_role("combobox", name="The game ends").select_option(label="After 30 minutes")
    one.press(*["Add a player"] * 4, "Start the game")
    expect(one.page.locator(".player")).to_have_count(8)
    assert server.view(one.game_id)["options"] == {
        "quick": True,
        "minutes": 30,
        "parking_pot": True,
        "parking_stake": None,
        "double_start": True,
        "first_lap_buying": True,
        "unlimited_buildings": False,
        "rent_in_jail": False,
        "auctions": False,
        "eight_players": True,
        "starting_cash": 30 * M,
    }


def test_the_start_screen_resumes_at_the_same_question(device, server):
    one = device().enter(server.lay(**at.AUCTION))
    one.play("bid")
    one.page.close()
    one.page = one.context.new_page()
    one.visit().page.get_by_role("link", name="Resume round 1").click()
    expect(one.asked("auction", "Cy")).to_contain_text("Highest bid100K")


def test_a_position_is_typed_in_from_a_real_table(device, server):
    one = device(PHONE).visit()
    one.page.locator('[data-edition="oslo"]').click()
    one.field("Name of player 1").fill("Ada")
    one.front.locator("summary").click()
    one.front.get_by_label("Carry on from a real table").check()
    one.field("Cash of Ada").fill("1,5m")
    one.field("Square of Ada").select_option(label="23. Skarpsno")
    one.field("Owner of Parkveien").select_option(label="Ada")
    one.field("State of Parkveien").select_option(label="1 house")
    one.excuse("status of 422")
    one.click("start")
    expect(one.front.locator(".toast")).to_contain_text("Buildings on squares 1, 3 need")
    one.field("Owner of Kirkeveien").select_option(label="Ada")
    one.click("start")
    one.asked("roll", "Ada")
    square = one.page.locator('[data-square="1"]')
    expect(square).to_have_accessible_name("Parkveien, 600K, Brown, owned by Ada, 1 house")
    ada = server.view(one.game_id)["players"][0]
    assert (ada["cash"], ada["square"]) == (1500 * K, 23)


def test_the_log_explains_money_and_why_opens_the_rule(device, server):
    rent = at.streets(squares=[20, 0, 0], holdings=at.held(1, 21, 23, 24, houses=2), moves=at.ROLL)
    one = device().enter(server.lay(**rent))
    line = one.page.locator(".log li", has_text="Ada pays Bo 2.5M: Skarpsno with 2 houses")
    line.get_by_role("button", name="why?").click()
    expect(one.front.locator(".rule .badge")).to_have_text(["S20"])
    one.press("All the rules")
    one.shows("S51")


def test_a_finished_game_is_replayed_exported_imported_and_played_again(device, server, tmp_path):
    game = server.lay(**ENDED)
    one = device().enter(game)
    expect(one.page.locator(".count li").first).to_contain_text("15MCash14.4MProperties600K")
    one.press("Replay", "One move on", "One move on")
    expect(one.page.locator(".cash")).to_have_text(["14.4M", "15M"])
    one.field("Move").fill("1")
    expect(one.page.locator(".cash")).to_have_text(["15M", "15M"])
    one.press("Play")
    expect(one.page.locator(".cash")).to_have_text(["14.4M", "Out"])
    one.press("Back to the game")
    with one.page.expect_download() as download:
        one.press("Save as a file")
    download.value.save_as(file := tmp_path / "game.json")
    assert json.loads(file.read_text(encoding="utf-8"))["players"] == ["Ada", "Bo"]

    other = device().visit()
    other.page.locator("input[type=file]").set_input_files(file)
    expect(other.winner()).to_have_text("Ada wins!")

    one.click("rematch")
    one.asked("roll")
    assert one.game_id != game.id
    expect(one.page.locator(".player .who")).to_have_text(["Ada", "Bo"])


def test_a_file_that_is_no_game_is_refused_with_the_cause(device):
    one = device().visit()
    one.excuse("status of 422")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": b"{"}
    one.page.locator("input[type=file]").set_input_files(file)
    expect(one.page.locator(".toast")).to_contain_text("not a saved game")


def test_a_double_tap_builds_one_house(device, server):
    evenly = at.then(at.OWNERS, (0, {"type": "build", "square": 3}))
    game = server.lay(**evenly)
    one = device().enter(game)
    # Parkveien could lawfully take two more.
    one.open_square(1)
    with one.moving():
        one.tap_twice(one.control("build"))
    one.dismiss()
    one.play("roll")
    assert server.cash(game.id)[0] == 14 * M


def test_names_and_chat_stay_text(device, server):
    name, message = "<b>x</b>", '<img src=x onerror="alert(1)">'
    game = server.lay(**at.streets([name, "Bo"]))
    one, bo = (device().enter(game, token) for token in game.tokens)
    one.press("Chat")
    one.field("Message").fill(message)
    one.press("Send")
    bo.press("Chat 1 unread")
    expect(bo.front.locator(".log li")).to_have_text([f"{name}: {message}"])
    expect(bo.page.locator("#sentence")).to_have_text(f"Waiting for {name} to roll")
    expect(bo.page.locator("img[src=x], b b")).to_have_count(0)
