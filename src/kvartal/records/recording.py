"""A game in progress that keeps its whole record."""

from typing import Any

from kvartal.editions.setups import Setup
from kvartal.engine.chance import Outcomes
from kvartal.engine.randomness import Randomness
from kvartal.records.format import Record, record_of
from kvartal.records.play import Play
from kvartal.records.running import Running, header_of
from kvartal.schema.actions import Action
from kvartal.schema.events import Event


class Recording(Running):
    def __init__(self, play: Play, record: Record) -> None:
        super().__init__(play.setup, play.game, play.chance)
        self._play = play
        self._record = record

    @classmethod
    def begin(
        cls, setup: Setup, given: dict[str, Any] | None, randomness: Randomness, script: Outcomes
    ) -> "Recording":
        play, entry = Play.begin(setup, given, randomness, script)
        return cls(play, record_of(header_of(setup, given), [entry]))

    def act(self, seat: int | None, action: Action) -> list[Event]:
        entry = self._play.apply(seat, action)
        self._record["entries"].append(entry)
        return entry["events"]

    def record(self) -> Record:
        return self._record
