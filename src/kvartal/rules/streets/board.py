"""The printed parts of the street game."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.mechanics.board import Board, Card

CHANCE_DECK: Final = 0
CHEST_DECK: Final = 1


@final
class Square:
    """`price` is the tax on a tax square. Stations form one set, and so do utilities.

    `rents` is by buildings for a street (none, 1 to 4 houses, hotel), and by the number owned for
    a station or a utility.
    """

    def __init__(self, number: i64, kind: str) -> None:
        self.number = number
        self.kind = kind
        self.set = ""
        self.price = 0
        self.mortgage = 0
        self.house = 0
        self.hotel = 0
        self.rents: list[int] = []


@final
class StreetBoard(Board):
    def __init__(
        self,
        squares: list[Square],
        cards: list[Card],
        *,
        step: int,
        starting_cash: int,
        start_pay: int,
        jail_fine: int,
        opening_bid: int,
        least_raise: int,
        mortgage_interest: int,
        full_set_factor: int,
        houses: int,
        hotels: int,
    ) -> None:
        super().__init__(len(squares), cards, step, starting_cash)
        self.squares = squares
        self.jail = [square.kind for square in squares].index("jail")
        self.start_pay = start_pay
        self.jail_fine = jail_fine
        self.opening_bid = opening_bid
        self.least_raise = least_raise
        self.mortgage_interest = mortgage_interest
        self.full_set_factor = full_set_factor
        self.houses = houses
        self.hotels = hotels
