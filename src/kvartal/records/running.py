"""A game in progress with its dice and decks. It makes no entries, which is what a search needs."""

from typing import Any

from kvartal.editions.setups import Setup
from kvartal.engine import loop
from kvartal.engine.chance import Chance
from kvartal.engine.copying import copied, plain
from kvartal.engine.randomness import Randomness
from kvartal.engine.steps import NOBODY
from kvartal.errors import IllegalAction
from kvartal.mechanics.cards import new_decks
from kvartal.mechanics.game import BoardGame
from kvartal.records.format import FORMAT, Entry, Header, Record, Secrets, record_of
from kvartal.records.older import change_from
from kvartal.schema.actions import Action
from kvartal.schema.events import Event
from kvartal.schema.views import View


def header_of(setup: Setup, given: dict[str, Any] | None) -> Header:
    return {
        "format": FORMAT,
        "edition": setup.edition_as_json(),
        "players": setup.players,
        "options": dict(setup.options),
        "given": copied(given),
        "start": setup.blank().save(),
    }


class Running:
    def __init__(self, setup: Setup, game: BoardGame, chance: Chance) -> None:
        self.setup = setup
        self.game = game
        self.chance = chance

    @property
    def over(self) -> bool:
        return self.game.result is not None

    @property
    def waiting_for(self) -> list[int]:
        return loop.waiting_for(self.game)

    def act(self, seat: int | None, action: Action) -> list[Event]:
        """The seat `None` is the clock. There are events only if the game is `watched`."""
        game = self.game
        game.events = []
        loop.apply(game, self.chance, loop.CLOCK if seat is None else self.seat(seat), action)
        return game.events

    def call_time(self) -> list[Event]:
        return self.act(None, {"type": "stop" if self.game.minutes is None else "time_up"})

    def legal_actions(self, seat: int) -> list[Action]:
        return loop.legal_actions(self.game, self.seat(seat))

    def view(self, seat: int | None) -> View:
        return self.game.view(NOBODY if seat is None else self.seat(seat))

    def guess(self, randomness: Randomness) -> "Running":
        """A game that agrees with all that the players know. It gets nothing else from this one."""
        game = self.game.without_secrets()
        game.watched = True
        return Running(self.setup, game, new_decks(game, randomness))

    def secrets(self) -> Secrets:
        return {
            "decks": [list(deck) for deck in self.chance.decks],
            "generator": self.chance.randomness.save(),
            "script": self.chance.script.save(),
        }

    def record(self) -> Record:
        """It has no past, so one entry leads to where it stands."""
        header = header_of(self.setup, None)
        change = change_from(header["start"], self.game.save())
        entry: Entry = {"seat": None, "action": None, "chance": {}, "events": [], "change": change}
        return record_of(header, [entry])

    def seat(self, seat: object) -> int:
        seat = plain(seat)
        if type(seat) is not int or not 0 <= seat < len(self.setup.players):
            last = len(self.setup.players) - 1
            raise IllegalAction("no_such_seat", f"Expected 0 to {last}, got {seat!r:.20}.")
        return seat
