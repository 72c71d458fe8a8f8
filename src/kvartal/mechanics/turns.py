"""Who starts, whose turn is next, and the two questions that every turn has."""

from typing import Any, ClassVar, Final, TypeVar, final

from mypy_extensions import i64

from kvartal.engine import loop
from kvartal.engine.chance import Chance
from kvartal.engine.steps import ANYTHING, Decision
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.base import MOST_SEATS
from kvartal.schema.events import Purpose
from kvartal.schema.questions import Question

G = TypeVar("G", bound=BoardGame)

ROLL: Final[Action] = {"type": "roll"}
END_TURN: Final[Action] = {"type": "end_turn"}
# The pace that is assumed where there is no clock.
TURNS_A_MINUTE: Final = 2


def roll_two(game: BoardGame, chance: Chance, seat: i64, purpose: Purpose) -> tuple[i64, i64]:
    first, second = chance.die(), chance.die()
    if game.watched:
        game.tell({"type": "rolled", "seat": seat, "dice": [first, second], "purpose": purpose})
    return first, second


def roll_one(game: BoardGame, chance: Chance, seat: i64, purpose: Purpose) -> i64:
    pips = chance.die()
    if game.watched:
        game.tell({"type": "rolled", "seat": seat, "dice": [pips], "purpose": purpose})
    return pips


def begin(game: BoardGame, chance: Chance) -> None:
    """Take a blank game to its first question."""
    game.deal(chance)
    roll_for_first(game, chance)
    loop.advance(game, chance)


def roll_for_first(game: BoardGame, chance: Chance) -> None:
    """The highest roll starts, and those tied for it roll again (S6, SR1, A6, AR1)."""
    seats = game.seats_from(0)
    while len(seats) > 1:
        totals = [_opening_roll(game, chance, seat) for seat in seats]
        highest = max(totals)
        seats = [seat for place, seat in enumerate(seats) if totals[place] == highest]
    game.first = seats[0]


def _opening_roll(game: BoardGame, chance: Chance, seat: i64) -> i64:
    if game.opening_dice() == 1:
        return roll_one(game, chance, seat, "opening")
    first, second = roll_two(game, chance, seat, "opening")
    return first + second


def pass_turn(game: BoardGame) -> i64:
    """Start the next player's turn and return that seat. The caller adds the roll."""
    count: i64 = len(game.players)
    seat = game.turn if game.round else game.first - 1
    while True:
        seat = seat + 1 if seat + 1 < count else 0
        if seat == game.first:
            game.round += 1
        if not game.players[seat].bankrupt:
            break
    game.turn = seat
    game.turns += 1
    game.stack.append(_END_TURNS[seat])
    if game.watched:
        wealth = [game.wealth(other) for other in range(count)]
        game.tell({"type": "turn_started", "seat": seat, "round": game.round, "wealth": wealth})
    return seat


class Pause(Decision[G]):
    """A question between rolls, when anyone may manage holdings and trade (SR19, AR22)."""

    def allows(self, seat: i64) -> i64:
        return ANYTHING


class Roll(Pause[G]):
    """`doubles` counts those already rolled in this turn."""

    name: ClassVar[str] = "roll"

    def __init__(self, seat: i64, doubles: i64 = 0) -> None:
        self.seat = seat
        self.doubles = doubles

    def question(self, game: G) -> Question:
        return {"type": "roll", "seat": self.seat, "doubles": self.doubles}

    def choices(self, game: G) -> list[Action]:
        return [ROLL]

    def takes(self, kind: str) -> bool:
        return kind == "roll"

    def save(self) -> dict[str, Any]:
        return {"seat": self.seat, "doubles": self.doubles}


@final
class EndTurn(Pause[BoardGame]):
    name: ClassVar[str] = "end_turn"

    def question(self, game: BoardGame) -> Question:
        return {"type": "end_turn", "seat": self.seat}

    def choices(self, game: BoardGame) -> list[Action]:
        return [END_TURN]

    def takes(self, kind: str) -> bool:
        return kind == "end_turn"

    def answer(self, game: BoardGame, chance: Chance, seat: i64, action: Action) -> None:
        game.stack.pop()


# The commonest steps are made once for each seat and shared by all games, so none may change.
_END_TURNS: Final = [EndTurn(seat) for seat in range(MOST_SEATS)]
