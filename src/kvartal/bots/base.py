"""What every built-in bot does, whichever way it plays."""

from abc import abstractmethod

from mypy_extensions import i64

from kvartal.engine import loop
from kvartal.mechanics import trade
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer


class BuiltInBot:
    """One seat of one game object. `people` lists the seats that no bot plays."""

    def __init__(self, game: BoardGame, seat: i64) -> None:
        self.game = game
        self.seat = seat
        self.people: list[int] = []

    @abstractmethod
    def answer(self) -> Action:
        """The next move when the game waits for this seat."""

    @abstractmethod
    def likes(self, offer: Offer) -> bool:
        """Whether to accept an offer made to this seat."""

    def regrets(self, offer: Offer) -> bool:
        """Whether to withdraw an offer that this seat has made."""
        return False

    def react(self) -> Action | None:
        """A move that the game does not wait for: a claim, or the closing of an offer."""
        game = self.game
        claim = game.claim_to_make(self.seat)
        if claim is not None:
            return claim
        for offer in game.offers:
            if offer["to"] == self.seat and trade.is_open(game, offer["seat"], self.seat):
                return self._reply(offer)
            if offer["seat"] == self.seat and self.regrets(offer):
                return {"type": "withdraw_offer", "offer": offer["id"]}
        return None

    def _reply(self, offer: Offer) -> Action:
        if self.likes(offer):
            accept: Action = {"type": "accept_offer", "offer": offer["id"]}
            # Impossible offers lapse by themselves, but a debt can still stand in the way.
            in_debt = isinstance(self.game.stack[-1], Debt)
            if not in_debt or loop.refusal(self.game, self.seat, accept) is None:
                return accept
        return {"type": "decline_offer", "offer": offer["id"]}
