import pytest

from kvartal.editions.reading import load_edition
from kvartal.simulation.loop import Outcome
from kvartal.simulation.match import Match
from kvartal.simulation.tally import Tally

FOUR = ["normal"] * 4


def match(edition, bots=FOUR, seed=1, **settings):
    return Match(load_edition(edition), bots, seed, **settings)


def figures(tally):
    return tally.finished, tally.turns, tally.median_rounds, tally.wins, tally.wins_by_turn_order


@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_four_normal_bots_give_a_balanced_game(edition):
    tally = match(edition).run(600)
    assert tally.finished >= 0.95 * 600
    assert 25 <= tally.median_rounds <= 80
    assert all(0.18 * 600 <= wins <= 0.32 * 600 for wins in tally.wins_by_turn_order)


@pytest.mark.parametrize(
    ("edition", "players"), [("oslo", 2), ("oslo", 3), ("ofoten", 2), ("ofoten", 3), ("ofoten", 6)]
)
def test_games_end_with_any_number_of_players(edition, players):
    assert match(edition, ["normal"] * players).run(40).finished >= 36


@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_wins_follow_the_bot_as_seats_rotate(edition):
    tally = match(edition, ["random", "normal", "random"]).run(30)
    assert tally.wins[1] >= 24
    assert sum(tally.wins) == sum(tally.wins_by_turn_order) == 30


def test_the_house_rule_for_eight_players_seats_eight_bots():
    tally = match("oslo", FOUR * 2, options={"eight_players": True}, max_rounds=60).run(8)
    assert (len(tally.wins), sum(tally.wins)) == (8, 8)


def test_each_bot_sits_in_each_seat_in_turn():
    seatings = [match("oslo", FOUR[:3]).seating(number) for number in range(4)]
    assert seatings == [[0, 1, 2], [2, 0, 1], [1, 2, 0], [0, 1, 2]]


@pytest.mark.parametrize(
    ("edition", "options"), [("oslo", {}), ("ofoten", {}), ("ofoten", {"strict_claims": True})]
)
def test_the_round_limit_stops_the_game_and_someone_wins(edition, options):
    tally = match(edition, options=options, max_rounds=2).run(10)
    assert (tally.finished, tally.median_rounds, tally.turns) == (0, 2, 10 * 2 * 4)
    assert sum(tally.wins) == pytest.approx(10)


def test_a_seed_gives_the_same_results_on_any_number_of_processes():
    mixed = match("ofoten", ["normal", "random", "normal"], options={"auctions": False})
    assert figures(mixed.run(25, jobs=2)) == figures(mixed.run(25))


def test_another_seed_gives_other_games():
    assert match("oslo", seed=1).run(5).turns != match("oslo", seed=2).run(5).turns


def test_a_shared_win_is_split_and_the_median_is_the_middle_game():
    tally, other = Tally(3), Tally(3)
    tally.add(Outcome(1, [0, 1], 10, 30, True), [2, 0, 1])
    other.add(Outcome(0, [2], 21, 60, False), [0, 1, 2])
    tally.merge(other)
    assert figures(tally) == (1, 90, 15.5, [0.5, 0, 1.5], [0.5, 0, 1.5])
    tally.add(Outcome(2, [0], 300, 900, True), [0, 1, 2])
    assert (tally.median_rounds, tally.wins_by_turn_order) == (21, [0.5, 1, 1.5])
