import pytest

from tests.rules.shares.table import CAFE, CHANCE, FORGE, MILL, MINE, Table, landing

FIRST = {"ending": "first_bankruptcy"}
TIMED = {"ending": "timed", "minutes": 30}


@pytest.mark.rule("A36", "AR12")
def test_play_goes_on_until_one_player_is_left():
    table = Table(3, dice=[1, 2, 1, 2], cash=[0, 100, 0], holdings={MILL: [2, 2]})
    table.answer("roll")
    assert (table.bankrupt, table.game.over) == ([0], False)
    table.answer("roll")
    assert (table.game.winners, table.view["result"]["ending"]) == ([2], "last_survivor")
    assert table.game.waiting_for == table.game.legal_actions(2) == []
    assert table.refusal(2, "roll") == "game_over"


@pytest.mark.rule("AR27")
@pytest.mark.parametrize("options", [{}, FIRST, TIMED, {**TIMED, "strict_claims": True}])
def test_a_sole_survivor_wins_before_paying_their_part_of_the_card(options):
    table = landing(CHANCE, 2, cards=["all-pay"], cash=[1900, 0], options=options)
    assert (table.game.winners, table.bankrupt) == ([1], [0])


@pytest.mark.rule("A37", "AR28", "AR29")
def test_the_first_bankruptcy_ends_the_game_once_the_creditor_is_paid():
    table = landing(MILL, 3, cash=[1100, 1000, 10_000], holdings={MILL: [1, 1]}, options=FIRST)
    assert table.view["result"]["ending"] == "bankruptcy"
    assert [player["wealth"] for player in table.view["players"]] == [0, 10_100, 10_000]
    assert table.game.winners == [1]


@pytest.mark.rule("A37", "AR28")
def test_the_rest_of_the_card_is_settled_after_the_first_bankruptcy():
    table = landing(
        CHANCE, cards=["all-pay"], cash=[0, 0, 0, 9000], holdings={MINE: [1]}, options=FIRST
    )
    assert (table.bankrupt, table.asks) == ([0], ("debt", 1))
    table.do(1, "sell_share", square=MINE)
    table.answer("pay")
    assert (table.bankrupt, table.cash, table.game.winners) == ([0, 2], [0, 3000, 0, 7000], [3])


@pytest.mark.rule("A37", "AR26")
def test_a_resignation_is_a_first_bankruptcy():
    table = Table(3, cash=[90_000, 200, 100], options=FIRST)
    table.do(0, "resign")
    assert table.game.winners == [1]


@pytest.mark.rule("AR30")
@pytest.mark.parametrize("options", [{}, FIRST, TIMED])
def test_a_debtor_wins_when_the_only_rival_resigns(options):
    table = landing(MILL, 2, cash=[0, 0], holdings={MILL: [1, 1], MINE: [0]}, options=options)
    table.do(1, "resign")
    assert (table.game.winners, table.owners(MINE)) == ([0], [0])


@pytest.mark.rule("AR30")
def test_a_resigner_does_not_win_by_a_card_that_ruins_the_rest():
    table = landing(CHANCE, cards=["all-pay"], cash=[0, 0, 0, 9000], holdings={MINE: [0]})
    table.do(3, "resign")
    table.do(0, "resign")
    # Bo cannot pay, which leaves Cy as the last before her own part of the card is due.
    assert (table.game.winners, table.bankrupt) == ([2], [0, 1, 3])


@pytest.mark.rule("A38")
def test_time_ends_only_a_timed_game_and_only_the_clock_calls_it():
    assert Table().refusal(None, "time_up") == "not_timed"
    table = Table(2, cash=[100, 200], options=TIMED)
    assert table.refusal(0, "time_up") == "not_a_choice"
    table.do(None, "time_up")
    assert (table.game.winners, table.view["result"]["ending"]) == ([1], "time")


@pytest.mark.rule("A38", "AR28")
def test_the_throw_in_progress_is_resolved_in_full_with_no_extra_throw():
    table = landing(MILL, double=True, options=TIMED)
    table.do(None, "time_up")
    table.answer("decline")
    table.do(1, "bid", amount=2000)
    table.answer("pass")
    assert not table.game.over
    table.answer("pass")
    assert (table.game.winners, table.view["players"][1]["wealth"]) == ([1], 47_000)


@pytest.mark.rule("AR28")
def test_time_leaves_no_debt_half_paid():
    table = landing(MILL, 2, cash=[0, 0], holdings={MILL: [1, 1], MINE: [0]}, options=TIMED)
    table.do(None, "time_up")
    table.do(0, "sell_share", square=MINE)
    table.answer("pay")
    assert (table.cash, table.game.winners) == ([3800, 1200], [1])


@pytest.mark.rule("AR29", "AR21")
def test_wealth_is_cash_and_every_share_at_its_current_price():
    holdings = {MILL: [0, 0], CAFE: [0], FORGE: [1], MINE: [1]}
    table = Table(2, cash=[500, 1800], holdings=holdings, adjustment="boom", options=TIMED)
    table.do(None, "time_up")
    assert table.view["result"]["wealth"] == [
        [{"kind": "cash", "amount": 500}, {"kind": "shares", "amount": 2 * 8000 + 4400}],
        [{"kind": "cash", "amount": 1800}, {"kind": "shares", "amount": 9000 + 10_000}],
    ]
    assert table.game.winners == [0]


@pytest.mark.rule("AR29")
def test_a_tie_is_shared_among_survivors_only():
    table = Table(4, cash=[4000, 0, 3900, 0], holdings={MILL: [1]}, options=TIMED)
    table.do(None, "time_up")
    assert table.game.winners == [0, 1]
    penniless = Table(3, cash=[0, 0, 0], bankrupt=[1], options=TIMED)
    penniless.do(None, "time_up")
    assert penniless.game.winners == [0, 2]
