"""Users' own bots: finding them, playing with them, and saying what they did wrong."""

import importlib
import random
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from kvartal.bots.roster import check_bot_name
from kvartal.engine.copying import copied
from kvartal.engine.randomness import seeded
from kvartal.errors import BadInput, IllegalAction
from kvartal.game import Game
from kvartal.mechanics.game import CLAIM
from kvartal.records.play import checked_action
from kvartal.schema.actions import Action
from kvartal.simulation.referee import MOST_SIDE_MOVES, Call, Referee

PACKAGE = Path(__file__).parents[1]
MOST_FRAMES = 8
METHODS = "a method choose(view, legal) or search(game, seat)"

# A class, or another callable, that makes a bot.
Maker = Callable[[], Any]


class BotFault(BadInput):
    """A user's bot raised, or answered illegally."""


def is_users(name: str) -> bool:
    return ":" in name


def find_bot(name: str) -> Maker:
    """The class that `package.module:Class` names, looked for first in the current directory."""
    module, _, attribute = name.partition(":")
    parts = [*module.split("."), attribute]
    if not all(part.isidentifier() for part in parts) or module.endswith(".py"):
        raise BadInput(f"bots: expected package.module:Class, got {name!r:.80}")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            found = getattr(importlib.import_module(module), attribute, None)
    except (Exception, SystemExit) as error:
        raise BadInput(f"bots: {module} cannot be imported: {_described(error)}") from None
    if found is None:
        raise BadInput(f"bots: {module} has no {attribute}")
    if not callable(found) or (isinstance(found, type) and not _can_move(found)):
        raise BadInput(f"bots: expected {name} to be a class with {METHODS}")
    maker: Maker = found
    return maker


def name_of(bot: str | Maker) -> str:
    if isinstance(bot, str):
        return bot
    made = getattr(bot, "func", bot)
    return str(getattr(made, "__name__", type(made).__name__))


def maker_of(bot: object) -> Maker | None:
    """None for a built-in bot."""
    if isinstance(bot, str) and is_users(bot):
        return find_bot(bot)
    if isinstance(bot, str):
        check_bot_name(bot)
        return None
    if not callable(bot):
        raise BadInput(f"bots: expected a name, or a class that makes a bot, got {bot!r:.60}")
    return bot


def _can_move(bot: object) -> bool:
    return any(callable(getattr(bot, method, None)) for method in ("choose", "search"))


def play_out(referee: Referee, guests: Mapping[int, "Guest"]) -> None:
    for guest in guests.values():
        guest.start(referee)
    while (call := referee.call()) is not None:
        guests[call.seat].move(referee, call)
    for guest in guests.values():
        guest.catch_up(referee)


class Guest:
    def __init__(self, name: str, make: Maker, seat: int, seed: str) -> None:
        self.name, self.seat, self._seed = name, seat, seed
        try:
            self.bot = make()
        except (Exception, SystemExit) as error:
            raise BotFault(f"{name} could not be made: {_described(error)}") from None
        if not _can_move(self.bot):
            raise BotFault(f"{name} made {self.bot!r:.60}, which lacks {METHODS}")
        self.observes = callable(getattr(self.bot, "observe", None))
        self._searches = callable(getattr(self.bot, "search", None))
        self._events_told = self._copies = 0

    def start(self, referee: Referee) -> None:
        if callable(getattr(self.bot, "start", None)):
            self._ask(referee, self.bot.start, referee.play.setup.edition_as_json(), self.seat)

    def catch_up(self, referee: Referee) -> None:
        if self.observes and len(referee.events) > self._events_told:
            news, self._events_told = referee.events[self._events_told :], len(referee.events)
            self._ask(referee, self.bot.observe, copied(news))

    def _ask(self, referee: Referee, method: Callable[..., Any], *arguments: object) -> Any:
        try:
            return method(*arguments)
        except (Exception, SystemExit) as error:
            raise BotFault(f"{self._who(referee)} raised {_described(error)}") from None

    def _who(self, referee: Referee) -> str:
        return f"{self.name}, in seat {self.seat} in round {referee.game.round},"

    def _answer(self, referee: Referee, call: Call) -> object:
        """The bot gets copies, so that it cannot change the game."""
        # A copy has no claims to weigh, and an empty claim is free (AR13).
        if self._searches and call.about == "claim":
            return CLAIM
        self.catch_up(referee)
        if self._searches:
            self._copies += 1
            guess = referee.play.guess(seeded(f"{self._seed}/{self.seat}/{self._copies}"))
            return self._ask(referee, self.bot.search, Game(guess), self.seat)
        view, legal = copied(referee.game.view(self.seat)), copied(referee.legal(call))
        return self._ask(referee, self.bot.choose, view, legal)

    def move(self, referee: Referee, call: Call) -> Action:
        answer, who = self._answer(referee, call), self._who(referee)
        try:
            action = checked_action(answer)
            if referee.stalls(call, action):
                raise BotFault(
                    f"{who} does not let the game move on: after {MOST_SIDE_MOVES} moves in one "
                    f"turn it answered {answer!r:.200}"
                )
            referee.hear(call, action)
        except IllegalAction as error:
            kinds = ", ".join(dict.fromkeys(action["type"] for action in referee.legal(call)))
            raise BotFault(
                f"{who} answered {answer!r:.200}, which is illegal ({error.code}): {error}\n"
                f"It could have answered: {kinds}"
            ) from None
        return action


@contextmanager
def hosting(seed: str) -> Iterator[None]:
    """A bot that uses `random` plays alike on any process, and its prints spare the results."""
    state = random.getstate()
    random.seed(f"{seed}/own")
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        random.setstate(state)


def _described(error: BaseException) -> str:
    """The error, and the lines of the user's code that led to it."""
    theirs = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(PACKAGE) and "importlib" not in frame.filename
    ]
    lines = traceback.format_exception_only(error) + traceback.format_list(theirs[-MOST_FRAMES:])
    return "".join(lines).strip()
