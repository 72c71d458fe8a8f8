"""The deadlines and pauses that follow from a move."""

from kvartal.records.changes import touches
from kvartal.records.format import Entry
from kvartal.schema.actions import Action
from kvartal.schema.events import Event
from kvartal.table.table import Table

# AR13: with strict claims, everyone gets this long before the next player throws.
CLAIM_SECONDS = 3.0
OFFER_SECONDS = 15.0
# Once people have chosen to end the game, nobody keeps the count waiting for longer.
CLOSING_SECONDS = 20
# Default answers never end a game, so the move clock stops when everyone has left.
MOST_DEFAULTS_IN_A_ROW = 200

SECONDS_TO_WATCH = {"rolled": 0.6, "card_drawn": 2.2, "paid": 0.35, "bankrupt": 1.5, "bid": 0.3}
SECONDS_A_STEP = 0.11
SHORTEST_PAUSE = 0.3
LONGEST_PAUSE = 5.0


def moves_on(entry: Entry) -> bool:
    """Whether the pending question was answered or interrupted."""
    return touches(entry["change"], "stack")


def after(table: Table, entry: Entry) -> None:
    state, times, now = table.state, table.state.times, table.game_time
    if moves_on(entry):
        restart_move_clock(table)
    for event in entry["events"]:
        if event["type"] == "turn_started" and _waits_for_claims(table):
            times.throw_opens = now + CLAIM_SECONDS
        elif event["type"] == "offer_made":
            maker, partner = state.seats[event["offer"]["seat"]], state.seats[event["offer"]["to"]]
            if maker.played_by and not partner.played_by:
                state.awaited_offer = event["offer"]["id"]
                times.offer_wait_ends = now + OFFER_SECONDS
    if all(offer["id"] != state.awaited_offer for offer in table.play.game.offers):
        state.awaited_offer = times.offer_wait_ends = None
    wake_bots(table, state.settings.pace * seconds_to_watch(entry["events"]))


def restart_move_clock(table: Table) -> None:
    state = table.state
    seconds = state.defaults_in_a_row < MOST_DEFAULTS_IN_A_ROW and state.settings.move_seconds
    if state.is_closing:
        seconds = min(seconds or CLOSING_SECONDS, CLOSING_SECONDS)
    asks_person = any(not state.seats[seat].played_by for seat in table.play.waiting_for)
    state.times.answer_due = table.game_time + seconds if seconds and asks_person else None


def hear_a_person(table: Table) -> None:
    has_stopped = table.state.defaults_in_a_row >= MOST_DEFAULTS_IN_A_ROW
    table.state.defaults_in_a_row = 0
    if has_stopped:
        restart_move_clock(table)


def wake_bots(table: Table, seconds: float = 0) -> None:
    """Unless only people have anything to do, since looking in vain would cost a write."""
    seats, play = table.state.seats, table.play
    is_asked = any(seats[seat].played_by for seat in play.waiting_for)
    may_react = play.game.offers and any(seat.played_by for seat in seats)
    has_business = is_asked or may_react or bots_claim(table)
    table.state.times.bots_move = table.game_time + seconds if has_business else None


def bots_claim(table: Table) -> tuple[int, Action] | None:
    game = table.play.game
    for number, seat in enumerate(table.state.seats if game.has_claims() else []):
        if seat.played_by and (claim := game.claim_to_make(number)):
            return number, claim
    return None


def throw_wait(table: Table) -> float:
    opens = table.state.times.throw_opens
    return 0 if opens is None else max(0, opens - table.game_time)


def stop_or_start_clocks(table: Table) -> None:
    """To be called when a pause, a vote or the wait for a rematch begins or ends."""
    if table.state.is_held or table.state.vote is not None:
        table.state.paused_at = table.game_time
    else:
        start_clocks(table)


def start_clocks(table: Table) -> None:
    state = table.state
    if state.paused_at is None:
        return
    lost = table.now - state.paused_at
    state.paused_at = None
    for name, moment in state.times:
        setattr(state.times, name, None if moment is None else moment + lost)


def _waits_for_claims(table: Table) -> bool:
    return table.play.game.has_claims() and any(not seat.played_by for seat in table.state.seats)


def seconds_to_watch(events: list[Event]) -> float:
    seconds = SHORTEST_PAUSE
    for event in events:
        seconds += SECONDS_TO_WATCH.get(event["type"], 0)
        if event["type"] == "moved":
            seconds += SECONDS_A_STEP * min(12, abs(event["steps"]))
    return min(seconds, LONGEST_PAUSE)
