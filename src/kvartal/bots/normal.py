"""What the `normal` bot does in either game: trading, bidding and paying debts."""

from abc import abstractmethod

from kvartal.bots.dealer import Dealer
from kvartal.bots.trader import Trader
from kvartal.bots.worth.deals import is_fair_to
from kvartal.engine import loop
from kvartal.mechanics import auction
from kvartal.mechanics.debt import CONCEDE, PAY, Debt
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer


class NormalBot(Trader):
    def __init__(self, dealer: Dealer) -> None:
        super().__init__(dealer.manners)
        self.player = dealer.game.players[dealer.seat]
        self.dealer = dealer
        self.appraiser = dealer.appraiser
        self.reserve = dealer.appraiser.reserve
        self.payable: Debt | None = None

    def likes(self, offer: Offer) -> bool:
        self.appraiser.look_ahead()
        return is_fair_to(self.appraiser, self.seat, offer)

    def bid_up_to(self, limit: int, lowest: int) -> Action:
        return auction.bid_up_to(self.game, min(limit, self.player.cash), lowest)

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
