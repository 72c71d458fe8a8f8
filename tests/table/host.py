"""A host with no server and no database, where time passes only when a test says so."""

import json
from functools import partial
from itertools import count

import pytest
from pydantic_core import to_json

from kvartal.editions.reading import bundled
from kvartal.errors import Refused
from kvartal.records.bank import check_bank_record, first_bank_difference
from kvartal.records.opening import check_record
from kvartal.records.verify import first_difference
from kvartal.table import files
from kvartal.table.commands import command_from
from kvartal.table.history import NotAtHand
from kvartal.table.looking import Listen, Look
from kvartal.table.new_tables import NewBank, NewGame, lay
from kvartal.table.outcomes import Held, Thinking
from kvartal.table.presence import Listener, Presence
from kvartal.table.reports import GetRecord
from kvartal.table.table import Table
from kvartal.table.ticks import Tick
from kvartal.table.updates import updates
from tests.server.scenes import events_in, scripted_table
from tests.table.devices import Device, as_sent
from tests.table.memory import Memory

START = 1000.0
ORIGIN = {"created_at": 0, "updated_at": 0, "request_key": None}

_request_ids = map(str, count())


def refused(code, match=None):
    return pytest.raises(Refused, match=match, check=lambda refusal: refusal.code == code)


def notices(device):
    return [message["notice"]["kind"] for message in device.messages if "notice" in message]


def sit(scene, **changes):
    return Host.of(scripted_table({**scene, **changes}, START))


def create(*seats, edition="oslo", **request):
    seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
    kind = NewBank if "bank" in request else NewGame
    return Host.of(lay(kind(edition=edition, seats=seats, **request), bundled(edition), START))


def upload(record):
    return Host.of(files.from_upload(json.dumps(record).encode(), START))


class Host:
    """`who` is a seat, "host", "guest" or a token."""

    def __init__(self, edition, memory, host_token, tokens, now):
        self.edition, self.memory, self.now = edition, memory, now
        self.host_token, self.tokens = host_token, tokens
        self.devices = {}
        self.loses_writes = False
        self._host_seen_at = now
        self.restart()

    @classmethod
    def of(cls, laid, now=START):
        tokens = [seat["token"] for seat in laid.created["seats"]]
        return cls(laid.edition, Memory(laid.write), laid.created["host_token"], tokens, now)

    def on(self, memory):
        """Another host, for the same people."""
        return Host(self.edition, memory, self.host_token, self.tokens, self.now)

    def restart(self):
        """The devices are cut off."""
        self.table = Table(self.memory.row, self.edition, self.memory)
        self.table.listeners.elsewhere = Presence(host_seen_at=self._host_seen_at)
        self.due_at, self.devices = self.memory.row.due_at, {}

    def read_again(self):
        """As when another process has written. The devices stay."""
        self.table.load(self.memory.row)

    def token(self, who):
        if isinstance(who, int):
            return self.tokens[who]
        return {"host": self.host_token, "guest": self.table.code}.get(who, who)

    def carry_out(self, who, command):
        reply = self.handle(self.token(who), command)
        while isinstance(reply, Thinking):
            reply = self.handle(self.token(who), reply.think())
        return reply

    def handle(self, token, command):
        outcome = self._at_hand(lambda: self.table.handle(token, command, self.now))
        if outcome.write is not None:
            if self.loses_writes:
                self.table.roll_back()
                raise Refused("store_unavailable")
            self.memory.store(outcome.write)
            self.table.stored(outcome.write)
        self.due_at = outcome.due_at
        self.tell_devices()
        return outcome.reply

    def tell_devices(self):
        for listener, update in self._at_hand(lambda: updates(self.table, self.now)):
            if isinstance(update, Refused):
                self.devices.pop(listener).refusal = update.code
                self.table.listeners.remove(listener, self.now)
            else:
                self.devices[listener].hear(update, self.now)

    def _at_hand(self, work):
        self.memory.fetched.clear()
        while True:
            try:
                return work()
            except NotAtHand:
                continue

    def wait(self, seconds):
        """Let time pass, and the table do all that falls due."""
        end = self.now + seconds
        while self.due_at is not None and self.due_at <= end:
            self.tick()
        self.now = end
        self.tell_devices()

    def tick(self):
        self.now = max(self.now, self.due_at)
        self.carry_out("", Tick())

    def connect(self, *whos, version=None, wants_changes=True):
        listener = Listener([self.token(who) for who in whos], version, wants_changes)
        self.devices[listener] = device = Device(listener.tokens, version)
        self.carry_out("", Listen(listener))
        return device

    def disconnect(self, device):
        (listener,) = [listener for listener, one in self.devices.items() if one is device]
        del self.devices[listener]
        self.table.listeners.remove(listener, self.now)
        self.tell_devices()

    def tell(self, who, name, /, **fields):
        """One of the app's commands. One that is held is sent again when its time has come."""
        command = command_from(name, fields)
        while isinstance(reply := self.carry_out(who, command), Held):
            self.wait(reply.seconds)
        return as_sent(reply)

    def send(self, who, name, action, version=None, request_id=None):
        """A move, or an entry in the bank."""
        version = self.version if version is None else version
        request_id = request_id or next(_request_ids)
        return self.tell(who, name, request_id=request_id, version=version, action=action)

    def do(self, who, kind, version=None, request_id=None, **fields):
        """Gives the version after the move."""
        self.send(who, "move", {"type": kind, **fields}, version, request_id)
        return self.version

    def vote(self, seat, agrees=True):
        self.tell(seat, "vote", vote=self.table.state.vote.id, agrees=agrees)

    def state(self, who="guest"):
        return as_sent(self.carry_out(who, Look()))

    def report(self, who, command):
        report = self.carry_out(who, command)
        return json.loads(report.make(self._edition_text(), self.memory.texts[: report.count]))

    def record(self, who="guest"):
        return self.report(who, GetRecord(as_file=True))

    def save(self):
        rows, self.table.now = self.memory.entry_rows, self.now
        keys = {entry.version: entry.request_key for entry in rows if entry.request_key}
        saving = partial(files.save_file, self.table, self._edition_text(), ORIGIN, keys)
        return as_sent(self._at_hand(saving))

    def _edition_text(self):
        return to_json(self.edition, exclude_none=True).decode()

    def verifies(self):
        records = self.record(), self.save()
        if self.table.state.bank:
            return all(first_bank_difference(check_bank_record(one)) is None for one in records)
        return all(first_difference(check_record(record)) is None for record in records)

    def events(self, kind):
        return events_in(map(json.loads, self.memory.texts), kind)

    @property
    def version(self):
        return self.memory.row.version

    @property
    def asked(self):
        question = self.state()["view"]["question"]
        return question["seat"], question["type"]

    @property
    def cash(self):
        return [player["cash"] for player in (self.bank or self.state()["view"])["players"]]

    @property
    def bank(self):
        is_open = self.table.state.bank and self.version >= 0
        return as_sent(self.table.bank.view()) if is_open else None

    @property
    def shown(self):
        return self.state()["table"]

    @property
    def names(self):
        return [seat["name"] for seat in self.shown["seats"]]
