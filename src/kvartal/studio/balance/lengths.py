"""How long games last with one number of players, and which place in the turn order wins."""

from collections import Counter
from dataclasses import dataclass
from math import inf
from statistics import fmean

from kvartal.simulation import estimates
from kvartal.simulation.census import Census
from kvartal.simulation.estimates import Estimate
from kvartal.studio.balance.assumptions import Assumptions


@dataclass(frozen=True)
class Length:
    """`rounds` and `minutes` are medians, and a game that never ended is infinitely long.

    One game in ten is shorter than `short`, and one in ten longer than `long`. `rolls`, `auctions`
    and `trades` are means. `by_minute` counts the finished games by their whole minutes.
    """

    players: int
    games: int
    rounds: Estimate
    minutes: Estimate
    short: float
    long: float
    endless: Estimate
    wins_by_turn_order: list[Estimate]
    rolls: float
    auctions: float
    trades: float
    by_minute: dict[int, int]


def minutes_of(games: list[Census], assumptions: Assumptions) -> list[float]:
    return [assumptions.minutes(game) if game.finished else inf for game in games]


def wins(games: list[Census], place: int) -> float:
    """A shared win is split."""
    return sum(1 / len(game.winners) for game in games if place in game.winners)


def length_of(games: list[Census], players: int, assumptions: Assumptions) -> Length:
    minutes = minutes_of(games, assumptions)
    return Length(
        players=players,
        games=len(games),
        rounds=estimates.median([game.rounds if game.finished else inf for game in games]),
        minutes=estimates.median(minutes),
        short=estimates.quantile(minutes, 0.1),
        long=estimates.quantile(minutes, 0.9),
        endless=estimates.share(minutes.count(inf), len(games)),
        wins_by_turn_order=[
            estimates.share(wins(games, place), len(games)) for place in range(players)
        ],
        rolls=fmean(game.rolls for game in games),
        auctions=fmean(game.auctions for game in games),
        trades=fmean(game.trades for game in games),
        by_minute=dict(sorted(Counter(int(one) for one in minutes if one != inf).items())),
    )
