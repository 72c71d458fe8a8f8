import pytest

from tests.rules.streets.table import (
    BROWN,
    CHANCE,
    PARKING,
    PINK,
    K,
    M,
    Table,
    built,
    landed,
    mortgaged,
    owns,
)

STATION = {"squares": [5]}


@pytest.mark.rule("S41", "SR18")
def test_deeds_cash_and_cards_change_hands_in_one_step_when_both_agree():
    table = Table(holdings=owns(1, 5, 1) + owns(2, 39), jail_cards=[0, 0, 1])
    offer = table.offer(1, 2, {"squares": [1, 5], "cash": M}, {"squares": [39], "jail_cards": 1})
    for seat in (0, 1):
        assert table.refused(seat, "accept_offer", offer=offer) == "no_such_offer"
    assert (table.owners(1, 5, 39), table.cash) == ([1, 1, 2], [15 * M] * 3)
    table.do(2, "accept_offer", offer=offer)
    assert (table.owners(1, 5, 39), table.jail_cards) == ([2, 2, 1], [0, 1, 0])
    assert (table.cash, table.asked) == ([15 * M, 14 * M, 16 * M], (0, "roll"))


@pytest.mark.rule("S41", "SR2", "SR18")
@pytest.mark.parametrize(
    ("to", "give", "get", "code"),
    [
        (0, STATION, {}, "no_such_partner"),
        (3, STATION, {}, "no_such_partner"),
        (1, {"squares": [5, 5]}, {}, "goods_not_held"),
        (1, {"squares": [4]}, {}, "goods_not_held"),
        (1, {}, {"squares": [15]}, "goods_not_held"),
        (1, {"jail_cards": 1}, {}, "goods_not_held"),
        (1, STATION, {"cash": 5 * K}, "uneven_amount"),
        (1, STATION, {"cash": 15_010 * K}, "partner_lacks_cash"),
        (1, {**STATION, "cash": 15_010 * K}, {}, "not_enough_cash"),
    ],
)
def test_a_trade_is_between_two_players_and_of_what_they_hold(to, give, get, code):
    assert Table(holdings=owns(0, 5) + owns(2, 15)).refused_offer(0, to, give, get) == code


@pytest.mark.rule("S42", "S43")
def test_buildings_go_back_to_the_bank_before_a_street_is_traded():
    table = Table(holdings=built(0, PINK, 0, 0, 1))
    for squares in ([11], [14], list(PINK)):
        assert table.refused_offer(0, 1, {"squares": squares}) == "set_has_buildings"
        assert table.refused_offer(1, 0, {}, {"squares": squares}) == "set_has_buildings"
    table.do(0, "sell_building", square=14)
    table.trade(0, 1, {"squares": list(PINK)})
    assert (table.owners(*PINK), table.levels(PINK)) == ([1, 1, 1], [0, 0, 0])


@pytest.mark.rule("S44", "SR17")
def test_keeping_a_mortgage_costs_a_tenth_and_lifting_it_later_another():
    table = Table(holdings=mortgaged(0, 5))
    table.trade(0, 1, STATION)
    assert (table.cash, table.mortgages(5)) == ([15 * M, 14_900 * K, 15 * M], [True])
    table.do(1, "lift", square=5)
    assert table.cash[1] == 13_800 * K


@pytest.mark.rule("S44", "SR17")
def test_each_receiver_chooses_deed_by_deed_and_lifting_at_once_pays_one_tenth():
    table = Table(holdings=mortgaged(0, 5, 12) + mortgaged(1, 39, 1))
    offer = table.offer(0, 1, {"squares": [5, 12]}, {"squares": [1, 39]}, lift=[39])
    assert table.refused(1, "accept_offer", offer=offer, lift=[1]) == "not_mortgaged"
    table.do(1, "accept_offer", offer=offer, lift=[5])
    assert table.cash == [15 * M - 2_200 * K - 30 * K, 15 * M - 1_100 * K - 80 * K, 15 * M]
    assert table.mortgages(1, 39, 5, 12) == [True, False, False, True]


@pytest.mark.rule("S45", "SR18")
def test_there_are_no_loans_and_no_immunity():
    table = Table(holdings=owns(1, 5), dice=[2, 3])
    assert table.refused_offer(0, 1, {"cash": M}) == "nothing_traded"
    assert table.refused_offer(0, 1, {"cash": M}, {"cash": 2 * M}) == "nothing_traded"
    assert table.refused_offer(0, 1, {"cash": M}, {"immunity": [5]}) == "malformed_action"


