"""The result of tuning, and its explanation."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from kvartal.editions.reading import Edition
from kvartal.studio.balance import levers
from kvartal.studio.balance.faults import MOST_ENDLESS
from kvartal.studio.balance.lengths import Length
from kvartal.studio.balance.wording import Wording
from kvartal.studio.words import Language

TOLERANCE = 0.15
# Above this part of the price, one visit to a lone square can ruin a player.
HARSH_RENT = 0.8


@dataclass(frozen=True)
class Tuned:
    edition: Edition
    original: Edition
    wish: float
    length: Length

    @property
    def minutes(self) -> float | None:
        """The median of games that the search never saw. None if most of them do not end."""
        return None if self.length.minutes.value == inf else self.length.minutes.value

    @property
    def reached(self) -> bool:
        return abs(self.length.minutes.value / self.wish - 1) <= TOLERANCE

    def explain(self, language: Language = "en") -> str:
        """Plain text, with a line for each thing said."""
        say = Wording(self.edition, language)
        changes = list(self._changes(say)) or [say("tune.unchanged")]
        return "\n".join([*self._outcome(say), *changes, *self._cautions(say)])

    def _outcome(self, say: Wording) -> Iterator[str]:
        length, wish = self.length, say.number(self.wish)
        if not self.reached:
            yield say("tune.missed", wish=wish, players=length.players)
            yield self._why(say)
        if self.minutes is None:
            yield say("tune.never")
            return
        yield say(
            "tune.reached" if self.reached else "tune.nearest",
            wish=wish,
            players=length.players,
            minutes=say.number(self.minutes),
            games=say.number(length.games),
        )

    def _why(self, say: Wording) -> str:
        if not levers.free_levers(self.original):
            return say("tune.all_locked")
        if locked := levers.locked_levers(self.original):
            return say("tune.locked", locked=say.listed([say(f"lever.{one}") for one in locked]))
        return say("tune.floor" if self.length.minutes.value > self.wish else "tune.ceiling")

    def _changes(self, say: Wording) -> Iterator[str]:
        rows = zip(levers.rents(self.original), levers.rents(self.edition), strict=True)
        changed = [(old, new) for old, new in rows if old != new]
        if changed:
            old, new = changed[-1]
            factor = sum(sum(new) for _, new in changed) / sum(sum(old) for old, _ in changed)
            yield say(
                "tune.rents",
                count=len(changed),
                factor=say.rough(factor),
                old=say.money(old[-1]),
                new=say.money(new[-1]),
            )
        before, after = self.original.figures.model_dump(), self.edition.figures.model_dump()
        tables = [name for name in levers.RENT_TABLES if before.get(name) != after.get(name)]
        if tables:
            yield say("tune.tables", tables=say.listed([say(f"figure.{one}") for one in tables]))
        for name in ("starting_cash", *levers.START_PAY):
            if before.get(name) != after.get(name):
                old_text, new_text = say.money(before[name]), say.money(after[name])
                yield say("tune.figure", name=say(f"figure.{name}"), old=old_text, new=new_text)

    def _cautions(self, say: Wording) -> Iterator[str]:
        if self.minutes is not None and self.length.endless.low > MOST_ENDLESS:
            yield say("tune.endless", share=say.percent(self.length.endless.value))
        if levers.rent_to_price(self.edition) > max(
            HARSH_RENT, levers.rent_to_price(self.original)
        ):
            yield say("tune.harsh")
