"""Stopping a game, and playing again."""

import pytest

import kvartal
from kvartal.validation import dump
from tests.server.scenes import CLAIM, FEE, STREET, held
from tests.table.host import notices, refused, sit, upload
from tests.table.memory import Memory


def unclaimed():
    """Ada owes Bo the fee, and is the richer by less than that until he claims it."""
    share = kvartal.new_game("ofoten", ["A", "B"]).view()["companies"][1]
    assert share["square"] == 3
    cash = [45_000 + 2 * share["price"] + 100, 45_000, 100]
    game = sit(CLAIM, position={"cash": cash, "squares": [0, 6, 20], "holdings": held(1, 3, 3)})
    game.do(0, "roll")
    return game


def end_by_vote(game):
    game.connect(0, 1, 2)
    game.wait(60)
    game.tell(0, "propose", kind="end")
    game.vote(1)
    game.vote(2)


@pytest.mark.rule("AR14")
@pytest.mark.parametrize("end", [lambda game: game.tell("host", "end_game"), end_by_vote])
def test_everyone_gets_a_last_claim_however_the_game_is_ended(end):
    game = unclaimed()
    end(game)
    for seat, answer in enumerate(["pass", "claim", "pass"]):
        assert game.asked == (seat, "last_claims")
        game.do(seat, answer)
    assert game.state()["view"]["result"]["winners"] == [1]


def test_nobody_keeps_the_count_waiting_and_the_clocks_answers_are_marked():
    game = unclaimed()
    screen = game.connect("guest")
    game.tell("host", "pause", on=True)
    game.tell("host", "end_game")
    game.do(0, "pass")
    game.wait(40)
    assert game.state()["view"]["result"]["winners"] == [0]
    assert [move.get("timed_out") for move in screen.moves[-3:]] == [None, 1, 2]
    assert notices(screen) == ["paused", "ended"]
    assert game.verifies()


def test_only_the_agreed_time_is_announced_as_up():
    game = sit(STREET, options={"minutes": 1})
    screen = game.connect("guest")
    game.wait(60)
    assert notices(screen) == ["time_up"]


def test_an_undo_takes_back_the_ending_and_its_clock():
    game = sit(STREET, bots=[1, 2], options={"minutes": 30})
    game.do(0, "roll")
    game.tell("host", "end_game")
    game.tell(0, "propose", kind="undo")
    game.wait(100)
    assert (game.asked, game.shown["seconds_left"]["game"]) == ((0, "roll"), 1700)


def test_a_running_games_file_hides_its_claims_and_still_keeps_them():
    game = sit(CLAIM)
    game.do(0, "roll")
    record = game.record()
    assert '"claims"' not in dump(record["entries"])
    copy, loaded = upload(record), kvartal.load_game(dump(record))
    copy.do(1, "claim")
    loaded.apply(1, {"type": "claim"})
    assert copy.cash[1] == loaded.view()["players"][1]["cash"] == 45_000 + FEE
    assert copy.verifies()


def rematch(**scene):
    game = sit(STREET, **scene)
    game.tell("host", "end_game")
    game.tell(1, "play_again")
    return game.on(Memory(game.memory.rematch))


def test_a_rematch_waits_for_everyone_with_its_clocks_stopped():
    again = rematch(bots=[2], settings={"move_seconds": 5}, options={"minutes": 1})
    bo = again.connect(1)
    again.wait(500)
    assert (again.version, bo.known["table"]["awaited"], notices(bo)) == (0, [0], ["rematch"])
    with refused("paused"):
        again.do(1, "resign")
    again.connect(0)
    assert (again.shown["paused"], again.shown["seconds_left"]["game"]) == (False, 60)
    again.wait(5)
    assert again.version > 0


def test_a_rematch_can_start_without_the_host():
    again = rematch()
    again.connect(1, 2)
    again.tell(2, "start_without")
    assert [seat["stand_in"] for seat in again.shown["seats"]] == [True, False, False]
    assert not again.shown["paused"]
