"""The bank learns the figures of the box that is on the table."""

import pytest

from kvartal.errors import BadInput
from kvartal.records.bank import first_bank_difference, open_bank_record
from tests.bank.evening import BANKER, Evening, my_box

MINE = 37


def learn(bank, by=BANKER, names=(), **figures):
    dotted = {figure.replace("__", "."): amount for figure, amount in figures.items()}
    bank.enter("learn", by, figures=dotted, names=list(names))


def test_a_remembered_price_holds_for_worth_sale_auction_and_the_count():
    bank = Evening("ofoten", 4)
    bank.enter("buy", amounts=[4000], remember=True, seat=0, square=MINE)
    bank.enter("futurum", seat=1)
    assert [line["kind"] for line in bank.lines] == ["learn", "buy", "futurum"]
    assert bank.wealth == [45_000, 50_000, 45_000, 45_000]
    assert bank.enter("buy", seat=0, square=MINE)[0] == -4000
    assert bank.manage(0, "sell_share", MINE) == 2000
    bank.do(1, "open_auction", square=MINE, seat=1, sells=False)
    assert bank.view["auction"]["lowest"] == 2000
    bank.do(BANKER, "cancel_auction")
    bank.do(BANKER, "count")
    assert bank.view["result"]["winners"] == [1]
    assert open_bank_record(bank.record()).view() == bank.play.view()
    assert first_bank_difference(bank.record()) is None


def test_an_amount_that_is_just_for_now_teaches_nothing():
    bank = Evening("ofoten")
    bank.enter("buy", amounts=[4000], seat=0, square=MINE)
    assert (bank.wealth[0], bank.view["box"]["changes"]) == (51_000, {})


def test_a_deeds_mortgage_follows_its_price_and_a_sets_buildings_each_other():
    bank = Evening("london")
    bank.enter("buy", amounts=[90], remember=True, seat=0, square=1)
    bank.give(0, 3)
    assert bank.manage(0, "mortgage", 1) == 45
    # A tenth of 45, rounded up.
    assert bank.manage(0, "lift", 1) == -50
    build = {"type": "build", "square": 1}
    bank.enter("manage", amounts=[70], remember=True, seat=0, action=build)
    assert (bank.manage(0, "build", 3), bank.manage(0, "sell_building", 3)) == (-70, 35)


@pytest.mark.parametrize(
    ("held", "visit", "amount", "figure", "value"),
    [
        ([1], {"square": 1}, 3, "squares.1.rents.0", 3),
        ([1, 3], {"square": 1}, 10, "squares.1.rents.0", 5),
        ([5, 15], {"square": 15}, 60, "figures.station_rents.1", 60),
        ([12], {"square": 12, "pips": 7}, 35, "figures.utility_rents.0", 5),
    ],
)
def test_a_rent_teaches_the_figure_behind_it(held, visit, amount, figure, value):
    bank = Evening("london")
    bank.give(0, *held)
    bank.enter("land", amounts=[amount], remember=True, seat=1, **visit)
    assert bank.lines[-2]["corrections"][0]["figure"] == figure
    assert bank.view["box"]["changes"][figure] == value
    assert bank.enter("land", seat=2, **visit) == [amount, 0, -amount]


def test_a_rent_that_no_whole_figure_gives_is_not_remembered():
    bank = Evening("london")
    bank.give(0, 12)
    with bank.refused("uneven_amount"):
        bank.enter("land", amounts=[30], remember=True, seat=1, square=12, pips=7)


def test_both_owners_get_the_fee_that_is_learned_from_one():
    bank = Evening("ofoten")
    bank.give(0, MINE)
    bank.give(2, MINE)
    gains = bank.enter("land", amounts=[750, 2000], remember=True, seat=1, square=MINE)
    assert (gains, bank.box["currency"]["smallest"]) == ([750, -1500, 750], 50)


def test_the_banker_confirms_a_figure_but_not_a_name_and_either_is_reversed_alone():
    bank = Evening("london")
    learn(bank, 0, names=[{"square": 39, "name": " Slottet "}])
    bank.enter("tax", 0, amounts=[75], remember=True, seat=0, square=38)
    assert (bank.waiting_for, bank.box["squares"][38]["amount"]) == ([[BANKER]], 100)
    bank.do(BANKER, "confirm", request=1)
    assert bank.enter("tax", seat=1, square=38) == [0, -75, 0]
    assert bank.box["squares"][39]["name"] == {"nb": "Slottet", "en": "Slottet"}
    for line in (2, 1):
        assert bank.enter("reverse", line=line) == [0, 0, 0]
    assert (bank.cash, bank.view["box"]["changes"]) == ([1425, 1425, 1500], {})


