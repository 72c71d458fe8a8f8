import pytest

import kvartal
from tests.rules.streets.table import NAMES, M, Table, oslo_with


@pytest.mark.rule("S1")
def test_two_to_four_play():
    for count in (2, 3, 4):
        assert len(kvartal.new_game("oslo", NAMES[:count]).view()["players"]) == count
    for count in (1, 5):
        with pytest.raises(kvartal.BadInput, match="2 to 4 players"):
            kvartal.new_game("oslo", NAMES[:count])


@pytest.mark.rule("S1")
def test_an_edition_may_seat_more(tmp_path):
    edition = oslo_with(tmp_path, "most_players = 4", "most_players = 5")
    assert Table(5, edition=edition).cash == [15 * M] * 5


@pytest.mark.rule("S2")
def test_what_the_box_holds():
    table = Table(4)
    assert [deed["owner"] for deed in table.view["deeds"]] == [None] * 28
    assert len(table.deck("chance")) == len(table.deck("chest")) == 16
    assert table.stock == (32, 12)
    table.do(0, "roll")
    assert len(table.seen("rolled", "dice")[0]) == 2


@pytest.mark.rule("S3")
@pytest.mark.parametrize("square", [7, 17])
def test_decks_are_shuffled_and_hidden(square):
    views, tops = [], set()
    for seed in range(20):
        position = {"turn": 0, "squares": [square - 3, 0]}
        game = kvartal.new_game("oslo", NAMES[:2], seed=seed, position=position, dice=[1, 2])
        views.append(game.view(0))
        events = game.apply(0, {"type": "roll"})
        tops.add(next(event["card"] for event in events if event["type"] == "card_drawn"))
    assert len(tops) > 5
    assert all(view == views[0] for view in views)


@pytest.mark.rule("S5")
def test_everyone_begins_on_start_with_15m():
    players = kvartal.new_game("oslo", NAMES[:4]).view()["players"]
    assert [(player["square"], player["cash"]) for player in players] == [(0, 15 * M)] * 4


@pytest.mark.rule("S6")
def test_the_highest_total_starts_and_turns_go_left():
    game = kvartal.new_game("oslo", NAMES[:3], dice=[6, 1, 4, 4, 2, 3, *[4, 6] * 4])
    assert [player["square"] for player in game.view()["players"]] == [0, 0, 0]
    order = []
    for _ in range(4):
        order += game.waiting_for
        game.apply(order[-1], {"type": "roll"})
        game.apply(order[-1], {"type": "end_turn"})
    assert order == [1, 2, 0, 1]


@pytest.mark.rule("SR1")
def test_only_those_tied_for_highest_roll_again():
    all_four, tie_again, decided = [5, 5, 1, 2, 6, 4, 2, 1], [1, 3, 2, 2], [1, 1, 1, 2]
    game = kvartal.new_game("oslo", NAMES[:4], dice=[*all_four, *tie_again, *decided, 4, 6])
    assert game.waiting_for == [2]
    game.apply(2, {"type": "roll"})
    assert game.view()["players"][2]["square"] == 10
