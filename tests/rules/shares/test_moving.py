import pytest

from tests.rules.shares.table import (
    BROKER,
    CAFE,
    CHANCE,
    EXCHANGE,
    FAR_CHANCE,
    FORGE,
    FUTURUM,
    MILL,
    QUAY,
    START,
    TIPPING,
    Table,
    landing,
)


@pytest.mark.rule("A7")
def test_the_train_advances_by_the_total_of_two_dice():
    table = Table(dice=[2, 6])
    table.answer("roll")
    assert table.told("rolled", "dice") == [[2, 6]]
    assert table.squares == [8, 0, 0, 0]


@pytest.mark.rule("A8", "AR3")
def test_every_double_earns_a_throw_without_limit_or_penalty():
    table = Table(2, dice=[5, 5] * 5 + [1, 2], squares=[START, QUAY])
    for thrown in range(5):
        assert table.question == {"type": "roll", "seat": 0, "doubles": thrown}
        table.answer("roll")
    assert table.cash[0] == 45_000 + 3 * 5000 + 2 * 10_000
    table.answer("roll", "decline")
    assert (table.asks, table.squares[0]) == (("end_turn", 0), 13)


@pytest.mark.rule("AR3")
def test_the_extra_throw_is_compulsory_and_comes_after_the_landing():
    table = landing(MILL, double=True)
    assert table.refusal(0, "roll") == "not_now"
    table.answer("buy")
    assert table.legal(0)[0] == "roll"
    assert table.refusal(0, "end_turn") == "not_now"


@pytest.mark.rule("AR3")
def test_tipping_and_restaurant_rolls_move_nothing_and_earn_no_throw():
    tipper = landing(TIPPING, dice=[2])
    tipper.do(0, "tip", number=2)
    diner = landing(CAFE, dice=[2], holdings={CAFE: [1]})
    assert (tipper.squares[0], diner.squares[0]) == (TIPPING, CAFE)
    assert tipper.asks == diner.asks == ("end_turn", 0)


@pytest.mark.rule("A9")
def test_passing_start_pays_5000():
    table = Table(dice=[1, 3], squares=[BROKER, QUAY, QUAY, QUAY])
    table.answer("roll")
    assert (table.squares[0], table.cash[0]) == (MILL, 50_000)


@pytest.mark.rule("A10", "AR4")
def test_landing_on_start_pays_10_000_in_all_and_leaving_it_nothing():
    table = landing(START, double=True, dice=[1, 2], others=[QUAY] * 3)
    assert table.cash[0] == 55_000
    table.answer("roll")
    assert (table.squares[0], table.cash[0]) == (MILL, 55_000)


@pytest.mark.rule("A9", "AR4")
@pytest.mark.parametrize(
    ("drawn_on", "card", "arrives", "paid"),
    [
        (FAR_CHANCE, "to-mill", MILL, 5000),
        (EXCHANGE, "visit-mill", MILL, 5000),
        (CHANCE, "to-start", START, 10_000),
        (CHANCE, "back-5", START, 10_000),
        (CHANCE, "back-6", BROKER, 0),
        (FAR_CHANCE, "to-mill-unpaid", MILL, 0),
        (CHANCE, "to-start-unpaid", START, 0),
    ],
)
def test_start_money_on_a_card_move(drawn_on, card, arrives, paid):
    table = landing(drawn_on, cards=[card], others=[QUAY] * 3)
    assert (table.squares[0], table.cash[0]) == (arrives, 45_000 + paid)


@pytest.mark.rule("AR4")
def test_a_long_throw_pays_for_the_pass_and_for_the_landing_a_lap_later():
    table = Table(2, dice=[5, 6], squares=[18, QUAY], moves_double=[0])
    table.answer("roll")
    assert (table.squares[0], table.cash[0]) == (START, 45_000 + 5000 + 10_000)


@pytest.mark.rule("A11", "AR12")
def test_a_collision_costs_the_mover_1000_to_each_train_there():
    table = landing(BROKER, others=[BROKER, START, BROKER])
    assert table.cash == [43_000, 46_000, 45_000, 46_000]


