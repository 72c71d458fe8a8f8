"""One game between bots, from the first roll to the count. Wheels compile this module."""

from typing import final

from kvartal.bots.base import BuiltInBot
from kvartal.bots.roster import make_bot
from kvartal.bots.table import next_reaction
from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.mechanics.endings import call_time
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.turns import begin


@final
class Outcome:
    """`finished` is false for a game that was stopped at the round limit."""

    def __init__(
        self, first: int, winners: list[int], rounds: int, turns: int, finished: bool
    ) -> None:
        self.first = first
        self.winners = winners
        self.rounds = rounds
        self.turns = turns
        self.finished = finished


def play(game: BoardGame, names: list[str], seed: str, max_rounds: int) -> Outcome:
    """Play a blank game, with the named bot in each seat."""
    chance = game.board.new_chance(seeded(seed))
    game.last_round = max_rounds
    whims = seeded(f"{seed}/bots")
    bots: list[BuiltInBot | None] = [
        make_bot(name, game, seat, whims) for seat, name in enumerate(names)
    ]
    begin(game, chance)
    strict = game.has_claims()
    stopped = False
    while game.result is None:
        if game.round > max_rounds and not stopped:
            stopped = True
            call_time(game)
            loop.advance(game, chance)
            continue
        reaction = next_reaction(game, bots) if strict or game.offers else None
        if reaction is not None:
            loop.apply(game, chance, reaction[0], reaction[1])
            continue
        bot = bots[game.stack[-1].seat]
        assert bot is not None
        loop.apply(game, chance, bot.seat, bot.answer())
    # A game is stopped just as a turn begins, and that turn is never played.
    unplayed = 1 if stopped else 0
    winners = game.result["winners"]
    return Outcome(game.first, winners, game.round - unplayed, game.turns - unplayed, not stopped)
