"""How games between `normal` bots go: their length, the turn order, and each set's part.

    python benchmarks/balance.py [EDITION …] [--games N] [--jobs J]

The exit status is 1 if four players miss a target: 95 % of games finished within 300 rounds, a
median of 25 to 80 rounds, and 18 to 32 % of the wins for each place in the turn order.
"""

import argparse
import sys
from collections import Counter

from kvartal.bots.roster import make_bot
from kvartal.bots.table import next_move
from kvartal.editions.reading import BUNDLED, load_edition
from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.mechanics.turns import begin
from kvartal.simulation.match import Match


def meets_targets(tally):
    return (
        tally.finished >= 0.95 * tally.games
        and 25 <= tally.median_rounds <= 80
        and all(0.18 <= wins / tally.games <= 0.32 for wins in tally.wins_by_turn_order)
    )


def first_holders(setup, seed):
    """The winners of one game, and who first held each set while nobody was bankrupt."""
    game, chance = setup.blank(), setup.board.new_chance(seeded(seed))
    bots = [make_bot("normal", game, seat, seeded(seat)) for seat in range(4)]
    begin(game, chance)
    holders, handovers = {}, 0
    while game.round <= 300 and (move := next_move(game, bots)):
        loop.apply(game, chance, *move)
        if game.handovers != handovers and len(game.seats_from(0)) == 4:
            handovers = game.handovers
            holders = {id: seat for seat in range(4) for id in game.sets_held(seat)} | holders
    return game.result["winners"] if game.result else [], holders


def show_sets(edition, games):
    setup = Match(edition, ["normal"] * 4, 0).setup
    completed, won = Counter(), Counter()
    for seed in range(games):
        winners, holders = first_holders(setup, seed)
        completed.update(holders.keys())
        won.update(id for id, seat in holders.items() if seat in winners)
    print(f"  {'set':<12} completed  its first holder wins (four players, all still in)")
    for id in (one.id for one in edition.sets):
        print(f"  {id:<12} {completed[id] / games:9.0%}  {won[id] / max(completed[id], 1):.0%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("editions", nargs="*", default=BUNDLED)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    met = True
    for name in arguments.editions:
        edition = load_edition(name)
        print(f"{name}\n  players  finished  median rounds  wins by turn order")
        for players in range(2, edition.figures.most_players + 1):
            match = Match(edition, ["normal"] * players, arguments.seed)
            tally = match.run(arguments.games, arguments.jobs)
            shares = " ".join(f"{wins / tally.games:.1%}" for wins in tally.wins_by_turn_order)
            finished = tally.finished / tally.games
            print(f"  {players:7} {finished:9.1%} {tally.median_rounds:14g}  {shares}", flush=True)
            met = met and (players != 4 or meets_targets(tally))
        if edition.figures.most_players >= 4:
            show_sets(edition, max(1, arguments.games // 4))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
