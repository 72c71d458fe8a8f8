"""A game in progress that turns each action into an entry. It keeps no history itself."""

from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter

from kvartal.editions.setups import Setup, arrange
from kvartal.engine import loop
from kvartal.engine.chance import Chance, Outcomes, load_outcomes
from kvartal.engine.copying import copied, plain
from kvartal.engine.randomness import Randomness, Seeded
from kvartal.errors import BadInput, IllegalAction
from kvartal.mechanics.cards import new_decks, take_out_of_decks
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.turns import roll_for_first
from kvartal.records.format import Change, Entry, Saved, Secrets
from kvartal.records.older import change_from
from kvartal.records.running import Running
from kvartal.schema.actions import Action
from kvartal.validation import checked

_action: TypeAdapter[Action] = TypeAdapter(Action)


def checked_action(action: object) -> Action:
    try:
        return checked(_action, plain(action), "action")
    except BadInput as error:
        raise IllegalAction("malformed_action", "; ".join(error.problems)) from None


def set_up(game: BoardGame, chance: Chance, given: dict[str, Any] | None) -> None:
    """Take a blank game to its first question, from the given position if there is one."""
    if given is None:
        game.deal(chance)
    else:
        _arrange_unwatched(game, given)
        take_out_of_decks(game, chance)
    if given is None or "turn" not in given:
        roll_for_first(game, chance)
    loop.advance(game, chance)


def _arrange_unwatched(game: BoardGame, given: dict[str, Any]) -> None:
    """Nothing changes hands in it, so it makes no events."""
    watched, game.watched = game.watched, False
    arrange(game, given)
    game.watched = watched


class Play(Running):
    """`position` is what the entries add up to, so in an older record it may lack fields."""

    def __init__(self, setup: Setup, game: BoardGame, chance: Chance) -> None:
        super().__init__(setup, game, chance)
        self.position = game.save()

    @classmethod
    def begin(
        cls, setup: Setup, given: dict[str, Any] | None, randomness: Randomness, script: Outcomes
    ) -> tuple["Play", Entry]:
        play = cls(setup, setup.blank(), setup.board.new_chance(randomness))
        play.chance.script = script
        return play, play._noting(None, None, lambda: set_up(play.game, play.chance, given))

    @classmethod
    def resume(cls, setup: Setup, position: Saved, secrets: Secrets | None) -> "Play":
        """Without the secrets, the unseen cards are shuffled anew."""
        game = setup.blank()
        upgraded = game.upgrade(position)
        game.restore(upgraded)
        if secrets is None:
            chance = new_decks(game, Randomness())
        else:
            state = secrets["generator"]
            randomness = Randomness() if state is None else Seeded(state)
            chance = Chance(randomness, copied(secrets["decks"]))
            chance.script = load_outcomes(secrets["script"])
        play = cls(setup, game, chance)
        if upgraded != position:
            play.position = copied(position)
        return play

    def apply(self, seat: int | None, action: Action) -> Entry:
        """The seat `None` is the clock."""
        number = loop.CLOCK if seat is None else self.seat(seat)
        return self._noting(
            None if seat is None else number,
            action,
            lambda: loop.apply(self.game, self.chance, number, action),
        )

    def change_since(self, before: Saved) -> Change:
        """For a new entry, which brings `position` up to date."""
        self.position = self.game.save()
        return change_from(before, self.position)

    def _noting(self, seat: int | None, action: Action | None, act: Callable[[], None]) -> Entry:
        outcomes = self.chance.noted = Outcomes([], [], [])
        self.game.watched = True
        self.game.events = []
        act()
        return {
            "seat": seat,
            "action": action,
            "chance": outcomes.save(),
            "events": self.game.events,
            "change": self.change_since(self.position),
        }
