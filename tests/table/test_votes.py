"""Taking back and undoing."""

import pytest

from tests.server.scenes import STREET, K, M
from tests.table.host import notices, refused, sit, upload


def take_back(game, seat):
    game.tell(seat, "take_back", version=game.version)


def propose_undo(game, seat, to=None):
    game.tell(seat, "propose", kind="undo", about=to)


def test_ones_own_buildings_are_taken_back_one_by_one():
    game = sit(STREET)
    secrets = game.table.play.secrets()
    game.do(0, "build", square=1)
    game.do(0, "build", square=3)
    game.restart()
    with refused("nothing_to_undo"):
        take_back(game, 1)
    take_back(game, 0)
    with refused("stale"):
        game.tell(0, "take_back", version=2)
    assert (game.cash[0], game.shown["may_take_back"]) == (15 * M - 500 * K, 0)
    take_back(game, 0)
    assert (game.cash[0], game.shown["may_take_back"]) == (15 * M, None)
    assert game.table.play.secrets() == secrets
    assert game.verifies()


@pytest.mark.parametrize(
    ("seat", "action"), [(0, {"kind": "roll"}), (1, {"kind": "mortgage", "square": 15})]
)
def test_nothing_is_taken_back_once_something_has_followed(seat, action):
    game = sit(STREET)
    game.do(0, "build", square=1)
    game.do(seat, **action)
    with refused("nothing_to_undo"):
        take_back(game, 0)


def test_an_undo_needs_everyone_and_gives_new_dice_and_cards():
    game = sit(STREET, dice=[2, 4, 6, 6])
    decks = game.table.play.secrets()["decks"]
    game.do(0, "roll")
    propose_undo(game, 0)
    game.vote(0)
    game.vote(1)
    game.restart()
    assert (game.asked, game.shown["vote"]["waiting_for"]) == ((0, "buy"), [2])
    game.vote(2)
    assert game.asked == (0, "roll")
    assert game.events("undone") == [{"type": "undone", "seat": 0, "to": 0}]
    game.restart()
    secrets = game.table.play.secrets()
    assert (secrets["script"], secrets["generator"]) == ({}, None)
    for before, after in zip(decks, secrets["decks"], strict=True):
        assert before != after
        assert sorted(before) == sorted(after)
    with refused("stale"):
        game.do(0, "buy", version=1)
    game.do(0, "roll")
    assert game.verifies()


def test_one_no_ends_the_vote():
    game = sit(STREET)
    game.do(0, "roll")
    propose_undo(game, 0)
    with refused("vote_running"):
        propose_undo(game, 1, 0)
    game.vote(1)
    game.vote(2, agrees=False)
    assert (game.asked, game.shown["vote"]) == ((0, "buy"), None)


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        ({1: True, 2: True}, "agreed"),
        ({2: False}, "said_no"),
        ({0: False}, "withdrawn"),
        ({1: True}, "unanswered"),
    ],
)
def test_every_screen_is_told_how_a_vote_ended(answers, outcome):
    game = sit(STREET)
    screen = game.connect("guest")
    game.do(0, "roll")
    propose_undo(game, 0)
    for seat, agrees in answers.items():
        game.vote(seat, agrees)
    game.wait(60)
    assert notices(screen) == [outcome]


def test_the_clocks_stand_during_a_vote():
    game = sit(STREET, settings={"move_seconds": 30}, options={"minutes": 1})
    game.do(0, "roll")
    game.wait(10)
    propose_undo(game, 0)
    game.wait(45)
    game.vote(1, agrees=False)
    left = game.shown["seconds_left"]
    assert (game.asked, left["answer"], left["game"]) == ((0, "buy"), 20, 50)


@pytest.mark.parametrize("paused", [False, True])
def test_silence_is_no_consent(paused):
    game = sit(STREET, bots=[2])
    game.do(0, "roll")
    propose_undo(game, 0)
    id = game.shown["vote"]["id"]
    game.tell("host", "pause", on=paused)
    game.wait(60)
    with refused("no_such_vote"):
        game.tell(1, "vote", vote=id, agrees=True)
    assert game.asked == (0, "buy")


def test_alone_against_bots_one_decides_for_oneself():
    game = sit(STREET, bots=[1, 2], dice=[2, 4, 4, 6, 4, 6])
    for move in ("roll", "buy", "end_turn"):
        game.do(0, move)
    game.wait(0)
    propose_undo(game, 0)
    assert (game.asked, game.cash[0]) == ((0, "buy"), 15 * M)
    propose_undo(game, 0)
    assert game.asked == (0, "roll")
    for to in (None, 1, -1, 99):
        with refused("nothing_to_undo"):
            propose_undo(game, 0, to)
    assert game.verifies()


def test_those_left_at_the_table_can_undo_but_never_one_alone():
    game = sit(STREET)
    game.do(0, "roll")
    game.tell("host", "stand_in", seat=2, on=True)
    propose_undo(game, 0)
    assert game.shown["vote"]["waiting_for"] == [1]
    game.vote(1, agrees=False)
    game.tell("host", "stand_in", seat=1, on=True)
    propose_undo(game, 0)
    assert (game.asked, game.shown["vote"]["waiting_for"]) == ((0, "buy"), [1, 2])


def test_an_undo_does_not_give_back_time_that_has_run_out():
    game = sit(STREET, bots=[1, 2], options={"minutes": 1})
    game.do(0, "roll")
    game.wait(60)
    propose_undo(game, 0)
    game.wait(0)
    assert game.state()["view"]["result"]["ending"] == "time"


def test_one_who_has_a_stand_in_but_is_present_is_asked():
    game = sit(STREET)
    game.do(0, "roll")
    game.tell("host", "stand_in", seat=2, on=True)
    game.connect(2)
    propose_undo(game, 0)
    assert game.shown["vote"]["waiting_for"] == [1, 2]


def test_an_undo_never_leads_into_the_damaged_past_of_an_imported_game():
    game = sit(STREET, bots=[1, 2])
    game.do(0, "roll")
    game.do(0, "buy")
    record = game.record()
    record["entries"][1]["change"]["players/0/cash"] = -1
    copy = upload(record)
    with refused("damaged_game"):
        propose_undo(copy, 0)
    assert copy.do(0, "end_turn", version=2) == 3
