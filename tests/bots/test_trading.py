from itertools import pairwise

import pytest

from kvartal.bots.table import next_move
from kvartal.engine import loop
from tests.bots.tables import BROWN, ORANGE, RED, K, M, Table, held, offer

# The person lacks one orange street, which the bot has, and the bot lacks one red street.
CROSSED = held(0, 16, 18, 24) + held(1, 19, 21, 23)
# The same in the share game, with the harbour and power series.
CROSSED_SHARES = [
    *held(0, 21, 23, shares=2),
    *held(0, 24, 29),
    *held(1, 26, 28, shares=2),
    *held(1, 24, 29),
]
SEATS = [None, "normal", None, None]
SIT = {"type": "sit_out"}


def streets(holdings=CROSSED, **position):
    return Table("oslo", SEATS, holdings=holdings, **position)


def test_a_swap_that_gives_each_a_set_is_accepted_with_cash_for_the_better_one():
    assert streets().accepts(0, offer(1, give=[24], get=[19], pay=2 * M))


def test_a_swap_that_gives_each_a_like_series_is_accepted():
    table = Table("ofoten", SEATS, holdings=CROSSED_SHARES)
    assert table.accepts(0, offer(1, give=[29], get=[24], ask=1_000))


def test_a_lone_deed_is_sold_at_a_good_price_and_bought_at_a_low_one():
    assert streets(held(1, 5)).accepts(0, offer(1, get=[5], pay=5 * M))
    assert streets(held(0, 21)).accepts(0, offer(1, give=[21], ask=2 * M))


@pytest.mark.parametrize(
    ("holdings", "trick"),
    [
        (CROSSED, offer(1, get=[19], pay=3 * M)),
        (held(0, 16, 18, 3) + held(1, 19, 1), offer(1, give=[3], get=[19], pay=1_400 * K)),
        (held(0, 12), offer(1, give=[12], ask=2 * M)),
        (held(0, 39, mortgaged=True), offer(1, give=[39], ask=5 * M)),
        (held(1, *ORANGE), offer(1, get=[16], pay=4 * M)),
        (held(0, *BROWN) + held(1, *RED), offer(1, give=BROWN, get=RED, pay=5_600 * K)),
    ],
    ids=["premium", "poor set", "junk", "mortgaged", "broken set", "sets at list price"],
)
def test_it_is_not_fleeced(holdings, trick):
    assert not streets(holdings).accepts(0, trick)


def test_the_share_that_completes_a_series_is_not_sold_at_twice_its_price():
    table = Table("ofoten", SEATS, holdings=CROSSED_SHARES)
    assert not table.accepts(0, offer(1, get=[24], pay=12_000))


def test_a_set_is_worth_less_to_one_who_cannot_build():
    swap = offer(1, give=[24], get=[19], pay=1_500 * K)
    assert streets(cash=[10 * M] * 4).accepts(0, swap)
    assert not streets(cash=[10 * M, 0, 10 * M, 10 * M]).accepts(0, swap)


@pytest.mark.parametrize("square", [5, 19, 39])
def test_selling_and_buying_back_pumps_no_cash(square):
    table = streets(held(0, square) + held(1, 16, 18, 15, 37))
    prices = range(0, 15 * M, 100 * K)
    sold = next(p for p in reversed(prices) if table.accepts(0, offer(1, give=[square], ask=p)))
    for price in range(0, sold, 100 * K):
        assert not table.accepts(0, offer(1, get=[square], pay=price))


def test_an_altered_offer_is_judged_afresh():
    table = streets()
    assert not table.accepts(0, offer(1, give=[24], get=[19], ask=9 * M))
    assert table.accepts(0, offer(1, give=[24], get=[19], pay=2 * M))
    table = streets(turn=1).until_end_of_turn()
    table.step()
    assert not table.accepts(0, offer(1, get=[19], pay=100 * K))


@pytest.mark.parametrize(
    ("edition", "holdings", "sets"),
    [("oslo", CROSSED, ("orange", "red")), ("ofoten", CROSSED_SHARES, ("harbour", "power"))],
)
def test_its_offer_to_a_person_is_one_that_it_would_take_in_their_place(edition, holdings, sets):
    table = Table(edition, SEATS, holdings=holdings, turn=1).until_end_of_turn()
    _, made = table.step()
    assert Table(edition, ["normal", None, None, None], holdings=holdings).accepts(1, made)
    table.apply(0, {"type": "accept_offer", "offer": 1})
    assert (*table.game.sets_held(0), *table.game.sets_held(1)) == sets


