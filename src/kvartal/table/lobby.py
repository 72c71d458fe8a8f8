"""Filling a table's seats, and starting its game."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from kvartal.bots.roster import require_bot
from kvartal.editions.reading import Edition
from kvartal.editions.setups import LONGEST_NAME, Setup, most_players
from kvartal.engine.chance import Outcomes
from kvartal.engine.randomness import Randomness
from kvartal.errors import BadInput, IllegalAction, Refused
from kvartal.records.play import Play
from kvartal.records.running import header_of
from kvartal.schema.base import FEWEST_SEATS, Request
from kvartal.table import banking, timing
from kvartal.table.roles import ByAnyone, ByHostOrDeputy, Once, RequestId, is_deputy
from kvartal.table.state import PIECES, BotName, Piece, Seat, TableState
from kvartal.table.table import Table
from kvartal.table.tokens import Holder, derived_token, key_of, new_token

BOTS_CALLED = ("Frigg", "Tor", "Idun", "Loke", "Siv", "Brage", "Skade", "Njord")


def _tidy_name(name: str) -> str:
    tidy = " ".join(name.split())
    if not tidy or not tidy.replace("\u200d", "").isprintable():
        raise ValueError("expected a name of visible characters")
    return tidy


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_tidy_name)]
SeenName = Annotated[str, Field(max_length=LONGEST_NAME)] | None


class SeatRequest(Request):
    """A person, a bot, or with neither an open seat."""

    name: Name | None = None
    bot: BotName | None = None
    piece: Piece | None = None


class SeatTaken(TypedDict):
    seat: int
    token: str | None


class TakeSeat(SeatRequest, ByAnyone):
    """Seats a person or a bot in the first open seat, or a new one."""

    request_id: RequestId | None = None

    def require(self, table: Table, holder: Holder) -> None:
        if self.bot and holder.role != "host" and not is_deputy(table, holder):
            raise Refused("host_needed")

    def run(self, table: Table, by: Holder) -> SeatTaken:
        state, request_id = table.state, self.request_id or new_token()
        # A bot's token is never handed out; its key only tells a retry from a new request.
        secret = derived_token(state.salt, request_id, f"joined {self.bot} {self.name}")
        token = None if self.bot else secret
        for number, seat in enumerate(state.seats):
            if seat.key == key_of(secret):
                return {"seat": number, "token": token}
        _require_lobby(table)
        if self.bot and state.bank:
            raise Refused("wrong_kind")
        if not (self.name or self.bot):
            raise BadInput("name: expected a name, or a bot")
        require_bot(self.bot, table.edition.rules)
        open_seats = [number for number, seat in enumerate(state.seats) if seat.name is None]
        if not open_seats and len(state.seats) >= most_players(table.edition, state.options):
            raise Refused("table_full")
        seat = seat_for(state, self)
        seat.key = key_of(secret)
        number = open_seats[0] if open_seats else len(state.seats)
        state.seats[number : number + 1] = [seat]
        return {"seat": number, "token": token}


class RemoveSeat(ByHostOrDeputy, Once):
    """`name` is who the sender saw in that seat."""

    seat: int
    name: SeenName

    def require(self, table: Table, holder: Holder) -> None:
        if holder.seat != self.seat:
            super().require(table, holder)

    def run(self, table: Table, by: Holder) -> None:
        _require_lobby(table)
        if seat_at(table, self.seat).name != self.name:
            raise Refused("stale", "Someone else has that seat now.")
        del table.state.seats[self.seat]


class OrderSeats(ByHostOrDeputy, Once):
    """`seen` is the names in the order that the sender saw."""

    order: Annotated[list[int], Field(max_length=PIECES)]
    seen: Annotated[list[SeenName], Field(max_length=PIECES)]

    def run(self, table: Table, by: Holder) -> None:
        _require_lobby(table)
        seats = table.state.seats
        is_as_seen = self.seen == [seat.name for seat in seats]
        if not is_as_seen or sorted(self.order) != list(range(len(seats))):
            raise Refused("stale", "The order must name each seat once, as they are now.")
        table.state.seats = [seats[number] for number in self.order]


class ChooseOptions(ByHostOrDeputy):
    """Those that are left out stay as they are."""

    options: dict[str, Any]

    def run(self, table: Table, by: Holder) -> None:
        _require_lobby(table)
        options = table.state.options | self.options
        trial_setup(table.edition, options, sum(bool(seat.name) for seat in table.state.seats))
        table.state.options = options


class StartGame(ByHostOrDeputy, Once):
    def run(self, table: Table, by: Holder) -> None:
        start(table)


def seat_for(state: TableState, wish: SeatRequest, wishes: Sequence[SeatRequest] = ()) -> Seat:
    """A name or a piece that is left to us is none that the other `wishes` ask for."""
    names = {seat.name.casefold() for seat in state.seats if seat.name}
    pieces = {seat.piece for seat in state.seats}
    if wish.name and wish.name.casefold() in names:
        raise Refused("name_taken", name=wish.name)
    if wish.piece is not None and wish.piece in pieces:
        raise Refused("piece_taken")
    names |= {other.name.casefold() for other in wishes if other.name}
    pieces |= {other.piece for other in wishes}
    name = wish.name or next(name for name in BOTS_CALLED if name.casefold() not in names)
    free = (piece for piece in range(PIECES) if piece not in pieces)
    return Seat(name=name, bot=wish.bot, piece=next(free) if wish.piece is None else wish.piece)


def trial_setup(edition: Edition, options: dict[str, Any], seats: int) -> Setup:
    """Raises `BadInput` for options that no game with so many seats could start with."""
    return Setup(edition, ["?"] * max(FEWEST_SEATS, seats), options)


def _require_lobby(table: Table) -> None:
    if table.started is not None:
        raise Refused("already_started")


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.state.seats):
        raise IllegalAction("no_such_seat")
    return table.state.seats[number]


def person_at(table: Table, number: int) -> Seat:
    seat = seat_at(table, number)
    if not seat.is_person:
        raise Refused("not_a_person")
    return seat


def start(table: Table) -> None:
    """Seats that are still open are dropped."""
    _require_lobby(table)
    state = table.state
    seats = [seat for seat in state.seats if seat.name]
    setup = Setup(
        table.edition, [seat.name or "" for seat in seats], state.options, shares_board=True
    )
    state.seats = seats
    minutes = setup.options["minutes"]
    state.times.game_ends = None if minutes is None else table.game_time + minutes * 60
    if state.bank:
        banking.open_bank(table, setup, state.bank)
        return
    play, entry = Play.begin(setup, state.position, Randomness(), Outcomes([], [], []))
    table.begin(header_of(setup, state.position), play)
    table.add(entry)
    timing.after(table, entry)
