"""What a rule set adds to encoding 1."""

from abc import abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from mypy_extensions import i64

from kvartal.encoding.sheet import Sheet
from kvartal.errors import Message
from kvartal.mechanics.game import BoardGame
from kvartal.registry import rule_set

G = TypeVar("G", bound=BoardGame)


class Encoding(Generic[G]):
    """A holding is a deed or a company."""

    gives: ClassVar[Message] = Message("noe læringsmiljø", "learning environment")

    # The menu's entries: as they stand, one for each seat, and one for each holding.
    plain: ClassVar[tuple[str, ...]] = ()
    on_a_seat: ClassVar[tuple[str, ...]] = ()
    on_a_square: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def squares(self, game: G) -> list[int]:
        """Those of the holdings, in board order."""

    @abstractmethod
    def held(self, game: G, square: i64, seat: i64) -> i64: ...

    def building_cost(self, game: G, square: i64) -> int:
        return 0

    @abstractmethod
    def write(self, game: G, seats: list[int], sheet: Sheet) -> None:
        """The end of an observation."""


def encoding_of(game: BoardGame) -> Encoding[Any]:
    return rule_set(game.rules).part(Encoding)  # type: ignore[type-abstract]
