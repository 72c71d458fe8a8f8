import pytest

from tests.rules.shares.table import (
    BROKER,
    CAFE,
    EXCHANGE,
    FORGE,
    MILL,
    MINE,
    QUAY,
    TIPPING,
    Table,
    landing,
)

HELD = {QUAY: [0], MINE: [1], CAFE: [2]}


def may_sell(table):
    return [seat for seat in range(3) if "sell_share" in table.legal(seat)]


@pytest.mark.rule("A15", "AR23")
def test_any_two_players_swap_shares_and_cash_in_one_step_once_both_agree():
    table = Table(3, holdings={MILL: [1, 1], MINE: [2]})
    offer = table.offer(1, 2, {"squares": [MILL, MILL], "cash": 700}, {"squares": [MINE]})
    assert (table.owners(MILL), table.cash) == ([1, 1], [45_000] * 3)
    for outsider in (0, 1):
        assert table.refusal(outsider, "accept_offer", offer=offer) == "no_such_offer"
    table.do(2, "accept_offer", offer=offer)
    assert (table.owners(MILL), table.owners(MINE)) == ([2, 2], [1])
    assert (table.cash, table.asks) == ([45_000, 44_300, 45_700], ("roll", 0))


@pytest.mark.rule("AR23", "AR2")
@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"give": {"cash": 1000}, "get": {}}, "nothing_traded"),
        ({"give": {"cash": 1000}, "get": {"cash": 1100}}, "nothing_traded"),
        ({"give": {"squares": [QUAY]}, "get": {"immunity": [MINE]}}, "malformed_action"),
        ({"give": {"squares": [QUAY, QUAY]}, "get": {}}, "goods_not_held"),
        ({"give": {}, "get": {"squares": [CAFE]}}, "goods_not_held"),
        ({"give": {}, "get": {"squares": [99]}}, "goods_not_held"),
        ({"give": {"jail_cards": 1}, "get": {}}, "goods_not_held"),
        ({"give": {"cash": 45_100}, "get": {"squares": [MINE]}}, "not_enough_cash"),
        ({"give": {"squares": [QUAY]}, "get": {"cash": 45_100}}, "partner_lacks_cash"),
        ({"give": {"squares": [QUAY]}, "get": {"cash": 150}}, "uneven_amount"),
        ({"give": {"squares": [QUAY]}, "get": {}, "to": 0}, "no_such_partner"),
        ({"give": {"squares": [QUAY]}, "get": {}, "to": 3}, "no_such_partner"),
    ],
)
def test_offers_that_are_refused(terms, code):
    assert Table(3, holdings=HELD).refusal(0, "offer", **{"to": 1, **terms}) == code


@pytest.mark.rule("AR23")
@pytest.mark.parametrize(
    ("seat", "kind", "fields", "outcome"),
    [
        (1, "decline_offer", {"offer": 1}, "declined"),
        (0, "withdraw_offer", {"offer": 1}, "withdrawn"),
        (0, "sell_share", {"square": QUAY}, "lapsed"),
        (0, "resign", {}, "lapsed"),
        (1, "offer", {"to": 0, "give": {"cash": 100}, "get": {"squares": [QUAY]}}, "countered"),
    ],
)
def test_how_an_offer_ends(seat, kind, fields, outcome):
    table = Table(3, holdings=HELD)
    offer = table.offer(0, 1, {"squares": [QUAY]}, {"cash": 3000})
    table.do(seat, kind, **fields)
    assert table.told("offer_closed", "outcome") == [outcome]
    assert table.refusal(1, "accept_offer", offer=offer) == "no_such_offer"


@pytest.mark.rule("AR23")
def test_an_offer_lapses_when_the_cash_is_spent():
    table = landing(MILL, 3, holdings=HELD)
    table.offer(0, 1, {"cash": 45_000}, {"squares": [MINE]})
    table.answer("buy")
    assert (table.view["offers"], table.told("offer_closed", "outcome")) == ([], ["lapsed"])


@pytest.mark.rule("AR23")
def test_an_offer_outlasts_an_auction_and_a_turn_but_waits_for_trading_to_open():
    table = Table(3, dice=[1, 2], holdings=HELD)
    offer = table.offer(1, 2, {"squares": [MINE]}, {"cash": 100})
    table.answer("roll", "decline")
    assert table.refusal(2, "accept_offer", offer=offer) == "not_now"
    table.answer("pass", "pass", "end_turn")
    table.do(2, "accept_offer", offer=offer)
    assert table.owners(MINE) == [2]


@pytest.mark.rule("AR22", "A15", "A16")
def test_everyone_may_trade_and_sell_before_a_throw_and_at_the_end_of_a_turn():
    for table in (Table(3, holdings=HELD), landing(QUAY, 3, holdings={**HELD, QUAY: [0, 0]})):
        assert may_sell(table) == [0, 1, 2]
        table.trade(1, 2, {"squares": [MINE]}, {"squares": [CAFE]})
        assert (table.owners(MINE), table.owners(CAFE)) == ([2], [1])


@pytest.mark.rule("AR22")
@pytest.mark.parametrize("square", [FORGE, BROKER])
def test_during_a_purchase_only_the_lander_may_sell_and_trade(square):
    table = landing(square, 3, holdings=HELD)
    assert may_sell(table) == [0]
    assert table.refusal(1, "offer", to=2, give={"squares": [MINE]}, get={}) == "not_now"
    table.trade(0, 1, {"squares": [QUAY]}, {"cash": 6000})
    assert table.cash[0] == 51_000


@pytest.mark.rule("AR22")
def test_bidders_may_only_sell_to_the_bank():
    table = landing(FORGE, 3, holdings=HELD, cash=[0, 1000, 0])
    table.answer("decline")
    assert may_sell(table) == [1, 2]
    assert table.refusal(1, "offer", to=2, give={"squares": [MINE]}, get={}) == "not_now"
    table.do(1, "sell_share", square=MINE)
    table.do(1, "bid", amount=6000)
    table.answer("pass")
    assert (table.owners(FORGE), table.cash[1]) == ([1], 0)


@pytest.mark.rule("AR22")
def test_nobody_trades_or_sells_before_a_tip_or_a_forced_sale():
    forced = landing(EXCHANGE, 3, holdings=HELD, cards=["drawer-sells"])
    for table in (landing(TIPPING, 3, holdings=HELD), forced):
        assert may_sell(table) == []
        assert table.refusal(0, "offer", to=1, give={"squares": [QUAY]}, get={}) == "not_now"


@pytest.mark.rule("AR22")
def test_the_throw_itself_fixes_and_pays_the_fee():
    table = landing(MINE, 3, holdings=HELD)
    assert [event["type"] for event in table.events] == ["rolled", "moved", "paid"]
