"""What lies ahead of the players, whoever holds what: the game's end, and the next roll."""

from typing import Final, final

from kvartal.bots.worth.appraiser import ROLLS_IN_FIVE, Appraiser
from kvartal.bots.worth.odds import ways_to_roll
from kvartal.bots.worth.outlook import bankruptcies_to_count, end_is_far, turns_left

# The kinds of ending. Each has a network of its own.
LAST_SURVIVOR: Final = 0
BANKRUPTCY: Final = 1
TIME: Final = 2
# Each player's rolls that are reckoned with while no end by time is near.
USUAL_ROLLS: Final = 16.0


@final
class Prospect:
    """`tolls` has what each of the seats can expect to pay on its next roll."""

    def __init__(self, appraiser: Appraiser, seats: list[int]) -> None:
        game = appraiser.game
        to_count = bankruptcies_to_count(game)
        self.ending = BANKRUPTCY if to_count else LAST_SURVIVOR
        self.next_ruin_ends = 1.0 if to_count == 1 else 0.0
        self.rolls = USUAL_ROLLS
        if not end_is_far(game):
            self.ending = TIME
            self.rolls = float(turns_left(game) * ROLLS_IN_FIVE) / float(5 * len(seats))
        self.tolls = [_toll(appraiser, seat) for seat in seats]


def _toll(appraiser: Appraiser, seat: int) -> int:
    total = 0
    for pips in range(2, 13):
        total += int(ways_to_roll(pips)) * appraiser.toll_ahead(seat, pips)
    return total // 36
