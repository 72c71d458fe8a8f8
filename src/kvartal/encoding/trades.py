"""The offers on the menu: one piece bought or sold for cash, and one swapped for another."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.manners import offer_action
from kvartal.encoding.base import encoding_of
from kvartal.engine.steps import NOBODY
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.trade import can_pay
from kvartal.schema.actions import Action
from kvartal.schema.money import Goods

# Per cent of the list price.
PRICES: Final = [100, 150, 200, 300]


def part_of(game: BoardGame, amount: int, per_cent: int) -> int:
    return game.board.round_down(amount * per_cent // 100)


@final
class Trades:
    """They are numbered from `first`: purchases, then sales, then swaps."""

    def __init__(self, game: BoardGame, first: i64) -> None:
        self.encoding = encoding_of(game)
        self.squares = self.encoding.squares(game)
        self.count: i64 = len(self.squares)
        self.rivals: i64 = len(game.players) - 1
        self.first_purchase = first
        self.first_sale: i64 = first + self.count * self.rivals * len(PRICES)
        self.first_swap: i64 = 2 * self.first_sale - first

    def names(self) -> list[str]:
        squares = self.squares
        return [
            f"offer {side} {square} +{offset} {part}%"
            for side in ("buy", "sell")
            for square in squares
            for offset in range(1, self.rivals + 1)
            for part in PRICES
        ] + [f"offer swap {own} {other}" for own in squares for other in squares if own != other]

    def action(self, game: BoardGame, seat: i64, number: i64) -> Action:
        """For an entry that `mark` has allowed."""
        if number >= self.first_swap:
            own, other = divmod(int(number - self.first_swap), int(self.count - 1))
            given, wanted = self.squares[own], self.squares[other + int(other >= own)]
            gap = game.list_price(wanted) - game.list_price(given)
            return offer_action(self._nearest_holder(game, seat, wanted), [given], [wanted], gap)
        is_sale = number >= self.first_sale
        terms = int(number - (self.first_sale if is_sale else self.first_purchase))
        place, offset = divmod(terms // len(PRICES), int(self.rivals))
        square, partner = self.squares[place], (seat + offset + 1) % (self.rivals + 1)
        price = part_of(game, game.list_price(square), PRICES[terms % len(PRICES)])
        if is_sale:
            return offer_action(partner, [square], [], -price)
        return offer_action(partner, [], [square], price)

    def mark(self, game: BoardGame, seat: i64, mask: bytearray) -> None:
        """Those that the rules allow before a roll. Each piece is checked once for all of them."""
        fees = [game.transfer_fees([square], []) for square in self.squares]
        own = [place for place in range(len(self.squares)) if self._may_give(game, seat, place)]
        for offset in range(self.rivals):
            partner = (seat + offset + 1) % (self.rivals + 1)
            if not game.is_playing(partner):
                continue
            for place in own:
                number = self.first_sale + (place * self.rivals + offset) * len(PRICES)
                self._mark_prices(game, partner, place, fees[place], number, mask)
            for place in range(len(self.squares)):
                if self._may_give(game, partner, place):
                    number = self.first_purchase + (place * self.rivals + offset) * len(PRICES)
                    self._mark_prices(game, seat, place, fees[place], number, mask)
                    if self._nearest_holder(game, seat, self.squares[place]) == partner:
                        self._mark_swaps(game, seat, partner, own, place, fees, mask)

    def _mark_prices(
        self, game: BoardGame, buyer: i64, place: i64, fee: int, first: i64, mask: bytearray
    ) -> None:
        price, cash = game.list_price(self.squares[place]), game.players[buyer].cash
        for step, part in enumerate(PRICES):
            if can_pay(cash, part_of(game, price, part), 0, fee):
                mask[first + step] = 1

    def _mark_swaps(
        self,
        game: BoardGame,
        seat: i64,
        partner: i64,
        own: list[int],
        wanted: i64,
        fees: list[int],
        mask: bytearray,
    ) -> None:
        price = game.list_price(self.squares[wanted])
        cash, partners_cash = game.players[seat].cash, game.players[partner].cash
        for given in own:
            gap = price - game.list_price(self.squares[given])
            pays, is_paid = max(gap, 0), max(-gap, 0)
            if (
                given != wanted
                and can_pay(cash, pays, is_paid, fees[wanted])
                and can_pay(partners_cash, is_paid, pays, fees[given])
            ):
                row = self.first_swap + given * (self.count - 1)
                mask[row + wanted - int(wanted > given)] = 1

    def _may_give(self, game: BoardGame, seat: i64, place: i64) -> bool:
        square = self.squares[place]
        if not self.encoding.held(game, square, seat):
            return False
        goods: Goods = {"cash": 0, "squares": [square], "jail_cards": 0}
        return game.check_goods(seat, goods) is None

    def _nearest_holder(self, game: BoardGame, seat: i64, square: i64) -> i64:
        for offset in range(self.rivals):
            other = (seat + offset + 1) % (self.rivals + 1)
            if self.encoding.held(game, square, other):
                return other
        return NOBODY
