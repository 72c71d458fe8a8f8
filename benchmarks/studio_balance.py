"""The balance report's time and warnings, its landing odds, and how well tuning hits.

    python benchmarks/studio_balance.py [report] [landing] [tune] [--edition EDITION …]

The exit status is 1 if a report takes 20 seconds of CPU time, a sound edition draws a warning,
the odds are 0.05 points from those of a token that really walks, or a wish that tuning calls
reached is missed by more than 15 % on fresh seeds.
"""

import argparse
import sys
import time
from collections import Counter
from contextlib import contextmanager
from itertools import islice
from statistics import median

from kvartal.editions.reading import BUNDLED, bundled, check_edition, load_edition
from kvartal.editions.setups import Setup
from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.mechanics.turns import ROLL, Roll
from kvartal.rules.streets.turn import PAY_FINE
from kvartal.studio.balance.assumptions import USUAL
from kvartal.studio.balance.games import Table, is_compiled
from kvartal.studio.balance.landing import IN_JAIL, landing_odds
from kvartal.studio.balance.lengths import minutes_of
from kvartal.studio.balance.report import make_report
from kvartal.studio.balance.tuning import tune

WISHES = [(2, 30), (2, 90), (3, 45), (4, 30), (4, 60), (4, 180), (6, 90)]


@contextmanager
def timed():
    wall, cpu, times = time.perf_counter(), time.process_time(), {}
    yield times
    times.update(wall=time.perf_counter() - wall, cpu=time.process_time() - cpu)


def hard_editions():
    """The slowest kinds: twice the board with eight players, and games that never end."""
    for name in BUNDLED:
        raw = bundled(name).model_dump(exclude_none=True)
        raw["figures"]["most_players"] = 8
        raw["sets"] += [{**one, "id": one["id"] + "-2"} for one in raw["sets"]]
        priced = [square for square in raw["squares"] if "set" in square]
        raw["squares"] += [{**one, "set": one["set"] + "-2"} for one in priced]
        raw["squares"] += [{"kind": "chance", "name": "?"}] * (80 - len(raw["squares"]))
        yield f"{name}, 80 squares, 8 players", check_edition(raw, name)
        raw["figures"]["start_pay"] *= 100
        yield f"{name}, the same but endless", check_edition(raw, name)


def reports(editions, _arguments):
    print(f"{'report':34} games  CPU s  wall s  warnings")
    for name, edition in [*editions.items(), *hard_editions()]:
        with timed() as times:
            report = make_report(edition)
            report.to_html()
        codes = " ".join(dict.fromkeys(fault.code for fault in report.faults))
        print(f"{name:33} {report.games:6} {times['cpu']:6.1f} {times['wall']:7.1f}  {codes}")
        yield times["cpu"] < 20 and not (codes and name in editions)


def walk(edition, rolls):
    """Where a lone token's rolls end, with decks that are shuffled once a game and then cycle."""
    setup, ends = Setup(edition, ["token", "absent"], {"auctions": False}), Counter()
    for seed in range(rolls // 5000):
        game, chance = setup.blank(), setup.board.new_chance(seeded(seed))
        game.players[1].bankrupt = True
        game.players[0].cash = 10**15
        loop.advance(game, chance)
        for _ in range(5000):
            loop.apply(game, chance, 0, ROLL)
            while not isinstance(game.decision(), Roll):
                loop.apply(game, chance, 0, loop.default_answer(game))
            jail = game.jail[0] if edition.rules == "streets" else None
            while jail and jail.cards:
                card = jail.cards.pop()
                chance.put_under(card.deck, card.number)
            ends[IN_JAIL if jail and jail.in_jail else str(game.players[0].square)] += 1
            if jail and jail.in_jail:
                loop.apply(game, chance, 0, PAY_FINE)
    return {key: 100 * count / ends.total() for key, count in ends.items()}


def landings(editions, arguments):
    for name, edition in editions.items():
        walked = walk(edition, arguments.rolls)
        gap = max(abs(odds - walked.get(key, 0)) for key, odds in landing_odds(edition).items())
        print(f"{name}: the odds are within {gap:.3f} points of {arguments.rolls} real rolls")
        yield gap <= 0.05


def tunings(editions, arguments):
    print(f"{'tune':24} players  wish  said  fresh    off  endless  CPU s  wall s")
    for name, edition in editions.items():
        for players, wish in WISHES:
            if players > edition.figures.most_players:
                continue
            with timed() as times:
                tuned = tune(edition, wish, players)
            games = list(islice(Table(tuned.edition, players).games("fresh"), arguments.games))
            fresh = median(minutes_of(games, USUAL))
            endless = sum(not game.finished for game in games) / len(games)
            print(
                f"{name[-24:]:24} {players:7} {wish:5} {tuned.length.minutes.value:5.0f} "
                f"{fresh:6.0f} {fresh / wish - 1:+6.1%} {endless:8.1%} {times['cpu']:6.1f} "
                f"{times['wall']:7.1f}  {'' if tuned.reached else 'says that it is out of reach'}"
            )
            yield not tuned.reached or abs(fresh / wish - 1) <= 0.15


def main():
    parts = {"report": reports, "landing": landings, "tune": tunings}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--edition", action="append", help="in place of the bundled ones")
    parser.add_argument("--games", type=int, default=1000, help="fresh games for each wish")
    parser.add_argument("--rolls", type=int, default=4_000_000)
    arguments = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    print("engine:", "compiled" if is_compiled() else "interpreted")
    editions = {name: load_edition(name) for name in arguments.edition or BUNDLED}
    met = [one for part in arguments.parts for one in parts[part](editions, arguments)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
