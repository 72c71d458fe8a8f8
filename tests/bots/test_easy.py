import pytest

from kvartal.bots.roster import make_bot
from kvartal.engine.randomness import seeded
from tests.bots.tables import ORANGE, M, Table, held, offer


def claims(name, seed):
    holdings = held(1, 6, shares=2)
    table = Table("ofoten", [None, name], {"strict_claims": True}, [2, 4], holdings=holdings)
    table.bots[1] = make_bot(name, table.game, 1, seeded(seed))
    table.apply(0, {"type": "roll"})
    # Asking again must not jog its memory.
    return sum(len(table.run()) for _ in range(20))


@pytest.mark.rule("AR13")
def test_easy_alone_sometimes_forgets_a_claim():
    assert 20 < sum(claims("easy", seed) for seed in range(40)) < 38
    for name in ("random", "reference", "normal", "expert"):
        assert [claims(name, seed) for seed in range(10)] == [1] * 10


def test_it_builds_one_house_in_a_turn_and_makes_no_offer():
    holdings = held(0, *ORANGE, 21, 23) + held(1, 24)
    table = Table("oslo", ["easy", None], holdings=holdings).until_end_of_turn()
    assert table.kinds() == ["build", "end_turn"]


@pytest.mark.parametrize(("pay", "accepted"), [(2 * M, True), (M, False)])
def test_it_lets_a_child_complete_a_set_at_list_price(pay, accepted):
    table = Table("oslo", [None, "easy"], holdings=held(0, 16, 18) + held(1, 19))
    assert table.accepts(0, offer(1, get=[19], pay=pay)) == accepted
