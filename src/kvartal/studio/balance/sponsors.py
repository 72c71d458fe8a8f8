"""How often a game puts each sponsor's name before the players."""

from dataclasses import dataclass

from kvartal.editions.reading import Edition
from kvartal.simulation import estimates
from kvartal.simulation.census import Census
from kvartal.simulation.estimates import Estimate
from kvartal.studio.sponsors import Places, sponsors_of


@dataclass(frozen=True)
class Exposure:
    """Means for one game. `seen` is the share of games with at least one visit or draw."""

    places: Places
    visits: Estimate
    draws: Estimate
    seen: float

    @property
    def total(self) -> float:
        return self.visits.value + self.draws.value


def ordinary(games: list[Census]) -> list[Census]:
    """Games that never end would flatter the sponsors, so they count only if most are such."""
    finished = [game for game in games if game.finished]
    return finished if 2 * len(finished) >= len(games) else games


def exposures(edition: Edition, games: list[Census]) -> list[Exposure]:
    found = []
    for places in sponsors_of(edition):
        visits, draws = [], []
        for game in games:
            stops, drawn = game.visits, game.draws
            visits.append(sum(stops[square] for square in places.squares))
            draws.append(sum(drawn.get(card, 0) for card in places.cards))
        seen = sum(any(counts) for counts in zip(visits, draws, strict=True)) / len(games)
        found.append(Exposure(places, estimates.mean(visits), estimates.mean(draws), seen))
    return found
