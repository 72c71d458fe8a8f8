"""Who the sponsors are, and how often a game puts each one's name before the players."""

from dataclasses import dataclass, field

from kvartal.editions.common import Sponsor
from kvartal.editions.fields import Text
from kvartal.editions.reading import Edition
from kvartal.simulation.census import Census
from kvartal.studio.balance import estimates
from kvartal.studio.balance.estimates import Estimate

OWNABLE = ("street", "station", "utility", "company", "restaurant")


@dataclass
class Places:
    """All that bears one name: squares by number, cards by id and banknotes by value."""

    name: Text
    logo: str | None = None
    squares: list[int] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    banknotes: list[int] = field(default_factory=list)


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
    for places in _sponsors(edition):
        visits, draws = [], []
        for game in games:
            stops, drawn = game.visits, game.draws
            visits.append(sum(stops[square] for square in places.squares))
            draws.append(sum(drawn.get(card, 0) for card in places.cards))
        seen = sum(any(counts) for counts in zip(visits, draws, strict=True)) / len(games)
        found.append(Exposure(places, estimates.mean(visits), estimates.mean(draws), seen))
    return found


def _sponsors(edition: Edition) -> list[Places]:
    by_name: dict[str, Places] = {}

    def places(name: Text, logo: str | None) -> Places:
        found = by_name.setdefault(name.nb.strip().casefold(), Places(name))
        found.logo = found.logo or logo
        return found

    def places_of(sponsor: Sponsor) -> Places:
        return places(Text(nb=sponsor.name, en=sponsor.name), sponsor.logo)

    for number, square in enumerate(edition.squares):
        if square.sponsored or square.kind in OWNABLE:
            places(square.name, square.logo).squares.append(number)
    for card in edition.cards:
        if card.sponsor is not None:
            places_of(card.sponsor).cards.append(card.id)
    for note in edition.banknotes:
        if note.sponsor is not None:
            places_of(note.sponsor).banknotes.append(note.value)
    return list(by_name.values())
