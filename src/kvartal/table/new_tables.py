"""Laying a new table: on request, or for a rematch."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from kvartal.bank.banking import banking_of
from kvartal.bots.roster import require_bot
from kvartal.editions.boxes import box_from
from kvartal.editions.reading import Edition, playable
from kvartal.editions.setups import arrange
from kvartal.errors import BadInput, Refused
from kvartal.schema.bank import BankOptions
from kvartal.schema.base import Request
from kvartal.table import chat, timing
from kvartal.table.handover import SeatToken
from kvartal.table.lobby import SeatRequest, seat_for, start, trial_setup
from kvartal.table.roles import BySeatOrHost, RequestId
from kvartal.table.rows import Write
from kvartal.table.state import PIECES, Rematch, Seat, Settings, TableState
from kvartal.table.table import Table
from kvartal.table.tokens import Holder, derived_token, key_of, new_token


class NewGame(Request):
    edition: Annotated[str, Field(max_length=100)]
    seats: Annotated[list[SeatRequest], Field(min_length=1, max_length=PIECES)]
    options: dict[str, Any] = Field(default={})
    position: dict[str, Any] | None = None
    settings: Settings = Settings()
    request_id: RequestId | None = None


class NewFromBox(NewGame):
    """A `box` is an edition that a device keeps, and takes the place of the one named."""

    box: dict[str, Any] | None = None


class NewBank(NewFromBox):
    bank: BankOptions


class Created(TypedDict):
    id: str
    code: str
    host_token: str
    seats: list[SeatToken]


@dataclass
class Laid:
    """A new table for its host to store, and the answer for whoever asked."""

    edition: Edition
    write: Write
    created: Created


def own_box(request: NewGame) -> Edition | None:
    return box_from(request.box) if isinstance(request, NewFromBox) and request.box else None


def lay(request: NewGame, edition: Edition, now: float, downtime: float = 0) -> Laid:
    """With no open seat, the game starts at once.

    A host that has stored the same `request_key` already answers with `created_by` that table.
    """
    bank = request.bank if isinstance(request, NewBank) else None
    setup = trial_setup(
        edition if bank else playable(edition, ""), request.options, len(request.seats)
    )
    if request.position is not None:
        arrange(setup.blank(), request.position)
    if bank and (request.position is not None or any(seat.bot for seat in request.seats)):
        raise BadInput("bank: a table bank has no bots, and starts from the beginning")
    if bank:
        banking_of(setup.blank())
    for wish in request.seats:
        require_bot(wish.bot, edition.rules)
    salt, request_id = new_token(), request.request_id or new_token()
    host_token, tokens = _tokens(request, request_id, salt)
    state = TableState(
        edition=request.edition,
        options=request.options,
        position=request.position,
        bank=bank,
        settings=request.settings,
        seats=[],
        host_key=key_of(host_token),
        salt=salt,
    )
    for wish, token in zip(request.seats, tokens, strict=True):
        seat = seat_for(state, wish, request.seats) if wish.name or wish.bot else Seat()
        seat.key = token and key_of(token)
        state.seats.append(seat)
    table = Table.new(edition, state, now)
    table.downtime = downtime
    if all(seat.name for seat in state.seats):
        start(table)
    write = first_write(table, request_key=key_of(request_id + repr(request)))
    return Laid(edition, write, created(table, host_token, tokens))


def created_by(request: NewGame, table: Table) -> Created:
    """A retry gets the tokens that the first try got."""
    return created(table, *_tokens(request, request.request_id or "", table.state.salt))


def created(table: Table, host_token: str, tokens: list[str | None]) -> Created:
    seats: list[SeatToken] = [{"token": token} for token in tokens]
    return {"id": table.id, "code": table.code, "host_token": host_token, "seats": seats}


def first_write(table: Table, **origin: object) -> Write:
    write = table.to_write()
    assert write is not None
    write.origin = {"host_seen_at": table.now, **origin}
    return write


def _tokens(request: NewGame, request_id: str, salt: str) -> tuple[str, list[str | None]]:
    return derived_token(salt, request_id, "host"), [
        derived_token(salt, request_id, f"seat {number}") if seat.name and not seat.bot else None
        for number, seat in enumerate(request.seats)
    ]


class PlayAgain(BySeatOrHost):
    """A new game in which everyone's token is as good as it was here. It waits for them all."""

    def run(self, table: Table, by: Holder) -> None:
        if not table.over:
            raise Refused("not_over")
        old = table.state
        if old.rematch is None:
            state = TableState(
                edition=old.edition,
                options=old.options,
                bank=old.bank,
                settings=old.settings,
                seats=[
                    Seat(name=one.name, piece=one.piece, bot=one.bot, key=one.key)
                    for one in old.seats
                ],
                host_key=old.host_key,
                salt=new_token(),
            )
            again = Table.new(table.edition, state, table.now)
            again.row.edition_id, again.downtime = table.row.edition_id, table.downtime
            start(again)
            if not old.bank:
                people = [number for number, one in enumerate(old.seats) if one.is_person]
                again.state.awaited = people
                timing.stop_or_start_clocks(again)
            chat.announce(again, "rematch", by.seat)
            table.rematch = first_write(again)
            old.rematch = Rematch(id=again.id, code=again.code)