def test_a_figure_that_has_been_corrected_again_is_not_reversed():
    bank = Evening("london")
    for pay in (300, 400):
        learn(bank, figures__start_pay=pay)
    with bank.refused("changed_since"):
        bank.enter("reverse", line=1)
    assert bank.enter("start", seat=0)[0] == 400


@pytest.mark.parametrize(
    "figure",
    ["figures__starting_cash", "figures__houses", "figures__station_rents", "squares__2__price"],
)
def test_only_amounts_that_the_box_has_are_learned(figure):
    with (bank := Evening("london")).refused("not_a_choice"):
        learn(bank, **{figure: 10})


def test_figures_that_do_not_go_together_are_refused_in_words():
    with pytest.raises(BadInput) as refusal:
        learn(Evening("london"), squares__39__mortgage=500)
    assert refusal.value.messages[0].nb == "Mayfair: kan ikke være mer enn prisen, 400"


@pytest.fixture
def bank():
    return Evening(my_box("shares"), banker=True)


def test_a_series_is_whole_only_with_the_companies_that_are_not_yet_copied(bank):
    bakery = bank.copy_share("Bakeriet", "red", 2, 4000, [500, 1500, 9000], by=0)
    assert bank.enter("buy", seat=0, square=bakery) == [-4000, 0, 0]
    bank.give(0, bakery)
    assert bank.enter("land", seat=1, square=bakery) == [1500, -1500, 0]
    dairy = bank.copy_share("Meieriet", "red", 2, 4500, [600, 1800, 9500])
    bank.give(0, dairy, dairy)
    assert bank.enter("land", seat=1, square=bakery) == [9000, -9000, 0]
    with bank.refused("series_full"):
        bank.copy_share("Mølla", "red", 2, 4500, [600, 1800, 9500])
    bank.copy_share("Mølla", "red", 3, 4500, [600, 1800, 9500])
    assert bank.enter("land", seat=1, square=bakery) == [1500, -1500, 0]


def test_a_company_in_the_wrong_colour_is_moved_and_leaves_nothing_behind(bank):
    square = bank.copy_share("Bakeriet", "red", 3, 4000, [500, 1500, 9000])
    bank.copy_share("Bakeriet", "green", 2, 4000, [500, 1500, 9000], square=square)
    series = [one["set"] for one in bank.box["squares"] if one.get("set", "spare") != "spare"]
    assert series == ["green", "green"]


def test_an_unknown_figure_is_never_paid_but_asked_for_and_remembered(bank):
    cafe, spare = 2, 39
    bakery = bank.copy_share("Bakeriet", "red", 2, 4000, [None, None, None])
    bank.give(0, bakery)
    for kind, square in (("buy", cafe), ("buy", spare), ("land", bakery)):
        with bank.refused("figure_needed"):
            bank.enter(kind, seat=1, square=square)
    with bank.refused("figure_needed"):
        bank.do(1, "open_auction", square=spare, seat=1, sells=False)
    bank.enter("buy", amounts=[6000], seat=0, square=cafe)
    bank.enter("land", amounts=[700], seat=1, square=cafe, pips=3)
    assert bank.enter("land", seat=2, square=cafe, pips=3) == [700, 0, -700]
    assert bank.wealth[0] == 45_000 + 4000 + 1400


def test_a_company_is_not_taken_out_of_the_box_while_it_is_held_or_keeps_room_for_another(bank):
    first = bank.copy_share("Bakeriet", "red", 2, 4000, [500, 1500, 9000])
    bank.give(0, first)
    bank.copy_share("Meieriet", "red", 2, 4500, [600, 1800, 9500])
    for line in (2, 3):
        with bank.refused("changed_since"):
            bank.enter("reverse", line=1)
        bank.enter("reverse", line=line)
    bank.enter("reverse", line=1)
    assert bank.view["box"]["changes"] == {}
