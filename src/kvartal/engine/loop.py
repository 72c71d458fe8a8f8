"""The one door: check an action, carry it out, and play on to the next question."""

from typing import Any, Final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import Position
from kvartal.engine.steps import NOBODY, Decision, Step
from kvartal.errors import IllegalAction
from kvartal.schema.actions import Action
from kvartal.schema.refusals import Refusal

# Time is an action, and this is the seat it comes from.
CLOCK: Final = -1


def refusal(game: Position, seat: i64, action: Action) -> Refusal | None:
    if game.result is not None:
        return "game_over"
    decision = game.decision()
    kind: str = action["type"]
    return _refusal(game, decision if decision.takes(kind) else None, seat, action, kind)


def _refusal(
    game: Position, answered: Decision[Any] | None, seat: i64, action: Action, kind: str
) -> Refusal | None:
    if seat == CLOCK:
        return game.check_aside(seat, action)
    if game.players[seat].bankrupt:
        return "out_of_game"
    if answered is None:
        return game.check_aside(seat, action)
    if not answered.is_open_to(seat, kind):
        return "not_your_turn"
    return answered.check(game, seat, action)


def apply(game: Position, chance: Chance, seat: i64, action: Action) -> None:
    if game.result is not None:
        raise IllegalAction("game_over")
    decision = game.decision()
    kind: str = action["type"]
    answered = decision if decision.takes(kind) else None
    code = _refusal(game, answered, seat, action, kind)
    if code is not None:
        raise IllegalAction(code)
    if answered is None:
        game.do_aside(chance, seat, action)
    else:
        answered.answer(game, chance, seat, action)
    advance(game, chance)


def carry_out(game: Position, chance: Chance, seat: i64, action: Action) -> None:
    decision = game.decision()
    if decision.takes(action["type"]):
        decision.answer(game, chance, seat, action)
    else:
        game.do_aside(chance, seat, action)


def advance(game: Position, chance: Chance) -> None:
    while game.result is None:
        if not game.stack:
            if not game.interrupt(chance):
                game.next_turn()
            continue
        step: Step[Any] = game.stack[-1]
        if step.seat != NOBODY and game.players[step.seat].bankrupt:
            game.stack.pop()
        elif not step.run(game, chance) and not game.interrupt(chance):
            return


def waiting_for(game: Position) -> list[int]:
    return [] if game.result is not None else [game.stack[-1].seat]


def candidates(game: Position, seat: i64) -> list[Action]:
    """All that the seat might want to do now, allowed or not, with the default answer first."""
    if game.result is not None or game.players[seat].bankrupt:
        return []
    decision = game.decision()
    asked = seat == decision.seat
    answers = decision.choices(game) if asked else decision.choices_for_others(game, seat)
    return answers + [action for action in game.asides(seat) if action not in answers]


def legal_actions(game: Position, seat: i64) -> list[Action]:
    return [action for action in candidates(game, seat) if refusal(game, seat, action) is None]


def default_answer(game: Position) -> Action:
    decision = game.decision()
    for action in decision.choices(game):
        if refusal(game, decision.seat, action) is None:
            return action
    raise AssertionError("a question has no legal answer")
