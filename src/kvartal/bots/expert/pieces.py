"""Deeds and shares in the same terms, so that one picture serves both games."""

from typing import final

from kvartal.bots.worth.survey import Group


@final
class Piece:
    """`credit` is what the bank would pay for it, and `pawned` what the bank has paid.

    `counted` is what it adds to its owner's wealth, buildings aside.
    """

    def __init__(
        self, square: int, price: int, counted: int, credit: int, pawned: int, built: int
    ) -> None:
        self.counted = counted
        self.square = square
        self.price = price
        self.credit = credit
        self.pawned = pawned
        self.built = built


@final
class Holding:
    """A group's pieces and their owners."""

    def __init__(self, group: Group, pieces: list[Piece], owners: list[int]) -> None:
        self.group = group
        self.colour = group.colour
        self.pieces = pieces
        self.owners = owners

    def moved(self, square: int, giver: int, receiver: int) -> "Holding":
        owners = list(self.owners)
        for place, piece in enumerate(self.pieces):
            if piece.square == square and owners[place] == giver:
                owners[place] = receiver
                break
        return Holding(self.group, self.pieces, owners)

    def held_by(self, seat: int) -> int:
        count = 0
        for owner in self.owners:
            count += 1 if owner == seat else 0
        return count

    def squares(self, seat: int) -> list[int]:
        return [piece.square for at, piece in enumerate(self.pieces) if self.owners[at] == seat]
