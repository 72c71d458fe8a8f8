"""A table of bots and people, from a given position."""

from kvartal.bots.roster import make_bot
from kvartal.bots.table import next_move
from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup
from kvartal.engine import loop
from kvartal.engine.chance import Outcomes
from kvartal.engine.randomness import seeded
from kvartal.records.play import Play

K = 1_000
M = 1_000_000

BROWN, LIGHT_BLUE, PINK = (1, 3), (6, 8, 9), (11, 13, 14)
ORANGE, RED, YELLOW = (16, 18, 19), (21, 23, 24), (26, 27, 29)


def held(owner, *squares, **state):
    return [{"square": square, "owner": owner, **state} for square in squares]


def offer(to, give=(), get=(), pay=0, ask=0):
    return {
        "type": "offer",
        "to": to,
        "give": {"cash": pay, "squares": list(give)},
        "get": {"cash": ask, "squares": list(get)},
    }


class Table:
    """`seats` has a bot's name for each seat, or None for a person."""

    def __init__(self, edition, seats, options=None, dice=(), seed=1, **position):
        edition = load_edition(edition) if isinstance(edition, str) else edition
        setup = Setup(edition, [f"Seat {seat}" for seat in range(len(seats))], options)
        given = {"turn": 0, **position} if position else None
        play, _ = Play.begin(setup, given, seeded(seed), Outcomes(list(dice), [], []))
        self.game, self.chance, self.seats = play.game, play.chance, seats
        self.game.watched = False
        self.restart()

    def restart(self):
        self.bots = [
            name and make_bot(name, self.game, seat, seeded(seat))
            for seat, name in enumerate(self.seats)
        ]

    def apply(self, seat, action):
        loop.apply(self.game, self.chance, seat, action)

    def step(self):
        move = next_move(self.game, self.bots)
        if move is not None:
            self.apply(*move)
        return move

    def run(self):
        """The bots' moves, until only people have anything to do."""
        return list(iter(self.step, None))

    def kinds(self):
        return [action["type"] for _, action in self.run()]

    def until_end_of_turn(self):
        """Put the waiting player's turn at its end, without a roll."""
        self.game.stack.pop()
        return self

    def skip_turn(self):
        self.until_end_of_turn().apply(self.game.turn, {"type": "end_turn"})

    def accepts(self, seat, action):
        self.apply(seat, action)
        return self.step()[1]["type"] == "accept_offer"

    def cash(self, seat):
        return self.game.players[seat].cash
