"""A seed gives the same games interpreted and compiled, so long bot tests need only the faster."""

import pytest

import kvartal

PLAIN, MIXED = ["normal", "normal", "random", "normal"], ["expert", "reference", "easy", "normal"]


@pytest.mark.parametrize(
    ("edition", "bots", "games", "pinned"),
    [
        ("oslo", PLAIN, 20, (3707, [8, 7, 0, 5])),
        ("ofoten", PLAIN, 20, (3701, [11, 6, 0, 3])),
        ("oslo", MIXED, 2, (239, [1, 0, 0, 1])),
        ("ofoten", MIXED, 2, (237, [2, 0, 0, 0])),
    ],
)
def test_both_engines_give_these_results(edition, bots, games, pinned):
    """Recorded, not derived: renew them when bots, rules or editions are meant to change."""
    result = kvartal.simulate(edition, bots, games=games, seed=7, jobs=1)
    assert (result["turns"], result["wins"]) == pinned
