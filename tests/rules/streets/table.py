"""A street game in few words, through the public API alone. Deeds are named by their square."""

import csv
import json
from importlib.resources import files
from pathlib import Path

import pytest

import kvartal

K = 1_000
M = 1_000_000
NAMES = ["Ada", "Bo", "Cy", "Di", "Eli"]

BROWN = (1, 3)
LIGHT_BLUE = (6, 8, 9)
PINK = (11, 13, 14)
ORANGE = (16, 18, 19)
RED = (21, 23, 24)
YELLOW = (26, 27, 29)
GREEN = (31, 32, 34)
DARK_BLUE = (37, 39)
STATIONS = (5, 15, 25, 35)
UTILITIES = (12, 28)
WEALTH_TAX, CHANCE, JAIL, CHEST, PARKING, GO_TO_JAIL, LUXURY_TAX = 4, 7, 10, 17, 20, 30, 38
HOTEL = "hotel"

QUICK = {"quick": True}
TIMED = {"minutes": 30}


def published(name):
    with (Path(__file__).parent / "data" / f"oslo-{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def oslo_text():
    return (files("kvartal") / "editions" / "bundled" / "oslo.toml").read_text(encoding="utf-8")


def edition_file(folder, text):
    path = folder / "changed.toml"
    path.write_text(text, encoding="utf-8")
    return path


def oslo_with(folder, old, new):
    assert old in oslo_text()
    return edition_file(folder, oslo_text().replace(old, new))


def owns(seat, *squares):
    return [{"square": square, "owner": seat} for square in squares]


def mortgaged(seat, *squares):
    return [{"square": square, "owner": seat, "mortgaged": True} for square in squares]


def built(seat, squares, *levels):
    """One level for each street, or one for them all."""
    levels = levels * len(squares) if len(levels) == 1 else levels
    return [
        {"square": square, "owner": seat, **({"hotel": True} if n == HOTEL else {"houses": n})}
        for square, n in zip(squares, levels, strict=True)
    ]


def houses_taken(seat, count):
    """That many houses, up to 36, spread over red, yellow and green."""
    return built(seat, RED + YELLOW + GREEN, *(count // 9 + (n < count % 9) for n in range(9)))


class Table:
    """Seat 0 is to roll, unless the position says otherwise."""

    def __init__(self, players=3, *, edition="oslo", dice=(), cards=(), options=None, **position):
        self.game = kvartal.new_game(
            edition,
            NAMES[:players],
            seed=1,
            options=options,
            position={"turn": 0, **position},
            dice=list(dice),
            cards=list(cards),
        )
        self.events = []

    def do(self, seat, kind, **fields):
        events = self.game.apply(seat, {"type": kind, **fields})
        self.events += events
        return events

    def refused(self, seat, kind, **fields):
        """The refusal's code. A refusal must change nothing."""
        before = self.game.to_json()
        with pytest.raises(kvartal.IllegalAction) as error:
            self.do(seat, kind, **fields)
        assert self.game.to_json() == before
        return error.value.code

    def passes(self, *seats):
        for seat in seats:
            self.do(seat, "pass")

    def offer(self, seat, to, give=None, get=None, **fields):
        events = self.do(seat, "offer", to=to, give=give or {}, get=get or {}, **fields)
        return next(event["offer"]["id"] for event in events if event["type"] == "offer_made")

    def refused_offer(self, seat, to, give=None, get=None, **fields):
        return self.refused(seat, "offer", to=to, give=give or {}, get=get or {}, **fields)

    def trade(self, seat, to, give=None, get=None):
        self.do(to, "accept_offer", offer=self.offer(seat, to, give, get))

    def seen(self, kind, field):
        return [event[field] for event in self.events if event["type"] == kind]

    def legal(self, seat):
        return {action["type"] for action in self.game.legal_actions(seat)}

    def deed(self, square):
        return next(deed for deed in self.view["deeds"] if deed["square"] == square)

    def owners(self, *squares):
        return [self.deed(square)["owner"] for square in squares]

    def mortgages(self, *squares):
        return [self.deed(square)["mortgaged"] for square in squares]

    def levels(self, squares):
        return [HOTEL if deed["hotel"] else deed["houses"] for deed in map(self.deed, squares)]

    def deck(self, name):
        """The ids in the saved game's deck, top card first."""
        save = json.loads(self.game.to_json())
        numbers = save["secrets"]["decks"][["chance", "chest"].index(name)]
        return [save["edition"]["cards"][number]["id"] for number in numbers]

    def each(self, field):
        return [player[field] for player in self.view["players"]]

    @property
    def view(self):
        return self.game.view()

    @property
    def question(self):
        return self.view["question"]

    @property
    def asked(self):
        return self.question["seat"], self.question["type"]

    @property
    def cash(self):
        return self.each("cash")

    @property
    def squares(self):
        return self.each("square")

    @property
    def out(self):
        return [seat for seat, bankrupt in enumerate(self.each("bankrupt")) if bankrupt]

    @property
    def stock(self):
        return self.view["houses_left"], self.view["hotels_left"]

    @property
    def in_jail(self):
        return [seat for seat, state in enumerate(self.view["jail"]) if state["in_jail"]]

    @property
    def jail_cards(self):
        return [len(state["cards"]) for state in self.view["jail"]]


def landed(square, players=3, *, seat=0, double=False, dice=(), **position):
    """The seat has just rolled 1 + 2, or 2 + 2, and come to the square. `dice` follow that roll."""
    roll = [2, 2] if double else [1, 2]
    squares = [(square - sum(roll)) % 40 if other == seat else 0 for other in range(players)]
    table = Table(players, turn=seat, squares=squares, dice=[*roll, *dice], **position)
    table.do(seat, "roll")
    return table


def auction_of(square, players=3, *, seat=0, **position):
    table = landed(square, players, seat=seat, **position)
    table.do(seat, "decline")
    return table