@pytest.mark.rule("AR6")
def test_trains_collide_on_start_too():
    assert landing(START).cash == [45_000 + 10_000 - 3000, 46_000, 46_000, 46_000]


@pytest.mark.rule("AR6", "AR26")
def test_passing_a_train_is_free_and_a_bankrupt_train_is_gone():
    table = landing(CAFE, others=[FORGE, CHANCE, CAFE], bankrupt=[3])
    assert table.cash == [45_000, 45_000, 45_000, 0]


@pytest.mark.rule("AR5")
@pytest.mark.parametrize(("square", "income"), [(START, 10_000), (FUTURUM, 5000)])
def test_income_comes_before_damages(square, income):
    table = landing(square, 2, others=[square], cash=[0, 0])
    assert table.cash == [income - 1000, 1000]


@pytest.mark.rule("AR5")
def test_damages_and_fee_are_one_debt_and_come_before_the_purchase():
    table = landing(
        MILL, 3, others=[START, MILL], cash=[1000, 0, 0], holdings={MILL: [1], FORGE: [0]}
    )
    assert (table.asks, table.question["owed"]) == (("debt", 0), 1000 + 400)
    assert table.cash == [1000, 0, 0]
    table.do(0, "sell_share", square=FORGE)
    table.answer("pay")
    assert (table.asks, table.cash) == (("buy", 0), [1000 + 3000 - 1400, 400, 1000])


@pytest.mark.rule("AR5")
def test_damages_come_before_the_card_that_could_have_paid_them():
    table = landing(CHANCE, 3, others=[CHANCE, START], cash=[900, 0, 0], cards=["gift"])
    assert (table.bankrupt, table.cash) == ([0], [0, 900, 0])
    assert table.told("card_drawn", "card") == []


@pytest.mark.rule("AR7")
def test_a_card_move_collides_on_the_card_square_and_lands_in_full():
    table = landing(CHANCE, others=[CHANCE, MILL, START], cards=["back-2"], holdings={MILL: [3]})
    assert table.cash == [45_000 - 2400, 46_000, 46_000, 45_400]
    assert (table.asks, table.question["square"]) == (("buy", 0), MILL)


@pytest.mark.rule("AR7")
def test_several_trains_move_one_by_one_in_turn_order_from_the_drawer():
    table = landing(CHANCE, turn=2, others=[START, MILL, START], cards=["others-on-3"])
    # Seat 3 runs into seat 1, which has yet to move.
    assert (table.asks, table.squares) == (("buy", 3), [START, MILL, CHANCE, MILL])
    assert table.cash == [45_000, 46_000, 45_000, 44_000]
    table.answer("buy")
    # Seat 0 runs into both, and pays the new shareholder's fee.
    assert table.asks == ("buy", 0)
    assert table.cash == [45_000 - 2400, 47_000, 45_000, 40_000 + 1400]
    table.answer("buy", "decline")
    assert (table.asks, table.squares) == (("end_turn", 2), [MILL, CAFE, CHANCE, MILL])


@pytest.mark.rule("AR7")
def test_when_all_trains_move_the_drawer_goes_first_and_the_last_pays_most():
    table = landing(CHANCE, 3, turn=1, cards=["all-to-futurum"])
    assert table.told("moved", "seat") == [1, 1, 2, 0]
    assert table.cash == [50_000 - 2000, 50_000 + 2000, 50_000]


@pytest.mark.rule("AR7")
def test_a_moved_train_draws_its_own_card_before_the_next_train_moves():
    table = landing(CHANCE, 3, others=[13, 7], cards=["others-on-3", "pay-each"], cash=[0, 2000, 0])
    assert table.told("card_drawn", "seat", "card") == [(0, "others-on-3"), (1, "pay-each")]
    assert table.told("paid", "payer", "payee") == [(1, 2), (1, 0), (None, 2)]
    assert table.cash == [1000, 0, 6000]
