import pytest

import kvartal
from tests.rules.streets.table import (
    BROWN,
    CHANCE,
    DARK_BLUE,
    GO_TO_JAIL,
    GREEN,
    HOTEL,
    LUXURY_TAX,
    PARKING,
    PINK,
    RED,
    WEALTH_TAX,
    YELLOW,
    K,
    M,
    Table,
    auction_of,
    built,
    houses_taken,
    landed,
    owns,
)

POT = {"parking_pot": True}
STAKE = {"parking_stake": 500 * K}
FIRST_LAP = {"first_lap_buying": False}
UNLIMITED = {"unlimited_buildings": True}


def test_house_rules_are_off_by_default():
    assert Table().view["options"] == {
        "quick": False,
        "minutes": None,
        "parking_pot": False,
        "parking_stake": None,
        "double_start": False,
        "rent_in_jail": True,
        "auctions": True,
        "first_lap_buying": True,
        "unlimited_buildings": False,
        "eight_players": False,
        "starting_cash": None,
    }
    assert landed(WEALTH_TAX).view["pot"] == 0


@pytest.mark.parametrize(
    ("square", "cards", "pot"),
    [
        (WEALTH_TAX, [], 2 * M),
        (LUXURY_TAX, [], 1 * M),
        (CHANCE, ["no-ticket"], 150 * K),
        (CHANCE, ["shrimp-party"], 0),
        (CHANCE, ["bottle-deposit"], 0),
    ],
)
def test_taxes_and_card_payments_to_the_bank_feed_the_pot(square, cards, pot):
    assert landed(square, cards=cards, options=POT).view["pot"] == pot


def test_the_jail_fine_feeds_the_pot_and_a_purchase_does_not():
    table = Table(in_jail=[{"seat": 0}], dice=[1, 2], options=POT)
    table.do(0, "pay_fine")
    table.do(0, "roll")
    table.do(0, "buy")
    assert table.view["pot"] == 500 * K


def test_the_parker_takes_the_whole_pot():
    table = landed(PARKING, options=POT, pot=2_500 * K)
    assert (table.cash, table.view["pot"]) == ([17_500 * K, 15 * M, 15 * M], 0)


def test_the_pot_is_saved():
    game = landed(WEALTH_TAX, options=POT).game
    assert kvartal.load_game(game.to_json()).view()["pot"] == 2 * M


def test_a_position_has_a_pot_only_with_the_rule():
    with pytest.raises(kvartal.BadInput, match="parking_pot"):
        Table(pot=1 * M)


def test_the_bank_stakes_the_pot_at_the_start_and_after_each_win():
    assert kvartal.new_game("oslo", ["Ada", "Bo"], options=STAKE).view()["pot"] == 500 * K
    table = landed(PARKING, options=STAKE)
    assert (table.cash[0], table.view["pot"]) == (15_500 * K, 500 * K)


def test_taxes_come_on_top_of_the_stake_only_with_both_rules():
    assert landed(WEALTH_TAX, options=STAKE).view["pot"] == 500 * K
    assert landed(WEALTH_TAX, options=STAKE | POT).view["pot"] == 2_500 * K


def test_a_stake_must_be_a_sum_that_can_be_paid():
    with pytest.raises(kvartal.BadInput, match="parking_stake: expected a multiple of 10000"):
        Table(options={"parking_stake": 5 * K})


def test_in_the_first_lap_nothing_is_bought_or_auctioned_but_rent_is_paid():
    table = landed(5, options=FIRST_LAP)
    assert (table.asked, table.seen("auction_started", "square")) == ((0, "end_turn"), [])
    assert landed(5, holdings=owns(1, 5), options=FIRST_LAP).cash[0] == 14_750 * K


@pytest.mark.parametrize(
    ("square", "cards", "still"),
    [
        (1, [], [1, 2]),
        (0, [], [1, 2]),
        (CHANCE, ["city-bike"], [1, 2]),
        (GO_TO_JAIL, [], [0, 1, 2]),
    ],
)
def test_the_first_lap_ends_at_start_and_not_on_the_way_to_jail(square, cards, still):
    game = landed(square, cards=cards, options=FIRST_LAP).game
    assert kvartal.load_game(game.to_json()).view()["in_first_lap"] == still


