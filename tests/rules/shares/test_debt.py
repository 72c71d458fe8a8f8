import pytest

from tests.rules.shares.table import (
    CAFE,
    CHANCE,
    EXCHANGE,
    FORGE,
    MILL,
    MINE,
    QUAY,
    START,
    TIPPING,
    Table,
    landing,
)

RED_SERIES = {MILL: [1, 1], FORGE: [1, 1]}


def owing_5000(cash, holdings, players=3, **rest):
    """Seat 0 has landed on seat 1's whole series. The others have 10 000 each."""
    cash = [cash] + [10_000] * (players - 1)
    return landing(MILL, players, cash=cash, holdings={**RED_SERIES, **holdings}, **rest)


@pytest.mark.rule("A34", "AR24")
def test_a_debt_halts_play_until_shares_are_sold_and_it_is_paid_in_full():
    table = owing_5000(1000, {MINE: [0]})
    assert (table.question["missing"], table.question["means"]) == (4000, 6000)
    assert table.refusal(0, "pay") == "not_enough_cash"
    assert table.refusal(0, "concede") == "can_pay"
    assert table.refusal(0, "end_turn") == table.refusal(1, "roll") == "not_now"
    assert table.refusal(1, "sell_share", square=MILL) == "not_now"
    table.do(0, "sell_share", square=MINE)
    table.answer("pay")
    assert (table.cash, table.asks) == ([1000, 15_000, 10_000], ("end_turn", 0))


@pytest.mark.rule("A34")
def test_a_debtor_may_sell_to_a_player():
    table = owing_5000(1000, {MINE: [0]})
    table.trade(0, 2, {"squares": [MINE]}, {"cash": 9000})
    table.answer("pay")
    assert (table.cash, table.owners(MINE)) == ([5000, 15_000, 1000], [2])


@pytest.mark.rule("AR24")
def test_a_debtors_trade_must_leave_means_that_cover_the_debt():
    table = owing_5000(1000, {MINE: [0]})
    give = {"squares": [MINE]}
    assert table.refusal(0, "offer", to=2, give=give, get={"cash": 3900}) == "debt_not_covered"
    assert table.refusal(2, "offer", to=0, give={}, get=give) == "debt_not_covered"
    table.trade(0, 2, give, {"cash": 4000})
    table.answer("pay")
    assert (table.cash[0], table.bankrupt) == (0, [])


@pytest.mark.rule("A35", "AR24")
def test_means_that_just_cover_the_debt_save_the_debtor():
    table = owing_5000(5000 - 1200 - 2500, {QUAY: [0], CAFE: [0]})
    for step in table.question["plan"]:
        table.game.apply(0, step["action"])
    table.answer("pay")
    assert (table.cash[:2], table.bankrupt) == ([0, 15_000], [])


@pytest.mark.rule("A35", "AR24", "AR26")
def test_means_100_short_are_bankruptcy_at_once_whatever_offer_stands():
    holdings = {**RED_SERIES, QUAY: [0], CAFE: [0]}
    table = Table(3, dice=[1, 2], cash=[1200, 0, 45_000], holdings=holdings)
    table.offer(2, 0, {"cash": 40_000}, {"squares": [CAFE]})
    table.answer("roll")
    assert (table.bankrupt, table.cash) == ([0], [0, 1200 + 1200 + 2500, 45_000])
    assert (table.owners(QUAY), table.owners(CAFE), table.asks) == ([], [], ("roll", 1))


@pytest.mark.rule("A35", "A25")
def test_means_follow_the_current_price():
    assert owing_5000(0, {MINE: [0]}).asks == ("debt", 0)
    slump = owing_5000(0, {MINE: [0]}, adjustment="slump")
    assert (slump.bankrupt, slump.cash[1]) == ([0], 12_500)


@pytest.mark.rule("AR24", "AR25")
def test_debtors_off_turn_settle_in_turn_order_from_the_drawer():
    holdings = {MILL: [0, 1], FORGE: [2, 3]}
    table = landing(CHANCE, turn=2, cards=["all-pay"], cash=[0] * 4, holdings=holdings)
    for seat in (2, 3, 0, 1):
        assert table.asks == ("debt", seat)
        table.do(seat, "sell_share", square=FORGE if seat > 1 else MILL)
        table.answer("pay")
    assert (table.cash, table.asks) == ([0, 0, 1000, 1000], ("end_turn", 2))


@pytest.mark.rule("AR24", "AR25")
def test_a_bankruptcy_off_turn_leaves_the_card_to_go_on():
    table = landing(CHANCE, cards=["collect-from-each"], cash=[0, 1000, 300, 5000])
    assert table.told("paid", "payer", "amount") == [(1, 1000), (2, 300), (3, 1000)]
    assert (table.bankrupt, table.cash[0], table.asks) == ([2], 2300, ("end_turn", 0))


