"""The expert trades and bids by its chance of winning, and leaves the routine to `normal`."""

from typing import Final, final

from kvartal.bots.expert.bidding import break_even
from kvartal.bots.expert.evaluation import evaluation_of
from kvartal.bots.expert.opinion import raises_chance
from kvartal.bots.expert.proposer import Proposer
from kvartal.bots.normal import NormalBot
from kvartal.bots.trader import Trader
from kvartal.bots.worth.deals import Deal
from kvartal.engine.position import BANK
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.buying import BUY, DECLINE, Buy
from kvartal.mechanics.turns import EndTurn
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer

# By how much of itself a trade must raise its chance to be accepted.
GAIN_TO_ACCEPT: Final = 0.03
# Per cent of a top bid that comes from the network. The rest is `normal`'s.
TRUST_IN_BIDS: Final = 50
# Per cent of the price that a piece must be worth to be bought.
WORTH_BUYING: Final = 70
# Per cent of the price that rivals must have, or it lets a deed go to auction.
RIVALS_NEED: Final = 90


@final
class ExpertBot(Trader):
    def __init__(self, habits: NormalBot) -> None:
        super().__init__(habits.manners)
        habits.dealer.retire()
        self.habits = habits
        self.appraiser = habits.appraiser
        self.proposer = Proposer(habits.manners)

    def answer(self) -> Action:
        step = self.game.stack[-1]
        if isinstance(step, EndTurn):
            self.appraiser.look_ahead()
            return self.proposer.propose(self.people) or self.habits.answer()
        usual = self.habits.answer()
        if isinstance(step, Buy) and usual["type"] == "buy":
            return BUY if self._buys(step.square) else DECLINE
        is_piece = isinstance(step, Auction) and step.lot in ("deed", "share")
        if isinstance(step, Auction) and is_piece and usual["type"] != "mortgage":
            limit = usual["amount"] if usual["type"] == "bid_up_to" else 0
            evaluation = evaluation_of(self.appraiser)
            worth = break_even(evaluation, self.seat, step.square, step.seller, step.bidders)
            limit += (worth - limit) * TRUST_IN_BIDS // 100
            return self.habits.bid_up_to(limit, step.lowest)
        return usual

    def likes(self, offer: Offer) -> bool:
        self.appraiser.look_ahead()
        least = GAIN_TO_ACCEPT if self.seat == offer["to"] else 0.0
        return raises_chance(Deal(self.appraiser, self.seat, offer), least)

    def _buys(self, square: int) -> bool:
        """For a piece that `normal` would buy."""
        game, appraiser = self.game, self.appraiser
        evaluation = evaluation_of(appraiser)
        holding = evaluation.holdings[appraiser.survey.group_at[square].number]
        price = next(piece.price for piece in holding.pieces if piece.square == square)
        rivals = evaluation.tactics.rival_buyers(game, self.seat)
        if evaluation.tactics.may_decline_to_bid(game):
            richest = 0
            for rival in rivals:
                is_keen = 2 * appraiser.keenness(square, rival) >= price
                credit = evaluation.assets[evaluation.seats.index(rival)].credit if is_keen else 0
                richest = max(richest, evaluation.cash[rival] + credit)
            if 100 * richest < RIVALS_NEED * price:
                return False
        return 100 * break_even(evaluation, self.seat, square, BANK, rivals) >= WORTH_BUYING * price
