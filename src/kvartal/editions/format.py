"""What a rule set reads: its editions, its options, and a position that a person has written."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import TypeAdapter

from kvartal.editions.common import BaseEdition
from kvartal.editions.fields import LARGEST_FIGURE
from kvartal.editions.whole_board import Findings, Raw
from kvartal.errors import BadInput, Message, Problems, Worded, spaced
from kvartal.mechanics.board import Board
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.starts import arrange_players
from kvartal.registry import rule_set
from kvartal.schema.starts import Start
from kvartal.validation import checked

E = TypeVar("E", bound=BaseEdition)
B = TypeVar("B", bound=Board)
G = TypeVar("G", bound=BoardGame)

Options = dict[str, Any]


class Format(ABC, Generic[E, B, G]):
    gives: ClassVar[Message] = Message("noe utgaveformat", "edition format")

    # Beside the common fields, it has `rules`, `figures`, `squares` and `cards`.
    edition: type[E]
    # The names of the two decks.
    decks: tuple[str, ...] = ()
    # The options include `minutes` and `starting_cash`.
    options: TypeAdapter[Any]
    defaults: Mapping[str, object]
    start: TypeAdapter[Any] = TypeAdapter(Start)

    def findings(self, raw: Raw) -> Findings:
        """What is wrong with the board as a whole, beyond what is wrong in any rule set."""
        return iter(())

    @abstractmethod
    def board(self, edition: E) -> B: ...

    def checked_options(self, given: Options) -> Options:
        return dict(checked(self.options, {**self.defaults, **given}, "options"))

    def most_players(self, printed: int, options: Mapping[str, object]) -> int:
        return printed

    def check_table(self, board: B, players: int, options: Options) -> None:
        """Raises `BadInput` if so many cannot play on this board with these options."""
        return

    @abstractmethod
    def blank(self, players: list[str], board: B, options: Any) -> G: ...

    def arrange(self, game: G, start: Any) -> Problems:
        """Set up the given position, and return what is wrong with it."""
        return arrange_players(game, start)


def require_round_sum(options: Options, option: str, step: int, name: Message) -> None:
    amount, least, most = options[option], spaced(step), spaced(LARGEST_FIGURE)
    if amount % step or not step <= amount <= LARGEST_FIGURE:
        raise BadInput(
            Worded(
                f"{name.nb} må gå opp i {least}, og være fra {least} til {most}.",
                f"{name.en} must be a multiple of {least}, from {least} to {most}.",
                f"options.{option}: expected a multiple of {step} up to {LARGEST_FIGURE}, "
                f"got {amount}",
            )
        )


def format_of(rules: str) -> Format[Any, Any, Any]:
    return rule_set(rules).part(Format)  # type: ignore[type-abstract]
