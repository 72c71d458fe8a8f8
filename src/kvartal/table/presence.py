"""Who is at a table just now. None of it is part of the table's own writes."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from typing_extensions import TypedDict

from kvartal.table.state import TableState
from kvartal.table.tokens import holder_of

HOST_AWAY_SECONDS = 60.0
# A host who keeps asking is noted no more often than this, since other processes are told.
HOST_NOTE_SECONDS = 5.0


class Presence(NamedTuple):
    """`host_seen_at` is when the host last asked for something or left."""

    seats: frozenset[int] = frozenset()
    has_host: bool = False
    host_seen_at: float = 0


class HolderView(TypedDict):
    role: Literal["host", "seat", "guest"]
    seat: int | None


@dataclass(eq=False, slots=True)
class Listener:
    """A device that is told of each change: by whole states, or by what has changed in them.

    `version`, `revision` and `told` are as of the last of the `count` times that it was told.
    """

    tokens: list[str]
    version: int | None
    wants_changes: bool
    holders: list[HolderView | None] = field(default_factory=list)
    seats: list[int] = field(default_factory=list)
    revision: int | None = None
    told: dict[str, Any] | None = None
    count: int = 0

    def identify(self, state: TableState, code: str) -> None:
        holders = [holder_of(state, code, token) for token in self.tokens]
        self.holders = [{"role": one.role, "seat": one.seat} if one else None for one in holders]
        self.seats = sorted({one.seat for one in holders if one and one.seat is not None})

    @property
    def is_host(self) -> bool:
        return any(one and one["role"] == "host" for one in self.holders)


class Listeners:
    """`here` is theirs, and `elsewhere` that of other processes, as the table's host reports it."""

    def __init__(self) -> None:
        self.all: list[Listener] = []
        self.here = Presence()
        self.elsewhere = Presence()
        # What all have been told: of which revision and presence, and the part that they share.
        self.told_of: object = None
        self.told: dict[str, Any] = {}
        self._keys: list[str | None] = []

    def add(self, listener: Listener) -> None:
        if listener not in self.all:
            self.all.append(listener)
        self._count(self.here.host_seen_at)

    def remove(self, listener: Listener, now: float) -> None:
        if listener in self.all:
            self.all.remove(listener)
            self._count(now if listener.is_host else self.here.host_seen_at)

    def identify(self, state: TableState, code: str) -> None:
        """A token may have ended, or its seat have moved."""
        keys = [state.host_key, *(seat.key for seat in state.seats)]
        if keys != self._keys:
            self._keys = keys
            for listener in self.all:
                listener.identify(state, code)
            self._count(self.here.host_seen_at)

    def see_host(self, now: float) -> None:
        if now - self.here.host_seen_at > HOST_NOTE_SECONDS:
            self._count(now)

    @property
    def seats(self) -> frozenset[int]:
        return self.here.seats | self.elsewhere.seats

    def host_is_away(self, now: float) -> bool:
        here, elsewhere = self.here, self.elsewhere
        is_long_ago = now - max(here.host_seen_at, elsewhere.host_seen_at) >= HOST_AWAY_SECONDS
        return is_long_ago and not (here.has_host or elsewhere.has_host)

    def _count(self, host_seen_at: float) -> None:
        seats = frozenset(seat for listener in self.all for seat in listener.seats)
        self.here = Presence(seats, any(one.is_host for one in self.all), host_seen_at)
