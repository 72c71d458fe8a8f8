"""A table bank with its record, driven as the server drives it."""

import json
from contextlib import contextmanager

import pytest
from pydantic import TypeAdapter

from kvartal.editions.reading import bundled
from kvartal.editions.setups import Setup
from kvartal.errors import IllegalAction
from kvartal.records.bank import BankPlay, check_bank_record
from kvartal.schema.bank import BankAction
from kvartal.studio.boxes import BoxWish, box_for
from tests.bank.sequences import run

BANKER = BANK = None
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]

_action = TypeAdapter(BankAction)


def my_box(kind, **answers):
    usual = {"names_of": None, "names": []} if kind == "streets" else {}
    wish = {"kind": kind, "name": "Ours", "symbol": "kr", "figures": {}, **usual, **answers}
    return box_for(BoxWish(wish=wish))["edition"]


class Keys:
    """Notes what is done to a unit, as the inputs of a `unit` action."""

    def __init__(self):
        self.inputs = []

    def insert(self, card):
        self.inputs.append({"input": "insert", "card": card, "upside_down": False})

    def remove(self):
        self.inputs.append({"input": "remove"})

    def down(self, key):
        self.inputs.append({"input": "down", "key": key})

    def up(self, key):
        self.inputs.append({"input": "up", "key": key})

    def press(self, key):
        self.down(key)
        self.up(key)

    def wait(self, seconds):
        self.inputs.append({"input": "wait", "seconds": seconds})


def inputs(script):
    return run(Keys(), script).inputs


class Evening:
    def __init__(self, edition="oslo", players=3, banker=True, holdings=True, **options):
        edition = bundled(edition) if isinstance(edition, str) else edition
        setup = Setup(edition, NAMES[:players], options)
        self.play = BankPlay(setup, {"banker": banker, "holdings": holdings, "face": "table"})
        self.entries = [self.play.begin()]
        self.has_banker = banker

    def do(self, by, type, **fields):
        action = _action.validate_python({"type": type, **fields})
        self.entries.append(self.play.apply(by, action, self.entries.copy))

    def enter(self, kind, by=BANKER, amounts=None, remember=False, **business):
        """Gives what each seat gained by it."""
        before = self.cash
        changed = {} if amounts is None else {"amounts": amounts, "remember": remember}
        self.do(by, "enter", business={"kind": kind, **business}, **changed)
        return [new - old for new, old in zip(self.cash, before, strict=True)]

    def give(self, seat, *squares):
        for square in squares:
            by = BANKER if self.has_banker else seat
            self.enter("buy", by, amounts=[0], seat=seat, square=square)

    def manage(self, seat, type, *squares, **more):
        """Gives what the seat gained by it all."""
        actions = [{"type": type, "square": square, **more} for square in squares]
        return sum(self.enter("manage", seat=seat, action=action)[seat] for action in actions)

    def leave_with(self, seat, cash):
        change = cash - self.cash[seat]
        payer, payee = (BANK, seat) if change > 0 else (seat, BANK)
        self.enter("pay", payer=payer, payee=payee, amount=abs(change))

    def keys(self, script):
        self.do(BANKER, "unit", inputs=inputs(script))

    @contextmanager
    def refused(self, code):
        before = self.view
        with pytest.raises(IllegalAction) as refusal:
            yield
        assert (refusal.value.code, self.view) == (code, before)

    @property
    def view(self):
        return json.loads(json.dumps(self.play.view()))

    @property
    def cash(self):
        return list(self.play.books.ledger.cash)

    @property
    def lines(self):
        return [line for entry in self.entries for line in entry["lines"]]

    @property
    def waiting_for(self):
        return [request["waiting_for"] for request in self.view["requests"]]

    @property
    def wealth(self):
        return [player["wealth"] for player in self.view["players"]]

    @property
    def box(self):
        return self.play.box.printed(self.play.books.learned).raw

    def copy_share(self, name, set, size, price, fees, by=BANKER, **again):
        """Gives the company's square."""
        self.enter("copy_share", by, name=name, set=set, size=size, price=price, fees=fees, **again)
        return [square["name"]["en"] for square in self.box["squares"]].index(name)

    def holding(self, square):
        view = self.view
        return next(one for one in view["deeds"] + view["companies"] if one["square"] == square)

    def record(self):
        text = json.dumps({**self.play.header(), "entries": self.entries})
        return check_bank_record(json.loads(text))