def test_only_those_who_have_been_round_may_bid():
    table = auction_of(1, options=FIRST_LAP, in_first_lap=[0, 1])
    assert table.question["bidders"] == [2, 0]
    assert table.refused(1, "bid_up_to", amount=M) == "not_a_bidder"


def test_an_estate_that_nobody_may_bid_for_stays_in_the_bank():
    table = Table(holdings=owns(1, 5), options=FIRST_LAP)
    table.do(1, "resign")
    assert (table.asked, table.owners(5)) == ((0, "roll"), [None])


def test_a_position_has_a_first_lap_only_with_the_rule():
    with pytest.raises(kvartal.BadInput, match="first_lap_buying"):
        Table(in_first_lap=[0])


def test_without_a_limit_the_32nd_and_33rd_houses_are_simply_built():
    holdings = owns(0, *BROWN) + owns(1, *PINK) + houses_taken(2, 31)
    table = Table(holdings=holdings, options=UNLIMITED)
    for square in BROWN:
        table.do(0, "build", square=square)
    assert (table.levels(BROWN), table.asked) == ([1, 1], (0, "roll"))


def test_without_a_limit_there_is_a_13th_hotel_and_houses_to_replace_it():
    hotels = built(1, RED + YELLOW + GREEN + DARK_BLUE, HOTEL)
    table = Table(holdings=built(0, BROWN, HOTEL, 4) + hotels, options=UNLIMITED)
    table.do(0, "build", square=3)
    for square in RED + YELLOW + GREEN:
        table.do(1, "sell_building", square=square)
    assert (table.levels(BROWN), table.levels(GREEN)) == ([HOTEL] * 2, [4] * 3)


def test_double_pay_is_for_landing_on_start_and_not_for_passing():
    options = {"double_start": True}
    assert landed(0, options=options).cash[0] == 19 * M
    assert landed(CHANCE, cards=["city-bike"], options=options).cash[0] == 19 * M
    assert landed(1, options=options).cash[0] == 17 * M


def test_no_rent_from_jail_spares_only_the_prisoners_visitors():
    given = {"holdings": owns(1, 5) + owns(2, 15), "options": {"rent_in_jail": False}}
    assert landed(5, in_jail=[{"seat": 1}], **given).cash == [15 * M] * 3
    assert landed(15, in_jail=[{"seat": 1}], **given).cash == [14_750 * K, 15 * M, 15_250 * K]


def test_without_auctions_a_declined_deed_stays_in_the_bank():
    table = auction_of(5, options={"auctions": False})
    assert (table.asked, table.owners(5)) == ((0, "end_turn"), [None])


def test_without_auctions_an_estate_is_still_auctioned():
    table = landed(5, holdings=owns(0, 39), options={"auctions": False})
    table.do(0, "resign")
    table.passes(1, 2)
    assert table.seen("auction_started", "square") == [39]


def test_eight_players_need_the_house_rule():
    names = list("ABCDEFGHI")
    game = kvartal.new_game("oslo", names[:8], options={"eight_players": True, "quick": True})
    assert len(game.view()["players"]) == 8
    with pytest.raises(kvartal.BadInput, match="2 to 4 players"):
        kvartal.new_game("oslo", names[:5])
    with pytest.raises(kvartal.BadInput, match="2 to 8 players"):
        kvartal.new_game("oslo", names, options={"eight_players": True})


@pytest.mark.parametrize(("edition", "cash"), [("oslo", 10 * M), ("ofoten", 30 * K)])
def test_starting_cash(edition, cash):
    game = kvartal.new_game(edition, ["Ada", "Bo"], options={"starting_cash": cash})
    assert [player["cash"] for player in game.view()["players"]] == [cash, cash]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"starting_cash": 0}, "multiple of 10000"),
        ({"starting_cash": 15_000_001}, "multiple of 10000"),
        ({"starting_cash": 7 * M, "quick": True}, "must cover any two deeds, 7500000"),
    ],
)
def test_starting_cash_that_cannot_be_played(options, problem):
    with pytest.raises(kvartal.BadInput, match=problem):
        kvartal.new_game("oslo", ["Ada", "Bo"], options=options)
