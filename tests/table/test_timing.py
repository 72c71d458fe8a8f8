"""Deadlines and bots."""

import pytest

from kvartal.table import files
from kvartal.table.ticks import ROUNDS_WITHOUT_PEOPLE, Tick, is_left_to_bots
from tests.server.scenes import CLAIM, DEBT, FEE, STREET, TRADE, K, M, held
from tests.table.host import START, Host, create, refused, sit

CLOCKED = {"move_seconds": 30}


def test_paused_time_does_not_count_in_a_timed_game():
    game = sit(STREET, options={"minutes": 10})
    game.wait(200)
    game.tell("host", "pause", on=True)
    game.wait(5000)
    game.tell("host", "pause", on=True)
    game.restart()
    assert game.shown["seconds_left"]["game"] == 400
    game.tell("host", "pause", on=False)
    game.wait(399)
    assert not game.table.over
    game.wait(1)
    assert game.table.play.game.result["ending"] == "time"
    assert game.verifies()


@pytest.mark.parametrize("paused", [False, True])
def test_a_game_moved_to_another_store_keeps_its_time(paused):
    game = sit(STREET, options={"minutes": 10})
    game.wait(200)
    game.tell("host", "pause", on=paused)
    shown = Host.of(files.from_save(game.save(), 90_000), 90_000).shown
    assert (shown["seconds_left"]["game"], shown["paused"]) == (400, paused)


def test_the_view_says_how_much_time_was_left_at_the_last_move():
    game = sit(STREET, options={"minutes": 10})
    game.wait(200)
    assert game.state(0)["view"]["seconds_left"] == 600
    game.do(0, "roll")
    game.tell("host", "pause", on=True)
    game.wait(2.5)
    game.tell("host", "pause", on=False)
    game.wait(100)
    game.restart()
    assert game.state(0)["view"]["seconds_left"] == 400
    assert sit(STREET).state(0)["view"]["seconds_left"] is None


def test_the_move_clock_gives_each_question_its_time_and_then_the_default():
    game = sit(STREET, settings=CLOCKED)
    game.wait(29)
    game.do(0, "build", square=1)
    assert game.asked == (0, "roll")
    game.wait(1)
    assert game.asked == (0, "buy")
    game.restart()
    game.wait(29)
    assert game.asked == (0, "buy")
    game.wait(1)
    assert game.asked == (1, "auction")


def test_each_throw_after_a_double_gets_its_own_time():
    position = {"squares": [39, 6, 20], "holdings": held(0, 1, 3, shares=2)}
    game = sit(CLAIM, position=position, dice=[1, 1, 1, 1], options={}, settings=CLOCKED)
    for square in (1, 3):
        game.wait(30)
        assert (game.asked, game.table.play.game.players[0].square) == ((0, "roll"), square)


def test_the_move_clock_never_bankrupts_one_who_can_pay():
    game = sit(DEBT, settings=CLOCKED)
    game.do(0, "roll")
    game.wait(30)
    assert (game.asked, game.cash[0]) == ((0, "end_turn"), 200 * K)
    assert game.events("bankrupt") == []


def test_the_move_clock_concedes_for_one_who_cannot():
    game = sit(DEBT, settings=CLOCKED, position={**DEBT["position"], "holdings": held(0, 1)})
    game.do(0, "roll")
    game.wait(30)
    assert [event["seat"] for event in game.events("bankrupt")] == [0]


def test_without_a_move_clock_the_game_waits():
    game = sit(STREET, bots=[1, 2])
    game.wait(86_400)
    assert (game.asked, game.due_at) == ((0, "roll"), None)


def test_ending_a_game_in_a_debt_settles_it_first():
    game = sit(DEBT)
    game.do(0, "roll")
    game.tell("host", "end_game")
    game.wait(19)
    assert game.asked == (0, "debt")
    game.wait(1)
    assert game.table.over
    assert (game.cash[0], game.events("bankrupt")) == (200 * K, [])


def test_a_bot_waits_a_visible_while_for_an_answer_and_then_plays_on():
    game = sit(TRADE, bots=[0])
    game.wait(0)
    (made,) = game.events("offer_made")
    assert made["offer"]["to"] == 1
    assert game.shown["awaited_offer"] == made["offer"]["id"]
    assert game.shown["seconds_left"]["offer"] == 15
    game.restart()
    game.wait(14)
    assert game.asked[0] == 0
    game.wait(1)
    assert (game.asked, game.shown["awaited_offer"]) == ((1, "roll"), None)
    game.do(1, "accept_offer", offer=made["offer"]["id"])
    assert game.events("offer_closed")[0]["outcome"] == "accepted"


