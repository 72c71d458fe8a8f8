"""A person's move, and the one way that any move reaches the game."""

from kvartal.errors import Refused
from kvartal.records.changes import touches
from kvartal.records.format import Entry
from kvartal.schema.actions import Action
from kvartal.table import timing
from kvartal.table.outcomes import Held
from kvartal.table.roles import BySeat, RequestId, Version
from kvartal.table.state import TakeBacks
from kvartal.table.table import Table
from kvartal.table.tokens import key_of_request
from kvartal.table.views import StateAtTable, state_at_table

REVERSIBLE = ("build", "sell_building", "sell_down", "mortgage", "lift", "sell_share")
TOP_BIDS = ("bid_up_to", "sit_out")
ASIDES = (*REVERSIBLE, "offer", "claim", "resign")
# Long enough for a bot's claim to be stored before the throw is tried again.
MOMENT = 0.01


class MakeMove(BySeat):
    """`version` is the last that the sender saw. The same `request_id` again does nothing."""

    request_id: RequestId
    version: Version
    action: Action

    def run(self, table: Table, seat: int) -> Held | StateAtTable | None:
        request_key = key_of_request(seat, self.request_id)
        if table.past.has_request(request_key):
            return None
        require_playing(table, seat)
        if self.version > table.version:
            raise Refused("bad_input", f"The game is only at version {table.version}.")
        unseen = table.history.since(self.version + 1)
        if any(_overtakes(entry, seat, self.action) for entry in unseen):
            raise Refused("stale")
        wait = attempt(table, seat, self.action, request_key)
        if wait and table.state.vote is not None:
            raise Refused("vote_running")
        timing.hear_a_person(table)
        return Held(wait) if wait else None


class MoveAndLook(MakeMove):
    """A move that is answered with the state after it."""

    def run(self, table: Table, seat: int) -> Held | StateAtTable | None:
        return super().run(table, seat) or state_at_table(table, seat)


def make(
    table: Table,
    seat: int | None,
    action: Action,
    request_key: str | None = None,
    by_clock: bool = False,
) -> None:
    entry = table.play.apply(seat, action)
    if by_clock:
        entry["by_clock"] = True
    state = table.state
    if seat is None or action["type"] not in REVERSIBLE or timing.moves_on(entry):
        state.take_backs = None
    elif state.take_backs is not None and state.take_backs.seat == seat:
        state.take_backs.versions = [*state.take_backs.versions[-49:], table.version]
    else:
        state.take_backs = TakeBacks(seat=seat, versions=[table.version])
    table.add(entry, request_key)
    timing.after(table, entry)


def attempt(
    table: Table, seat: int, action: Action, request_key: str | None = None, by_clock: bool = False
) -> float:
    """Make a move, or return the seconds that a throw must wait for claims (AR13)."""
    if action["type"] == "roll" and seat in table.play.waiting_for:
        wait = MOMENT if let_a_bot_claim(table) else timing.throw_wait(table)
        if wait:
            return wait
    make(table, seat, action, request_key, by_clock)
    return 0


def let_a_bot_claim(table: Table) -> bool:
    """Bots always claim, even if a vote or their own pace has held them up."""
    claim = timing.bots_claim(table)
    if claim is not None:
        make(table, *claim)
    return claim is not None


def require_playing(table: Table, seat: int) -> None:
    if table.started is None or table.state.bank:
        raise Refused("wrong_kind" if table.state.bank else "not_started")
    if table.state.is_held:
        raise Refused("paused")
    if table.state.seats[seat].stand_in:
        raise Refused("bot_standing_in")


def _overtakes(entry: Entry, seat: int, action: Action) -> bool:
    """Whether an entry that the sender had not seen makes the action stale."""
    if "undo_to" in entry:
        # Another player's take-back touches none of these.
        keys = ("stack", "turns", "offers", "offers_made")
        return entry["seat"] == seat or any(touches(entry["change"], key) for key in keys)
    if entry["seat"] == seat and entry["action"] == action:
        return True
    if "offer" in action:
        closed = [event for event in entry["events"] if event["type"] == "offer_closed"]
        return any(event["offer"]["id"] == action["offer"] for event in closed)
    if action["type"] in TOP_BIDS:
        return any(event["type"] == "auction_ended" for event in entry["events"])
    return action["type"] not in ASIDES and timing.moves_on(entry)