def offers_over(table, rounds, answer=None):
    """Nobody rolls, so holdings change only by trade. Returns (round, turn, offer) for each."""
    game, made = table.game, []
    last = game.round + rounds
    while game.round < last:
        if game.decision().name == "roll":
            table.until_end_of_turn()
        move = table.step()
        if move is None:
            table.apply(game.turn, {"type": "end_turn"})
        elif move[1]["type"] == "offer":
            made.append((game.round, game.turns, game.offers[-1]))
            if answer:
                table.apply(move[1]["to"], {"type": answer, "offer": game.offers[-1]["id"]})
    return made


def deal(made):
    return made["to"], tuple(made["give"]["squares"]), tuple(made["get"]["squares"])


@pytest.mark.parametrize("answer", ["decline_offer", None])
def test_no_offer_is_repeated_while_holdings_are_unchanged(answer):
    deals = [deal(made) for _, _, made in offers_over(streets(), 100, answer)]
    assert (0, (19,), (24,)) in deals
    assert len(set(deals)) == len(deals)


def test_no_offer_is_repeated_after_a_restart():
    table = streets()
    earlier = offers_over(table, 60, "decline_offer")
    table.restart()
    assert earlier
    assert offers_over(table, 60, "decline_offer") == []


def test_a_deal_comes_back_only_after_a_change_and_ten_rounds():
    table = streets(CROSSED + held(2, 12))
    [(first, _, made)] = offers_over(table, 1, "decline_offer")
    table.apply(2, offer(3, give=[12]))
    table.apply(3, {"type": "accept_offer", "offer": 2})
    later = offers_over(table, 40, "decline_offer")
    [again] = [round for round, _, other in later if deal(other) == deal(made)]
    assert again >= first + 10


def test_one_offer_to_people_in_a_turn_and_a_rest_for_each_person():
    holdings = CROSSED + held(1, 26, 27, 11) + held(2, 29, 13, 14)
    made = offers_over(streets(holdings), 30, "decline_offer")
    assert {one["to"] for _, _, one in made} == {0, 2}
    assert len({turn for _, turn, _ in made}) == len(made)
    rounds = [round for round, _, one in made if one["to"] == 0]
    assert all(later - earlier >= 3 for earlier, later in pairwise(rounds))


def test_an_unanswered_offer_stands_until_the_bots_next_turn():
    table = streets(CROSSED + held(1, 6, 8, 9), turn=1, cash=[9 * M] * 4).until_end_of_turn()
    kinds = table.kinds()
    assert (kinds[0], kinds[-1]) == ("offer", "end_turn")
    for _ in range(3):
        assert len(table.game.offers) == 1
        assert table.step() is None
        table.skip_turn()
    assert table.step() == (1, {"type": "withdraw_offer", "offer": 1})


def test_bots_trade_with_each_other_without_waiting_for_a_person():
    table = Table("oslo", ["normal", "normal", None], holdings=CROSSED).until_end_of_turn()
    moves = [table.step(), table.step()]
    assert [(seat, action["type"]) for seat, action in moves] == [(0, "offer"), (1, "accept_offer")]


def test_an_offer_is_answered_as_soon_as_trading_opens():
    table = streets(dice=[1, 2])
    table.apply(0, offer(1, give=[24], get=[19], pay=2 * M))
    table.apply(0, {"type": "roll"})
    table.apply(0, {"type": "decline"})
    assert "accept_offer" not in table.kinds()
    while table.game.decision().name != "end_turn":
        table.apply(*(next_move(table.game, table.bots) or (loop.waiting_for(table.game)[0], SIT)))
    assert table.kinds() == ["accept_offer"]


def test_a_debtors_gift_that_the_rules_forbid_is_declined():
    table = streets(held(0, 1) + held(2, 3), cash=[0, M, M, M], dice=[1, 2])
    table.apply(0, offer(1, give=[1]))
    table.apply(0, {"type": "roll"})
    assert table.kinds() == ["decline_offer"]