@pytest.mark.rule("AR25", "AR26")
def test_paying_each_player_is_one_debt_so_nobody_is_paid_first():
    table = landing(CHANCE, cards=["pay-each"], cash=[2000, 0, 0, 0])
    assert table.cash == [0, 600, 600, 600]
    assert table.told("paid", "payee", "amount")[-1] == (None, 200)


@pytest.mark.rule("AR25")
def test_a_levy_on_several_shares_is_one_debt():
    table = landing(EXCHANGE, 2, cards=["levy"], cash=[800, 0], holdings={MILL: [0, 0], QUAY: [0]})
    assert (table.question["owed"], table.cash[0]) == (3 * 700, 800)


@pytest.mark.rule("AR26")
def test_creditors_share_the_estate_pro_rata_rounded_down():
    table = owing_5000(1000, {QUAY: [0]}, players=4, others=[MILL, MILL, START])
    # Of 2 200, seat 1 has a claim to 6/7 and seat 2 to 1/7.
    assert table.cash == [0, 11_800, 10_300, 10_000]


@pytest.mark.rule("AR26")
def test_the_bank_shares_pro_rata_too():
    table = landing(
        TIPPING,
        3,
        dice=[1],
        others=[TIPPING, START],
        cash=[1000, 0, 0],
        holdings={MILL: [0, 0]},
        options={"strict_claims": True},
    )
    table.do(0, "tip", number=2)
    table.do(1, "claim")
    table.do(0, "resign")
    # Of 5 000, seat 1 has a claim to 1/6 beside the bank's 5/6.
    assert table.cash == [0, 800, 0]


@pytest.mark.rule("AR26")
def test_a_bankruptcy_on_a_double_gives_no_extra_throw_and_counts_once():
    table = owing_5000(0, {}, double=True, dice=[4, 6, 4, 6])
    assert (table.asks, table.told("bankrupt", "seat", "creditor")) == (("roll", 1), [(0, 1)])
    table.answer("roll", "end_turn", "roll", "end_turn")
    assert table.asks == ("roll", 1)


@pytest.mark.rule("AR26")
def test_a_train_ruined_by_a_card_move_leaves_before_the_next_arrives():
    table = landing(
        CHANCE,
        others=[START] * 3,
        cards=["others-on-3"],
        cash=[0, 0, 1200, 9000],
        holdings={MILL: [0, 0]},
    )
    assert table.bankrupt == [1]
    assert table.cash == [2400, 0, 1000, 9000 - 2200]


@pytest.mark.rule("AR26")
def test_a_debtor_resigns_at_once_and_a_creditor_gets_no_more_than_is_owed():
    table = owing_5000(1000, {MINE: [0, 0]})
    table.do(0, "resign")
    assert (table.bankrupt, table.cash, table.owners(MINE)) == ([0], [0, 15_000, 10_000], [])


@pytest.mark.rule("AR26")
def test_resigning_between_throws_gives_everything_to_the_bank():
    table = Table(3, holdings={MILL: [0], CAFE: [0]})
    table.do(0, "resign")
    assert (table.cash, table.owners(MILL), table.owners(CAFE)) == ([0, 45_000, 45_000], [], [])
    assert table.asks == ("roll", 1)


@pytest.mark.rule("AR26")
def test_a_resignation_waits_for_the_auction_and_nobody_waits_for_the_resigner():
    table = landing(MILL)
    table.answer("decline")
    table.do(2, "resign")
    table.do(1, "bid", amount=2000)
    assert (table.bankrupt, table.asks) == ([], ("auction", 3))
    table.answer("pass")
    assert (table.bankrupt, table.owners(MILL)) == ([2], [1])


@pytest.mark.rule("AR26")
def test_a_resignation_waits_for_another_players_debt():
    table = owing_5000(0, {MINE: [0]})
    table.do(1, "resign")
    assert (table.bankrupt, table.question["owed"]) == ([], 5000)
    table.do(0, "sell_share", square=MINE)
    table.answer("pay")
    assert (table.bankrupt, table.cash) == ([1], [0, 0, 10_000])


@pytest.mark.rule("AR26")
def test_a_resignation_waits_for_the_card():
    table = landing(EXCHANGE, cards=["all-sell"], holdings={MILL: [0], FORGE: [1]})
    table.do(0, "resign")
    assert (table.bankrupt, table.question["seller"]) == ([], 0)
    table.answer("pass", "pass", "pass")
    table.do(1, "auction_share", square=FORGE)
    table.answer("pass", "pass")
    assert (table.bankrupt, table.asks) == ([0], ("roll", 1))
