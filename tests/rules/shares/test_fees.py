import pytest

from tests.rules.shares.table import CAFE, DINER, FORGE, GRILL, INN, MILL, MINE, Table, landing


@pytest.mark.rule("A18", "AR10", "AR12")
@pytest.mark.parametrize(
    ("holdings", "fee"),
    [
        ({MILL: [1]}, 400),
        ({MILL: [1], FORGE: [1, 1]}, 400),
        ({MILL: [1, 1]}, 1200),
        ({MILL: [1, 1], FORGE: [1]}, 1200),
        ({MILL: [1, 1], FORGE: [1, 2]}, 1200),
        ({MILL: [1, 1], MINE: [1, 1]}, 1200),
        ({MILL: [1, 1], FORGE: [1, 1]}, 5000),
        ({FORGE: [1, 1]}, 0),
    ],
)
def test_the_owner_gets_the_single_highest_fee_that_applies(holdings, fee):
    assert landing(MILL, 3, holdings=holdings).cash == [45_000 - fee, 45_000 + fee, 45_000]


@pytest.mark.rule("AR10")
def test_the_series_fee_comes_and_goes_with_the_last_share():
    table = Table(3, dice=[1, 2] * 2, holdings={MILL: [2, 2], FORGE: [2, 0]})
    table.trade(0, 2, {"squares": [FORGE]}, {})
    table.answer("roll", "end_turn")
    table.do(2, "sell_share", square=FORGE)
    table.answer("roll")
    fees = [paid for paid in table.told("paid", "reason", "amount") if "fee" in paid[0]]
    assert fees == [("series_fee", 5000), ("company_fee", 1200)]


@pytest.mark.rule("A19", "AR10")
def test_split_owners_each_get_the_one_share_fee():
    table = landing(FORGE, holdings={FORGE: [1, 3], MILL: [1, 1]})
    assert table.cash == [45_000 - 1200, 45_600, 45_000, 45_600]


@pytest.mark.rule("A20")
@pytest.mark.parametrize("owners", [[0], [0, 0], [0, 1]])
def test_a_shareholder_visits_free(owners):
    assert landing(MILL, holdings={MILL: owners}).cash == [45_000] * 4


@pytest.mark.rule("A20", "A11")
def test_a_share_spares_neither_damages_nor_fees_elsewhere_in_the_series():
    assert landing(MILL, 2, others=[MILL], holdings={MILL: [0, 1]}).cash == [44_000, 46_000]
    assert landing(MILL, 2, holdings={MILL: [1], FORGE: [0]}).cash == [44_600, 45_400]


@pytest.mark.rule("AR11")
def test_buying_the_other_share_does_not_undo_the_fee():
    table = landing(MILL, 2, holdings={MILL: [1]})
    assert (table.asks, table.cash) == (("buy", 0), [44_600, 45_400])
    table.answer("buy")
    assert table.cash == [40_600, 45_400]


@pytest.mark.rule("AR11")
def test_a_debtor_who_trades_for_a_share_still_owes_the_same_fee():
    table = landing(MILL, 2, cash=[0, 0], holdings={MILL: [1, 1], MINE: [0]})
    table.trade(0, 1, {"squares": [MINE]}, {"squares": [MILL]})
    assert [(due["payee"], due["amount"]) for due in table.question["dues"]] == [(1, 1200)]


@pytest.mark.rule("A33")
@pytest.mark.parametrize("pips", [1, 4, 6])
@pytest.mark.parametrize("held", [1, 2, 3, 4])
def test_the_restaurant_bill_follows_the_die_and_the_restaurants_held(held, pips):
    owners = [1] * held + [2] * (4 - held)
    restaurants = zip([CAFE, DINER, GRILL, INN], owners, strict=True)
    table = landing(CAFE, 3, dice=[pips], holdings={each: [owner] for each, owner in restaurants})
    # The test board's table has 1 000 more on each line, and 100 for each pip.
    bill = 1000 * (held - 1) + 100 * pips
    assert table.cash == [45_000 - bill, 45_000 + bill, 45_000]
    assert table.told("rolled", "seat", "dice", "purpose")[1] == (0, [pips], "restaurant")


@pytest.mark.rule("AR21")
def test_ones_own_restaurant_is_free():
    table = landing(CAFE, holdings={CAFE: [0]})
    assert (table.cash, table.told("rolled", "purpose")) == ([45_000] * 4, ["move"])


@pytest.mark.rule("A31")
def test_landing_buys_a_restaurants_only_share():
    table = landing(INN)
    table.answer("buy")
    assert (table.cash[0], table.owners(INN), table.company(INN)["in_bank"]) == (38_000, [0], 0)
    assert landing(INN, holdings={INN: [1]}).asks == ("end_turn", 0)


@pytest.mark.rule("A31", "AR21")
def test_a_declined_restaurant_is_not_auctioned():
    table = landing(CAFE)
    table.answer("decline")
    assert (table.asks, table.owners(CAFE)) == (("end_turn", 0), [])


@pytest.mark.rule("A32")
@pytest.mark.parametrize("restaurant", [CAFE, INN])
def test_the_bank_pays_2500_for_any_restaurant(restaurant):
    table = Table(holdings={restaurant: [1]})
    table.do(1, "sell_share", square=restaurant)
    assert table.cash[1] == 47_500


@pytest.mark.rule("A31", "A32")
def test_a_restaurant_goes_to_another_player_at_the_sellers_price():
    table = Table(2, holdings={CAFE: [1]})
    table.do(1, "decline_offer", offer=table.offer(0, 1, {"cash": 4400}, {"squares": [CAFE]}))
    assert table.owners(CAFE) == [1]
    table.trade(1, 0, {"squares": [CAFE]}, {"cash": 30_000})
    assert (table.owners(CAFE), table.cash) == ([0], [15_000, 75_000])


@pytest.mark.rule("AR21")
def test_a_restaurant_sold_to_the_bank_is_for_sale_again_at_face_value():
    table = Table(2, dice=[2, 4], holdings={CAFE: [1]}, adjustment="boom")
    table.do(1, "sell_share", square=CAFE)
    table.answer("roll", "buy")
    assert (table.owners(CAFE), table.cash[0]) == ([0], 45_000 - 4400)
