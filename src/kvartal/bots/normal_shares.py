"""The `normal` bot in the share game."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.dealer import Dealer
from kvartal.bots.normal import NormalBot
from kvartal.bots.worth.shares import ShareAppraiser
from kvartal.mechanics.buying import BUY, DECLINE
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.turns import END_TURN, ROLL, EndTurn
from kvartal.rules.shares.forced_auctions import PickShare
from kvartal.rules.shares.market import Broker, BuyShare, ShareAuction, bank_pays, brokers_list
from kvartal.rules.shares.position import Company, Shares
from kvartal.rules.shares.tipping import Tip
from kvartal.rules.shares.turn import Throw
from kvartal.schema.actions import Action

# Of 36 throws, so many may cost more than it has kept.
RISK_TAKEN: Final = 6


@final
class NormalShareBot(NormalBot):
    def __init__(self, game: Shares, seat: i64) -> None:
        super().__init__(Dealer(ShareAppraiser(game), seat, least_gain=0, rest=0))
        self.shares = game

    def answer(self) -> Action:
        step = self.game.stack[-1]
        if isinstance(step, Throw):
            return ROLL
        self.appraiser.look_ahead()
        if isinstance(step, EndTurn):
            return self.dealer.propose(self.people) or END_TURN
        if isinstance(step, BuyShare):
            company = self.shares.company(step.square)
            return BUY if self._limit(company) >= company.price else DECLINE
        if isinstance(step, ShareAuction):
            limit = self._limit(self.shares.company(step.square))
            return self.bid_up_to(limit, step.lowest)
        if isinstance(step, Debt):
            return self.settle(step)
        if isinstance(step, Broker):
            return self._at_brokers()
        if isinstance(step, PickShare):
            return {"type": "auction_share", "square": self._least_missed(False)}
        if isinstance(step, Tip):
            return {"type": "tip", "number": self.game.turns % 6 + 1}
        return self.default_answer()

    def raise_cash(self) -> Action:
        return {"type": "sell_share", "square": self._least_missed(True)}

    def _limit(self, company: Company) -> int:
        """The most to pay for one share. Only a share that matters much may eat what it keeps."""
        square = company.square.number
        worth = self.appraiser.lone_worth(square)
        keenness = self.appraiser.keenness(square, self.seat)
        if company.held_by(self.seat):
            keenness += self.appraiser.survey.pairs[square] // 2
        keep = self.road.cover(self.reserve, RISK_TAKEN)
        return min(worth + keenness, self.player.cash - max(0, keep - keenness))

    def _at_brokers(self) -> Action:
        best, best_margin = -1, -1
        for company in brokers_list(self.shares):
            margin = self._limit(company) - company.price
            if margin > best_margin:
                best, best_margin = company.square.number, margin
        return DECLINE if best < 0 else {"type": "buy_share", "square": best}

    def _least_missed(self, restaurants_too: bool) -> int:
        """The square of the share that loses least for the cash that it raises."""
        best, best_loss = -1, 0
        for company in self.shares.companies:
            shares = company.held_by(self.seat)
            if shares == 0 or (company.is_restaurant and not restaurants_too):
                continue
            square = company.square.number
            group = self.appraiser.survey.group_at[square]
            held = company.series.held_by(self.seat)
            loss = self.appraiser.lone_worth(square) + group.bonus[held] - group.bonus[held - 1]
            if shares == 2:
                loss += self.appraiser.survey.pairs[square]
            loss = loss * 100 // max(bank_pays(self.shares, company), 1)
            if best < 0 or loss < best_loss:
                best, best_loss = square, loss
        return best
