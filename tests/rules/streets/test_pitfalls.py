"""Faults that users report in similar products, and the edition against its published figures."""

import json
import random
from collections import Counter

import pytest

import kvartal
from tests.rules.streets.table import (
    BROWN,
    CHANCE,
    DARK_BLUE,
    GREEN,
    HOTEL,
    JAIL,
    LUXURY_TAX,
    PINK,
    RED,
    YELLOW,
    K,
    M,
    Table,
    auction_of,
    built,
    houses_taken,
    landed,
    oslo_with,
    owns,
    published,
)

BOARD = published("board")


def test_debt_is_a_state_that_no_stray_input_leaves():
    table = landed(LUXURY_TAX, cash=[200 * K, M, M], holdings=owns(0, 5))
    strays = ["roll", "end_turn", "buy", "decline", "pass", "sit_out", "pay", "concede", "claim"]
    strays += ["pay_fine", "use_jail_card", "want_building", "keep_mortgages", "time_up", "quit"]
    for seat in (0, 1, None):
        for kind in strays:
            table.refused(seat, kind)
    assert (table.asked, table.cash) == ((0, "debt"), [200 * K, M, M])
    table.do(0, "mortgage", square=5)
    table.do(0, "pay")
    assert (table.asked, table.cash) == ((0, "end_turn"), [200 * K, M, M])


def test_a_debt_and_an_auction_survive_saving():
    for table in (landed(LUXURY_TAX, cash=[0, M, M]), auction_of(24)):
        assert kvartal.load_game(table.game.to_json()).view(0) == table.game.view(0)


def test_a_card_that_moves_a_token_ends_in_a_full_landing():
    table = landed(CHANCE, cards=["mayors-reception"], holdings=built(1, DARK_BLUE, HOTEL))
    assert (table.asked, table.question["owed"]) == ((0, "debt"), 20 * M)
    table = landed(CHANCE, cards=["mayors-reception"])
    table.do(0, "decline")
    assert (table.question["type"], table.question["square"]) == ("auction", 39)


def test_a_bankruptcy_on_a_double_gives_no_roll_and_counts_once():
    table = landed(LUXURY_TAX, double=True, cash=[0, M, M])
    table.do(0, "concede")
    assert (table.seen("bankrupt", "seat"), table.seen("turn_started", "seat")) == ([0], [1])
    assert table.asked == (1, "roll")


def test_the_third_miss_in_jail_can_open_a_debt():
    table = Table(cash=[490 * K, M, M], in_jail=[{"seat": 0, "misses": 2}], dice=[1, 2])
    table.do(0, "roll")
    assert (table.asked, table.question["missing"], table.squares[0]) == ((0, "debt"), 10 * K, JAIL)


def test_a_bid_of_all_ones_cash_is_valid_and_10k_more_is_not():
    table = auction_of(24, 2, cash=[0, 730 * K])
    assert table.refused(1, "bid", amount=740 * K) == "not_enough_cash"
    table.do(1, "bid", amount=730 * K)
    table.passes(0)
    assert (table.cash, table.owners(24)) == ([0, 0], [1])


@pytest.mark.parametrize("balance", [0, 10**12])
def test_the_payees_balance_never_limits_a_payment(balance):
    table = landed(39, 2, cash=[20 * M, balance], holdings=built(1, DARK_BLUE, HOTEL))
    assert table.cash == [0, balance + 20 * M]


@pytest.mark.parametrize(
    ("holdings", "code"),
    [
        (owns(0, *BROWN) + houses_taken(0, 31), "no_houses_left"),
        (built(0, BROWN, 4) + built(0, RED + YELLOW + GREEN + DARK_BLUE, HOTEL), "no_hotels_left"),
    ],
)
def test_the_32nd_house_and_12th_hotel_are_sold_and_the_next_are_not(holdings, code):
    table = Table(holdings=holdings)
    table.do(0, "build", square=1)
    assert table.cash[0] == 14_500 * K
    assert table.refused(0, "build", square=3) == code


def redeemable(view):
    """What the bank would pay for all that is held, by the published figures."""
    total = 0
    for deed in view["deeds"]:
        if deed["owner"] is not None and not deed["mortgaged"]:
            row = BOARD[deed["square"]]
            level = 5 if deed["hotel"] else deed["houses"]
            total += int(row["mortgage"]) + level * int(row["building"] or 0) // 2
    return total


