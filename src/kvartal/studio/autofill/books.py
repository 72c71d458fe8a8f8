"""What a board of each game has, whatever town it is for."""

import tomllib
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import ClassVar

from kvartal.editions.format import format_of
from kvartal.editions.reading import bundled
from kvartal.errors import Message
from kvartal.registry import rule_set
from kvartal.studio.autofill.parts import Raw

# The figures that are not money.
COUNTS = ("most_players", "mortgage_interest", "full_set_factor", "houses", "hotels")


@dataclass
class Book:
    """`pattern` is the bundled edition whose figures are the book's.

    Series are made of squares of the kind `member`, whose field `income` says what visitors pay.

    A square of the kind `middle` stands on each side. `spots` says how far round the board each
    further square belongs. Of the kind `spare` there are as many as make the sides equal, and at
    least `fewest_spare`.
    """

    gives: ClassVar[Message] = Message("noe mønster for nye brett", "pattern for new boards")

    rules: str
    pattern: str
    member: str
    members: Message
    income: str
    corners: tuple[str, ...]
    middle: str
    spots: dict[str, tuple[float, ...]]
    spare: str
    fewest_spare: int
    price_step: int
    has_notes: bool
    has_buildings: bool

    @property
    def decks(self) -> tuple[str, ...]:
        return format_of(self.rules).decks

    @cached_property
    def model(self) -> Raw:
        return bundled(self.pattern).model_dump()

    @cached_property
    def stock(self) -> Raw:
        """Names and cards that suit any town."""
        return tomllib.loads((files(__package__) / f"{self.rules}.toml").read_text("utf-8"))

    def models(self, kind: str) -> list[Raw]:
        return [square for square in self.model["squares"] if square["kind"] == kind]

    def neutral(self, kind: str, index: int) -> Raw:
        choices = self.stock["squares"][kind]
        found: Raw = deepcopy(choices[index % len(choices)])
        return found

    def usual(self, kind: str, name: str) -> Raw | None:
        """The stock square of this kind and name, in either language."""
        for index, square in enumerate(self.stock["squares"].get(kind, [])):
            if name.casefold() in map(str.casefold, square["name"].values()):
                return self.neutral(kind, index)
        return None


def book_for(rules: str) -> Book:
    return rule_set(rules).part(Book)
