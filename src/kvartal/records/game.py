"""A game as Python programs use it."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup, checked_position
from kvartal.engine.chance import Outcomes
from kvartal.engine.copying import copied
from kvartal.engine.randomness import Randomness, seeded
from kvartal.errors import BadInput
from kvartal.records.format import Record, record_of
from kvartal.records.opening import open_record, read_record
from kvartal.records.play import Play, checked_action, header_of
from kvartal.records.verify import with_its_claims
from kvartal.schema.actions import Action
from kvartal.schema.events import Event
from kvartal.schema.views import View
from kvartal.validation import checked

_dice = TypeAdapter(list[Annotated[int, Field(strict=True, ge=1, le=6)]])
_cards = TypeAdapter(list[str])


class Game:
    """Made by `new_game` or `load_game`. Whatever it returns is the caller's to keep or change."""

    def __init__(self, play: Play, record: Record) -> None:
        self._play = play
        self._record = record

    @property
    def waiting_for(self) -> list[int]:
        """The seats whose answer the game needs."""
        return self._play.waiting_for

    @property
    def over(self) -> bool:
        return self._play.over

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        result = self._play.game.result
        return [] if result is None else list(result["winners"])

    def legal_actions(self, seat: int) -> list[Action]:
        """A waiting seat's first action is its default. Offers and `resign` are not listed."""
        return copied(self._play.legal_actions(seat))

    def apply(self, seat: int | None, action: Mapping[str, Any]) -> list[Event]:
        """Play an action, or raise `IllegalAction`. `time_up` and `stop` have the seat `None`."""
        entry = self._play.apply(seat, checked_action(action))
        self._record["entries"].append(entry)
        return copied(entry["events"])

    def view(self, seat: int | None = None) -> View:
        """What the seat may know; for `None`, what a spectator may."""
        return copied(self._play.view(seat))

    def to_json(self) -> str:
        """The whole game, deck order included, for `load_game`."""
        return json.dumps({**self._record, "secrets": self._play.secrets()}, separators=(",", ":"))


def new_game(
    edition: str | os.PathLike[str],
    players: Sequence[str],
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    dice: Sequence[int] = (),
    cards: Sequence[str] = (),
) -> Game:
    """Begin a game. `dice` (one number a die) and `cards` (ids) come first, then chance."""
    setup = Setup(load_edition(edition), players, options)
    script = Outcomes(checked(_dice, dice, "dice"), _card_numbers(setup, cards), [])
    randomness = Randomness() if seed is None else seeded(seed)
    given = None if position is None else checked_position(setup, position)
    play, entry = Play.begin(setup, given, randomness, script)
    return Game(play, record_of(header_of(setup, given), [entry]))


def load_game(text: str | bytes) -> Game:
    """Open what `Game.to_json` or the server wrote."""
    record = with_its_claims(read_record(text))
    return Game(open_record(record), record)


def _card_numbers(setup: Setup, cards: Sequence[str]) -> list[int]:
    numbers = {card.id: card.number for card in setup.board.cards}
    ids = checked(_cards, cards, "cards")
    unknown = [id for id in ids if id not in numbers]
    if unknown:
        raise BadInput(*(f"cards: the edition has no card {id!r}" for id in unknown))
    return [numbers[id] for id in ids]
