"""How long people take, which turns a bot game into minutes."""

from dataclasses import asdict, dataclass

from kvartal.errors import BadInput
from kvartal.simulation.census import Census

MOST_SECONDS = 600


@dataclass(frozen=True)
class Assumptions:
    """Seconds for a roll to move, an auction, and a trade that goes through."""

    roll: float = 25
    auction: float = 40
    trade: float = 90

    def __post_init__(self) -> None:
        for name, seconds in asdict(self).items():
            least = 1 if name == "roll" else 0
            if type(seconds) not in (int, float) or not least <= seconds <= MOST_SECONDS:
                raise BadInput(
                    f"{name}: expected {least} to {MOST_SECONDS} seconds, got {seconds!r:.40}"
                )

    def minutes(self, game: Census) -> float:
        seconds = game.rolls * self.roll + game.auctions * self.auction + game.trades * self.trade
        return seconds / 60


USUAL = Assumptions()
