"""What each listener is told, once a change is stored."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from kvartal.errors import Refused
from kvartal.records.changes import change_between
from kvartal.records.format import Entry
from kvartal.schema.bank import BankView
from kvartal.schema.events import Event
from kvartal.table.chat import Message, Said, chat_in, read_messages
from kvartal.table.presence import HolderView, Listener
from kvartal.table.table import Table
from kvartal.table.views import ForAll, ForSeat, State, TableView, for_all, for_seat, state_of

MOVES_AT_FIRST = 300
MESSAGES_AT_FIRST = 100


class Move(TypedDict):
    """`timed_out` is the seat that a clock gave this answer for."""

    version: int
    events: list[Event]
    timed_out: NotRequired[int]


class Update(TypedDict):
    """`holders` follows the socket's tokens, and is null for one that no longer works.

    `states` has one for each seat held, or a spectator's if there is none.
    """

    type: Literal["update"]
    version: int
    holders: list[HolderView | None]
    states: list[State]
    table: TableView
    bank: BankView | None
    moves: list[Move]
    messages: list[Message]


class Known(ForAll):
    """All that a device of the app knows. `own` is as an update's `states`."""

    holders: list[HolderView | None]
    own: list[ForSeat]


class Changed(TypedDict):
    """New values by path in what the device knows. The first has each part of it whole.

    They are numbered from 1, so that a device can tell that it has missed one.
    """

    type: Literal["changed"]
    number: int
    change: dict[str, Any]
    moves: list[Move]
    messages: NotRequired[list[Said]]


def has_untold(table: Table, now: float) -> bool:
    listeners = table.listeners
    return bool(listeners.all) and listeners.told_of != _occasion(table, now)


def updates(table: Table, now: float) -> list[tuple[Listener, Update | Changed | Refused]]:
    """They then count as told. One that gets a refusal can be told no more."""
    listeners, table.now = table.listeners, now
    listeners.identify(table.state, table.code)
    occasion = _occasion(table, now)
    is_news = occasion != listeners.told_of
    waiting = [one for one in listeners.all if is_news or one.revision is None]
    if not waiting:
        return []
    # All that needs the past comes first, since the host may have to fetch it and ask again.
    missed = _Missed(table)
    stories = [missed.by(listener) for listener in waiting]
    telling = _Telling(table, is_news)
    return [
        (listener, story if isinstance(story, Refused) else telling.to(listener, *story))
        for listener, story in zip(waiting, stories, strict=True)
    ]


def _occasion(table: Table, now: float) -> object:
    return table.row.revision, table.listeners.seats, table.listeners.host_is_away(now)


class _Missed:
    """The moves and messages that listeners lack, which is the same for most."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._found: dict[object, tuple[list[Move], list[Said]]] = {}

    def by(self, listener: Listener) -> tuple[list[Move], list[Said]] | Refused:
        if not any(listener.holders):
            return Refused("wrong_token")
        since = listener.version, listener.revision
        if since not in self._found:
            try:
                self._found[since] = self._moves(listener), self._messages(listener)
            except Refused as damage:
                return damage
        return self._found[since]

    def _moves(self, listener: Listener) -> list[Move]:
        table = self._table
        if table.state.bank:
            return []
        recent = max(0, table.version - MOVES_AT_FIRST)
        first = recent if listener.version is None else listener.version + 1
        entries = enumerate(table.history.since(first), first)
        return [_move(version, entry) for version, entry in entries]

    def _messages(self, listener: Listener) -> list[Said]:
        texts = self._table.past.messages(listener.revision or 0, MESSAGES_AT_FIRST)
        return read_messages(texts) if texts else []


def _move(version: int, entry: Entry) -> Move:
    move: Move = {"version": version, "events": entry["events"]}
    if entry.get("by_clock") and entry["seat"] is not None:
        move["timed_out"] = entry["seat"]
    return move


class _Telling:
    """What the listeners share is worked out once."""

    def __init__(self, table: Table, is_news: bool) -> None:
        self._table = table
        self._common = for_all(table)
        self._change: dict[str, Any] = {}
        listeners = table.listeners
        listeners.told_of = _occasion(table, table.now)
        if not any(listener.wants_changes for listener in listeners.all):
            listeners.told = {}
        elif not listeners.told:
            listeners.told = dict(self._common)
        elif is_news:
            before, listeners.told = listeners.told, dict(self._common)
            self._change = change_between(before, listeners.told)
        else:
            # Only newcomers are told, so their countdowns differ from the others'.
            listeners.told["table"] = None

    def to(self, listener: Listener, moves: list[Move], said: list[Said]) -> Update | Changed:
        table, common = self._table, self._common
        listener.version, listener.revision = table.version, table.row.revision
        own = [for_seat(table, seat) for seat in listener.seats] or [for_seat(table, None)]
        holders = listener.holders
        if not listener.wants_changes:
            return {
                "type": "update",
                "version": table.version,
                "holders": holders,
                "states": [state_of(common, one) for one in own],
                "table": common["table"],
                "bank": common["bank"],
                "moves": moves,
                "messages": chat_in(said),
            }
        before, listener.told = listener.told, {"holders": holders, "own": own}
        if before is None:
            change = {**common, **listener.told}
        else:
            change = {**self._change, **change_between(before, listener.told, depth=3)}
        listener.count = number = listener.count + 1
        changed: Changed = {"type": "changed", "number": number, "change": change, "moves": moves}
        if said:
            changed["messages"] = said
        return changed
