"""The expert trades and bids by its chance of winning, and leaves the routine to `normal`."""

from typing import Final, final

from kvartal.bots.expert.bargains import (
    Bargain,
    is_sane,
    list_price_bargains,
    shrewd_bargains,
    spare_deeds,
)
from kvartal.bots.expert.bidding import break_even
from kvartal.bots.expert.evaluation import Evaluation, evaluation_of
from kvartal.bots.manners import offer_action
from kvartal.bots.normal import NormalBot
from kvartal.bots.reference_trades import list_price
from kvartal.bots.trader import Trader
from kvartal.bots.worth.deals import Side
from kvartal.engine import loop
from kvartal.engine.position import BANK
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.buying import BUY, DECLINE, Buy
from kvartal.mechanics.turns import EndTurn
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer

# By how much of itself a trade must raise its chance: to be proposed, and to be accepted.
GAIN_TO_PROPOSE: Final = 0.03
GAIN_TO_ACCEPT: Final = 0.03
# Rounds between searches while holdings stay the same.
REST: Final = 2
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
        self.searched_at = -1
        self.searched_in_round = 0
        # What the last search found, the best last, and the offer that it made last.
        self.bargains: list[Bargain] = []
        self.tried: Bargain | None = None
        # The bots that have turned down a trade at list prices, and those that have offered one.
        self.shrewd: list[int] = []
        self.simple: list[int] = []

    def answer(self) -> Action:
        step = self.game.stack[-1]
        if isinstance(step, EndTurn):
            return self._propose() or self.habits.answer()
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
        if self.seat == offer["seat"]:
            partner, gives, gets = offer["to"], offer["give"], offer["get"]
        else:
            partner, gives, gets = offer["seat"], offer["get"], offer["give"]
        cards = (gets["jail_cards"] - gives["jail_cards"]) * self.appraiser.jail_card_worth()
        pays = gives["cash"] - gets["cash"] - cards
        evaluation = evaluation_of(self.appraiser)
        own = Side(self.appraiser, self.seat, gives["squares"], gets["squares"])
        if not is_sane(evaluation, own, pays):
            return False
        bargain = Bargain(partner, gives["squares"], gets["squares"], pays)
        least = GAIN_TO_ACCEPT if self.seat == offer["to"] else 0.0
        return self._chance(evaluation, bargain) > evaluation.chance_now(self.seat) * (1.0 + least)

    def _reply(self, offer: Offer) -> Action:
        give, get, partner = offer["give"], offer["get"], offer["seat"]
        gap = list_price(self.game, get["squares"]) - list_price(self.game, give["squares"])
        is_at_list_price = give["cash"] - get["cash"] == gap
        if is_at_list_price and partner not in self.people + self.shrewd + self.simple:
            self.simple.append(partner)
        return super()._reply(offer)

    def _chance(self, evaluation: Evaluation, bargain: Bargain) -> float:
        after = evaluation.after(self.seat, bargain.partner, bargain.gives, bargain.gets)
        return after.chance(self.seat, self.seat, bargain.partner, bargain.pays)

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

    def _propose(self) -> Action | None:
        game, tried = self.game, self.tried
        self.tried = None
        if self.searched_at != game.handovers or game.round >= self.searched_in_round + REST:
            self._search()
        elif tried is not None and tried.at_list_price:
            # It was refused, so the same pieces may be offered once more, at a better price.
            self.shrewd.append(tried.partner)
            self.manners.proposals.pop()
            self._search()
        elif tried is None:
            # Cash may have moved since the search, so what it found no longer holds.
            return None
        while self.bargains:
            bargain = self.bargains.pop()
            partner, manners = bargain.partner, self.manners
            is_new = not manners.would_nag(partner, bargain.gives, bargain.gets)
            if is_new and manners.may_approach(partner, self.people):
                action = self._pursue(bargain)
                if action is not None:
                    return action
        return None

    def _pursue(self, bargain: Bargain) -> Action | None:
        game, gives, gets = self.game, bargain.gives, bargain.gets
        if bargain.pays + game.transfer_fees(gets, []) > game.players[self.seat].cash:
            spare = spare_deeds(evaluation_of(self.appraiser), self.seat, gives + gets)
            self.searched_at = -1
            return {"type": "mortgage", "square": spare[0]} if spare else None
        offer = offer_action(bargain.partner, gives, gets, bargain.pays)
        if loop.refusal(game, self.seat, offer) is not None:
            return None
        self.tried = bargain
        return self.manners.offer(bargain.partner, gives, gets, bargain.pays)

    def _search(self) -> None:
        """People are offered only what is fair to them, and nothing is mortgaged in hope."""
        game, seat = self.game, self.seat
        self.searched_at, self.searched_in_round = game.handovers, game.round
        evaluation = evaluation_of(self.appraiser)
        least = evaluation.chance_now(seat) * (1.0 + GAIN_TO_PROPOSE)
        ranked: list[tuple[float, Bargain]] = []
        for partner in game.others(seat):
            is_bot = partner not in self.people
            found: list[tuple[float, Bargain]] = []
            if is_bot and partner not in self.shrewd:
                found = self._good(
                    evaluation, list_price_bargains(evaluation, seat, partner), least
                )
            is_simple = is_bot and partner in self.simple and partner not in self.shrewd
            if not found and not is_simple:
                found = self._good(
                    evaluation, shrewd_bargains(evaluation, seat, partner, is_bot), least
                )
            ranked += found
        ranked.sort(key=lambda entry: entry[0])
        self.bargains = [bargain for _, bargain in ranked]

    def _good(
        self, evaluation: Evaluation, bargains: list[Bargain], least: float
    ) -> list[tuple[float, Bargain]]:
        good: list[tuple[float, Bargain]] = []
        for bargain in bargains:
            if not self.manners.would_nag(bargain.partner, bargain.gives, bargain.gets):
                chance = self._chance(evaluation, bargain)
                if chance > least:
                    good.append((chance, bargain))
        return good
