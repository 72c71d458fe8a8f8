"""The printed parts of a game that every rule set has. One board serves any number of games."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.randomness import Randomness

START: Final = 0


@final
class Card:
    """One card. Its `effect` says which of the other fields count."""

    def __init__(self, number: i64, id: str, deck: i64, copies: int, effect: str) -> None:
        self.number = number
        self.id = id
        self.deck = deck
        self.copies = copies
        self.effect = effect
        self.who = "drawer"
        self.amount = 0
        self.square: i64 = START
        self.steps: i64 = 0
        self.start_money = True
        self.rent_factor = 1
        self.per_house = 0
        self.per_hotel = 0
        self.set = ""
        self.prices: dict[int, int] = {}


class Board:
    def __init__(self, size: i64, cards: list[Card], step: int, starting_cash: int) -> None:
        self.size = size
        self.cards = cards
        self.step = step
        self.starting_cash = starting_cash
        self.decks: list[list[int]] = [[], []]
        for card in cards:
            self.decks[card.deck].extend([card.number] * card.copies)

    def card(self, id: str) -> Card:
        for card in self.cards:
            if card.id == id:
                return card
        raise KeyError(id)

    def round_down(self, amount: int) -> int:
        return amount - amount % self.step

    def half(self, amount: int) -> int:
        return self.round_down(amount // 2)

    def new_chance(self, randomness: Randomness) -> Chance:
        """Both decks, shuffled."""
        chance = Chance(randomness, [deck.copy() for deck in self.decks])
        chance.shuffle()
        return chance