def wander(table, chance):
    """One action by seat 0 or 1, of any kind but a roll."""
    seat, asked = table.asked
    if asked == "roll":
        seat = chance.randrange(2)
        if chance.random() < 0.1:
            square = chance.choice([5, 12])
            seat = table.deed(square)["owner"]
            offer = table.offer(seat, 1 - seat, {"squares": [square]}, {"cash": 100 * K})
            lift = [square] if table.mortgages(square)[0] and chance.random() < 0.5 else []
            table.do(1 - seat, "accept_offer", offer=offer, lift=lift)
            return
    legal = [action for action in table.game.legal_actions(seat) if action["type"] != "roll"]
    # Building is favoured, so that the stock runs out.
    weights = [5 if action["type"] in ("build", "lift", "want_building") else 1 for action in legal]
    table.events += table.game.apply(seat, chance.choices(legal, weights)[0])


@pytest.mark.parametrize(
    ("stock", "holdings", "visits"),
    [
        ("houses = 5\nhotels = 3", built(0, BROWN, HOTEL, 4) + owns(1, *PINK), "house"),
        ("houses = 16\nhotels = 1", built(0, BROWN, 4) + built(1, DARK_BLUE, 4), "hotel"),
    ],
)
def test_no_loop_makes_money_from_nothing(tmp_path, stock, holdings, visits):
    """Cash plus what is redeemable never grows, so no return to the same holdings can gain."""
    edition = oslo_with(tmp_path, "houses = 32\nhotels = 12", stock)
    loops, reasons, lots = 0, set(), set()
    for seed in range(4):
        chance = random.Random(seed)
        table = Table(2, edition=edition, cash=[1_000 * M] * 2, holdings=holdings + owns(0, 5, 12))
        worth, cash_when = sum(table.cash) + redeemable(table.view), {}
        for _ in range(150):
            wander(table, chance)
            view = table.view
            cash = sum(player["cash"] for player in view["players"])
            assert cash + redeemable(view) <= worth
            worth = cash + redeemable(view)
            held = json.dumps(view["deeds"])
            assert cash <= cash_when.get(held, cash)
            loops += cash < cash_when.get(held, cash)
            cash_when[held] = cash
        reasons.update(table.seen("paid", "reason"))
        lots.update(table.seen("auction_ended", "lot"))
    assert loops > 20
    assert visits in lots
    assert reasons >= {visits, "mortgage", "lift", "trade", "mortgage_fee"}
    assert reasons >= ({"house_sale", "sell_down"} if visits == "house" else {"hotel_sale"})


def oslo():
    return json.loads(Table().game.to_json())["edition"]


def test_oslo_has_the_published_board():
    for square, row in zip(oslo()["squares"], BOARD, strict=True):
        name = square["name"]
        assert (name if isinstance(name, str) else name["nb"]) == row["name"]
        assert (square["kind"].replace("_", "-"), square.get("set", "")) == (
            row["kind"],
            row["set"],
        )
        figures = [square.get("price", square.get("amount")), square.get("mortgage")]
        figures += [square.get("house"), square.get("hotel"), *square.get("rents", [None] * 6)]
        columns = ["price", "mortgage", "building", "building", "rent"]
        columns += ["rent_1", "rent_2", "rent_3", "rent_4", "rent_hotel"]
        assert figures == [int(row[column]) if row[column] else None for column in columns]


def as_published(card):
    match card:
        case {"effect": "advance", "square": square, "start_money": True}:
            return "advance", "", str(square)
        case {"effect": "repairs", "per_house": house, "per_hotel": hotel}:
            return "repairs-per-house/hotel", f"{house}/{hotel}", ""
        case {"effect": "move", "steps": -3}:
            return "back-three", "", ""
        case {"effect": "next_station", "rent_factor": 2}:
            return "next-station-double-rent", "", ""
    names = {
        "next_utility": "next-utility-rent-per-pip",
        "go_to_jail": "go-to-jail",
        "jail_card": "leave-jail-free",
        "pay_each": "pay-each-player",
        "collect_from_each": "collect-from-each-player",
    }
    return names.get(card["effect"], card["effect"]), str(card.get("amount", "")), ""


def test_oslo_has_the_published_cards():
    ours, theirs = Counter(), Counter()
    for card in oslo()["cards"]:
        ours[card["deck"], *as_published(card)] += card["copies"]
    for row in published("cards"):
        theirs[row["deck"], row["effect"], row["amount"], row["square"]] += int(row["copies"])
    assert ours == theirs
