"""A step is one frame of what the game has left to do."""

from abc import abstractmethod
from typing import Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.schema.actions import Action
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal

NOBODY: Final = -1

# What a seat may do beside answering. Each level includes those before it.
NOTHING: Final = 0
RAISE_CASH: Final = 1
TRADE: Final = 2
ANYTHING: Final = 3

G = TypeVar("G")


class Step(Generic[G]):
    """Work that needs no answer. The loop drops a step whose seat has left the game."""

    # The step's name in saved games, so it never changes.
    name: ClassVar[str] = ""

    def __init__(self, seat: i64) -> None:
        self.seat = seat

    @abstractmethod
    def run(self, game: G, chance: Chance) -> bool:
        """Do what can be done unasked. False means that the step waits for its seat."""

    def is_running(self) -> bool:
        """Auctions, cards and debts are finished before anything else breaks in."""
        return False

    def save(self) -> dict[str, Any]:
        """The arguments that make this step again."""
        return {"seat": self.seat}


class Decision(Step[G]):
    """A step that waits for its seat's answer."""

    def run(self, game: G, chance: Chance) -> bool:
        return False

    @abstractmethod
    def question(self, game: G) -> Question: ...

    @abstractmethod
    def choices(self, game: G) -> list[Action]:
        """The answers worth checking, with the default first."""

    def choices_for_others(self, game: G, seat: i64) -> list[Action]:
        return []

    @abstractmethod
    def takes(self, kind: str) -> bool:
        """Whether actions of this type answer the question."""

    def is_open_to(self, seat: i64, kind: str) -> bool:
        return seat == self.seat

    def check(self, game: G, seat: i64, action: Action) -> Refusal | None:
        return None

    @abstractmethod
    def answer(self, game: G, chance: Chance, seat: i64, action: Action) -> None: ...

    def allows(self, seat: i64) -> i64:
        return NOTHING
