"""What is wrong with a board. A fault is named only when chance cannot explain it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from statistics import median
from typing import Literal

from kvartal.editions.reading import Edition
from kvartal.simulation.estimates import is_surely_above
from kvartal.studio.balance.lengths import Length
from kvartal.studio.balance.series import Series
from kvartal.studio.balance.sponsors import Exposure

Code = Literal[
    "endless",
    "too_short",
    "too_long",
    "unfair_start",
    "dominant_series",
    "winning_series",
    "weak_series",
    "rare_sponsor",
]

MOST_ENDLESS = 0.1
FEWEST_ROUNDS = 10
MOST_MINUTES = 240
# A place in the turn order may win this much more or less than its fair share.
UNFAIR = 0.25
# Times faster or slower than the middle one of the other series to pay back.
DOMINANT = 2.5
WEAK = 3
# A series wins too often when it is commonly completed, and this far ahead of the others.
COMMON = 0.25
AHEAD = 0.25
# Of an even share of the rolls, and draws in a game.
RARE_SQUARE = 1 / 3
RARE_CARD = 0.1


@dataclass(frozen=True)
class Fault:
    """`value` is the figure at fault, and `against` the one to compare it with.

    `players` lists the tables where it shows, and the figures are for the first. `subject` is a
    series' id, a place in the turn order, or a sponsor's place in the list.
    """

    code: Code
    value: float
    against: float = 0
    players: list[int] = field(default_factory=list)
    subject: str | int | None = None


def of_lengths(lengths: list[Length], usual: int) -> Iterator[Fault]:
    tables = sorted(lengths, key=lambda table: table.players != usual)
    endless = [one for one in tables if is_surely_above(one.endless.value, one.games, MOST_ENDLESS)]
    short = [one for one in tables if one.rounds.high < FEWEST_ROUNDS]
    if endless:
        yield Fault("endless", endless[0].endless.value, players=[one.players for one in endless])
    if short:
        yield Fault("too_short", short[0].rounds.value, players=[one.players for one in short])
    if not endless and tables[0].minutes.low > MOST_MINUTES and tables[0].minutes.value < inf:
        yield Fault("too_long", tables[0].minutes.value, players=[usual])
    for table in tables:
        fair = 1 / table.players
        unfair = [
            (abs(wins.value - fair), place)
            for place, wins in enumerate(table.wins_by_turn_order)
            if is_surely_above(wins.value, table.games, fair * (1 + UNFAIR))
            or is_surely_above(1 - wins.value, table.games, 1 - fair * (1 - UNFAIR))
        ]
        if unfair:
            place = max(unfair)[1]
            wins = table.wins_by_turn_order[place]
            yield Fault("unfair_start", wins.value, fair, [table.players], place)
            return


def of_series(edition: Edition, all_series: list[Series], games: int) -> Iterator[Fault]:
    """Bots see a series that is too good and keep each other from it, so wins alone can hide it."""
    coloured = all_series[: len(edition.sets)]
    for series in all_series:
        others = [other for other in coloured if other is not series]
        if not others:
            continue
        payback = median(other.payback_rounds for other in others)
        matters = series.income > median(other.income for other in others)
        completed = sum(other.completed for other in others)
        wins = sum(other.wins.value * other.completed for other in others) / max(completed, 1)
        is_common = min(series.completed, completed) >= COMMON * games
        if matters and series.payback_rounds * DOMINANT < payback:
            yield Fault("dominant_series", series.payback_rounds, payback, subject=series.id)
        elif is_common and is_surely_above(series.wins.value, series.completed, wins + AHEAD):
            yield Fault("winning_series", series.wins.value, wins, subject=series.id)
        elif len(others) > 2 and series in coloured and series.payback_rounds > WEAK * payback:
            yield Fault("weak_series", series.payback_rounds, payback, subject=series.id)


def of_sponsors(sponsors: list[Exposure], squares: int, rolls: float) -> Iterator[Fault]:
    even = rolls / squares
    for number, sponsor in enumerate(sponsors):
        places = sponsor.places
        most = sponsor.visits.high + sponsor.draws.high
        if places.squares and most < RARE_SQUARE * even:
            yield Fault("rare_sponsor", sponsor.total, even, subject=number)
        elif places.cards and not places.squares and most < RARE_CARD:
            yield Fault("rare_sponsor", sponsor.total, subject=number)
