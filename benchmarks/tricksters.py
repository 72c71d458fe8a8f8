"""Opponents that play as `normal` does, plus one trick each. They are not offered to players.

A trick offer is made whenever it gains the trickster more than the victim, by `normal`'s reckoning,
at several prices from the greediest on, and again as holdings change.
"""

from kvartal.bots.manners import offer_action
from kvartal.bots.reference_trades import list_price
from kvartal.bots.roster import normal_bot
from kvartal.bots.worth.deals import Side
from kvartal.engine import loop
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.turns import EndTurn

ROUNDS_BETWEEN_TRIES = 5


class Trickster:
    """`tricks` yields offers as (partner, gives, gets, pays), and is resumed after each answer."""

    def __init__(self, game, seat, randomness=None):
        self.game, self.seat = game, seat
        self.normal = normal_bot(game, seat)
        self.appraiser = self.normal.appraiser
        self.groups = self.appraiser.survey.groups
        self.running = None
        self.next_try = 0
        self.tried = self.taken = 0
        self.offered_at = None

    def react(self):
        # `normal` would withdraw an offer that it knows nothing of.
        if any(offer["seat"] == self.seat for offer in self.game.offers):
            return None
        return self.normal.react()

    def answer(self):
        if isinstance(self.game.stack[-1], EndTurn):
            return self._next_trick() or self.normal.answer()
        return self.normal.answer()

    def was_taken(self):
        return self.offered_at is not None and self.offered_at != self.game.handovers

    def pieces(self, group, seat):
        return self.appraiser.pieces(group, seat)

    def missing(self, seat, partner):
        """For each group that the two have all of between them: it, and the partner's pieces."""
        for group in self.groups:
            own, theirs = self.appraiser.held(group, seat), self.appraiser.held(group, partner)
            if own and theirs and own + theirs == group.size:
                yield group, self.pieces(group, partner)

    def haggle(self, partner, gives, gets, prices):
        """Offers at each price that pays, until one is taken."""
        for seat, squares in ((self.seat, gives), (partner, gets)):
            if self.game.check_goods(seat, {"cash": 0, "squares": squares, "jail_cards": 0}):
                return
        own = Side(self.appraiser, self.seat, partner, gives, gets)
        other = Side(self.appraiser, partner, self.seat, gets, gives)
        for price in prices:
            pays = self.game.board.round_down(int(price))
            if pays <= own.spare and own.gain(pays) > max(0, other.gain(-pays)):
                yield partner, gives, gets, pays
                if self.was_taken():
                    return

    def _next_trick(self):
        game = self.game
        if self.running is None and game.round >= self.next_try:
            self.next_try = game.round + ROUNDS_BETWEEN_TRIES
            self.running = self.tricks()
        self.taken += self.was_taken()
        for trick in self.running or ():
            self.offered_at = None
            offer = offer_action(*trick)
            if loop.refusal(game, self.seat, offer) is None:
                self.offered_at = game.handovers
                self.tried += 1
                return offer
        self.running = self.offered_at = None
        return None


class SmallPremium(Trickster):
    """Buys what completes a set for a little over its list price."""

    def tricks(self):
        for partner in self.game.others(self.seat):
            for _, gets in self.missing(self.seat, partner):
                price = list_price(self.game, gets)
                yield from self.haggle(partner, [], gets, [1.1 * price, 1.3 * price, 1.6 * price])


class PoorForGood(Trickster):
    """Completes a rival's poor set for the pieces of a better one, evening out list prices."""

    def tricks(self):
        for partner in self.game.others(self.seat):
            for good, gets in self.missing(self.seat, partner):
                for poor, gives in self.missing(partner, self.seat):
                    if poor.bonus[-1] < good.bonus[-1]:
                        gap = list_price(self.game, gets) - list_price(self.game, gives)
                        extra = list_price(self.game, gets) / 2
                        yield from self.haggle(partner, gives, gets, [gap, gap + extra])


class DearJunk(Trickster):
    """Sells lone pieces that complete nothing, above their list price."""

    def tricks(self):
        for group in self.groups:
            gives = self.pieces(group, self.seat)
            if len(gives) != 1:
                continue
            price = list_price(self.game, gives)
            for partner in self.game.others(self.seat):
                if not self.appraiser.completes(partner, [], gives):
                    yield from self.haggle(partner, gives, [], [-1.6 * price, -1.15 * price])


class RunUp(Trickster):
    """Bids to just under what it reckons that the keenest rival will pay."""

    def answer(self):
        usual, auction = self.normal.answer(), self.game.stack[-1]
        if not isinstance(auction, Auction) or auction.lot not in ("deed", "share"):
            return usual
        if usual["type"] == "mortgage":
            return usual
        rivals = [seat for seat in auction.bidders if seat != self.seat]
        limit = max((self._would_bid(seat) for seat in rivals), default=0) * 95 // 100
        if limit <= usual.get("amount", 0):
            return usual
        self.tried += 1
        return self.normal.bid_up_to(limit, auction.lowest)

    def _would_bid(self, seat):
        """It knows how `normal` thinks, though not what top bids have been placed."""
        twin = self.game.copy()
        twin.stack[-1].seat = seat
        answer = normal_bot(twin, seat).answer()
        return twin.players[seat].cash if answer["type"] == "mortgage" else answer.get("amount", 0)


class CashPump(Trickster):
    """Sells a piece as dear as it can and buys it back for less, for as long as that works."""

    def tricks(self):
        for group in self.groups:
            piece = self.pieces(group, self.seat)[:1]
            for partner in self.game.others(self.seat):
                if piece and self.appraiser.held(group, partner):
                    for _ in range(10):
                        if not (yield from self._pump(partner, piece)):
                            break

    def _pump(self, partner, piece):
        price, cash = list_price(self.game, piece), self.game.players[self.seat].cash
        yield from self.haggle(partner, piece, [], [-factor * price for factor in (4, 2.5, 1.5)])
        got = self.game.players[self.seat].cash - cash
        for part in (0.7, 0.95) if got > 0 else ():
            yield partner, [], piece, self.game.board.round_down(int(part * got))
            if self.was_taken():
                return True
        return False


TRICKSTERS = {
    "small premium": SmallPremium,
    "poor set for good": PoorForGood,
    "dear junk": DearJunk,
    "running up auctions": RunUp,
    "cash pump": CashPump,
}
