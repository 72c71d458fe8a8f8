"""What happens at the table is seen, in true words, on every screen that it concerns."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import PHONE, TELEVISION


@pytest.fixture
def one(device):
    return device(PHONE, showsTips=False)


def why(one, line):
    one.front.locator(".log li", has_text=line).get_by_role("button", name="why?").click()
    one.front.locator(".rule").first.wait_for()
    rules = one.front.locator(".rule").all_inner_texts()
    one.dismiss()
    return " ".join(rules)


def test_a_vote_rises_above_the_chat_which_marks_what_is_unread(one, device, server):
    game = server.lay(**at.BUY)
    screen = device(TELEVISION).visit(f"screen/{game.id}/{game.code}")
    one.enter(game, game.tokens[1])
    game.tell(0, "say", text="Oops")
    one.press("Chat 1 unread")
    one.field("Message").fill("Half a")
    game.tell(0, "propose", kind="undo")
    screen.shows("Ada wants to undo everything from “Ada rolls 1 + 2”")
    one.shows("Ada wants to undo")
    one.click("vote-no")
    screen.shows("Bo says no to the undo")
    expect(one.field("Message")).to_have_value("Half a")
    one.dismiss()
    expect(one.button("Chat")).to_be_visible()


def test_the_clocks_answer_and_a_stop_are_logged_as_what_they_are(one, server):
    game = server.lay(**at.BUY | {"options": {"auctions": False}})
    game.tell("host", "change_settings", settings={"move_seconds": 5})
    one.enter(game, game.tokens[1]).press("Log")
    game.tell("host", "end_game")
    one.shows("The clock answers for Ada")
    one.shows("The game is ended early")
    assert "Playing time" not in one.front.inner_text()


def test_why_opens_the_rules_for_an_exchange_card_and_a_forced_auction(one, server):
    sale = [(1, {"type": "auction_share", "square": 11}), (2, "pass"), (0, "pass")]
    one.enter(server.lay(**at.then(at.PICK_SHARE, *sale))).press("Log")
    assert "A24" in why(one, "Ada draws from Ofotbørsen: “")
    assert "AR17" in why(one, "Auction: a share in")


def test_the_log_opens_at_its_newest_line_and_reaches_its_first(one, server):
    to_and_fro = [(0, {"type": kind, "square": 1}) for kind in ("mortgage", "lift")] * 160
    one.enter(server.lay(**at.then(at.OWNERS, *to_and_fro, *at.ROLL))).press("Log")
    lines = one.front.locator(".log li")
    expect(lines.filter(has_text="Ada lands on")).to_be_in_viewport()
    one.press("Show it from the start")
    expect(lines.first).to_have_text("Ada's turn, round 1")
    expect(lines.filter(has_text="mortgages Parkveien")).to_have_count(160)


def test_a_phone_shows_what_each_bot_has_just_done(one, server):
    names = ["Ada", "Frigg", "Tor"]
    round = at.streets(names, dice=[4, 6, 3, 4, 2, 4], cards=["no-ticket"], moves=at.ROLL)
    one.enter(server.lay(**round, bots=[1, 2])).click("end_turn")
    one.asked("roll", "Ada")
    for line in ["Frigg draws from Chance: “", "Frigg pays the bank 150K", "Tor buys Kongens gate"]:
        expect(one.page.locator(".latest li", has_text=line)).to_be_in_viewport(ratio=1)


def test_the_board_and_its_close_up_outlast_a_pinch_and_any_turn(one, server):
    one.enter(server.lay(**at.LATE_SHARES))
    one.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 3})
    for width, height in [(740, 360), (360, 200), (568, 260), (320, 480), (400, 400), PHONE]:
        one.page.set_viewport_size({"width": width, "height": height})
        board = one.page.locator(".board").bounding_box()
        assert board["width"] == board["height"] >= 200
        assert 0 <= board["x"] <= width - board["width"]
        expect(one.page.locator(".close-up .here")).to_contain_text(re.compile("Ofot-?børsen"))