def test_a_refused_bot_plays_on_at_once_and_does_not_ask_again_after_a_restart():
    game = sit(TRADE, bots=[0])
    game.wait(0)
    game.do(1, "decline_offer", offer=1)
    game.restart()
    game.wait(0)
    assert (game.asked, len(game.events("offer_made"))) == ((1, "roll"), 1)


def test_bots_answer_offers_without_waiting_for_a_person():
    game = sit(TRADE, bots=[0, 1])
    game.wait(0)
    assert game.events("offer_closed")[0]["outcome"] == "accepted"
    game = sit(STREET, bots=[1])
    game.do(0, "offer", to=1, give={"cash": 10 * K}, get={"squares": [15]})
    game.wait(0)
    assert game.events("offer_closed")[0]["outcome"] == "countered"


def test_bots_leave_time_to_watch_their_moves():
    game = sit(STREET, bots=[0], position={}, settings={"pace": 1})
    game.wait(0.5)
    assert game.asked == (0, "buy")
    game.wait(5)
    assert (game.asked, game.cash[0]) == ((1, "roll"), 14 * M)


@pytest.mark.parametrize(
    ("edition", "options"), [("oslo", {}), ("ofoten", {"strict_claims": True})]
)
def test_bots_alone_finish_by_the_rules(edition, options):
    game = create(*[{"bot": "normal"}] * 3, edition=edition, options=options)
    game.wait(0)
    assert game.state()["view"]["result"]["ending"] == "last_survivor"
    assert game.verifies()


def test_bots_that_would_never_finish_are_stopped():
    game = sit(STREET, bots=[0, 1, 2])
    game.table.play.game.round = ROUNDS_WITHOUT_PEOPLE
    game.wait(0)
    assert game.table.play.game.result["ending"] == "time"
    assert game.table.play.game.round == ROUNDS_WITHOUT_PEOPLE + 1


def visit(game):
    for move in ("roll", "buy", "end_turn"):
        game.do(0, move)


@pytest.mark.rule("AR13")
@pytest.mark.parametrize("holdings", [held(2, 3), []], ids=["claim", "no claim"])
@pytest.mark.parametrize("bots", [[], [1]], ids=["person", "bot"])
def test_the_next_throw_waits_three_seconds_claim_or_no_claim(holdings, bots):
    game = sit(CLAIM, position={**CLAIM["position"], "holdings": holdings}, bots=bots)
    visit(game)
    game.wait(2.5)
    assert (game.shown["seconds_left"]["throw"], len(game.events("rolled"))) == (0.5, 1)
    if bots:
        game.wait(0.5)
    else:
        game.do(1, "roll")
    assert (game.events("rolled")[1]["seat"], game.now) == (1, START + 3)


def test_without_strict_claims_no_throw_waits():
    game = sit(CLAIM, options={})
    visit(game)
    game.do(1, "roll")
    assert game.now == START


@pytest.mark.rule("AR13")
@pytest.mark.parametrize("how", ["vote", "end"])
def test_a_bot_gets_its_claim_in_however_it_is_held_up(how):
    game = sit(CLAIM, position={**CLAIM["position"], "holdings": held(2, 3)}, bots=[2])
    visit(game)
    if how == "vote":
        game.tell(0, "propose", kind="undo")
        with refused("vote_running"):
            game.do(1, "roll")
        game.vote(1, agrees=False)
        game.do(1, "roll")
    else:
        game.tell("host", "end_game")
        game.wait(60)
    assert game.cash[2] == 45_000 + FEE


def test_the_move_clock_stops_when_everyone_has_left_and_goes_on_when_one_is_back():
    game = sit(STREET, position={"cash": [900 * M] * 3}, settings={"move_seconds": 5})
    game.wait(100_000)
    assert (game.version, game.due_at) == (200, None)
    game.connect(0)
    game.wait(5)
    assert game.version == 201


def test_a_table_is_left_to_bots_only_when_nobody_plays_and_nobody_watches():
    game = sit(STREET, bots=[1, 2], settings={"pace": 1})
    assert not is_left_to_bots(game.table)
    game.tell(0, "stand_in", seat=0, on=True)
    screen = game.connect("guest")
    assert not is_left_to_bots(game.table)
    game.disconnect(screen)
    assert is_left_to_bots(game.table)


def test_what_the_expert_thought_of_a_table_that_has_been_read_anew_is_dropped():
    game = create({"bot": "expert"}, "Ada", position={"turn": 0})
    thought = game.handle("", Tick()).think()
    game.table.load(game.memory.row)
    game.handle("", thought)
    assert game.version == 0
    game.tick()
    assert len(game.events("rolled")) == 1
