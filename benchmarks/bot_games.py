"""Games between any bots, built in or not, for the scripts that measure and train them."""

from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.mechanics.endings import call_time
from kvartal.mechanics.turns import begin

LAST_ROUND = 300
# An hour for four players.
TIMED_ROUNDS = 30
# The options of each kind of play, by rule set.
PLAYS = {
    "full": {"streets": {}, "shares": {}},
    "timed": {"streets": {"minutes": 60}, "shares": {"ending": "timed", "minutes": 60}},
    "quick": {"streets": {"quick": True}, "shares": {"ending": "first_bankruptcy"}},
}


class BotGame:
    """`makers` has a function of (game, seat, randomness) for each seat."""

    def __init__(self, setup, makers, seed, last_round=LAST_ROUND):
        self.game = game = setup.blank()
        game.last_round = last_round
        self.chance = game.board.new_chance(seeded(seed))
        whims = seeded(f"{seed}/bots")
        self.bots = [make(game, seat, whims) for seat, make in enumerate(makers)]
        begin(game, self.chance)

    def play_until(self, turns):
        """Stops as a turn begins: the one with this count, or the first after the last round."""
        game, chance, bots, apply = self.game, self.chance, self.bots, loop.apply
        strict = game.has_claims()
        while game.result is None:
            if (game.turns >= turns and game.ending is None) or game.is_past_last_round():
                return
            if not ((strict or game.offers) and self._react()):
                seat = game.stack[-1].seat
                apply(game, chance, seat, bots[seat].answer())

    def finish(self):
        """The winners. After the last round they are the richest."""
        self.play_until(10**9)
        if self.game.result is None:
            call_time(self.game)
            loop.advance(self.game, self.chance)
            self.play_until(10**9)
        return self.game.result["winners"]

    def _react(self):
        for seat, bot in enumerate(self.bots):
            action = bot.react() if self.game.is_playing(seat) else None
            if action is not None:
                loop.apply(self.game, self.chance, seat, action)
                return True
        return False


def wins(setup, challenger, field, seed, numbers, last_round=LAST_ROUND):
    """The challenger's wins against a table of `field`, moving one seat on with each game."""
    count, won = len(setup.players), 0.0
    for number in numbers:
        makers = [challenger if seat == number % count else field for seat in range(count)]
        winners = BotGame(setup, makers, f"{seed}/{number}", last_round).finish()
        won += (number % count in winners) / len(winners)
    return won
