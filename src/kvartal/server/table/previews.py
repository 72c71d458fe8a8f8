"""What some building or an offer would lead to, so that the browser needs no rules of its own."""

from kvartal.engine.steps import NOTHING
from kvartal.errors import IllegalAction
from kvartal.mechanics.turns import EndTurn
from kvartal.records.play import Play
from kvartal.schema.actions import Action
from kvartal.server.table.moves import REVERSIBLE
from kvartal.server.table.table import Table


def preview(table: Table, seat: int, actions: list[Action]) -> Play:
    """A copy of the game after the actions, as if it were a moment when they are allowed."""
    table.require_running()
    play = Play.resume(table.play.setup, table.play.position, None)
    game = play.game
    # What waits for a pause in play is no part of the answer, and may be secret.
    game.resigning, game.ending = [], None
    if game.decision().allows(seat) == NOTHING and game.is_playing(seat):
        game.stack.append(EndTurn(seat))
    for action in actions:
        if action["type"] not in (*REVERSIBLE, "offer"):
            raise IllegalAction("not_a_choice")
        asked = game.decision()
        if asked.takes(action["type"]):
            raise IllegalAction("not_now")
        play.apply(seat, action)
    return play
