"""A person's move, and the one way that any move reaches the table."""

from kvartal.records.changes import touches
from kvartal.records.format import Entry
from kvartal.schema.actions import Action
from kvartal.server.refusals import Refused
from kvartal.server.table import timing
from kvartal.server.table.state import TakeBacks
from kvartal.server.table.table import Table
from kvartal.server.table.tokens import key_of

REVERSIBLE = ("build", "sell_building", "sell_down", "mortgage", "lift", "sell_share")
TOP_BIDS = ("bid_up_to", "sit_out")
ASIDES = (
    *REVERSIBLE,
    "offer",
    "accept_offer",
    "decline_offer",
    "withdraw_offer",
    "claim",
    "resign",
)


def make(table: Table, seat: int | None, action: Action, request_key: str | None = None) -> None:
    entry = table.play.apply(seat, action)
    state = table.state
    if seat is None or action["type"] not in REVERSIBLE or touches(entry["change"], "stack"):
        state.take_backs = None
    elif state.take_backs is not None and state.take_backs.seat == seat:
        state.take_backs.versions = [*state.take_backs.versions[-49:], table.version]
    else:
        state.take_backs = TakeBacks(seat=seat, versions=[table.version])
    table.add(entry, request_key)
    timing.after(table, entry)


def post(table: Table, seat: int, request_id: str, version: int, action: Action) -> float:
    """Make a person's move, or return the seconds until it may be made."""
    request_key = key_of(f"{seat}/{request_id}")
    if table.store.has_request(table.id, request_key):
        return 0
    require_playing(table, seat)
    if version > table.version:
        raise Refused("bad_input", f"The game is only at version {table.version}.")
    if any(_overtakes(entry, seat, action) for entry in table.entries(version + 1)):
        raise Refused("stale")
    if action["type"] == "roll" and seat in table.play.waiting_for and timing.throw_wait(table):
        return timing.throw_wait(table)
    make(table, seat, action, request_key)
    return 0


def require_playing(table: Table, seat: int) -> None:
    if table.started is None:
        raise Refused("not_started")
    if table.state.paused_at is not None:
        raise Refused("paused")
    if table.state.seats[seat].stand_in:
        raise Refused("bot_standing_in")


def _overtakes(entry: Entry, seat: int, action: Action) -> bool:
    """Whether an entry that the sender had not seen makes the action stale."""
    if "undo_to" in entry or (entry["seat"] == seat and entry["action"] == action):
        return True
    if action["type"] in TOP_BIDS:
        return any(event["type"] == "auction_ended" for event in entry["events"])
    return action["type"] not in ASIDES and touches(entry["change"], "stack")
