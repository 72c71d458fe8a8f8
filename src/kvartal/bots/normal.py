"""What the `normal` bot does in either game: trading, bidding and paying debts."""

from abc import abstractmethod

from kvartal.bots.base import BuiltInBot
from kvartal.bots.dealer import Dealer
from kvartal.bots.worth.deals import is_fair_to
from kvartal.engine import loop
from kvartal.mechanics.auction import SIT_OUT
from kvartal.mechanics.debt import CONCEDE, PAY, Debt
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer


class NormalBot(BuiltInBot):
    def __init__(self, dealer: Dealer) -> None:
        super().__init__(dealer.game, dealer.seat)
        self.player = dealer.game.players[dealer.seat]
        self.dealer = dealer
        self.appraiser = dealer.appraiser
        self.reserve = dealer.appraiser.reserve
        self.payable: Debt | None = None

    def remember(self, offer: Offer) -> None:
        self.dealer.note(offer["to"], offer["give"]["squares"], offer["get"]["squares"])

    def likes(self, offer: Offer) -> bool:
        return is_fair_to(self.appraiser, self.seat, offer)

    def regrets(self, offer: Offer) -> bool:
        """An offer lasts until the bot's next turn, or until other deals have made it a bad one."""
        game = self.game
        if game.turn == self.seat and game.turns != self.dealer.offered_in_turn[offer["to"]]:
            return True
        return self.dealer.offered_at != game.handovers and not self.likes(offer)

    def bid_up_to(self, limit: int, lowest: int) -> Action:
        amount = self.game.board.round_down(min(limit, self.player.cash))
        return {"type": "bid_up_to", "amount": amount} if amount >= lowest else SIT_OUT

    def settle(self, debt: Debt) -> Action:
        owed = debt.owed()
        if self.player.cash >= owed:
            return PAY
        # Nothing that a debtor may do takes their means below the debt, so one look is enough.
        if debt is not self.payable and self.game.means(self.seat) < owed:
            return CONCEDE
        self.payable = debt
        return self.raise_cash()

    @abstractmethod
    def raise_cash(self) -> Action: ...

    def default_answer(self) -> Action:
        return loop.default_answer(self.game)
