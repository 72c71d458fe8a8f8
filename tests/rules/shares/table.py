"""A game on the test board, driven through the public interface."""

import json
import re
from pathlib import Path

import pytest

import kvartal

BOARD = Path(__file__).with_name("board.toml")
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Fi", "Gro"]

START, MILL, FORGE, CHANCE, CAFE, RED_CROSS, QUAY, DINER, FUTURUM = 0, 3, 4, 5, 6, 7, 8, 9, 10
MINE, TIPPING, GRILL, AIRPORT, INN, FAR_CHANCE, EXCHANGE, KIOSK, BROKER = range(11, 20)
SIZE = 20

STRICT = {"strict_claims": True}


class Table:
    """`holdings` maps a square to an owner for each share. Seat 0 starts, unless `turn` is set."""

    def __init__(
        self, players=4, *, dice=(), cards=(), options=None, holdings=None, board=BOARD, **position
    ):
        shares = [
            {"square": square, "owner": owner}
            for square, owners in (holdings or {}).items()
            for owner in owners
        ]
        self.events = []
        self.game = kvartal.new_game(
            board,
            NAMES[:players],
            seed=1,
            options=options,
            position={"turn": 0, "holdings": shares, **position},
            dice=dice,
            cards=cards,
        )

    def do(self, seat, kind, **fields):
        events = self.game.apply(seat, {"type": kind, **fields})
        self.events += events
        return events

    def answer(self, *kinds):
        """Each answer comes from whichever seat the game then waits for."""
        for kind in kinds:
            self.do(self.game.waiting_for[0], kind)

    def refusal(self, seat, kind, **fields):
        before = self.game.to_json()
        with pytest.raises(kvartal.IllegalAction) as refused:
            self.game.apply(seat, {"type": kind, **fields})
        assert self.game.to_json() == before
        return refused.value.code

    def offer(self, seat, to, give, get):
        return self.do(seat, "offer", to=to, give=give, get=get)[-1]["offer"]["id"]

    def trade(self, seat, to, give, get):
        self.do(to, "accept_offer", offer=self.offer(seat, to, give, get))

    def legal(self, seat):
        return [action["type"] for action in self.game.legal_actions(seat)]

    def told(self, kind, *fields):
        """The given fields of each event of this type so far."""
        rows = [
            [event[field] for field in fields] for event in self.events if event["type"] == kind
        ]
        return [row[0] if len(fields) == 1 else tuple(row) for row in rows]

    def company(self, square):
        return next(each for each in self.view["companies"] if each["square"] == square)

    def owners(self, square):
        return self.company(square)["owners"]

    def prices(self, *squares):
        return [self.company(square)["price"] for square in squares]

    def deck(self, number):
        """The ids in a deck, top first, as the save has them."""
        save = json.loads(self.game.to_json())
        return [save["edition"]["cards"][card]["id"] for card in save["secrets"]["decks"][number]]

    @property
    def view(self):
        return self.game.view()

    @property
    def question(self):
        return self.view["question"]

    @property
    def asks(self):
        return self.question["type"], self.question["seat"]

    @property
    def cash(self):
        return [player["cash"] for player in self.view["players"]]

    @property
    def squares(self):
        return [player["square"] for player in self.view["players"]]

    @property
    def bankrupt(self):
        return [seat for seat, player in enumerate(self.view["players"]) if player["bankrupt"]]


def landing(square, players=4, *, others=None, dice=(), double=False, turn=0, **rest):
    """The player on turn has just thrown 1 + 2, or 1 + 1, and landed on the square."""
    throw = [1, 1] if double else [1, 2]
    squares = list(others or [START] * (players - 1))
    squares.insert(turn, (square - sum(throw)) % SIZE)
    table = Table(players, dice=[*throw, *dice], squares=squares, turn=turn, **rest)
    table.do(turn, "roll")
    return table


def board_with_cards(folder, *ids):
    """The test board with only these cards."""

    def kept(line):
        card = re.match(r'  \{ id = "([\w-]+)", deck', line)
        return card is None or card[1] in ids

    path = folder / "board.toml"
    lines = BOARD.read_text(encoding="utf-8").splitlines()
    path.write_text("\n".join(filter(kept, lines)), encoding="utf-8")
    return path
