"""Trades at the rates that a bot has shown that it takes, or has yet to refuse."""

from typing import Final, final

from kvartal.bots.expert.bargains import Bargain, is_loose, spare_credit
from kvartal.bots.expert.evaluation import Evaluation
from kvartal.bots.expert.pieces import Holding
from kvartal.bots.expert.rivals import (
    COMPLETES_NOTHING,
    COMPLETES_OURS,
    COMPLETES_THEIRS,
    NO_RATE,
    Rival,
    cash_kept,
)
from kvartal.bots.reference_trades import list_price

# The most groups that it asks for in one offer.
LARGEST_BUNDLE: Final = 5


@final
class Haggle:
    """With one partner, as things stand. All that it finds has been weighed."""

    def __init__(self, evaluation: Evaluation, seat: int, partner: int, rival: Rival) -> None:
        self.evaluation = evaluation
        self.game = evaluation.appraiser.game
        self.seat = seat
        self.partner = partner
        self.rival = rival
        self.theirs = [one for one in evaluation.holdings if _is_for_sale(one, partner)]
        self.found: list[Bargain] = []

    def bargains(self) -> list[Bargain]:
        if self.rival.rate_to_try(COMPLETES_THEIRS) != NO_RATE:
            for gives in self._favours():
                wishes = [one for one in self.theirs if not _has(one, gives[0])]
                self._try(COMPLETES_THEIRS, gives, [])
                self._gather(COMPLETES_THEIRS, gives, wishes)
        seat, partner = self.seat, self.partner
        last = [
            one for one in self.theirs if one.held_by(seat) + one.held_by(partner) == one.group.size
        ]
        self._gather(COMPLETES_OURS, [], last)
        self._gather(COMPLETES_NOTHING, [], [one for one in self.theirs if one not in last])
        if NO_RATE < self.rival.rate_to_try(COMPLETES_NOTHING) <= 100:
            for holding in self.evaluation.holdings:
                if is_loose(holding, seat) and not holding.held_by(partner):
                    self._try(COMPLETES_NOTHING, holding.squares(seat), [])
        return self.found

    def _favours(self) -> list[list[int]]:
        """Its own pieces that would leave the partner with all of something."""
        evaluation, favours = self.evaluation, []
        group_at = evaluation.appraiser.survey.group_at
        for lot in evaluation.tactics.lots(self.game):
            own = lot.pieces(self.seat)
            if own and len(own) + lot.owners.count(self.partner) == len(lot.owners):
                holding = evaluation.holdings[group_at[own[0]].number]
                if _is_for_sale(holding, self.seat):
                    favours.append(own)
        return favours

    def _gather(self, kind: int, gives: list[int], wishes: list[Holding]) -> None:
        """Each wish alone, and then the best with as many more as make it better."""
        if self.rival.rate_to_try(kind) == NO_RATE:
            return
        singles: list[Bargain] = []
        for wish in wishes:
            single = self._try(kind, gives, wish.squares(self.partner))
            if single is not None:
                singles.append(single)
        singles.sort(key=lambda single: -single.chance)
        best = singles[0] if singles else None
        for single in singles[1:LARGEST_BUNDLE]:
            assert best is not None
            bundle = self._try(kind, gives, sorted(best.gets + single.gets))
            if bundle is not None and bundle.chance > best.chance:
                best = bundle

    def _try(self, kind: int, gives: list[int], gets: list[int]) -> Bargain | None:
        """None if either side cannot pay the price at the rate."""
        game, rate = self.game, self.rival.rate_to_try(kind)
        given, got = list_price(game, gives), list_price(game, gets)
        pays = got * rate // 100 - given if got * rate > 100 * given else got - 100 * given // rate
        bargain = Bargain(self.partner, gives, gets, -game.board.round_down(-pays))
        fees = game.transfer_fees(gives, [])
        if gives and self.rival.is_known_to_take(kind, rate):
            # One who goes by list prices takes a mortgaged deed for a free one.
            bargain.pawned = self._mortgages(gives)
            fees += bargain.pawned // 8
        spare = game.board.round_down(game.players[self.partner].cash - cash_kept(game) - fees)
        if -bargain.pays > spare:
            if rate >= 100 or spare < 0:
                return None
            bargain.pays = -spare
        short = bargain.pays + game.transfer_fees(gets, []) - game.players[self.seat].cash
        short -= bargain.pawned
        if short > 0 and short > spare_credit(self.evaluation, self.seat, gives + gets):
            return None
        if rate > 100 and not bargain.pays_by_reckoning(self.evaluation, self.seat):
            return None
        bargain.weigh(self.evaluation, self.seat)
        self.found.append(bargain)
        return bargain

    def _mortgages(self, squares: list[int]) -> int:
        evaluation = self.evaluation
        survey = evaluation.appraiser.surveys.full()
        holding = evaluation.holdings[survey.group_at[squares[0]].number]
        # Only deeds are ever listed for mortgaging.
        return sum(
            piece.credit
            for piece in holding.pieces
            if piece.square in squares and piece.square in survey.by_yield
        )


def _is_for_sale(holding: Holding, seat: int) -> bool:
    return holding.held_by(seat) > 0 and not any(piece.built for piece in holding.pieces)


def _has(holding: Holding, square: int) -> bool:
    return any(piece.square == square for piece in holding.pieces)
