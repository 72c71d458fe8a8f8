"""Who may give a command. Each command is one of these kinds, and says in `run` what it does."""

from abc import abstractmethod
from typing import Annotated, Any

from pydantic import Field

from kvartal.errors import Refused
from kvartal.schema.base import Request
from kvartal.table.table import Table
from kvartal.table.tokens import Holder, key_of

RequestId = Annotated[str, Field(min_length=1, max_length=100)]
Version = Annotated[int, Field(ge=-1, le=2**31 - 2)]

REQUESTS_KEPT = 16
KEY_DIGITS = 10


class Once(Request):
    """For a command that leaves no entry to be known by. The same `request_id` does nothing."""

    request_id: RequestId | None = None

    def is_repeat(self, table: Table) -> bool:
        if self.request_id is None:
            return False
        key, done = key_of(self.request_id)[:KEY_DIGITS], table.state.recent_requests
        if key not in done:
            table.state.recent_requests = [*done, key][-REQUESTS_KEPT:]
        return key in done


class ByAnyone(Request):
    def carry_out(self, table: Table, token: str) -> Any:
        holder = table.holder(token)
        self.require(table, holder)
        if isinstance(self, Once) and self.is_repeat(table):
            return None
        return self.run(table, holder)

    def require(self, table: Table, holder: Holder) -> None:
        """Any token of the table's will do."""

    @abstractmethod
    def run(self, table: Table, by: Holder) -> Any: ...


class BySeatOrHost(ByAnyone):
    def require(self, table: Table, holder: Holder) -> None:
        if holder.role == "guest":
            raise Refused("seat_needed")


class ByHost(ByAnyone):
    def require(self, table: Table, holder: Holder) -> None:
        if holder.role != "host":
            raise Refused("host_needed")


class ByHostOrDeputy(ByHost):
    def require(self, table: Table, holder: Holder) -> None:
        if not is_deputy(table, holder):
            super().require(table, holder)


def is_deputy(table: Table, holder: Holder) -> bool:
    """While the host is away, whoever is at the table does what needs no vote."""
    return holder.seat in table.listeners.seats and table.listeners.host_is_away(table.now)


class ByHostOrOwnSeat(ByHost):
    seat: int

    def require(self, table: Table, holder: Holder) -> None:
        if holder.seat != self.seat:
            super().require(table, holder)


class BySeat(Request):
    def carry_out(self, table: Table, token: str) -> Any:
        seat = table.holder(token).seat
        if seat is None:
            raise Refused("seat_needed")
        if isinstance(self, Once) and self.is_repeat(table):
            return None
        return self.run(table, seat)

    @abstractmethod
    def run(self, table: Table, seat: int) -> Any: ...
