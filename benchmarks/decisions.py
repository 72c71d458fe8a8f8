"""The expert's slowest decision, which matters most where it is interpreted, as in a browser.

    python benchmarks/decisions.py [--games N]

It plays at full tables and at tables of four, with other experts and with bots that it can haggle
with. The exit status is 1 if a decision takes over 200 ms of the processor's time.
"""

import argparse
import sys
import time
from functools import partial
from itertools import product

from bot_games import LAST_ROUND, PLAYS, TIMED_ROUNDS, BotGame

from kvartal.bots.roster import make_bot
from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup
from kvartal.simulation.match import is_compiled

SLOWEST = 0.2


class Timed:
    """An expert that notes the processor's seconds for each of its decisions."""

    def __init__(self, seconds, *arguments):
        self.seconds, self.bot = seconds, make_bot("expert", *arguments)

    def answer(self):
        return self._timed(self.bot.answer)

    def react(self):
        return self._timed(self.bot.react)

    def _timed(self, decide):
        began = time.process_time()
        action = decide()
        self.seconds.append(time.process_time() - began)
        return action


def slowest_decision(name, games):
    edition, seconds = load_edition(name), []
    tables = product((4, edition.figures.most_players), ("expert", "reference", "easy"), PLAYS)
    for (size, field, play), number in product(tables, range(games)):
        setup = Setup(edition, ["Bot"] * size, PLAYS[play][edition.rules])
        makers = [partial(Timed, seconds), *[partial(make_bot, field)] * (size - 1)]
        rounds = TIMED_ROUNDS if play == "timed" else LAST_ROUND
        BotGame(setup, makers, f"decisions/{number}", rounds).finish()
    return max(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1, help="at each of 18 tables")
    games = parser.parse_args().games
    print(f"Kvartal is {'compiled' if is_compiled() else 'interpreted'}.")
    slowest = {name: slowest_decision(name, games) for name in ("oslo", "ofoten")}
    for name, seconds in slowest.items():
        print(f"{name}: {1000 * seconds:.0f} ms, at most {1000 * SLOWEST:.0f}")
    return 0 if max(slowest.values()) <= SLOWEST else 1


if __name__ == "__main__":
    sys.exit(main())
