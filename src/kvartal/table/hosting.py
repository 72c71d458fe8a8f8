"""Running a table in play: pauses, settings, stand-ins and stopping."""

from kvartal.errors import Refused
from kvartal.records.play import Play
from kvartal.table import chat, moves, timing
from kvartal.table.lobby import person_at
from kvartal.table.roles import ByHost, ByHostOrDeputy, ByHostOrOwnSeat, BySeatOrHost, Once
from kvartal.table.state import Settings
from kvartal.table.table import Table
from kvartal.table.tokens import Holder, key_of, new_token


class Pause(BySeatOrHost, Once):
    """Anyone at the table may pause, and anyone may play on."""

    on: bool

    def run(self, table: Table, by: Holder) -> None:
        table.require_running()
        if self.on != table.state.is_paused:
            table.state.is_paused = self.on
            table.state.paused_by = by.seat if self.on else None
            timing.stop_or_start_clocks(table)
            chat.announce(table, "paused" if self.on else "resumed", by.seat)


class ChangeSettings(ByHostOrDeputy):
    """Those that are left out stay as they are."""

    settings: Settings

    def run(self, table: Table, by: Holder) -> None:
        before = table.state.settings
        changed = self.settings.model_dump(exclude_unset=True)
        table.state.settings = after = before.model_copy(update=changed)
        if isinstance(table.started, Play) and after.move_seconds != before.move_seconds:
            timing.restart_move_clock(table)


class EndGame(ByHost, Once):
    def run(self, table: Table, by: Holder) -> None:
        end_game(table)


class StandIn(ByHostOrOwnSeat, Once):
    on: bool

    def run(self, table: Table, by: Holder) -> None:
        set_stand_in(table, self.seat, self.on)


class StartWithout(BySeatOrHost):
    """Bots stand in for those who have not come to a rematch."""

    def run(self, table: Table, by: Holder) -> None:
        for seat in list(table.state.awaited):
            set_stand_in(table, seat, True)


class RenewHostToken:
    """For whoever runs the server, who needs no token."""

    def carry_out(self, table: Table, token: str) -> str:
        return new_host_token(table)


def set_stand_in(table: Table, number: int, stand_in: bool) -> None:
    table.require_running()
    if table.state.bank:
        raise Refused("wrong_kind")
    seat = person_at(table, number)
    if seat.stand_in == stand_in:
        return
    seat.stand_in = stand_in
    chat.announce(table, "stand_in" if stand_in else "took_over", about=number)
    wait_no_more_for(table, [number])
    if number in table.play.waiting_for:
        timing.restart_move_clock(table)
    timing.wake_bots(table)


def wait_no_more_for(table: Table, seats: list[int]) -> None:
    state = table.state
    if state.awaited:
        state.awaited = [seat for seat in state.awaited if seat not in seats]
        timing.stop_or_start_clocks(table)


def new_host_token(table: Table) -> str:
    token = new_token()
    table.state.host_key = key_of(token)
    return token


def end_game(table: Table) -> None:
    """As when time is up: the rules finish the roll, ask for last claims, and count."""
    table.require_running()
    state, game = table.state, table.play.game
    if state.is_closing:
        return
    state.is_closing, state.is_paused, state.awaited, state.vote = True, False, [], None
    timing.stop_or_start_clocks(table)
    chat.announce(table, "ended")
    if game.ending is None:
        moves.make(table, None, {"type": "stop"})
    timing.restart_move_clock(table)
