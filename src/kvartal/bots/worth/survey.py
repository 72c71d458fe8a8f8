"""What can be reckoned from the printed board alone. One survey serves any number of games."""

from typing import Final, final

from kvartal.bots.worth.odds import CERTAIN
from kvartal.mechanics.board import Board

# An income is worth what it brings in over this many rolls by rivals.
HORIZON: Final = 50
# Per cent of a set's worth that the hope of completing it can reach.
HOPE: Final = 40


def income(odds: int, rent: int) -> int:
    return odds * rent * HORIZON // CERTAIN


@final
class Group:
    """A set or a series. A piece is one deed or one share, and `squares` has each one's square.

    `bonus` is what 0, 1, 2 … pieces are worth beyond their worth as single pieces. Of the last
    entry, the part `developed` comes only with buildings.
    """

    def __init__(self, number: int, squares: list[int], bonus: list[int], developed: int) -> None:
        self.number = number
        self.squares = squares
        self.size = len(squares)
        self.bonus = bonus
        self.developed = developed

    def merger(self, held: int, added: int) -> int:
        """What two holdings gain by coming into one hand."""
        return self.bonus[held + added] - self.bonus[held] - self.bonus[added]


def hopes(size: int, whole: int) -> list[int]:
    """The bonus of each incomplete holding. It grows ever faster, so gathering always pays."""
    return [whole * HOPE * held**3 // (100 * size**3) for held in range(size)]


@final
class Stage:
    """Building a whole set up to `level`, which costs `cost` and gains `gain` beyond that."""

    def __init__(self, group: Group, level: int, cost: int, gain: int) -> None:
        self.group = group
        self.level = level
        self.cost = cost
        self.per_mille = 1000 * gain // cost


@final
class Survey:
    """`earnings` is a lone piece's income, by square. `stages` has the best yield first."""

    def __init__(
        self,
        board: Board,
        start_pay: int,
        odds: list[int],
        earnings: list[int],
        groups: list[Group],
        stages: list[Stage],
    ) -> None:
        self.start_pay = start_pay
        self.odds = odds
        self.earnings = earnings
        self.groups = groups
        self.stages = sorted(stages, key=lambda stage: -stage.per_mille)
        self.group_at = [0] * board.size
        for group in groups:
            for square in group.squares:
                self.group_at[square] = group.number
        # Offers are made in round figures where the currency is fine enough.
        self.unit = board.step * (10 if board.starting_cash >= 1000 * board.step else 1)


def card_ends(board: Board, deck: int, square: int, jail: int) -> list[int]:
    """Where each card of the deck leaves a token that draws it on this square."""
    ends: list[int] = []
    for card in board.cards:
        if card.deck == deck:
            end = square
            if card.effect == "go_to_jail":
                end = jail
            elif card.effect == "advance" and card.who != "others":
                end = card.square
            elif card.effect == "move" and card.who != "others":
                end = (square + card.steps) % board.size
            ends.extend([end] * card.copies)
    return ends or [square]
