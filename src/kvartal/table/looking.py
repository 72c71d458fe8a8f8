"""Looking at a table: once, or from now on."""

from dataclasses import dataclass

from kvartal.errors import Refused
from kvartal.table import handover, hosting, timing
from kvartal.table.presence import Listener
from kvartal.table.roles import ByAnyone
from kvartal.table.table import Table
from kvartal.table.tokens import Holder
from kvartal.table.views import StateAtTable, state_at_table

# Counted for each seat, for the host, and for the guests together.
LISTENERS_OF_A_HOLDER = 200


class Look(ByAnyone):
    def run(self, table: Table, by: Holder) -> StateAtTable:
        return state_at_table(table, by.seat)


class WhichEdition(ByAnyone):
    def run(self, table: Table, by: Holder) -> str:
        return table.row.edition_id


@dataclass
class Listen:
    """The listener's own tokens count. The host removes it when its device has gone."""

    listener: Listener

    def carry_out(self, table: Table, token: str) -> None:
        listener = self.listener
        handover.take_over(table, listener.tokens)
        listener.identify(table.state, table.code)
        if not any(listener.holders):
            raise Refused("wrong_token")
        others = [other for other in table.listeners.all if other is not listener]
        for holder in filter(None, listener.holders):
            if sum(holder in other.holders for other in others) >= LISTENERS_OF_A_HOLDER:
                raise Refused("too_many_requests", "Too many sockets are open with that token.")
        table.listeners.add(listener)
        for seat in listener.seats:
            table.state.seats[seat].link_by = None
        if listener.seats:
            hosting.wait_no_more_for(table, listener.seats)
            timing.hear_a_person(table)


class Nothing:
    """For when the listeners are to be told of something that happened elsewhere."""

    def carry_out(self, table: Table, token: str) -> None:
        return None
