"""The printed parts of the share game."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.mechanics.board import Board, Card

CHANCE_DECK: Final = 0
EXCHANGE_DECK: Final = 1


@final
class Square:
    """`price` is the face value, and `fees` is for one share, both, and the whole series.

    The restaurants form one set.
    """

    def __init__(self, number: i64, kind: str) -> None:
        self.number = number
        self.kind = kind
        self.set = ""
        self.price = 0
        self.fees: list[int] = []


@final
class ShareBoard(Board):
    """`restaurant_fees` has a line for each number of restaurants held, and a fee for each pip."""

    def __init__(
        self,
        squares: list[Square],
        cards: list[Card],
        *,
        step: int,
        starting_cash: int,
        start_pay: int,
        start_landing: int,
        collision: int,
        futurum: int,
        tipping_prize: int,
        tipping_loss: int,
        least_raise: int,
        restaurant_buyback: int,
        restaurant_fees: list[list[int]],
    ) -> None:
        super().__init__(len(squares), cards, step, starting_cash)
        self.squares = squares
        self.start_pay = start_pay
        self.start_landing = start_landing
        self.collision = collision
        self.futurum = futurum
        self.tipping_prize = tipping_prize
        self.tipping_loss = tipping_loss
        self.least_raise = least_raise
        self.restaurant_buyback = restaurant_buyback
        self.restaurant_fees = restaurant_fees
