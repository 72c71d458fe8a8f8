import pytest

import kvartal
from tests.rules.streets.table import (
    CHANCE,
    LUXURY_TAX,
    PARKING,
    WEALTH_TAX,
    K,
    M,
    Table,
    auction_of,
    landed,
    owns,
)

POT = {"parking_pot": True}


def test_house_rules_are_off_by_default():
    assert Table().view["options"] == {
        "quick": False,
        "minutes": None,
        "parking_pot": False,
        "double_start": False,
        "rent_in_jail": True,
        "auctions": True,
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
