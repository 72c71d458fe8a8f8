"""Dice and deck order: the secrets that a position, a view or a bot never reaches."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.engine.randomness import Randomness

NO_CARD: Final = -1


@final
class Outcomes:
    """Dice, cards and picks, each in order: a script to follow, or a note of what happened."""

    def __init__(self, dice: list[int], cards: list[int], picks: list[int]) -> None:
        self.dice = dice
        self.cards = cards
        self.picks = picks

    def save(self) -> dict[str, list[int]]:
        kinds = {"dice": self.dice, "cards": self.cards, "picks": self.picks}
        return {kind: list(values) for kind, values in kinds.items() if values}


def load_outcomes(saved: dict[str, list[int]]) -> Outcomes:
    return Outcomes(
        list(saved.get("dice", [])), list(saved.get("cards", [])), list(saved.get("picks", []))
    )


@final
class Chance:
    """A card is its place in the edition's list of cards; a deck has its top card first."""

    def __init__(self, randomness: Randomness, decks: list[list[int]]) -> None:
        self.randomness = randomness
        self.decks = decks
        self.script = Outcomes([], [], [])
        self.noted: Outcomes | None = None

    def shuffle(self) -> None:
        for deck in self.decks:
            self.randomness.shuffle(deck)

    def die(self) -> i64:
        pips: i64 = self.script.dice.pop(0) if self.script.dice else self.randomness.below(6) + 1
        if self.noted is not None:
            self.noted.dice.append(pips)
        return pips

    def pick(self, choices: int) -> int:
        choice = self.script.picks.pop(0) if self.script.picks else self.randomness.below(choices)
        if self.noted is not None:
            self.noted.picks.append(choice)
        return choice

    def draw(self, deck: i64) -> i64:
        cards = self.decks[deck]
        if not cards:
            return NO_CARD
        card = cards.pop(self._scripted_place(cards))
        if self.noted is not None:
            self.noted.cards.append(card)
        return card

    def put_under(self, deck: i64, card: i64) -> None:
        self.decks[deck].append(card)

    def _scripted_place(self, cards: list[int]) -> int:
        for card in self.script.cards:
            if card in cards:
                self.script.cards.remove(card)
                return cards.index(card)
        return 0
