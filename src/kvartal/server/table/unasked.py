"""What the server does by itself: bots' moves, default answers, and calling time."""

from kvartal.bots.refusing import reason_for
from kvartal.bots.table import next_move
from kvartal.engine.loop import default_answer
from kvartal.schema.actions import Action
from kvartal.server.table import banking, moves, timing
from kvartal.server.table.table import Table

# Bots left to themselves might never finish.
ROUNDS_WITHOUT_PEOPLE = 300


def act(table: Table) -> None:
    """Do the first thing that is due, if any."""
    due, now = table.due_at(), table.now()
    if due is None or due > now:
        return
    if table.state.bank:
        banking.call_time(table)
        return
    state, times, game = table.state, table.state.times, table.play.game
    if state.vote is not None:
        state.vote = None
    elif times.game_ends is not None and times.game_ends <= now:
        times.game_ends = None
        if game.ending is None:
            moves.make(table, None, {"type": "time_up"})
    elif times.answer_due is not None and times.answer_due <= now:
        state.defaults_in_a_row += 1
        wait = moves.attempt(table, table.play.waiting_for[0], default_answer(game))
        # A bot's claim may have put a new question, with a deadline of its own.
        if wait and times.answer_due is not None:
            times.answer_due = max(times.answer_due, now + wait)
    elif game.ending is None and game.round > ROUNDS_WITHOUT_PEOPLE and not _has_people(table):
        moves.make(table, None, {"type": "stop"})
    else:
        _move_a_bot(table)


def _has_people(table: Table) -> bool:
    return any(not table.state.seats[seat].played_by for seat in table.play.game.seats_from(0))


def _move_a_bot(table: Table) -> None:
    state, times, game = table.state, table.state.times, table.play.game
    if times.offer_wait_ends is not None and times.offer_wait_ends <= table.now():
        state.awaited_offer = times.offer_wait_ends = None
    # A bot that waits for an answer counts as a person, so that the other bots still react.
    waiting = [offer["seat"] for offer in game.offers if offer["id"] == state.awaited_offer]
    bots = [None if seat in waiting else table.bot(seat) for seat in range(len(state.seats))]
    move = next_move(game, bots)
    if move is None:
        times.bots_move = times.offer_wait_ends
        return
    _explain_refusal(table, *move)
    if wait := moves.attempt(table, *move):
        timing.wake_bots(table, wait)


def _explain_refusal(table: Table, seat: int, action: Action) -> None:
    """A bot that declines or counters a person's offer says why."""
    game, seats = table.play.game, table.state.seats
    for offer in game.offers:
        is_declined = action == {"type": "decline_offer", "offer": offer["id"]}
        is_countered = action["type"] == "offer" and action["to"] == offer["seat"]
        if offer["to"] == seat and (is_declined or is_countered) and seats[offer["seat"]].is_person:
            said = {"seat": seat, "name": seats[seat].name, "text": ""}
            table.write.messages.append({**said, "reason": reason_for(game, offer)})
