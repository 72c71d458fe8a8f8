import json
from collections import Counter

import pytest

import kvartal
from kvartal.engine.randomness import Randomness, Seeded, seeded
from tests.rules.shares.table import CHANCE, landing


def played(seed):
    game = kvartal.new_game("ofoten", ["Ada", "Bo"], seed=seed)
    for _ in range(30):
        game.apply(game.waiting_for[0], game.legal_actions(game.waiting_for[0])[0])
    return game.to_json()


def test_a_seed_gives_one_game_and_no_seed_gives_a_new_one():
    assert played(7) == played(7)
    assert len({played(7), played(8), played(None), played(None)}) == 4
    assert json.loads(played(None))["secrets"]["generator"] is None


def test_the_generator_is_xoshiro128_starstar():
    generator = Seeded([1, 2, 3, 4])
    assert [generator.below(2**32) for _ in range(4)] == [11520, 0, 5927040, 70819200]


def test_two_dice_give_all_36_throws_evenly():
    generator = seeded(1)
    throws = Counter((generator.below(6), generator.below(6)) for _ in range(36_000))
    assert len(throws) == 36
    # With 35 degrees of freedom, fair dice pass 66.6 once in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in throws.values()) < 66.6


@pytest.mark.parametrize("randomness", [seeded(1), Randomness()], ids=["seed", "system"])
def test_a_shuffle_gives_every_order(randomness):
    def shuffled():
        cards = [0, 1, 2, 3]
        randomness.shuffle(cards)
        return tuple(cards)

    assert len({shuffled() for _ in range(2000)}) == 24


def test_a_scripted_card_waits_for_its_own_deck():
    table = landing(CHANCE, cards=["boom", "gift"])
    assert table.told("card_drawn", "card") == ["gift"]


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ({"dice": [1, 7]}, r"dice\[1\]: expected at most 6, got 7"),
        ({"dice": (1, 0)}, r"dice\[1\]: expected at least 1, got 0"),
        ({"dice": [(1, 2)]}, r"dice\[0\]: expected a whole number"),
        ({"cards": ["lottery"]}, "cards: the edition has no card 'lottery'"),
        ({"cards": "lottery"}, "cards: expected a list"),
    ],
)
def test_a_bad_script_is_refused(script, problem):
    with pytest.raises(kvartal.BadInput, match=problem):
        kvartal.new_game("ofoten", ["Ada", "Bo"], **script)
