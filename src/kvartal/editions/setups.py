"""An edition with the players' choices: all that is needed to begin any number of games."""

from collections.abc import Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

from kvartal.editions.format import Options, format_of, require_round_sum
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput, Message, Worded
from kvartal.mechanics.board import Board
from kvartal.mechanics.game import BoardGame
from kvartal.schema.base import FEWEST_SEATS
from kvartal.validation import checked

LONGEST_NAME = 40
STARTING_CASH = Message("Startkapitalen", "The starting cash")


class _SharedBoard:
    """No game changes its board, so thousands of tables need only one."""

    def __init__(self, edition: Edition, options: Options) -> None:
        # Kept, so that no other edition can get its `id`.
        self.edition = edition
        self.board: Board = format_of(edition.rules).board(edition)
        if options["starting_cash"] is not None:
            require_round_sum(options, "starting_cash", self.board.step, STARTING_CASH)
            self.board.starting_cash = options["starting_cash"]


_boards: WeakValueDictionary[tuple[int, int | None], _SharedBoard] = WeakValueDictionary()


class Setup:
    def __init__(
        self,
        edition: Edition,
        players: Sequence[str],
        options: Mapping[str, Any] | None = None,
        shares_board: bool = False,
    ) -> None:
        """`shares_board` is for an edition that will not be changed."""
        if options is not None and not isinstance(options, Mapping):
            raise BadInput(f"options: expected names with their values, got {options!r:.60}")
        self.edition = edition
        self._format = format_of(edition.rules)
        self.options = _checked_options(edition.rules, dict(options or {}))
        self.players = _checked_players(players, most_players(edition, self.options))
        key, boards = (id(edition), self.options["starting_cash"]), _boards if shares_board else {}
        self._shared = boards[key] = boards.get(key) or _SharedBoard(edition, self.options)
        self.board = self._shared.board
        self._format.check_table(self.board, len(players), self.options)

    def edition_as_json(self) -> dict[str, Any]:
        return self.edition.model_dump(mode="json", exclude_none=True)

    def blank(self) -> BoardGame:
        """A game that is not yet set up."""
        game: BoardGame = self._format.blank(self.players, self.board, self.options)
        return game


def most_players(edition: Edition, options: Mapping[str, object]) -> int:
    return format_of(edition.rules).most_players(edition.figures.most_players, options)


def checked_position(setup: Setup, position: object) -> dict[str, Any]:
    """The position in JSON's own types, however the caller spelled its lists and tables."""
    return dict(checked(format_of(setup.edition.rules).start, position, "position"))


def arrange(game: BoardGame, position: object) -> None:
    """Put a blank game in a position that a person has written."""
    format = format_of(game.rules)
    problems = format.arrange(game, checked(format.start, position, "position"))
    if problems:
        raise BadInput(*map(_in_position, problems))


def _in_position(problem: str | Message) -> str | Message:
    detail = f"position.{problem}"
    return Worded(problem.nb, problem.en, detail) if isinstance(problem, Message) else detail


def _checked_players(players: Sequence[str], most: int) -> list[str]:
    if not isinstance(players, list | tuple):
        raise BadInput(f"players: expected a list of names, got {players!r:.60}")
    if not FEWEST_SEATS <= len(players) <= most:
        raise BadInput(
            Worded(
                f"Dere må være fra {FEWEST_SEATS} til {most} spillere, men er {len(players)}.",
                f"There must be {FEWEST_SEATS} to {most} players, but there are {len(players)}.",
                f"players: expected {FEWEST_SEATS} to {most} players, got {len(players)}",
            )
        )
    for seat, name in enumerate(players):
        if not isinstance(name, str) or not name.strip() or len(name) > LONGEST_NAME:
            raise BadInput(f"players[{seat}]: expected a name of 1 to {LONGEST_NAME} characters")
        if any("\ud800" <= letter <= "\udfff" for letter in name):
            raise BadInput(f"players[{seat}]: expected text, but found half a character")
    return list(players)


def _checked_options(rules: str, given: Options) -> Options:
    format = format_of(rules)
    unknown = [name for name in given if name not in format.defaults]
    if unknown:
        known = ", ".join(format.defaults)
        raise BadInput(*(f"options.{name}: unknown; expected one of {known}" for name in unknown))
    return format.checked_options(given)
