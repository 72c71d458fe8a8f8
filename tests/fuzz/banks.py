"""Fuzzers of a table bank's record: opening it, and verifying it."""

import json
from contextlib import suppress
from functools import cache

from pydantic import TypeAdapter

from kvartal import BadInput, IllegalAction
from kvartal.records.bank import check_bank_record, first_bank_difference, open_bank_record
from kvartal.records.files import games_from
from kvartal.schema.bank import BankView
from tests.bank.evening import Evening, inputs, my_box
from tests.fuzz.records import damaged
from tests.fuzz.rounds import Fuzzer

M = 1_000_000
_view = TypeAdapter(BankView)


@cache
def evenings():
    built = Evening(parking_pot=True)
    built.give(0, 1, 3)
    built.manage(0, "build", 1, 3)
    built.enter("jail_fine", seat=1)
    built.enter("reverse", line=5)
    built.do(None, "open_auction", square=5, seat=1, sells=False)
    built.do(None, "bid", amount=M)

    asking = Evening(banker=False, quick=True)
    asking.enter("pay", by=0, payer=1, payee=0, amount=M)
    asking.enter("bankruptcy", by=0, seat=2, owes=[{"creditor": 0, "amount": 99 * M}])

    unit = Evening(holdings=False)
    unit.do(None, "switch_face", face="unit")
    unit.keys("[1] 1 M PLAYER out [2] 2 5")

    shares = Evening("ofoten")
    shares.give(0, 1, 1, 3)
    shares.enter("adjust", prices=[{"square": 1, "price": 5000}])
    shares.do(None, "open_auction", square=1, seat=0, sells=True)

    counted = Evening("ofoten")
    counted.give(1, 1)
    counted.enter("bankruptcy", seat=1, owes=[])
    counted.do(None, "count")

    learning = Evening(my_box("shares"))
    learning.give(0, learning.copy_share("Bakeriet", "red", 2, 4000, [500, None, 9000]))
    learning.enter("futurum", by=1, amounts=[6000], remember=True, seat=1)
    learning.enter("start", by=1, seat=1)
    learning.do(None, "dismiss", request=2)

    heir = Evening()
    heir.give(0, 1, 3)
    heir.enter("bankruptcy", seat=0, owes=[{"creditor": 1, "amount": 99 * M}], heir_chooses=True)
    named = {
        "learning": learning,
        "heir": heir,
        "built": built,
        "asking": asking,
        "unit": unit,
        "shares": shares,
        "counted": counted,
    }
    return {name: json.dumps(evening.record()) for name, evening in named.items()}


def _make(random, parts):
    record = json.loads(random.choice(list(evenings().values())))
    return damaged(random, record, ["entries", "players options bank", *parts])


def _record(data):
    return check_bank_record(next(games_from(data, "record"))[1])


def _enter(kind, **fields):
    return {"type": "enter", "business": {"kind": kind, **fields}}


def _actions(random, play):
    seat, other = random.sample(range(3), 2)
    square = random.choice([1, 3, 5])
    return [
        *({"type": "confirm", "request": request["id"]} for request in play.books.requests),
        *(_enter("reverse", line=line) for line in range(1, 7)),
        *[{"type": "pass"}] * 3,
        {"type": "bid", "amount": 2 * M},
        {"type": "open_auction", "square": square, "seat": seat, "sells": False},
        {"type": "unit", "inputs": inputs(random.choice(["K BANK", "C", "IN 30s", "out [1] C"]))},
        _enter("pay", payer=seat, payee=other, amount=10_000),
        _enter(random.choice(["land", "buy"]), seat=seat, square=square, pips=3),
        _enter("manage", seat=0, action={"type": "sell_building", "square": square}),
        _enter("inherit", seat=1, lift=[]),
        _enter("bankruptcy", seat=seat, owes=[]),
    ]


def _keep_on(random, data, play):
    """The rules may refuse anything, but only by saying so."""
    record = _record(data)
    _view.validate_python(play.view(), strict=True)
    actions = _actions(random, play)
    for action in [*random.sample(actions, len(actions)), {"type": "count"}]:
        by = None if play.box.options["banker"] else random.randrange(len(play.setup.players))
        with suppress(IllegalAction, BadInput):
            record["entries"].append(play.apply(by, action, record["entries"].copy))
    _view.validate_python(play.view(), strict=True)
    assert open_bank_record(_record(json.dumps(record).encode())).view() == play.view()


def _verified(random, data, difference):
    if difference is None:
        _keep_on(random, data, open_bank_record(_record(data)))
    else:
        assert difference.startswith(("entry ", "start: ")), difference


OPENING = Fuzzer(
    "banks",
    lambda random: _make(random, ["position"] * 4),
    lambda data: open_bank_record(_record(data)),
    _keep_on,
)
VERIFYING = Fuzzer(
    "verify-banks",
    lambda random: _make(random, ["entries"] * 2),
    lambda data: first_bank_difference(_record(data)),
    _verified,
)
