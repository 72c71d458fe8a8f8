"""The yardstick that other bots are measured against. It is never tuned."""

from kvartal.bots.base import BuiltInBot
from kvartal.bots.manners import Manners
from kvartal.bots.reference_trades import completing_trades, list_price
from kvartal.bots.tactics import tactics_for
from kvartal.engine import loop
from kvartal.mechanics.auction import Auction, bid_up_to
from kvartal.mechanics.buying import BUY, DECLINE, Buy
from kvartal.mechanics.debt import CONCEDE, PAY, Debt
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.turns import END_TURN, ROLL, EndTurn, Roll
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer


class ReferenceBot(BuiltInBot):
    def __init__(self, game: BoardGame, seat: int) -> None:
        super().__init__(game, seat)
        self.reserve = game.board.starting_cash * 2 // 15
        self.tactics = tactics_for(game)
        self.manners = Manners(self.tactics.appraiser(game), seat)
        # The trades that would complete a set, as they stood at a count of handovers.
        self.trades: list[tuple[int, list[int], list[int]]] = []
        self.listed_at = -1

    def spare(self) -> int:
        return self.game.players[self.seat].cash - self.reserve

    def answer(self) -> Action:
        game, step = self.game, self.game.stack[-1]
        if isinstance(step, EndTurn):
            return self.end_turn()
        own = self.tactics.plain_answer(game, self.seat, self.spare())
        if own is not None:
            return own
        if isinstance(step, Roll):
            return ROLL
        if isinstance(step, Buy):
            return BUY if game.list_price(step.square) <= self.spare() else DECLINE
        if isinstance(step, Debt):
            return self._settle(step)
        if isinstance(step, Auction):
            limit = self.top_bid(game.list_price(step.square))
            return bid_up_to(game, min(limit, self.spare()), step.lowest)
        return loop.default_answer(game)

    def end_turn(self) -> Action:
        return self._propose() or self.improve() or END_TURN

    def top_bid(self, price: int) -> int:
        return price

    def improve(self) -> Action | None:
        return self.tactics.plain_improvement(self.game, self.seat, self.spare())

    def likes(self, offer: Offer) -> bool:
        gives, gets = offer["get"]["squares"], offer["give"]["squares"]
        pays = offer["get"]["cash"] - offer["give"]["cash"]
        return (
            not offer["get"]["jail_cards"]
            and pays <= self.gap(gives, gets)
            and self._keeps_reserve(gets, pays)
            and any(
                lot.is_completed(self.seat, gives, gets) for lot in self.tactics.lots(self.game)
            )
        )

    def gap(self, gives: list[int], gets: list[int]) -> int:
        return list_price(self.game, gets) - list_price(self.game, gives)

    def regrets(self, offer: Offer) -> bool:
        return self.manners.has_run_out(offer)

    def _keeps_reserve(self, gets: list[int], pays: int) -> bool:
        return pays + self.game.transfer_fees(gets, []) <= self.spare()

    def _propose(self) -> Action | None:
        game, manners = self.game, self.manners
        if self.listed_at != game.handovers:
            self.listed_at = game.handovers
            self.trades = completing_trades(game, self.tactics.lots(game), self.seat)
        for partner, gives, gets in self.trades:
            pays = self.gap(gives, gets)
            if (
                self._keeps_reserve(gets, pays)
                and game.transfer_fees(gives, []) - pays <= game.players[partner].cash
                and manners.may_approach(partner, self.people)
                and not manners.would_nag(partner, gives, gets)
            ):
                return manners.offer(partner, gives, gets, pays)
        return None

    def _settle(self, debt: Debt) -> Action:
        game, owed = self.game, debt.owed()
        if game.players[self.seat].cash >= owed:
            return PAY
        if game.means(self.seat) < owed:
            return CONCEDE
        return self.tactics.plain_cash(game, self.seat)
