"""How often each bot wins against three of another, and whether any trick pays.

    python benchmarks/strength.py [EDITION …] [--games N] [--jobs J] [--only WORD]

Seats rotate, and the richest wins after 300 rounds. Nothing was tuned on the default seed. The exit
status is 1 if a target is missed.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bot_games import BotGame, wins
from tricksters import TRICKSTERS

from kvartal.bots.roster import make_bot
from kvartal.editions.reading import BUNDLED, load_edition
from kvartal.editions.setups import Setup

# The challenger, its three opponents, and the least and the most that it may win, in per cent.
MATCHES = [
    ("easy", "reference", 0, 25),
    ("normal", "reference", 35, 100),
    ("expert", "reference", 50, 100),
    ("expert", "normal", 33, 100),
    *((trick, field, 0, 27) for field in ("normal", "expert") for trick in TRICKSTERS),
]


def play(edition, challenger, field, seed, numbers):
    """The challenger's wins, and the processor's seconds."""
    setup = Setup(load_edition(edition), ["Bot"] * 4)
    makers = [TRICKSTERS.get(name) or partial(make_bot, name) for name in (challenger, field)]
    began = time.process_time()
    return wins(setup, *makers, seed, numbers), time.process_time() - began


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


def slowest_decision(name, seed):
    """In five games between experts, at the edition's fullest table."""
    edition, seconds = load_edition(name), []
    setup = Setup(edition, ["Bot"] * edition.figures.most_players)
    for number in range(5):
        BotGame(setup, [partial(Timed, seconds)] * len(setup.players), f"{seed}/{number}").finish()
    return max(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("editions", nargs="*", default=BUNDLED)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", default="", help="the matches whose line has this text")
    arguments = parser.parse_args()
    games, jobs, met = arguments.games, arguments.jobs, True
    print(f"{'edition':8} {'match':37} {'wins, 95 % interval':20} {'target':14} CPU")
    with ProcessPoolExecutor(jobs) as pool:
        for edition in arguments.editions:
            for challenger, field, least, most in MATCHES:
                title = f"{challenger} against {field}"
                if arguments.only not in title:
                    continue
                match = partial(play, edition, challenger, field, arguments.seed)
                parts = list(pool.map(match, [range(job, games, jobs) for job in range(jobs)]))
                rate = 100 * sum(won for won, _ in parts) / games
                margin = 1.96 * (rate * (100 - rate) / games) ** 0.5
                target = f"at least {least} %" if least else f"at most {most} %"
                is_met = least <= rate <= most
                met = met and is_met
                print(
                    f"{edition:8} {title:37} {f'{rate:.1f} ± {margin:.1f} %':20} {target:14}",
                    f"{sum(seconds for _, seconds in parts):.0f} s",
                    "" if is_met else "MISSED",
                    flush=True,
                )
    for edition in arguments.editions:
        slowest = slowest_decision(edition, arguments.seed)
        met = met and slowest <= 0.2
        print(f"{edition:8} the expert's slowest decision: {1000 * slowest:.0f} ms, at most 200")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
