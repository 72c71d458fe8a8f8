"""Hints, verdicts, previews and the story."""

import pytest

from kvartal.table.reports import GetStory
from tests.server.scenes import STREET, TRADE, K, M, held
from tests.table.host import refused, sit

GIFT = {"type": "offer", "to": 1, "give": {"squares": [21]}, "get": {}}


def test_help_is_off_between_people_until_the_host_turns_it_on():
    game = sit(STREET)
    with refused("help_is_off"):
        game.tell(0, "hint")
    with refused("help_is_off"):
        game.tell(0, "judge_trade", offer=1)
    game.tell("host", "change_settings", settings={"help": True})
    game.do(0, "roll")
    assert game.tell(0, "hint")["action"] == {"type": "buy"}
    with refused("not_your_turn"):
        game.tell(1, "hint")


def test_alone_against_bots_a_trade_is_judged_without_being_offered():
    game = sit(TRADE, bots=[1, 2])
    verdict = game.tell(0, "judge_trade", offer=GIFT)
    assert (verdict["favours"], game.version) == (1, 0)
    with refused("no_such_offer"):
        game.tell(0, "judge_trade", offer=7)
    game.send(0, "move", GIFT)
    assert game.tell(0, "judge_trade", offer=1) == verdict


def test_a_bot_says_why_it_refuses():
    game = sit(TRADE, bots=[1, 2])
    ada = game.connect(0)
    game.do(0, "offer", to=1, give={"cash": 10 * K}, get={"squares": [19]})
    game.wait(0)
    assert [(said["seat"], said["reason"]) for said in ada.messages] == [(1, "gives_you_a_set")]


def test_the_story_is_told_only_once_the_game_is_over():
    game = sit(STREET, names=["Ada", "Bo"])
    with refused("not_over"):
        game.report("guest", GetStory())
    game.do(0, "resign")
    assert game.report("guest", GetStory())["points"][-1]["chances"] == [0, 1]


def test_a_preview_changes_nothing():
    game = sit(STREET, position={"holdings": held(1, 1, 3)})
    game.do(0, "roll")
    before = game.state(1)
    builds = [{"type": "build", "square": square} for square in (1, 3)]
    assert game.tell(1, "preview", actions=builds)["view"]["players"][1]["cash"] == 14 * M
    assert game.state(1) == before


@pytest.mark.parametrize("kind", ["roll", "buy", "end_turn", "claim"])
def test_a_preview_cannot_roll_or_draw(kind):
    with refused("not_a_choice"):
        sit(STREET).tell(0, "preview", actions=[{"type": kind}])


@pytest.mark.parametrize("restarts", [False, True])
def test_the_hint_moves_on_from_an_offer_that_was_refused(restarts):
    position = {"turn": 0, "holdings": held(0, 16, 18, 24) + held(1, 19, 21, 23)}
    game = sit(STREET, position=position, dice=[4, 6], settings={"help": True})
    game.do(0, "roll")
    deals = []
    while (action := game.tell(0, "hint")["action"])["type"] == "offer":
        deals.append((action["give"]["squares"], action["get"]["squares"]))
        assert len(deals) < 5
        game.send(0, "move", action)
        game.do(1, "decline_offer", offer=len(deals))
        if restarts:
            game.restart()
    assert deals
    assert all(deals.count(deal) == 1 for deal in deals)
