import json
import random
from collections import Counter
from pathlib import Path

import pytest

from kvartal.editions.reading import bundled
from kvartal.errors import BadInput
from kvartal.studio.autofill.editing import (
    add_square,
    lay_out_again,
    move_square,
    remove_square,
    reorder,
)
from kvartal.studio.autofill.following import follow_price
from kvartal.studio.changes import changes
from kvartal.studio.checks import accepted, problems_of
from tests.studio.lists.makers import edition, names, of_kind

OSLO, OFOTEN = bundled("oslo"), bundled("ofoten")


def targets(made):
    return {it.id: made.squares[it.square].name.nb for it in made.cards if it.effect == "advance"}


def adjusted(made, id):
    card = next(card for card in made.cards if card.id == id)
    return {made.squares[new.square].name.nb: new.price for new in card.prices}


def test_a_new_street_gets_its_series_figures_and_cards_keep_their_squares():
    made = add_square(OSLO, "Nygata", "brown")
    first, _, new = of_kind(made, "street")[:3]
    assert (new.name.nb, new.price, new.rents) == ("Nygata", first.price, first.rents)
    assert {"price", "rents"} <= set(new.filled)
    assert targets(made) == targets(OSLO)
    assert (made.original, len(OSLO.squares)) == (True, 40)


def test_a_new_company_shares_its_series_value_adjustments():
    made = add_square(OFOTEN, "Nygruva", "ore")
    before = adjusted(OFOTEN, "steel-boom")
    assert adjusted(made, "steel-boom") == {**before, "Nygruva": before["Svartberget Gruver"]}


def test_cards_for_a_removed_square_or_series_get_the_nearest():
    assert targets(remove_square(OSLO, 39)) == {
        **targets(OSLO),
        "mayors-reception": "Ullevål Hageby",
    }
    made = remove_square(OFOTEN, 39)
    made = remove_square(made, made.squares.index(of_kind(made, "company")[-1]))
    assert "ore" not in [found.id for found in made.sets]
    assert len(adjusted(made, "steel-boom")) == 3
    assert next(card for card in made.cards if card.id == "ore-dividend").set == "railway"


def test_a_board_in_any_order_can_be_laid_out_again():
    mixed = reorder(OSLO, [0, *range(2, 40, 2), *range(1, 40, 2)])
    assert mixed.squares[20].name.nb == "Parkveien"
    again = lay_out_again(mixed)
    assert [square.kind for square in again.squares[::10]][1:] == ["jail", "parking", "go_to_jail"]
    sets = [square.set for square in of_kind(again, "street")]
    assert sets == sorted(sets, key=sets.index)
    assert targets(mixed) == targets(again) == targets(OSLO)


@pytest.mark.parametrize("rules", ["streets", "shares"])
def test_a_board_grows_and_shrinks_between_the_limits(rules):
    def check(made):
        assert len(made.squares) % 4 == 0
        assert problems_of(made.model_dump(exclude_none=True)) == []
        sizes = Counter(square.set for square in of_kind(made, "street", "company"))
        assert set(sizes.values()) <= {2, 3, 4}

    made = edition(names(12), rules)
    for number in range(22):
        check(made := add_square(made, f"New {number}"))
    with pytest.raises(BadInput, match="at most 34"):
        add_square(made, "One more")
    for _ in range(22):
        check(
            made := remove_square(made, made.squares.index(of_kind(made, "street", "company")[0]))
        )
    with pytest.raises(BadInput, match="at least 12"):
        remove_square(made, made.squares.index(of_kind(made, "street", "company")[0]))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: add_square(OSLO, " "), "name: this must be filled in"),
        (lambda: add_square(OSLO, "Nygata", "mauve"), "no series is called “mauve”"),
        (lambda: remove_square(OSLO, 10), "only streets can be removed"),
        (lambda: remove_square(OSLO, -1), "only streets can be removed"),
        (lambda: move_square(OSLO, 3, 10), "a corner can only change places with another"),
        (lambda: move_square(OSLO, 10, 0), "the start stays"),
        (lambda: reorder(OSLO, [0, 1]), "each square must be there once"),
        (lambda: reorder(OSLO, [1, 0, *range(2, 40)]), "'start' on the first square"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(change, cause):
    with pytest.raises(BadInput, match=cause):
        change()


def by_hand(made, place, **fields):
    raw = made.model_dump(exclude_none=True)
    square = raw["squares"][place]
    square |= {**fields, "filled": [name for name in square["filled"] if name not in fields]}
    return accepted(raw)


def the_makers(made):
    """The squares that are named by hand, in their order. A made-up series may have to change."""
    return [
        square.model_dump(exclude={"filled", *({"set"} & set(square.filled))})
        for square in made.squares
        if "name" not in square.filled
    ]


def corners(made):
    return [square.kind for square in made.squares[:: len(made.squares) // 4]]


@pytest.mark.parametrize("seed", range(12))
def test_an_edit_changes_what_it_names_and_what_must_follow(seed):
    dice = random.Random(seed)
    made = edition(names(dice.randint(13, 30)), ("streets", "shares")[seed % 2])
    for step in range(25):
        before, name = made, f"Step {step}"
        inner = [n for n in range(len(made.squares)) if n % (len(made.squares) // 4)]
        members = [n for n in inner if hasattr(made.squares[n], "set")]
        kind, place = dice.choice(["rename", "add", "remove", "move"]), dice.choice(inner)
        if kind == "rename":
            made = by_hand(made, place, name={"nb": name, "en": name})
            continue
        if kind == "add" and len(members) < 34:
            made = add_square(made, name)
            assert f"“{name}” is added" in [change.en for change in changes(before, made)]
        elif kind == "remove" and len(members) > 12:
            name = made.squares[place := dice.choice(members)].name.nb
            made = remove_square(made, place)
        else:
            name, to = made.squares[place].name.nb, dice.choice(inner)
            made = move_square(made, place, to)
            assert made.squares[to].name.nb == name
        was, now = (
            [it for it in the_makers(one) if it["name"]["nb"] != name] for one in (before, made)
        )
        # Where a corner falls among the others depends on how long the sides are.
        assert sorted(now, key=lambda it: it["kind"] in corners(made)) == sorted(
            was, key=lambda it: it["kind"] in corners(made)
        )
        assert corners(made) == corners(before)
        assert len(made.squares) % 4 == 0
        assert {id: to for id, to in targets(before).items() if to != name}.items() <= targets(
            made
        ).items()
        assert [(it.id, it.text) for it in made.cards] == [(it.id, it.text) for it in before.cards]
        assert (made.figures, made.currency) == (before.figures, before.currency)


def test_a_renamed_spare_square_survives_a_new_layout():
    made = edition(names(21))
    spare = max(n for n, square in enumerate(made.squares) if square.kind == "chance")
    made = by_hand(made, spare, name={"nb": "Lykkehjulet", "en": "Lykkehjulet"})
    for name in ("En", "To", "Tre"):
        made = lay_out_again(add_square(made, name))
        assert "Lykkehjulet" in [square.name.nb for square in made.squares]


@pytest.mark.parametrize("case", json.loads((Path(__file__).parent / "prices.json").read_text()))
def test_a_price_takes_its_adjustment_and_a_made_up_mortgage_with_it(case):
    square = {"price": case["price"], "mortgage": 1, "filled": ["mortgage"]}
    new = {"square": 0, "price": case["adjusted"]}
    raw = {"squares": [square], "cards": [{"prices": [new]}], "currency": {"smallest": 100}}
    follow_price(raw, 0, case["was"])
    assert [new["price"], square["mortgage"]] == case["gives"]
