import pytest

from tests.rules.shares.table import (
    AIRPORT,
    BROKER,
    CAFE,
    CHANCE,
    FORGE,
    FUTURUM,
    KIOSK,
    MILL,
    MINE,
    QUAY,
    RED_CROSS,
    START,
    TIPPING,
    Table,
    landing,
)


@pytest.mark.rule("A26", "A31")
def test_the_broker_sells_any_one_company_share_that_the_bank_has():
    table = landing(BROKER, holdings={MILL: [1, 2], FORGE: [1]})
    offered = [action["square"] for action in table.game.legal_actions(0)[1:]]
    assert offered == [FORGE, QUAY, MINE, KIOSK]
    assert table.refusal(0, "buy_share", square=CAFE) == "not_for_sale"
    assert table.refusal(0, "buy_share", square=MILL) == "not_for_sale"
    table.do(0, "buy_share", square=MINE)
    assert (table.cash[0], table.owners(MINE), table.asks) == (35_000, [0], ("end_turn", 0))


@pytest.mark.rule("A26")
def test_the_broker_gives_no_credit():
    table = landing(BROKER, 2, cash=[9900, 0])
    assert table.refusal(0, "buy_share", square=MINE) == "not_enough_cash"


@pytest.mark.rule("AR20")
def test_declining_at_the_broker_starts_no_auction():
    table = landing(BROKER)
    table.answer("decline")
    assert (table.asks, table.cash) == (("end_turn", 0), [45_000] * 4)


@pytest.mark.rule("A27", "AR20")
@pytest.mark.parametrize(("pips", "gain"), [(4, 20_000), (3, -5000), (5, -5000)])
def test_the_tipping_contest_is_against_the_bank(pips, gain):
    table = landing(TIPPING, 2, dice=[pips])
    table.do(0, "tip", number=4)
    assert table.cash == [45_000 + gain, 45_000]


@pytest.mark.rule("A27", "AR20")
def test_tipping_is_compulsory_and_needs_no_stake():
    table = landing(TIPPING, 2, dice=[6], cash=[0, 0])
    assert table.game.legal_actions(0) == [{"type": "tip", "number": n} for n in range(1, 7)]
    assert table.refusal(0, "decline") == table.refusal(0, "end_turn") == "not_now"
    assert table.refusal(0, "tip", number=0) == table.refusal(0, "tip", number=7) == "not_a_choice"
    table.do(0, "tip", number=6)
    assert table.cash == [20_000, 0]


@pytest.mark.rule("A28", "AR8")
def test_the_red_cross_costs_the_next_turn_and_no_more():
    table = landing(RED_CROSS, 2, dice=[4, 6, 4, 6])
    table.answer("end_turn", "roll", "end_turn")
    assert table.refusal(0, "roll") == "not_now"
    table.answer("end_turn", "roll", "end_turn")
    assert (table.asks, table.squares[0]) == (("roll", 0), RED_CROSS)


@pytest.mark.rule("AR8")
def test_the_red_cross_on_a_double_costs_only_the_extra_throw():
    table = landing(RED_CROSS, 2, double=True, dice=[4, 6])
    assert table.asks == ("end_turn", 0)
    table.answer("end_turn", "roll", "end_turn")
    assert table.asks == ("roll", 0)


@pytest.mark.rule("A29")
def test_futurum_pays_5000():
    assert landing(FUTURUM, 2).cash == [50_000, 45_000]


@pytest.mark.rule("A30")
def test_the_next_throw_from_the_airport_moves_twice_as_far():
    table = landing(AIRPORT, 2, dice=[4, 6, 1, 4])
    table.answer("end_turn", "roll", "end_turn", "roll")
    assert table.squares == [(AIRPORT + 10) % 20, FUTURUM]


@pytest.mark.rule("A30", "AR8")
def test_the_airport_doubles_an_extra_throw_and_a_double_from_it_earns_a_plain_one():
    table = landing(AIRPORT, 2, double=True, dice=[4, 4, 1, 2])
    table.answer("roll", "roll")
    assert table.told("moved", "steps") == [2, 16, 3]


@pytest.mark.rule("AR9")
def test_both_effects_survive_a_card_move_which_is_not_doubled():
    table = landing(
        CHANCE, 3, others=[RED_CROSS, 17], cards=["others-on-3"], misses_throw=[1], moves_double=[2]
    )
    assert table.squares == [CHANCE, FUTURUM, START]
    assert table.view["trains"][1:] == [
        {"misses_throw": True, "moves_double": False},
        {"misses_throw": False, "moves_double": True},
    ]


@pytest.mark.rule("AR9")
def test_two_visits_to_the_red_cross_cost_one_throw():
    table = landing(CHANCE, 2, others=[4], dice=[1, 4], cards=["others-on-3"], misses_throw=[1])
    table.answer("end_turn", "end_turn", "roll", "end_turn")
    assert (table.asks, table.told("throw_missed", "seat")) == (("roll", 1), [1])


@pytest.mark.rule("AR9")
def test_two_visits_to_the_airport_double_once():
    table = landing(CHANCE, 2, others=[MINE], dice=[1, 2], cards=["others-on-3"], moves_double=[1])
    table.answer("end_turn", "roll")
    assert table.told("moved", "seat", "steps") == [(0, 3), (1, 3), (1, 6)]


@pytest.mark.rule("AR9")
def test_with_both_pending_the_skip_comes_first():
    table = Table(2, dice=[4, 6, 1, 2], misses_throw=[0], moves_double=[0])
    assert table.asks == ("end_turn", 0)
    table.answer("end_turn", "roll", "end_turn", "roll")
    assert table.squares[0] == 6


@pytest.mark.rule("AR9")
def test_a_skipping_player_still_collects_bids_and_trades():
    table = landing(MILL, 3, holdings={MILL: [1]}, misses_throw=[1])
    table.answer("decline")
    table.do(1, "bid", amount=4000)
    table.answer("pass", "end_turn")
    table.trade(1, 2, {"squares": [MILL]}, {"cash": 1000})
    assert (table.cash[1], table.owners(MILL)) == (45_000 + 400 - 4000 + 1000, [1, 2])
