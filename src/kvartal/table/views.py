"""What is sent to those at a table. No token, hash or salt is in any of it.

Later commands leave it as it is, since what has changed is found by comparing with it.
"""

from typing import Any, cast

from typing_extensions import TypedDict

from kvartal.bots.tactics import has_tactics
from kvartal.editions.setups import most_players
from kvartal.engine.copying import copied
from kvartal.mechanics.views import legal_and_blocked, own_view
from kvartal.schema.actions import Action
from kvartal.schema.bank import BankView
from kvartal.schema.views import OwnView, View
from kvartal.table.state import Rematch, Settings, VoteKind
from kvartal.table.table import Table


class SeatView(TypedDict):
    name: str | None
    piece: int | None
    bot: str | None
    stand_in: bool
    present: bool
    is_moving: bool
    link_by: int | None


class VoteView(TypedDict):
    id: int
    kind: VoteKind
    about: int | None
    by: int
    waiting_for: list[int]
    seconds: float


class SecondsLeft(TypedDict):
    game: float | None
    answer: float | None
    throw: float | None
    offer: float | None


class TableView(TypedDict):
    code: str
    seats: list[SeatView]
    most_players: int
    is_bank: bool
    gives_help: bool
    options: dict[str, Any]
    settings: Settings
    paused: bool
    paused_by: int | None
    awaited: list[int]
    is_closing: bool
    seconds_left: SecondsLeft
    awaited_offer: int | None
    may_take_back: int | None
    vote: VoteView | None
    host_is_away: bool
    rematch: Rematch | None


class State(TypedDict):
    """Until the game starts, `version` is -1 and `view` is null."""

    version: int
    seat: int | None
    view: View | None
    waiting_for: list[int]
    legal: list[Action]
    over: bool


class StateAtTable(State):
    table: TableView


class ForAll(TypedDict):
    """What everyone may know. `view` is a spectator's."""

    version: int
    table: TableView
    bank: BankView | None
    view: View | None
    waiting_for: list[int]
    over: bool


class ForSeat(TypedDict):
    """All in which a seat's state differs from a spectator's."""

    seat: int | None
    view: OwnView | None
    legal: list[Action]


def for_all(table: Table) -> ForAll:
    is_bank = table.state.bank is not None
    play = None if is_bank or table.started is None else table.play
    return {
        "version": table.version,
        "table": table_view(table),
        "bank": copied(table.bank.view()) if is_bank and table.started else None,
        "view": None if play is None else _spectators_view(table),
        "waiting_for": [] if play is None else play.waiting_for,
        "over": table.over,
    }


def _spectators_view(table: Table) -> View:
    view = table.play.view(None)
    view["seconds_left"] = table.state.seconds_left_at_move
    return view


def for_seat(table: Table, seat: int | None) -> ForSeat:
    state = table.state
    if seat is None or state.bank or table.started is None:
        return {"seat": seat, "view": None, "legal": []}
    is_idle = state.is_held or state.seats[seat].stand_in
    game = table.play.game
    legal, blocked = legal_and_blocked(game, seat)
    return {"seat": seat, "view": own_view(game, seat, blocked), "legal": [] if is_idle else legal}


def state_of(common: ForAll, own: ForSeat) -> State:
    view = common["view"]
    return {
        "version": common["version"],
        "seat": own["seat"],
        "view": view and cast(View, {**view, **(own["view"] or {})}),
        "waiting_for": common["waiting_for"],
        "legal": own["legal"],
        "over": common["over"],
    }


def state_at_table(table: Table, seat: int | None) -> StateAtTable:
    common = for_all(table)
    return {**state_of(common, for_seat(table, seat)), "table": common["table"]}


def table_view(table: Table) -> TableView:
    state, times, now = table.state, table.state.times, table.game_time
    present = table.listeners.seats

    def left(moment: float | None) -> float | None:
        return None if moment is None or moment < now or table.over else round(moment - now, 2)

    return {
        "code": table.code,
        "seats": [
            {
                "name": seat.name,
                "piece": seat.piece,
                "bot": seat.bot,
                "stand_in": seat.stand_in,
                "present": number in present,
                "is_moving": seat.next_key is not None,
                "link_by": seat.link_by,
            }
            for number, seat in enumerate(state.seats)
        ],
        "most_players": most_players(table.edition, state.options),
        "gives_help": state.gives_help and has_tactics(table.edition.rules),
        "is_bank": state.bank is not None,
        "options": state.options,
        "settings": state.settings,
        "paused": state.is_held,
        "paused_by": state.paused_by,
        "awaited": list(state.awaited),
        "is_closing": state.is_closing,
        "seconds_left": {
            "game": left(times.game_ends),
            "answer": left(times.answer_due),
            "throw": left(times.throw_opens),
            "offer": left(times.offer_wait_ends),
        },
        "awaited_offer": state.awaited_offer,
        "may_take_back": None if state.take_backs is None else state.take_backs.seat,
        "vote": _vote_view(table),
        "host_is_away": table.listeners.host_is_away(table.now),
        "rematch": state.rematch,
    }


def _vote_view(table: Table) -> VoteView | None:
    vote = table.running_vote()
    if vote is None:
        return None
    return {
        "id": vote.id,
        "kind": vote.kind,
        "about": vote.about,
        "by": vote.by,
        "waiting_for": list(vote.waiting_for),
        "seconds": round(vote.ends - table.now, 2),
    }
