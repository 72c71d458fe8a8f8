"""Moving a seat to another device. The old one keeps it until the new link is opened."""

from typing_extensions import TypedDict

from kvartal.table import chat
from kvartal.table.lobby import person_at
from kvartal.table.roles import ByHostOrOwnSeat
from kvartal.table.table import Table
from kvartal.table.tokens import Holder, key_of, new_token


class SeatToken(TypedDict):
    token: str | None


class MoveSeat(ByHostOrOwnSeat):
    """Gives the token for a new link, or with `on` false takes that link back."""

    on: bool

    def require(self, table: Table, holder: Holder) -> None:
        seats = table.state.seats
        link_by = seats[self.seat].link_by if 0 <= self.seat < len(seats) else None
        if link_by is None or link_by != holder.seat:
            super().require(table, holder)

    def run(self, table: Table, by: Holder) -> SeatToken:
        token = new_token() if self.on else None
        person_at(table, self.seat).next_key = token and key_of(token)
        return {"token": token}


def take_over(table: Table, tokens: list[str]) -> None:
    """Each of these that is a new link's becomes its seat's token, and the old one ends."""
    keys = set(map(key_of, tokens))
    for number, seat in enumerate(table.state.seats):
        if seat.next_key in keys:
            seat.key, seat.next_key = seat.next_key, None
            chat.announce(table, "seat_moved", about=number)
