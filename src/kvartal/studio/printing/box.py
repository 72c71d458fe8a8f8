"""What is in the printed box of one rule set, beside what every box has."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kvartal.editions.common import BaseEdition
from kvartal.errors import Message
from kvartal.registry import rule_set
from kvartal.studio.printing.wording import Data, Wording

E = TypeVar("E", bound=BaseEdition)

BOOKLETS = Path(__file__).with_name("booklets")


class Pieces(NamedTuple):
    number: int
    en: str
    nb_one: str
    nb_many: str


class PrintedBox(ABC, Generic[E]):
    gives: ClassVar[Message] = Message("noe å skrive ut", "printed parts")

    game: Message
    # The rule booklet's texts.
    booklet: Path
    # The file name and the title of the cards for what can be owned.
    owned: tuple[str, Message]
    has_trains = False
    from_age: int | None = None
    # If not, money is on bank cards unless the edition lists banknotes.
    always_has_notes = False
    # If not, money bears the start square's name only when that is a sponsor's.
    start_is_bank = False

    @abstractmethod
    def captions(self, w: Wording, edition: E) -> dict[str, list[str]]:
        """What each kind of square does, which a sponsor's name does not tell."""

    @abstractmethod
    def deeds(self, w: Wording, edition: E) -> list[Data]:
        """One for each card to be cut out, in board order."""

    @abstractmethod
    def pieces(self, w: Wording, edition: E) -> list[Pieces]:
        """For the list of contents."""

    def example(self, w: Wording, edition: E) -> Data:
        """The names and figures for its booklet's worked example. Empty if it can have none."""
        return {}

    def features(self, w: Wording, edition: E) -> set[str]:
        """What the `when` of a rule in its booklet can ask for, beside what any can."""
        return set()


def first_roll(w: Wording, kind: str) -> tuple[int, Data] | None:
    """The nearest square of this kind that a first roll can reach and pay for, with no double."""
    edition = w.edition
    for number, square in list(enumerate(edition.squares))[3:12]:
        if square.kind == kind and vars(square)["price"] <= edition.figures.starting_cash:
            price, low = vars(square)["price"], (number - 1) // 2
            return number, {
                "one_die": low,
                "other_die": number - low,
                "place": w.place(number),
                "series": w.set_name(vars(square)["set"]),
                "price": w.money(price),
                "left": w.money(edition.figures.starting_cash - price),
            }
    return None


def box_for(rules: str) -> PrintedBox[Any]:
    return rule_set(rules).part(PrintedBox)  # type: ignore[type-abstract]
