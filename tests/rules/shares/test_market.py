import pytest

from tests.rules.shares.table import (
    CHANCE,
    FORGE,
    KIOSK,
    MILL,
    MINE,
    QUAY,
    START,
    Table,
    landing,
)


def auction(players=4, square=MILL, **rest):
    table = landing(square, players, **rest)
    table.answer("decline")
    return table


@pytest.mark.rule("A12", "AR15")
def test_the_lander_buys_one_share_and_no_more():
    table = landing(MILL)
    assert table.refusal(1, "buy") == "not_your_turn"
    table.answer("buy")
    assert (table.cash[0], table.owners(MILL)) == (41_000, [0])
    assert table.asks == ("end_turn", 0)
    assert table.refusal(0, "buy") == "not_now"


@pytest.mark.rule("AR15")
def test_a_holder_may_buy_the_second_share_with_their_last_krone():
    table = landing(MILL, 2, holdings={MILL: [0]}, cash=[4000, 0])
    table.answer("buy")
    assert (table.cash, table.owners(MILL), table.bankrupt) == ([0, 0], [0, 0], [])


@pytest.mark.rule("AR15")
def test_a_lander_who_cannot_pay_can_only_decline():
    table = landing(MILL, 3, cash=[3900, 45_000, 45_000])
    assert table.legal(0) == ["decline"]
    assert table.refusal(0, "buy") == "not_enough_cash"
    table.answer("decline")
    assert table.asks == ("auction", 1)


@pytest.mark.rule("AR15")
def test_nothing_is_offered_when_the_bank_has_no_share():
    assert landing(MILL, holdings={MILL: [0, 1]}).asks == ("end_turn", 0)


@pytest.mark.rule("A13", "AR15")
def test_one_declined_share_is_auctioned_without_the_lander():
    table = auction()
    assert table.question["bidders"] == [1, 2, 3]
    assert table.refusal(0, "bid", amount=2000) == "not_a_bidder"
    assert table.refusal(0, "bid_up_to", amount=2000) == "not_a_bidder"
    table.do(1, "bid", amount=2000)
    table.answer("pass", "pass")
    assert (table.owners(MILL), table.asks) == ([1], ("end_turn", 0))


@pytest.mark.rule("A14")
@pytest.mark.parametrize(("players", "opening"), [(6, 2000), (5, 2000), (4, 2000), (3, 4000)])
def test_the_opening_price_depends_on_the_players_left(players, opening):
    table = auction(players)
    assert table.refusal(1, "bid", amount=opening - 100) == "bid_too_low"
    table.do(1, "bid", amount=opening)
    table.answer(*["pass"] * (players - 2))
    assert (table.cash[1], table.owners(MILL)) == (45_000 - opening, [1])


@pytest.mark.rule("A14")
@pytest.mark.parametrize(("players", "bankrupt"), [(2, []), (4, [1, 2])])
def test_two_players_hold_no_auctions(players, bankrupt):
    table = auction(players, bankrupt=bankrupt)
    assert (table.asks, table.owners(MILL)) == (("end_turn", 0), [])


@pytest.mark.rule("AR16")
def test_bidding_goes_round_from_the_left_and_a_pass_is_not_final():
    table = auction(turn=2)
    table.do(3, "pass")
    assert table.refusal(1, "bid", amount=2000) == "not_your_turn"
    table.do(0, "bid", amount=2000)
    assert table.refusal(1, "bid", amount=2000) == "bid_too_low"
    table.do(1, "pass")
    table.do(3, "bid", amount=2100)
    table.do(0, "pass")
    assert table.asks == ("auction", 1)
    table.do(1, "pass")
    assert (table.owners(MILL), table.cash) == ([3], [45_000, 45_000, 45_000, 42_900])


@pytest.mark.rule("AR16")
def test_bidding_starts_left_of_the_player_on_turn_even_if_another_train_landed():
    table = landing(CHANCE, others=[7, START, 1], cards=["others-on-3"])
    assert table.asks == ("buy", 2)
    table.answer("decline")
    assert (table.asks, table.question["bidders"]) == (("auction", 1), [1, 3, 0])


@pytest.mark.rule("AR16")
def test_a_bid_of_all_ones_cash_is_valid_and_100_more_is_not():
    table = auction(cash=[0, 2500, 0, 0])
    assert table.refusal(1, "bid", amount=2600) == "not_enough_cash"
    table.do(1, "bid", amount=2500)
    table.answer("pass", "pass")
    assert (table.cash, table.owners(MILL)) == ([0] * 4, [1])


@pytest.mark.rule("AR16")
def test_with_no_bid_the_share_stays_in_the_bank():
    table = auction()
    table.answer("pass", "pass", "pass")
    assert (table.asks, table.owners(MILL), table.cash) == (("end_turn", 0), [], [45_000] * 4)


@pytest.mark.rule("A16")
def test_the_bank_pays_half_the_price_also_off_turn():
    table = Table(holdings={MINE: [2, 2]})
    assert table.refusal(1, "sell_share", square=MINE) == "not_yours"
    table.do(2, "sell_share", square=MINE)
    assert (table.cash[2], table.owners(MINE)) == (50_000, [2])
    assert table.company(MINE)["in_bank"] == 1


@pytest.mark.rule("AR2")
def test_half_prices_round_down_and_amounts_are_whole_hundreds():
    table = auction(square=QUAY, holdings={QUAY: [1]})
    assert table.question["lowest"] == 1200
    assert table.refusal(1, "bid", amount=1250) == "uneven_amount"
    table.do(1, "sell_share", square=QUAY)
    assert table.cash[1] == 45_000 + 300 + 1200


@pytest.mark.rule("AR2")
def test_the_bank_never_runs_out():
    table = Table(2, dice=[5, 5] * 100, squares=[START, QUAY])
    table.answer(*["roll"] * 100)
    assert table.cash[0] == 45_000 + 50 * (5000 + 10_000)


@pytest.mark.rule("A14", "AR2")
def test_a_share_of_100_opens_at_nothing_but_never_goes_to_one_who_sits_out():
    table = auction(square=KIOSK)
    assert table.question["lowest"] == 0
    assert table.refusal(1, "bid_up_to", amount=0) == "bid_too_low"
    table.answer("sit_out")
    table.do(2, "bid", amount=0)
    assert table.question["lowest"] == 100
    table.answer("pass")
    assert (table.owners(KIOSK), table.cash[2]) == ([2], 45_000)


@pytest.mark.rule("A39")
def test_without_auctions_a_declined_share_stays_in_the_bank():
    table = landing(FORGE, options={"auctions": False})
    assert table.question["auction_follows"] is False
    table.answer("decline")
    assert (table.asks, table.company(FORGE)["in_bank"]) == (("end_turn", 0), 2)
