"""What each series costs, earns and wins."""

from dataclasses import dataclass
from itertools import product
from math import inf
from statistics import fmean
from typing import Any

from kvartal.editions.setups import Setup, arrange
from kvartal.engine import loop
from kvartal.engine.chance import Chance
from kvartal.engine.randomness import seeded
from kvartal.engine.steps import NOBODY
from kvartal.mechanics.game import BoardGame
from kvartal.schema.base import LARGEST_AMOUNT
from kvartal.simulation import estimates
from kvartal.simulation.census import Census
from kvartal.simulation.estimates import Estimate
from kvartal.studio.balance.games import Table
from kvartal.studio.balance.probing import probing_for

VISITOR, OWNER = 0, 1


@dataclass(frozen=True)
class Series:
    """`cost`, `income` (for each roll by a rival) and `payback_rounds` are for one player who
    holds all of it, fully built. The rest is from the games.

    `returned` is the rent collected for each unit paid to the bank for it. `completed` counts the
    games in which someone held all of it before anyone was out, and `wins` is that player's.
    """

    id: str
    cost: int
    income: float
    payback_rounds: float
    returned: float
    share_of_rent: float
    completed: int
    wins: Estimate


def series_of(table: Table, games: list[Census], landing: dict[str, float]) -> list[Series]:
    rolls_a_turn = sum(game.rolls for game in games) / sum(game.turns for game in games)
    all_rent = sum(sum(game.earned) for game in games)
    pair = Setup(table.setup.edition, ["visitor", "owner"])
    found = []
    for number, id in enumerate(table.series):
        squares = [square for square, at in enumerate(table.series_at) if at == number]
        holdings = probing_for(pair.edition.rules).fullest(pair, squares, OWNER)
        cost = _game(pair, holdings, 0).wealth(OWNER)
        income = sum(landing[str(at)] / 100 * _rent(pair, holdings, at) for at in squares)
        income_a_round = income * rolls_a_turn * (table.players - 1)
        earned = sum(game.earned[number] for game in games)
        spent = sum(game.spent[number] for game in games)
        held = [game for game in games if game.holders[number] != NOBODY]
        wins = sum(1 / len(game.winners) for game in held if game.holders[number] in game.winners)
        found.append(
            Series(
                id=id,
                cost=cost,
                income=income,
                payback_rounds=cost / income_a_round if income else inf,
                returned=earned / spent if spent else 0,
                share_of_rent=earned / all_rent if all_rent else 0,
                completed=len(held),
                wins=estimates.share(wins, len(held)),
            )
        )
    return found


def _game(pair: Setup, holdings: list[dict[str, Any]], square: int) -> BoardGame:
    game = pair.blank()
    cash = [game.board.round_down(LARGEST_AMOUNT), 0]
    arrange(game, {"turn": VISITOR, "cash": cash, "squares": [square, 0], "holdings": holdings})
    return game


def _rent(pair: Setup, holdings: list[dict[str, Any]], square: int) -> float:
    """What the engine charges for a visit: the mean over all dice, if it rolls any."""
    paid = []
    for dice in product(range(1, 7), repeat=2):
        game = _game(pair, holdings, square - 1)
        chance = Chance(seeded(0), [[], []])
        chance.script.dice.extend(dice)
        game.move(chance, VISITOR, 1, None)
        loop.advance(game, chance)
        paid.append(game.players[OWNER].cash)
        if len(chance.script.dice) == len(dice):
            break
    return fmean(paid)
