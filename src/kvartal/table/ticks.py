"""What happens when its time comes: bots' moves, default answers, and calling time."""

from dataclasses import dataclass
from functools import partial

from kvartal.bots.base import BuiltInBot
from kvartal.bots.refusing import reason_for
from kvartal.bots.table import next_move
from kvartal.engine.loop import default_answer
from kvartal.records.play import Play
from kvartal.schema.actions import Action
from kvartal.table import banking, chat, moves, timing, votes
from kvartal.table.outcomes import Thinking
from kvartal.table.table import Table

# Bots left to themselves might never finish.
ROUNDS_WITHOUT_PEOPLE = 300
# Bots that take no pauses share a write, but not so many that other tables must wait.
MOST_AT_ONCE = 10
SLOW_BOTS = ("expert",)


class Tick:
    """Do what is due, if anything is."""

    def carry_out(self, table: Table, token: str) -> Thinking | None:
        for _ in range(MOST_AT_ONCE):
            due = table.due_at()
            if due is None or due > table.now:
                break
            if table.state.bank:
                banking.call_time(table)
            elif not _meet_a_deadline(table):
                think = partial(_think, table.play, _bots_to_ask(table))
                if _needs_thought(table):
                    return Thinking(think)
                think().carry_out(table, token)
        return None


@dataclass
class BotMove:
    """What the bots chose in `play`. It is dropped if the table has been read anew since."""

    play: Play
    move: tuple[int, Action] | None

    def carry_out(self, table: Table, token: str) -> None:
        if table.started is not self.play:
            return
        if self.move is None:
            table.state.times.bots_move = table.state.times.offer_wait_ends
            return
        _explain_refusal(table, *self.move)
        if wait := moves.attempt(table, *self.move):
            timing.wake_bots(table, wait)


def is_left_to_bots(table: Table) -> bool:
    """Nobody plays and nobody watches, so its moves can wait for other tables'."""
    listeners = table.listeners
    is_watched = listeners.all or listeners.elsewhere.seats or listeners.elsewhere.has_host
    return isinstance(table.started, Play) and not is_watched and not _has_people(table)


def _has_people(table: Table) -> bool:
    return any(not table.state.seats[seat].played_by for seat in table.play.game.seats_from(0))


def _meet_a_deadline(table: Table) -> bool:
    state, times, game, now = table.state, table.state.times, table.play.game, table.now
    if state.vote is not None:
        votes.close(table, state.vote, "unanswered")
    elif times.game_ends is not None and times.game_ends <= now:
        times.game_ends = None
        if game.ending is None:
            chat.announce(table, "time_up")
            moves.make(table, None, {"type": "time_up"})
    elif times.answer_due is not None and times.answer_due <= now:
        state.defaults_in_a_row += 1
        wait = moves.attempt(table, table.play.waiting_for[0], default_answer(game), by_clock=True)
        # A bot's claim may have put a new question, with a deadline of its own.
        if wait and times.answer_due is not None:
            times.answer_due = max(times.answer_due, now + wait)
    elif game.ending is None and game.round > ROUNDS_WITHOUT_PEOPLE and not _has_people(table):
        moves.make(table, None, {"type": "stop"})
    else:
        return False
    return True


def _bots_to_ask(table: Table) -> list[BuiltInBot | None]:
    state, times, game = table.state, table.state.times, table.timed_game()
    bots = table.bots.for_seats(state.seats, game, table.history)
    if times.offer_wait_ends is not None and times.offer_wait_ends <= table.now:
        state.awaited_offer = times.offer_wait_ends = None
    # A bot that waits for an answer counts as a person, so that the other bots still react.
    waiting = [offer["seat"] for offer in game.offers if offer["id"] == state.awaited_offer]
    return [None if seat in waiting else bot for seat, bot in enumerate(bots)]


def _think(play: Play, bots: list[BuiltInBot | None]) -> BotMove:
    return BotMove(play, next_move(play.game, bots))


def _needs_thought(table: Table) -> bool:
    parties = [seat for offer in table.play.game.offers for seat in (offer["seat"], offer["to"])]
    seats = table.state.seats
    return any(seats[seat].played_by in SLOW_BOTS for seat in table.play.waiting_for + parties)


def _explain_refusal(table: Table, seat: int, action: Action) -> None:
    """A bot that declines or counters a person's offer says why."""
    game, seats = table.play.game, table.state.seats
    for offer in game.offers:
        is_declined = action == {"type": "decline_offer", "offer": offer["id"]}
        is_countered = action["type"] == "offer" and action["to"] == offer["seat"]
        if offer["to"] == seat and (is_declined or is_countered) and seats[offer["seat"]].is_person:
            reason = reason_for(game, offer)
            chat.say(table, {"seat": seat, "name": seats[seat].name, "text": "", "reason": reason})
