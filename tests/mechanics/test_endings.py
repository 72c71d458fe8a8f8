from tests.rules.shares.table import MILL, MINE, Table, landing


def test_stop_ends_an_untimed_game_as_time_would():
    table = landing(MILL, 2, cash=[4000, 4100])
    assert table.refusal(0, "stop") == "not_a_choice"
    table.do(None, "stop")
    assert table.refusal(None, "stop") == "not_now"
    table.answer("buy")
    assert (table.game.winners, table.view["result"]["ending"]) == ([1], "time")


def test_an_ending_clears_the_offers():
    table = Table(2, holdings={MINE: [0]})
    table.offer(0, 1, {"squares": [MINE]}, {})
    table.do(None, "stop")
    assert (table.game.winners, table.view["offers"]) == ([0], [])


def test_a_round_is_counted_also_when_the_first_player_has_left():
    table = Table(3, dice=[4, 6] * 2, turn=1)
    table.do(1, "resign")
    table.answer("roll", "end_turn", "roll", "end_turn")
    assert table.told("turn_started", "seat", "round") == [(2, 1), (0, 1), (2, 2)]
