"""The end of the game, blocking, what lies ahead of the tokens, and what rivals will take."""

import pytest

from kvartal.advice.chances import chances
from kvartal.bots.worth.outlook import turns_left
from tests.bots.tables import ORANGE, RED, YELLOW, K, M, Table, held, offer

BOTS = ["normal", "expert"]
# Seat 1 lacks the orange street on square 19, whose price is 2M.
GATHERING = held(0, 19) + held(1, 16, 18)


def against(bot, holdings, edition="oslo", options=None, **position):
    return Table(edition, [None, bot, None, None], options, holdings=holdings, **position)


def in_last_round(table):
    table.game.last_round = table.game.round
    return table


@pytest.mark.parametrize("bot", BOTS)
def test_in_the_last_round_a_deed_is_worth_little_more_than_its_price(bot):
    dear, cheap = offer(1, give=[19], ask=5 * M), offer(1, give=[19], ask=1_500 * K)
    assert against(bot, GATHERING).accepts(0, dear)
    assert not in_last_round(against(bot, GATHERING)).accepts(0, dear)
    assert in_last_round(against(bot, held(0, 19) + held(1, 16))).accepts(0, cheap)


@pytest.mark.parametrize("bot", BOTS)
def test_so_is_a_share(bot):
    holdings = held(1, 21, 23, shares=2) + held(1, 24) + held(0, 24)
    dear = offer(1, give=[24], ask=20_000)
    assert against(bot, holdings, "ofoten").accepts(0, dear)
    assert not in_last_round(against(bot, holdings, "ofoten")).accepts(0, dear)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("seconds", "buys"), [(3000, True), (20, False)])
def test_it_reads_the_clock(bot, seconds, buys):
    table = against(bot, GATHERING, options={"minutes": 60})
    table.game.seconds_left, table.game.turns = seconds, (3600 - seconds) // 30
    assert table.accepts(0, offer(1, give=[19], ask=5 * M)) == buys


def test_turns_left_go_by_the_tables_own_pace():
    game = against("normal", [], options={"minutes": 60}).game
    # Half the time has gone at 30 seconds a turn, and then at 10.
    game.seconds_left, game.turns = 1800, 60
    assert turns_left(game) == 60
    game.turns = 180
    assert 170 <= turns_left(game) <= 180


def test_it_sees_that_the_quick_game_is_about_to_end():
    def buys(quick):
        hotels = held(0, *RED, *YELLOW, hotel=True)
        position = {"bankrupt": [3], "cash": [M, 15 * M, 0, 0]}
        table = against("normal", GATHERING + hotels, options={"quick": quick}, **position)
        return table.accepts(0, offer(1, give=[19], ask=7 * M))

    assert (buys(False), buys(True)) == (True, False)


def test_at_the_very_end_the_richest_is_nearly_sure_to_win():
    table = against("normal", held(1, *ORANGE), cash=[30 * M, 10 * M, 15 * M, 15 * M])
    assert chances(table.game)[0] < 0.6
    assert chances(in_last_round(table).game)[0] > 0.9


@pytest.mark.parametrize("bot", BOTS)
def test_it_charges_for_its_only_deed_of_a_colour(bot):
    holdings = held(1, 21) + held(2, 23)
    assert not against(bot, holdings).accepts(0, offer(1, get=[21], pay=3 * M))
    assert against(bot, holdings).accepts(0, offer(1, get=[21], pay=12 * M))


def test_it_gathers_nothing_where_a_blocker_holds_on():
    def wishes(refusals):
        holdings = held(1, 16, 1) + held(2, 18) + held(0, 19, 5)
        table = against("normal", holdings, turn=1)
        for number in range(1, refusals + 1):
            table.apply(1, offer(0, get=[5], pay=3 * M))
            table.apply(0, {"type": "decline_offer", "offer": number})
        table.game.round = 100
        return table.until_end_of_turn().bots[1].answer()

    assert wishes(0)["to"] == 2
    assert wishes(2).get("to") != 2


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("cash", [1, 3, 6, 15])
@pytest.mark.parametrize("others", [[], held(2, 1, 6, 11, 21, 31) + held(3, 3, 8, 13, 23, 32, 37)])
def test_it_gives_no_good_set_away(bot, cash, others):
    holdings = held(0, 26, 27, 12) + held(1, 29, 28) + others
    position = {"holdings": holdings, "cash": [cash * M] * 4}
    table = Table("oslo", [None, bot, None, None], **position)
    assert not table.accepts(0, offer(1, give=[12], get=[29], pay=min(1_100 * K, cash * M)))
    table = Table("oslo", ["easy", bot, "easy", "easy"], turn=1, **position).until_end_of_turn()
    while table.game.turn == 1:
        table.step()
    assert "yellow" not in table.game.sets_held(0) or table.cash(1) > cash * M + 4 * M


@pytest.mark.parametrize("bot", BOTS)
def test_it_keeps_cash_for_the_houses_in_front_of_its_token(bot):
    def houses(square):
        holdings = held(1, 6, 8, 9) + held(0, *ORANGE, houses=2)
        cash, squares = [M, 3 * M, M, M], [20, square, 20, 20]
        table = against(bot, holdings, turn=1, cash=cash, squares=squares)
        table.until_end_of_turn().run()
        return sum(table.game.deed(street).level for street in (6, 8, 9)), table.cash(1)

    # From square 10, the three rents of 2M, 2M and 2.2M are 6, 8 and 9 squares away.
    assert houses(20) == (5, 500 * K)
    assert houses(10) == (1, 2_500 * K)


def expert_offers(takes):
    """What the expert offers a bot that takes what gives it so many per cent of the list price."""
    holdings = held(0, 16, 18, 21, 23) + held(1, 19, 24, 37, 5, 15)
    table = Table("oslo", ["expert", None], holdings=holdings, cash=[15 * M, 3 * M])
    game, expert, rates = table.game, table.bots[0], []
    table.until_end_of_turn()
    while (action := expert.answer())["type"] != "end_turn":
        table.apply(0, action)
        if action["type"] == "offer":
            got, given = (
                goods["cash"] + sum(map(game.list_price, goods["squares"]))
                for goods in (action["give"], action["get"])
            )
            rates.append(100 * got // given)
            reply = "accept_offer" if rates[-1] >= takes else "decline_offer"
            table.apply(1, {"type": reply, "offer": game.offers[0]["id"]})
    return rates


def test_the_expert_learns_what_a_rival_accepts():
    cheap, dear = expert_offers(0), expert_offers(190)
    assert cheap[0] == dear[0]
    assert min(cheap) < 50
    assert min(dear[1:]) >= dear[0]
    assert max(dear) >= 190
