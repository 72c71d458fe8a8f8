"""What the `normal` bot does in either game: trading, bidding and paying debts."""

from abc import abstractmethod
from typing import Final

from kvartal.bots.dealer import Dealer
from kvartal.bots.trader import Trader
from kvartal.bots.worth.deals import Deal, fair_share
from kvartal.bots.worth.road import Road
from kvartal.engine import loop
from kvartal.mechanics import auction
from kvartal.mechanics.debt import CONCEDE, PAY, Debt
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer

# A deal that only gathers sets needs no second opinion if it gains this per cent of the other's.
NEARLY_EVEN: Final = 90


class SecondOpinion:
    @abstractmethod
    def approves(self, deal: Deal) -> bool: ...


class NormalBot(Trader):
    def __init__(self, dealer: Dealer) -> None:
        super().__init__(dealer.manners)
        self.player = dealer.game.players[dealer.seat]
        self.dealer = dealer
        self.appraiser = dealer.appraiser
        self.reserve = dealer.appraiser.reserve
        self.road = Road(dealer.appraiser, dealer.seat)
        self.payable: Debt | None = None
        self.second_opinion: SecondOpinion | None = None

    def likes(self, offer: Offer) -> bool:
        """Whoever makes an offer can pick the one that its reckoning gets most wrong."""
        self.appraiser.look_ahead()
        deal = Deal(self.appraiser, self.seat, offer)
        if deal.only_gathers() and deal.is_fair(NEARLY_EVEN):
            return True
        if not deal.is_fair(fair_share(self.appraiser)):
            return False
        adviser = self.second_opinion
        return offer in self._own_offers() or adviser is None or adviser.approves(deal)

    def _own_offers(self) -> list[Offer]:
        return [offer for offer in self.game.offers if offer["seat"] == self.seat]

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
