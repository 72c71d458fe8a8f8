"""How often each bot wins against three of another, and whether any trick pays.

    python benchmarks/strength.py [--games N] [--jobs J] [--only PATTERN]

Seats rotate. A timed game lasts 30 rounds, and in any other the richest wins after 300. Nothing
was tuned on the default seed. The exit status is 1 if a target is missed.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from bot_games import LAST_ROUND, PLAYS, TIMED_ROUNDS, wins
from outsiders import BLOCKER, LAST_ROUND_SALE, NaiveTrader, Tricks, Trickster
from tricksters import TRICKSTERS

import kvartal
from kvartal.bots.roster import make_bot
from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup

# On the public interface. The last two are the best that exploits.py has found.
OUTSIDERS = {
    "last-round sale": partial(Trickster, LAST_ROUND_SALE),
    "blocker": partial(Trickster, BLOCKER),
    "haggler": partial(
        Trickster,
        Tricks(
            blocks_for=1.5,
            hoards_for=2,
            completes_for=4,
            sells_with_rounds_left=11,
            sells_from_round=10,
            swaps_adding=1,
            proposes_as_normal=True,
            accepts_as_normal=True,
        ),
    ),
    "refuser": partial(
        Trickster, Tricks(hoards_for=1.05, swaps_adding=0.01, proposes_as_normal=True)
    ),
}
BOTH = ("oslo", "ofoten")
# Boards that no bot has learned on. Two are made from a list of names.
OTHERS = ("london", "listed streets", "listed shares")
NAMES_IN_THE_LIST = 30


def matches():
    """The board, the play, the challenger and its opponents, and the least and most per cent."""
    for board in BOTH:
        yield board, "full", "easy", "reference", 0, 25
        yield board, "full", "normal", "reference", 35, 100
        yield board, "full", "expert", "normal", 33, 100
    for board, play in product(BOTH, PLAYS):
        yield board, play, "expert", "reference", 65, 100
    for play in PLAYS:
        yield "oslo", play, "expert", "naive trader", 70, 100
    for board in OTHERS:
        yield board, "full", "normal", "reference", 25, 100
        yield board, "full", "expert", "reference", 25, 100
        yield board, "timed", "haggler", "normal", 0, 30
    for board, play, trick in product(BOTH, PLAYS, [*TRICKSTERS, *OUTSIDERS]):
        yield board, play, trick, "normal", 0, 30
        yield board, play, trick, "expert", 0, 25


def made_from_a_list(rules, folder):
    names, made = Path(folder, "names.csv"), Path(folder, f"{rules}.toml")
    names.write_text("\n".join(["name", *(f"Place {n}" for n in range(NAMES_IN_THE_LIST))]))
    command = ["edition", "import", names, "--rules", rules, "--out", made]
    subprocess.run([sys.executable, "-m", "kvartal", *command], check=True, capture_output=True)
    return made


def share_of_wins(source, games, seed, match):
    """In per cent, with the processor's seconds."""
    _, play, challenger, field, *_ = match
    edition, began = load_edition(source), time.process_time()
    options = PLAYS[play][edition.rules]
    if challenger in TRICKSTERS:
        setup, rounds = Setup(edition, ["Bot"] * 4, options), LAST_ROUND
        rounds = TIMED_ROUNDS if play == "timed" else rounds
        makers = TRICKSTERS[challenger], partial(make_bot, field)
        won = wins(setup, *makers, seed, range(games), rounds)
    else:
        rival = NaiveTrader if field == "naive trader" else field
        bots = [OUTSIDERS.get(challenger, challenger), *[rival] * 3]
        won = kvartal.simulate(source, bots, games=games, seed=seed, options=options)["wins"][0]
    return 100 * won / games, time.process_time() - began


def title_of(match):
    return "{} {}: {} against {}".format(*match)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", default="", help="the matches whose line has this pattern")
    asked, met = parser.parse_args(), True
    wanted = [match for match in matches() if re.search(asked.only, title_of(match))]
    print(f"{'match':52} {'wins, 95 % interval':20} {'target':14} CPU")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(asked.jobs) as pool:
        made = {f"listed {rules}": made_from_a_list(rules, folder) for rules in PLAYS["full"]}
        played = [
            pool.submit(share_of_wins, made.get(match[0], match[0]), asked.games, asked.seed, match)
            for match in wanted
        ]
        for match, result in zip(wanted, played, strict=True):
            (rate, seconds), (least, most) = result.result(), match[-2:]
            margin = 1.96 * (rate * (100 - rate) / asked.games) ** 0.5
            target = f"at least {least} %" if least else f"at most {most} %"
            met = met and least <= rate <= most
            print(
                f"{title_of(match):52} {f'{rate:.1f} ± {margin:.1f} %':20} {target:14}",
                f"{seconds:.0f} s",
                "" if least <= rate <= most else "MISSED",
                flush=True,
            )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
