"""The one door: what `apply` refuses, and what a caller may do with what it is given."""

import pytest

import kvartal
from tests.rules.shares.table import MILL, Table, landing


@pytest.mark.parametrize(
    ("action", "problem"),
    [
        (None, "action: expected a table"),
        ("roll", "action: expected a table"),
        ({}, "action.type: expected a value"),
        ({"type": "dance"}, "action.type: expected one of"),
        ({"type": "roll", "dice": [6, 6]}, "action.dice: unknown name"),
        ({"type": "bid"}, "action.amount: expected a value"),
        ({"type": "bid", "amount": "2000"}, "action.amount: expected a whole number"),
        ({"type": "bid", "amount": 2000.0}, "action.amount: expected a whole number"),
        ({"type": "bid", "amount": True}, "action.amount: expected a whole number"),
        ({"type": "bid", "amount": -100}, "action.amount: expected at least 0"),
        ({"type": "bid", "amount": 10**30}, "action.amount: expected at most"),
        ({"type": "sell_share", "square": -1}, "action.square: expected at least 0"),
    ],
)
def test_a_malformed_action_is_refused_with_its_fault(action, problem):
    game = Table().game
    before = game.to_json()
    with pytest.raises(kvartal.IllegalAction, match=problem) as refused:
        game.apply(0, action)
    assert (refused.value.code, game.to_json()) == ("malformed_action", before)


@pytest.mark.parametrize("seat", [-1, 4, True, "0", 0.0])
def test_only_the_games_own_seats_exist(seat):
    table = Table()
    assert table.refusal(seat, "roll") == "no_such_seat"
    for look in (table.game.view, table.game.legal_actions):
        with pytest.raises(kvartal.IllegalAction, match="Expected 0 to 3"):
            look(seat)


def test_nobody_moves_for_another_and_the_clock_plays_no_moves():
    table = Table(bankrupt=[3])
    assert table.refusal(1, "roll") == "not_your_turn"
    assert table.refusal(3, "resign") == "out_of_game"
    assert table.refusal(None, "roll") == table.refusal(None, "resign") == "not_a_choice"


def test_the_other_games_actions_are_refused():
    assert Table(holdings={MILL: [0]}).refusal(0, "mortgage", square=MILL) == "not_now"
    position = {"turn": 0, "holdings": [{"square": 1, "owner": 0}]}
    streets = kvartal.new_game("oslo", ["Ada", "Bo"], position=position)
    for action in ({"type": "sell_share", "square": 1}, {"type": "claim"}):
        with pytest.raises(kvartal.IllegalAction):
            streets.apply(0, action)


def test_changing_what_the_game_returns_or_was_given_does_not_change_the_game():
    table = landing(MILL, holdings={MILL: [1]})
    offer = {"type": "offer", "to": 1, "give": {"cash": 100}, "get": {"squares": [MILL]}}
    events = table.game.apply(0, offer)
    before = table.game.to_json(), repr(table.view), repr(table.game.legal_actions(0))
    offer["get"]["squares"].clear()
    events[0]["offer"]["give"]["cash"] = 0
    table.view["offers"][0]["get"]["squares"].clear()
    table.view["options"]["auctions"] = False
    table.game.legal_actions(0)[0]["type"] = "buy"
    assert (table.game.to_json(), repr(table.view), repr(table.game.legal_actions(0))) == before


def test_a_view_says_why_an_action_is_blocked():
    view = landing(MILL, 2, cash=[0, 0]).game.view(0)
    assert view["blocked"] == [{"action": {"type": "buy"}, "code": "not_enough_cash"}]
