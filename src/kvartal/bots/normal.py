"""What the `normal` bot does in either game: trading, bidding and paying debts."""

from kvartal.bots.base import BuiltInBot
from kvartal.bots.dealer import Dealer
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.deals import is_fair_to
from kvartal.engine import loop
from kvartal.mechanics.auction import SIT_OUT
from kvartal.mechanics.debt import CONCEDE, PAY, Debt
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer


class NormalBot(BuiltInBot):
    def __init__(self, appraiser: Appraiser, seat: int) -> None:
        super().__init__(appraiser.game, seat)
        self.player = appraiser.game.players[seat]
        self.appraiser = appraiser
        self.dealer = Dealer(appraiser, seat)

    def remember(self, offer: Offer) -> None:
        self.dealer.note(offer["to"], offer["give"]["squares"], offer["get"]["squares"])

    def likes(self, offer: Offer) -> bool:
        self.appraiser.catch_up()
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
        return CONCEDE if self.game.means(self.seat) < owed else self.raise_cash()

    def raise_cash(self) -> Action:
        return self.game.next_to_raise(self.seat)

    def default_answer(self) -> Action:
        return loop.default_answer(self.game)
