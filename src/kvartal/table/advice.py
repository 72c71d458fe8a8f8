"""What a move would lead to, and what the expert thinks, so that the app needs no rules."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from kvartal.advice.fairness import Verdict, verdict
from kvartal.advice.hints import Hint, hint
from kvartal.bots.tactics import require_tactics
from kvartal.engine.steps import NOTHING
from kvartal.errors import IllegalAction, Refused
from kvartal.mechanics.turns import EndTurn
from kvartal.records.play import Play
from kvartal.schema.actions import Action, OfferAction
from kvartal.table.moves import REVERSIBLE
from kvartal.table.outcomes import Thinking
from kvartal.table.roles import BySeat
from kvartal.table.table import Table
from kvartal.table.views import State


class Preview(BySeat):
    actions: Annotated[list[Action], Field(max_length=100)]

    def run(self, table: Table, seat: int) -> State:
        play = _after(table, seat, self.actions)
        return {
            "version": table.version,
            "seat": seat,
            "view": play.view(seat),
            "waiting_for": play.waiting_for,
            "legal": play.legal_actions(seat),
            "over": False,
        }


class AskForHint(BySeat):
    def run(self, table: Table, seat: int) -> Thinking:
        _require_help(table)
        if seat not in table.play.waiting_for:
            raise IllegalAction("not_your_turn")
        game = table.timed_game()
        table.bots.recall_dealings(game, table.history)
        return Thinking(lambda: GiveHint(hint(game, seat)))


@dataclass
class GiveHint:
    hint: Hint

    def carry_out(self, table: Table, token: str) -> Hint:
        return self.hint


class JudgeTrade(BySeat):
    """A standing offer's id, or an offer that is not yet made."""

    offer: int | OfferAction

    def run(self, table: Table, seat: int) -> Verdict:
        _require_help(table)
        id = self.offer
        game = table.timed_game() if isinstance(id, int) else _after(table, seat, [id]).game
        for offer in game.offers:
            if offer["id"] == (id if isinstance(id, int) else game.offers_made):
                return verdict(game, offer)
        raise IllegalAction("no_such_offer")


def _require_help(table: Table) -> None:
    table.require_running()
    require_tactics(table.edition.rules)
    if not table.state.gives_help:
        raise Refused("help_is_off")


def _after(table: Table, seat: int, actions: list[Action]) -> Play:
    """A copy of the game after the actions, as if it were a moment when they are allowed."""
    table.require_running()
    play = Play.resume(table.play.setup, table.play.position, None)
    game = play.game
    game.seconds_left = table.timed_game().seconds_left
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
