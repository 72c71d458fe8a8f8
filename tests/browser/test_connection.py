"""A network that loses changes and answers. Nothing that a person does is lost or doubled."""

import pytest
from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import PHONE
from tests.browser.network import Network
from tests.browser.situations import K, M


@pytest.fixture
def one(device):
    return device(PHONE)


@pytest.fixture
def network(one):
    return Network(one)


def sendings(network, name):
    return [message for message in network.sent if message.get("name") == name]


def test_a_gap_is_repaired_however_it_shows(one, network, server):
    game = server.lay(**at.streets(["Ada", "Bo"], dice=[1, 2, 2, 4]))
    one.enter(game, game.code)

    # The next change has the wrong number.
    network.lose_next("changed")
    game.do(0, "roll")
    game.do(0, "buy")
    one.shows("Waiting for Ada to end the turn")
    assert len(network.sockets) == 2

    # A beat tells of a change that never came.
    lost = network.lose_next("changed")
    game.do(0, "end_turn")
    network.until(lambda: lost)
    network.sockets[-1].send(f'{{"type": "beat", "number": {lost[0]["number"]}}}')
    one.shows("Waiting for Bo to roll")
    assert len(network.sockets) == 3

    # A change is to something that the page does not have.
    def spoil(message):
        is_spoilt = message["type"] == "changed" and message["number"] > 1
        return message | {"change": {"view/players/9/cash": 0}} if is_spoilt else message

    network.down = spoil
    game.do(1, "roll")
    one.shows("Kongens gate")
    one.press("Log")
    for line in ["Ada rolls", "Ada buys Kirkeveien", "Bo rolls"]:
        expect(one.front.locator(".log li", has_text=line)).to_have_count(1)
    assert len(network.sockets) == 4


def test_a_move_whose_answer_is_lost_is_made_once(one, network, server):
    game = server.lay(**at.then(at.OWNERS, (0, {"type": "build", "square": 3})))
    one.page.clock.install()
    one.enter(game)
    # Parkveien could lawfully take two more.
    one.open_square(1)
    network.down = lambda message: None
    one.click("build")
    network.until(lambda: any(message["type"] == "answer" for message in network.received))
    network.down = lambda message: message
    # The socket looks sound, so only the wait for the answer can end this.
    with one.moving():
        one.page.clock.fast_forward(4000)
    one.dismiss()
    one.play("roll")
    first, again, *_ = sendings(network, "move")
    assert first == again
    assert server.cash(game.id)[0] == 14 * M
    expect(one.page.locator(".toast")).to_be_empty()


def test_a_message_that_is_lost_and_then_unanswered_is_said_once(one, network, server):
    game = server.lay(**at.BUY)
    one.enter(game, game.tokens[0]).press("Chat")
    network.up = lambda message: None
    one.press("Nice!")
    network.until(lambda: sendings(network, "say"))
    network.up = lambda message: message
    lost = network.lose_next("answer")
    network.cut()
    network.until(lambda: lost)
    network.cut()
    one.field("Message").fill("Done")
    one.press("Send")
    expect(one.front.locator(".log li")).to_have_text(["Ada: Nice!", "Ada: Done"])


def test_an_undo_whose_answer_is_lost_goes_back_once(one, network, server):
    one.enter(server.lay(**at.streets(["Ada", "Bo"], moves=[*at.ROLL, (0, "buy")]), bots=[1]))
    # A second undo would take back the roll too.
    lost = network.lose_next("answer")
    one.menu("Undo my last move")
    network.until(lambda: lost)
    network.cut()
    expect(one.page.locator("dialog")).to_have_count(0)
    one.asked("buy")
    first, again, *_ = sendings(network, "propose")
    assert first == again


def test_a_tap_with_no_network_says_so_and_does_nothing_later(one, server):
    game = server.lay(**at.BUY)
    one.page.clock.install()
    one.enter(game).excuse("ERR_INTERNET_DISCONNECTED")
    one.context.set_offline(True)
    one.shows("Connection lost")
    one.click("buy")
    one.page.clock.fast_forward(5000)
    one.shows("There is no connection, so that was not done")
    one.context.set_offline(False)
    expect(one.page.locator(".banner")).to_be_empty()
    one.play("decline")
    assert server.cash(game.id)[0] == 15 * M


def test_a_command_that_cannot_be_read_is_not_sent_for_ever(one, network, server):
    game = server.lay(**at.BUY)
    one.enter(game, game.tokens[0]).press("Chat")
    network.up = lambda message: {} if message.get("name") == "say" else message
    one.press("Nice!")
    one.shows("That was not understood")
    one.dismiss()
    one.play("buy")
    assert len(sendings(network, "say")) == 1


def test_a_buy_button_left_open_in_an_old_tab_buys_nothing(one, network, server):
    game = server.lay(**at.streets(squares=[0, 3, 0], dice=[1, 2, 1, 2], moves=at.ROLL))
    one.enter(game).asked("buy", "Kirkeveien")
    network.down = lambda message: message if message["type"] == "problem" else None
    for seat, move in [(0, "buy"), (0, "end_turn"), (1, "roll")]:
        game.do(seat, move)
    one.click("buy")
    expect(one.page.locator(".toast")).to_contain_text("The game had moved on")
    assert server.cash(game.id) == [14400 * K, 15 * M, 15 * M]


def test_what_the_release_kept_in_the_browser_still_opens(device, server):
    game = server.lay(**at.BUY)
    summary = {
        "title": {"en": "Oslo", "nb": "Oslo"},
        "rules": "streets",
        "original": False,
        "players": at.NAMES,
        "round": 1,
        "over": False,
        "isBank": False,
    }
    kept = {"tokens": ["one that has ended", *game.everyone], "playedAt": 1, "summary": summary}
    one = device(PHONE, games={game.id: kept}).visit()
    one.page.get_by_role("link", name="Resume round 1").click()
    one.play("buy")
    stored = f"JSON.parse(localStorage['kvartal.games'])['{game.id}'].tokens"
    assert one.page.evaluate(stored) == [game.code, *game.everyone]
