"""The actions that answer no question and that every game has: trades, resigning, time."""

from mypy_extensions import i64

from kvartal.engine.loop import CLOCK
from kvartal.mechanics import endings, trade
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.refusals import Refusal


def check(game: BoardGame, seat: i64, action: Action) -> Refusal | None:
    if (seat == CLOCK) != (action["type"] in ("time_up", "stop")):
        return "not_a_choice"
    if seat == CLOCK:
        # `stop` ends any game the way that `time_up` ends a timed one.
        if game.minutes is None and action["type"] == "time_up":
            return "not_timed"
        return None if game.ending is None else "not_now"
    if seat in game.resigning:
        return "out_of_game"
    if action["type"] == "resign":
        return None
    return trade.check(game, seat, action)


def carry_out(game: BoardGame, seat: i64, action: Action) -> None:
    if action["type"] in ("time_up", "stop"):
        endings.call_time(game)
    elif action["type"] == "resign":
        endings.resign(game, seat)
    else:
        trade.carry_out(game, seat, action)
