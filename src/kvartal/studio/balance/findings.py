"""All that a report knows, apart from how it is shown."""

from dataclasses import dataclass

from kvartal.editions.reading import Edition
from kvartal.studio.balance.assumptions import Assumptions
from kvartal.studio.balance.faults import Fault
from kvartal.studio.balance.lengths import Length
from kvartal.studio.balance.series import Series
from kvartal.studio.balance.sponsors import Exposure


@dataclass(frozen=True)
class Findings:
    """`series` and `sponsors` are from the games with `players`; the latter from `ordinary_games`
    of them, whose mean length is `ordinary_minutes`.
    """

    edition: Edition
    assumptions: Assumptions
    compiled: bool
    players: int
    landing: dict[str, float]
    lengths: list[Length]
    series: list[Series]
    sponsors: list[Exposure]
    ordinary_games: int
    ordinary_minutes: float
    faults: list[Fault]

    @property
    def games(self) -> int:
        return sum(length.games for length in self.lengths)

    @property
    def usual(self) -> Length:
        return next(length for length in self.lengths if length.players == self.players)
