"""A table: seats, clocks and listeners around a game or a bank. `handle` is its one door."""

from math import ceil
from typing import Any, Protocol

from pydantic import TypeAdapter
from pydantic_core import from_json

from kvartal.editions.reading import Edition
from kvartal.editions.setups import Setup
from kvartal.engine.position import or_none
from kvartal.errors import BadInput, IllegalAction, Refused
from kvartal.mechanics.game import BoardGame
from kvartal.records.bank import BankEntry, BankHeader, BankPlay
from kvartal.records.format import Entry, Header
from kvartal.records.opening import require_known_format
from kvartal.records.play import Play
from kvartal.records.soundness import faults_in_play, faults_in_position
from kvartal.table.bots import Bots
from kvartal.table.history import History, NoPast, NotAtHand, Past, reading
from kvartal.table.outcomes import Outcome
from kvartal.table.presence import Listeners
from kvartal.table.rows import Row, Write
from kvartal.table.state import TableState, Vote
from kvartal.table.tokens import Holder, holder_of, new_code, new_id
from kvartal.validation import checked, dump

NOT_STARTED = -1

_state = TypeAdapter(TableState)


class Command(Protocol):
    def carry_out(self, table: "Table", token: str) -> Any:
        """Returns the reply."""


class Table:
    """`row` is the table as it was last stored, and `now` the time of the command in hand."""

    def __init__(self, row: Row, edition: Edition, past: Past) -> None:
        self.id, self.code = row.id, row.code
        self.edition = edition
        self.past = past
        self.listeners = Listeners()
        self.bots = Bots()
        self.now = 0.0
        # How far table time is behind the wall clock, by which a bank's history is dated.
        self.downtime = 0.0
        self.header: str | None = None
        self.started: Play | BankPlay | None = None
        # Chat, and a new table, that go with the next write.
        self.said: list[str] = []
        self.rematch: Write | None = None
        self.load(row)
        with reading():
            if isinstance(self.started, Play):
                self.require_sound(self.started)
            elif self.started is not None:
                self.started.view()

    @classmethod
    def new(cls, edition: Edition, state: TableState, now: float) -> "Table":
        """Its first write is on top of nothing, and the host fills in the edition's id."""
        unstarted = (NOT_STARTED, dump(state), None, None, None, False, None)
        table = cls(Row(new_id(), new_code(), "", 0, *unstarted), edition, NoPast())
        table.now = now
        return table

    def handle(self, token: str, command: Command, now: float) -> Outcome:
        """If it raises, nothing has changed. After a write, call `stored` or `roll_back`."""
        self.now = now
        try:
            reply = command.carry_out(self, token)
            write = self.to_write()
        except Exception as error:
            if not isinstance(error, Refused | NotAtHand) or self.to_write() is not None:
                self.roll_back()
            raise
        return Outcome(write, reply, self.due_at())

    def to_write(self) -> Write | None:
        """What has changed since the table was stored."""
        if self.history.unstored and isinstance(self.started, Play):
            self.state.seconds_left_at_move = or_none(self.timed_game().seconds_left)
        old, entries, state = self.row, self.history.unstored, dump(self.state)
        if old.revision and not entries and not self.said and state == self._stored_state:
            return None
        position, secrets = old.position, old.secrets
        if entries and self.started is not None:
            position, secrets = dump(self.started.position), dump(self.started.secrets())
        row = Row(
            self.id,
            self.code,
            old.edition_id,
            old.revision + max(1, len(self.said)),
            self.version,
            state,
            self.header,
            position,
            secrets,
            self.over,
            self.due_at(),
        )
        keeps_header = old.revision > 0 and self.header == old.header
        return Write(row, old.revision, entries, self.said, self.rematch, {}, keeps_header)

    def stored(self, write: Write) -> None:
        self.row, self._stored_state = write.row, write.row.table_state
        self.history.unstored, self.said, self.rematch = [], [], None

    def roll_back(self) -> None:
        self.load(self.row)

    def load(self, row: Row) -> None:
        """Become what is stored, which another process may have written."""
        with reading():
            state = checked(_state, from_json(row.table_state), "table")
            started = None if row.header is None else self._resume(row, state)
        self.row, self.header, self.state, self.started = row, row.header, state, started
        self._stored_state = dump(state)
        self.history = History(self.past, row.version, state.bank is not None)
        self.said, self.rematch = [], None

    def _resume(self, row: Row, state: TableState) -> Play | BankPlay:
        if self.started is not None and row.header == self.header:
            setup = self.started.setup
        else:
            header = from_json(row.header or "")
            require_known_format(header)
            setup = Setup(self.edition, header["players"], header["options"], shares_board=True)
        position = from_json(row.position or "")
        if state.bank:
            return BankPlay(setup, state.bank, position)
        return Play.resume(setup, position, from_json(row.secrets or ""))

    def require_sound(self, play: Play) -> None:
        faults = faults_in_position(play.setup, play.position) or faults_in_play(play)
        if len(self.state.seats) != len(play.setup.players):
            faults.append("expected a seat for each player")
        if faults:
            raise BadInput(*faults)

    def begin(self, header: Header | BankHeader, started: Play | BankPlay) -> None:
        self.header = dump({**header, "edition": {}})
        self.started = started

    def add(self, entry: Entry | BankEntry, request_key: str | None = None) -> None:
        assert self.started is not None
        self.history.add(entry, self.started.position, request_key)

    @property
    def version(self) -> int:
        return self.history.version

    @property
    def play(self) -> Play:
        if not isinstance(self.started, Play):
            raise Refused("not_started" if self.started is None else "wrong_kind")
        return self.started

    def timed_game(self) -> BoardGame:
        """The game, once it has been told what the clock says now."""
        game, ends = self.play.game, self.state.times.game_ends
        if game.minutes is not None:
            left = 0 if ends is None or self.over else ceil(ends - self.game_time)
            game.seconds_left = max(0, left)
        return game

    @property
    def bank(self) -> BankPlay:
        if not isinstance(self.started, BankPlay):
            raise Refused("not_started" if self.started is None else "wrong_kind")
        return self.started

    @property
    def over(self) -> bool:
        return self.started is not None and self.started.over

    @property
    def game_time(self) -> float:
        """The time, which stands still while the clocks do."""
        paused_at = self.state.paused_at
        return self.now if paused_at is None else paused_at

    def holder(self, token: str) -> Holder:
        holder = holder_of(self.state, self.code, token)
        if holder is None:
            raise Refused("wrong_token")
        if holder.role == "host":
            self.listeners.see_host(self.now)
        return holder

    def require_running(self) -> None:
        if self.started is None:
            raise Refused("not_started")
        if self.over:
            raise IllegalAction("game_over")

    def running_vote(self) -> Vote | None:
        """A vote runs out in a pause too."""
        vote = self.state.vote
        return None if vote is None or self.over or vote.ends <= self.now else vote

    def due_at(self) -> float | None:
        """When a bot is next to move, or a deadline falls."""
        state, times = self.state, self.state.times
        if state.vote is not None and not self.over:
            return state.vote.ends
        if state.paused_at is not None or self.over:
            return None
        moments = [times.game_ends, times.answer_due, times.bots_move]
        return min([moment for moment in moments if moment is not None], default=None)
