"""The offers that have come and gone. Everyone at the table saw them, and bots learn from them."""

from typing import Any, Final, final

from mypy_extensions import i64

from kvartal.schema.events import OfferOutcome
from kvartal.schema.money import Offer

MOST_KEPT: Final = 200


@final
class Dealing:
    """The counts are the game's when the offer was closed. `number` counts the dealings."""

    def __init__(
        self,
        number: i64,
        offer: Offer,
        outcome: OfferOutcome,
        round: i64,
        turns: i64,
        handovers: i64,
    ) -> None:
        self.number = number
        self.offer = offer
        self.outcome: OfferOutcome = outcome
        self.round = round
        self.turns = turns
        self.handovers = handovers

    def save(self) -> list[Any]:
        """The arguments that make it again."""
        return [self.number, self.offer, self.outcome, self.round, self.turns, self.handovers]
