"""People who try anything at all, from the lobby to the rematch, with devices that come and go.

`KVARTAL_EVENINGS=50` makes the tests of them a long run.
"""

import os
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import pytest

from kvartal.errors import Refused
from kvartal.table.commands import COMMANDS
from tests.table import wishes
from tests.table.host import create
from tests.table.memory import Memory

EVENINGS = int(os.environ.get("KVARTAL_EVENINGS", "1"))
STEPS = 100
STEPS_AFTER_THE_END = 10

PACED = {"pace": 1, "move_seconds": 30, "help": True}
TABLES = {
    "streets": {"options": {"quick": True, "minutes": 20}, "settings": PACED},
    "poor streets": {"options": {"starting_cash": 2_000_000}},
    "shares": {"edition": "ofoten", "options": {"strict_claims": True}, "settings": PACED},
    "bank": {
        "options": {"minutes": 10},
        "bank": {"banker": True, "holdings": True, "face": "table"},
    },
    "bank for shares": {
        "edition": "ofoten",
        "bank": {"banker": False, "holdings": True, "face": "table"},
    },
}


def any_evening(test):
    """Gives the test an `Evening`. No two tests get the same one."""
    cases = [(kind, number) for kind in TABLES for number in range(EVENINGS)]
    names = [f"{kind} {number}" for kind, number in cases]
    return pytest.mark.parametrize("evening", cases, ids=names, indirect=True)(test)


class Wish(NamedTuple):
    token: str
    name: str
    fields: dict


class Evening:
    """It yields wishes for the test to `do`. Between them time passes, and the host has mishaps."""

    def __init__(self, kind, luck):
        self.luck = luck
        self.host = create("Ada", {}, {}, {}, **TABLES[kind])
        self.host.memory.is_slow = luck.random() < 0.5
        self.is_bank = "bank" in TABLES[kind]
        # Those that have ended too.
        self.tokens = [self.host.tokens[0]]
        self._request_ids = map(str, count())

    def __iter__(self):
        yield from self._lobby()
        yield from self._anything(STEPS)
        yield from self._ending()
        yield from self._anything(STEPS_AFTER_THE_END)
        yield self._wish("host", "play_again", {})
        self.host = self.host.on(Memory(self.host.memory.rematch))
        yield from self._anything(STEPS_AFTER_THE_END)

    def do(self, wish):
        """Gives the reply, or the refusal."""
        try:
            reply = self.host.tell(wish.token, wish.name, **wish.fields)
        except Refused as refusal:
            return refusal
        if wish.name in ("take_seat", "move_seat") and reply["token"] not in (None, *self.tokens):
            self.tokens.append(reply["token"])
        return reply

    def seated(self):
        """The token of each person's seat."""
        found = {}
        for token in self.tokens:
            with suppress(Refused):
                found[self.host.table.holder(token).seat] = token
        return found

    def _wish(self, who, name, fields):
        if "request_id" in COMMANDS[name].model_fields:
            fields = {**fields, "request_id": next(self._request_ids)}
        return Wish(self.host.token(who), name, fields)

    def _lobby(self):
        for _ in range(8):
            self._connect()
            yield self._wish(*wishes.in_the_lobby(self.luck, self.host))
        for name in ("Ada", "Bo", "Cato"):
            if len(self.seated()) < 2:
                yield self._wish("guest", "take_seat", {"name": name})
        yield self._wish("host", "take_seat", {"bot": "normal"})
        yield self._wish("host", "start_game", {})
        assert self.host.version == 0

    def _anything(self, steps):
        at_the_table = wishes.at_a_bank if self.is_bank else wishes.in_a_game
        for _ in range(steps):
            self._happen()
            who, name, fields = at_the_table(self.luck, self.host, self.seated())
            if self.luck.random() < 0.05:
                who = self.luck.choice(["host", "guest", "made-up", *self.tokens])
            yield self._wish(who, name, fields)

    def _ending(self):
        if self.is_bank:
            yield from (self._wish(*wish) for wish in wishes.counting(self.host, self.seated()))
        else:
            yield self._wish("host", "end_game", {})
            self.host.wait(1000)
        assert self.host.state()["over"]

    def _happen(self):
        host, luck, draw = self.host, self.luck, self.luck.random()
        if draw < 0.3:
            host.wait(luck.choice([0, 0.5, 2, 2, 5, 5, 20, 70]))
        elif draw < 0.36 or not host.devices:
            self._connect()
        elif draw < 0.42:
            host.disconnect(luck.choice(list(host.devices.values())))
        elif draw < 0.46:
            host.read_again()
        elif draw < 0.47:
            host.restart()

    def _connect(self):
        host, luck = self.host, self.luck
        whos = luck.sample(["host", "guest", *self.seated().values()], luck.choice([1, 1, 2]))
        # The newest token may be that of a link that moves a seat.
        whos += self.tokens[-1:] * (luck.random() < 0.3 and self.tokens[-1] not in whos)
        version = luck.choice([None, luck.randint(-1, host.version)])
        if len(host.devices) < 4:
            host.connect(*whos, version=version, wants_changes=luck.random() < 0.8)
