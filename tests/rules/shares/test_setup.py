import pytest

import kvartal
from tests.rules.shares.table import BOARD, FUTURUM, MILL, NAMES, Table, landing


@pytest.mark.rule("A2", "AR6")
def test_everyone_begins_on_start_with_45_000_and_no_collision():
    notes = 2 * 10_000 + 3 * 5_000 + 7 * 1_000 + 5 * 500 + 5 * 100
    players = kvartal.new_game("ofoten", NAMES[:6], seed=1).view()["players"]
    assert [(player["cash"], player["square"]) for player in players] == [(notes, 0)] * 6


@pytest.mark.rule("A3", "A31")
def test_the_bank_begins_with_two_shares_in_each_company_and_one_in_each_restaurant():
    companies = kvartal.new_game(BOARD, NAMES[:2], seed=1).view()["companies"]
    assert [(each["set"], each["price"], each["in_bank"]) for each in companies] == [
        ("red", 4000, 2),
        ("red", 6000, 2),
        ("restaurants", 4400, 1),
        ("blue", 2500, 2),
        ("restaurants", 4400, 1),
        ("blue", 10_000, 2),
        ("restaurants", 4400, 1),
        ("restaurants", 7000, 1),
        ("green", 100, 2),
    ]
    assert all(each["owners"] == [] for each in companies)


@pytest.mark.rule("A4")
@pytest.mark.parametrize("square", [2, 5], ids=["exchange", "chance"])
def test_the_decks_are_shuffled_and_face_down(square):
    position = {"turn": 0, "squares": [square - 2, 0]}
    games = [
        kvartal.new_game(BOARD, NAMES[:2], seed=seed, position=position, dice=[1, 1])
        for seed in range(30)
    ]
    assert all(game.view(0) == games[0].view(0) for game in games)
    first_cards = {
        next(event["card"] for event in game.apply(0, {"type": "roll"}) if "card" in event)
        for game in games
    }
    assert len(first_cards) >= 6


@pytest.mark.rule("A5", "AR12")
def test_the_ending_is_agreed_before_play_and_defaults_to_the_last_survivor():
    assert Table().view["options"] == {
        "ending": "last_survivor",
        "minutes": None,
        "auctions": True,
        "exchange": True,
        "strict_claims": False,
        "starting_cash": None,
    }
    for options in ({"ending": "first_bankruptcy"}, {"ending": "timed", "minutes": 45}):
        assert Table(options=options).view["options"].items() >= options.items()
    with pytest.raises(kvartal.BadInput, match=r"options\.minutes"):
        Table(options={"ending": "first_bankruptcy", "minutes": 45})


@pytest.mark.rule("A6")
def test_the_highest_single_die_starts_and_play_goes_round_from_there():
    dice = [3, 1, 5, 4] + [4, 6] * 4
    game = kvartal.new_game(BOARD, NAMES[:4], dice=dice)
    order = []
    for _ in range(4):
        (seat,) = game.waiting_for
        order.append(seat)
        game.apply(seat, {"type": "roll"})
        game.apply(seat, {"type": "end_turn"})
    assert order == [2, 3, 0, 1]
    assert [player["square"] for player in game.view()["players"]] == [FUTURUM] * 4
    assert (game.waiting_for, game.view()["round"]) == ([2], 2)


@pytest.mark.rule("AR1")
def test_only_those_tied_for_the_highest_roll_again():
    game = kvartal.new_game(BOARD, NAMES[:4], dice=[5, 2, 5, 5, 1, 3, 3, 1, 2])
    assert game.waiting_for == [3]


@pytest.mark.rule("AR1")
@pytest.mark.parametrize("count", [1, 7])
def test_two_to_six_play(count):
    with pytest.raises(kvartal.BadInput, match=f"expected 2 to 6 players, got {count}"):
        kvartal.new_game("ofoten", NAMES[:count])


@pytest.mark.rule("AR1", "A14")
def test_players_left_counts_the_lander_and_not_the_bankrupt():
    table = landing(MILL, 5, bankrupt=[2, 4])
    table.answer("decline")
    assert (table.question["bidders"], table.question["lowest"]) == ([1, 3], 4000)
