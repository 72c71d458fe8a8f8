"""Trades at list prices that complete a set: all that `reference` proposes or accepts."""

from typing import final

from kvartal.mechanics.game import BoardGame


@final
class Lot:
    """What can be completed: a set, a company or a series. It lists each piece and its owner."""

    def __init__(self, squares: list[int], owners: list[int]) -> None:
        self.squares = squares
        self.owners = owners

    def pieces(self, seat: int) -> list[int]:
        return [square for at, square in enumerate(self.squares) if self.owners[at] == seat]

    def lacks(self, seat: int, partner: int) -> list[int]:
        """The partner's pieces, if the two have all of the lot between them."""
        own, theirs = self.owners.count(seat), self.owners.count(partner)
        return self.pieces(partner) if own and own + theirs == len(self.owners) else []

    def is_completed(self, seat: int, gives: list[int], gets: list[int]) -> bool:
        gained = len([square for square in gets if square in self.squares])
        gained -= len([square for square in gives if square in self.squares])
        return gained > 0 and self.owners.count(seat) + gained == len(self.owners)

    def is_whole_with(self, seat: int, gives: list[int], gets: list[int]) -> bool:
        """Like `is_completed`, but also once the trade has been made."""
        if not any(square in self.squares for square in gets):
            return False
        return self.owners.count(seat) == len(self.owners) or self.is_completed(seat, gives, gets)


def list_price(game: BoardGame, squares: list[int]) -> int:
    return sum(game.list_price(square) for square in squares)


def completing_trades(
    game: BoardGame, lots: list[Lot], seat: int
) -> list[tuple[int, list[int], list[int]]]:
    """Each is a partner, what to give and what to get. Swaps that suit both come first."""
    swaps: list[tuple[int, list[int], list[int]]] = []
    purchases: list[tuple[int, list[int], list[int]]] = []
    shared = [lot for lot in lots if 0 < lot.owners.count(seat) < len(lot.owners)]
    for partner in game.others(seat):
        between = [lot for lot in shared if lot.lacks(seat, partner)]
        for wanted in between:
            gets = wanted.pieces(partner)
            purchases.append((partner, [], gets))
            for given in between:
                if not any(square in wanted.squares for square in given.squares):
                    swaps.append((partner, given.pieces(seat), gets))
    return swaps + purchases
