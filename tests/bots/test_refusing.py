import pytest

from kvartal.bots.refusing import reason_for
from tests.bots.tables import ORANGE, K, M, Table, held, offer

CROSSED = held(0, 16, 18, 24) + held(1, 19, 21, 23)


def table_with(name, holdings, **position):
    table = Table("oslo", [None, name, None, None], holdings=holdings, **position)
    table.bots[1].people = [0, 2, 3]
    return table


@pytest.mark.parametrize(
    ("holdings", "trade", "reason"),
    [
        (held(1, *ORANGE), offer(1, get=[16], pay=2 * M), "breaks_my_set"),
        (held(0, 39), offer(1, give=[39], ask=15 * M), "needs_cash"),
        (CROSSED, offer(1, get=[19], pay=2 * M), "gives_you_a_set"),
        (held(1, 39), offer(1, get=[39], pay=M), "too_little"),
    ],
)
def test_a_refusal_has_a_reason(holdings, trade, reason):
    table = table_with("normal", holdings)
    table.apply(0, trade)
    assert reason_for(table.game, table.game.offers[0]) == reason


def test_a_low_price_is_countered_with_one_that_the_bot_would_take():
    table = table_with("normal", held(1, 21))
    table.apply(0, offer(1, get=[21], pay=500 * K))
    _, counter = table.step()
    price = counter["get"]["cash"]
    assert counter == offer(0, give=[21], ask=price)
    assert 2_200 * K <= price <= 10 * M
    assert table_with("normal", held(1, 21)).accepts(0, offer(1, get=[21], pay=price))


@pytest.mark.parametrize("name", ["normal", "expert"])
def test_a_person_who_cannot_pay_for_a_set_is_offered_a_swap(name):
    table = table_with(name, CROSSED, cash=[3 * M, 9 * M, 9 * M, 9 * M])
    table.apply(0, offer(1, get=[19], pay=100 * K))
    _, counter = table.step()
    assert (counter["give"]["squares"], counter["get"]["squares"]) == ([19], [24])
    assert table.run() == []
    table.apply(0, {"type": "accept_offer", "offer": 2})
    assert table.game.sets_held(1) == ["red"]


def test_the_same_counter_offer_is_not_made_twice():
    table = table_with("normal", held(1, 21))
    table.apply(0, offer(1, get=[21], pay=500 * K))
    assert table.kinds() == ["offer"]
    table.apply(0, offer(1, get=[21], pay=600 * K))
    assert table.kinds() == ["decline_offer"]


def test_there_is_no_counter_offer_where_no_fair_one_exists():
    table = table_with("normal", held(1, *ORANGE))
    table.apply(0, offer(1, get=[16], pay=2 * M))
    assert table.kinds() == ["decline_offer"]
