"""Players, options and given positions."""

from types import MappingProxyType

import pytest

import kvartal
from tests.rules.shares.table import BOARD, CAFE, CHANCE, MILL, NAMES


def problems(edition=BOARD, players=NAMES[:3], **given):
    with pytest.raises(kvartal.BadInput) as refused:
        kvartal.new_game(edition, players, **given)
    return refused.value.problems


@pytest.mark.parametrize(
    ("players", "problem"),
    [
        ("AdaBo", "players: expected a list of names, got 'AdaBo'"),
        (["Ada", " "], "players[1]: expected a name of 1 to 40 characters"),
        (["A" * 41, "Bo"], "players[0]: expected a name of 1 to 40 characters"),
        (["Ada", 2], "players[1]: expected a name of 1 to 40 characters"),
    ],
)
def test_bad_players(players, problem):
    assert problems(players=players) == [problem]


@pytest.mark.parametrize(
    ("edition", "options", "problem"),
    [
        (BOARD, {"quick": True}, "options.quick: unknown; expected one of ending, minutes"),
        ("oslo", {"exchange": False}, "options.exchange: unknown; expected one of quick, minutes"),
        ("oslo", {"quick": "yes"}, "options.quick: expected true or false, got 'yes'"),
        ("oslo", {"minutes": 0}, "options.minutes: expected at least 1, got 0"),
        (BOARD, {"minutes": 1441}, "options.minutes: expected at most 1440, got 1441"),
        (BOARD, {"ending": "timed"}, "options.minutes: expected with the ending 'timed'"),
        (BOARD, {"ending": "soon"}, "options.ending: expected 'last_survivor', 'first_bankruptcy'"),
        (BOARD, ["quick"], "options: expected names with their values"),
    ],
)
def test_bad_options(edition, options, problem):
    (found,) = problems(edition, options=options)
    assert found.startswith(problem)


def test_minutes_alone_choose_the_timed_ending():
    view = kvartal.new_game(BOARD, NAMES[:2], options={"minutes": 60}).view()
    assert view["options"]["ending"] == "timed"


def held(square, owner=0, **rest):
    return {"square": square, "owner": owner, **rest}


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        ({"money": [1]}, "money: unknown name"),
        ({"cash": [100, 100]}, "cash: expected one for each of 3 players, got 2"),
        ({"cash": [100, 100, 150]}, "cash: expected multiples of 100"),
        ({"cash": [100, 100, -100]}, "cash[2]: expected at least 0"),
        ({"squares": [0, 0, 20]}, "squares: expected squares from 0 to 19"),
        ({"turn": 3}, "turn: expected a seat in the game, got 3"),
        ({"turn": 1, "bankrupt": [1]}, "turn: expected a seat in the game, got 1"),
        ({"bankrupt": [0, 1]}, "bankrupt: expected at least two players left"),
        ({"holdings": [held(CHANCE)]}, "holdings[0].square: expected a company or a restaurant"),
        ({"holdings": [held(MILL, 3)]}, "holdings[0].owner: expected a seat in the game"),
        ({"holdings": [held(MILL)], "bankrupt": [0]}, "holdings[0].owner: expected a seat"),
        ({"holdings": [held(CAFE, shares=2)]}, "holdings[0].shares: square 6 has too few"),
        ({"holdings": [held(MILL, shares=2), held(MILL)]}, "holdings[1].shares: square 3 has"),
        ({"misses_throw": [5]}, "misses_throw: expected a seat in the game, got 5"),
        ({"adjustment": "gift"}, "adjustment: expected one of boom, slump, got 'gift'"),
    ],
)
def test_bad_positions(position, problem):
    (found,) = problems(position=position)
    assert found.startswith(f"position.{problem}")


def test_a_position_must_fit_the_options():
    options = {"exchange": False, "ending": "first_bankruptcy"}
    assert problems(options=options, position={"adjustment": "boom", "bankrupt": [0]}) == [
        "position.bankrupt: with these options, the game would be over",
        "position.adjustment: prices never change without the Exchange deck",
    ]


def test_a_position_without_a_turn_is_rolled_for_among_those_left():
    game = kvartal.new_game(BOARD, NAMES[:3], position={"bankrupt": [0]}, dice=[2, 5])
    assert game.waiting_for == [2]


def test_a_position_written_with_other_collections_can_be_saved():
    position = MappingProxyType({"turn": 1, "cash": (100, 200, 0), "bankrupt": {2}})
    game = kvartal.load_game(kvartal.new_game(BOARD, NAMES[:3], position=position).to_json())
    players = [(player["cash"], player["bankrupt"]) for player in game.view()["players"]]
    assert (players, game.waiting_for) == ([(100, False), (200, False), (0, True)], [1])
