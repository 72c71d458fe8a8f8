"""The offline app does what the served one does, with no network."""

import json
import re

import pytest
from playwright.sync_api import expect

import kvartal
from kvartal.editions.reading import load_edition
from tests.browser import situations as at
from tests.browser.playing import play_on
from tests.browser.server import saved_game
from tests.browser.test_advice import POSITION
from tests.cli.running import kvartal as command
from tests.offline.sites import CLUB, club_file

WIDTH = """async ({ href }) => {
    const picture = Object.assign(new Image(), { src: href.baseVal });
    await picture.decode();
    return picture.naturalWidth;
}"""


def start_against_experts(one, edition):
    one.page.locator(f'[data-edition="{edition}"]').tap()
    one.field("Name of player 1").fill("Ada")
    for seat in (1, 2, 3):
        one.field(f"Who plays seat {seat + 1}").select_option(label="Bot: expert")
    one.click("start")
    one.page.wait_for_url("**/#/game/*")


def standing(one):
    question = one.page.locator('.question[data-mine="true"]')
    return question.get_attribute("data-version"), one.page.locator(".cash").all_inner_texts()


def test_after_one_visit_a_game_and_a_bank_need_no_network(pocket, web_host):
    one = pocket().visit().is_kept()
    web_host.stop()
    expect(one.page).to_have_title(CLUB)
    expect(one.page.locator(".brand")).to_have_text(CLUB)
    expect(one.page.locator("[data-edition]").first).to_contain_text(CLUB)
    one.shows("The studio, where editions are made, needs a Kvartal server.")
    one.inspect()
    one.set_up("Ofoten")
    one.shows("A phone each needs a Kvartal server.")
    one.click("start")
    one.begin_payment(1, "3 000")
    one.click("pay")
    one.has("42,000 kr")
    rolled = {"position": POSITION, "dice": [1, 2], "moves": at.ROLL}
    one.visit().open_game(saved_game("oslo", ["Ada", "Bo"], bots=[1], **rolled))
    one.press("A hint")
    one.shows("It completes a set for you.")
    one.click("follow-hint")
    one.asked("end_turn")
    before = standing(one)
    one.context.close()

    one = pocket().resume("Resume round 1")
    assert standing(one) == before
    one.play("end_turn")
    one.asked("roll", "Ada")
    one.menu("Resign")
    one.click("resign")
    expect(one.page.locator("[data-story] li").last).to_contain_text("Decision Ada resigns")
    one.press("Replay", "One move on", "One move on")
    expect(one.page.locator(".cash")).to_have_text(["13M", "15M"])
    one.press("Back to the game")
    one.click("rematch")
    one.page.locator('.question[data-mine="true"]').wait_for()

    one.resume("Resume the bank").has("42,000 kr")
    one.set_up("Oslo")
    one.click("unit")
    one.page.locator('[data-card="2"]').tap()
    expect(one.page.locator(".lcd")).to_have_attribute("data-display", "15M")


@pytest.mark.thorough
def test_files_pass_both_ways_between_it_and_a_server(pocket, server, tmp_path):
    one, file = pocket().visit(), club_file(tmp_path, "Røst")
    one.choose_file("Open an edition", "town.toml", b'rules = "chess"')
    expect(one.page.locator(".toast")).to_contain_text("town.toml")
    one.choose_file("Open an edition", file.name, file.read_bytes())
    one.shows("Røst is now among the games.")
    (tmp_path / "back.kvartal").write_bytes(one.saved_by("Save Røst as a file"))
    assert load_edition(str(tmp_path / "back.kvartal")) == load_edition(str(file))

    served = server.lay(**at.BUY | {"edition": str(file)})
    one.open_game(json.dumps(served.record())).play("buy")
    assert one.page.locator(".board image").first.evaluate(WIDTH) == 400
    record = one.saved_by("Menu", "Save as a file")
    (tmp_path / "game.json").write_bytes(record)
    assert command("verify", tmp_path / "game.json").status == 0
    back = server.party(server.http.post("/app/import", content=record).json())
    assert back.cash() == [15 * at.M - 600 * at.K, 15 * at.M, 15 * at.M]
    assert json.loads(record)["edition"]["pictures"].keys() == {"logo"}


@pytest.mark.thorough
@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_a_whole_game_against_three_experts_outlasts_the_browser(pocket, web_host, edition):
    one = pocket().visit().is_kept()
    web_host.stop()
    start_against_experts(one, edition)
    assert play_on(one, 25) == 25
    one.context.close()
    one = pocket().resume()
    play_on(one)
    record = one.saved_by("Save as a file")
    assert [seat["bot"] for seat in json.loads(record)["table"]["seats"]] == [None, *["expert"] * 3]
    game = kvartal.load_game(record.decode())
    for seat in game.winners:
        expect(one.winner()).to_contain_text(game.view()["players"][seat]["name"])
    expect(one.page.locator("[data-story] li").first).to_be_visible()


@pytest.mark.thorough
def test_an_evening_with_the_bank_outlasts_the_browser(pocket, web_host):
    one = pocket().visit().is_kept()
    web_host.stop()
    one.set_up("Oslo", "Keep track of deeds")
    one.click("start")
    one.land("Parkveien", "buy")
    one.has("14.4M")
    one.begin_payment(1, "1,5m")
    one.click("ask")
    one.has("15.9M")
    one.context.close()

    one = pocket().resume("Resume the bank")
    one.has("15.9M")
    one.click("start")
    one.has("17.9M")
    one.menu()
    one.click("ask-count", "count")
    expect(one.page.locator(".final > h2")).to_contain_text("Player 1")
    totals = one.page.locator(".count > li > p:first-child")
    expect(totals).to_contain_text([re.compile(total) for total in ("18.5M", "15M", "13.5M")])
