"""Short runs of the monkey. `benchmarks/monkey.py` plays whole games from the start."""

import pytest

from tests.browser import situations as at
from tests.browser.monkey import Monkey

STEPS = 16
STRICT = at.LATE_SHARES | {"options": {"strict_claims": True}, "bots": [4, 5], "pace": 0.2}


@pytest.mark.parametrize(
    "situation",
    [pytest.param(at.LATE_STREETS, marks=pytest.mark.thorough), STRICT],
    ids=["streets", "shares"],
)
def test_the_monkey_plays_a_game_out(device, server, situation):
    done = Monkey(device, server, server.lay(**situation), seed=1).play(STEPS)
    assert done["moves"] > 0
    assert done["double tap"] > 0