@pytest.mark.rule("SR18")
def test_both_sides_need_the_cash_for_their_mortgage_choices():
    table = Table(cash=[M, 90 * K, 0], holdings=mortgaged(0, 5))
    assert table.refused_offer(0, 1, STATION) == "partner_lacks_cash"
    assert table.refused_offer(1, 0, {}, STATION) == "not_enough_cash"
    assert table.refused_offer(1, 0, {}, {**STATION, "cash": M}, lift=[5]) == "not_enough_cash"
    offer = table.offer(0, 1, {**STATION, "cash": 10 * K})
    assert table.refused(1, "accept_offer", offer=offer, lift=[5]) == "not_enough_cash"
    table.do(1, "accept_offer", offer=offer)
    assert table.cash == [990 * K, 0, 0]


@pytest.mark.rule("SR19")
@pytest.mark.parametrize("moment", ["first roll", "extra roll", "end of turn"])
def test_between_rolls_anyone_may_do_anything(moment):
    holdings = owns(2, 5, *BROWN)
    if moment == "first roll":
        table = Table(holdings=holdings)
    else:
        table = landed(PARKING, double=moment == "extra roll", holdings=holdings)
    asked = table.asked
    for kind, square in (("build", 1), ("sell_building", 1), ("mortgage", 5), ("lift", 5)):
        table.do(2, kind, square=square)
    table.trade(2, 1, STATION, {"cash": M})
    assert (table.cash, table.asked) == ([15 * M, 14 * M, 15_650 * K], asked)


@pytest.mark.rule("SR19")
def test_nothing_comes_between_a_roll_and_its_card_and_rent():
    table = landed(CHANCE, cards=["mayors-reception"], holdings=owns(1, 37, 39))
    kinds = [event["type"] for event in table.events]
    assert kinds == ["rolled", "moved", "card_drawn", "moved", "paid"]
    assert table.cash == [14 * M, 16 * M, 15 * M]


@pytest.mark.rule("SR20")
def test_an_offer_stands_through_play_but_waits_for_trading_to_open():
    table = Table(holdings=owns(1, 5), dice=[1, 2])
    offer = table.offer(1, 2, STATION, {"cash": M})
    for seat, kind in ((0, "roll"), (0, "decline"), (1, "pass"), (2, "pass")):
        table.do(seat, kind)
        assert table.refused(2, "accept_offer", offer=offer) == "not_now"
    table.passes(0)
    table.do(0, "end_turn")
    table.do(2, "accept_offer", offer=offer)
    assert (table.owners(5), table.cash) == ([2], [15 * M, 16 * M, 14 * M])


@pytest.mark.rule("SR20")
@pytest.mark.parametrize(("seat", "kind"), [(1, "decline_offer"), (0, "withdraw_offer")])
def test_an_offer_is_declined_by_one_side_or_withdrawn_by_the_other(seat, kind):
    table = Table(holdings=owns(0, 5))
    offer = table.offer(0, 1, STATION)
    assert table.refused(1 - seat, kind, offer=offer) == "no_such_offer"
    table.do(seat, kind, offer=offer)
    assert table.refused(1, "accept_offer", offer=offer) == "no_such_offer"


@pytest.mark.rule("SR20")
@pytest.mark.parametrize(
    ("seat", "kind", "fields"),
    [
        (0, "mortgage", {"square": 1}),
        (0, "lift", {"square": 5}),
        (0, "build", {"square": 3}),
        (1, "build", {"square": 11}),
        (1, "resign", {}),
    ],
)
def test_an_offer_lapses_when_its_terms_no_longer_hold(seat, kind, fields):
    holdings = owns(0, *BROWN) + mortgaged(0, 5) + owns(1, *PINK)
    table = Table(cash=[15 * M, 1_100 * K, 0], holdings=holdings)
    table.offer(0, 1, {"squares": [1, 5]}, {"cash": M})
    table.do(seat, kind, **fields)
    assert (table.seen("offer_closed", "outcome"), table.view["offers"]) == (["lapsed"], [])


@pytest.mark.rule("SR20")
def test_a_deed_offered_to_two_is_sold_once():
    table = Table(holdings=owns(0, 5))
    first, second = table.offer(0, 1, STATION), table.offer(0, 2, STATION)
    table.do(2, "accept_offer", offer=second)
    assert table.refused(1, "accept_offer", offer=first) == "no_such_offer"


def test_two_players_have_one_offer_between_them():
    table = Table(holdings=owns(0, 5))
    table.offer(0, 1, STATION, {"cash": 3 * M})
    table.offer(0, 1, STATION, {"cash": 2 * M})
    last = table.offer(1, 0, {"cash": M}, STATION)
    assert table.seen("offer_closed", "outcome") == ["withdrawn", "countered"]
    assert [offer["id"] for offer in table.view["offers"]] == [last]
