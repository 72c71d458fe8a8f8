"""How often each tenth of the predicted chances of winning comes true in bot games.

    python benchmarks/calibration.py [--games N] [--bots normal]

Every player still in is looked at once a round, on seeds that no training uses.
"""

import argparse
from functools import partial
from itertools import product

from bot_games import LAST_ROUND, PLAYS, TIMED_ROUNDS, BotGame

from kvartal.advice.chances import chances
from kvartal.bots.roster import make_bot
from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup

PLAYERS = 4


def tenths(name, play, bot, games):
    """For each tenth: the predictions in it, their sum, and the wins."""
    edition, rounds = load_edition(name), TIMED_ROUNDS if play == "timed" else LAST_ROUND
    setup = Setup(edition, list("ABCD"), PLAYS[play][edition.rules])
    found = [[0, 0.0, 0.0] for _ in range(10)]
    for number in range(games):
        played = BotGame(setup, [partial(make_bot, bot)] * PLAYERS, f"unseen/{number}", rounds)
        game, looks = played.game, []
        while game.result is None and game.round <= rounds:
            now = chances(game)
            looks += [(seat, now[seat]) for seat in game.seats_from(0)]
            played.play_until(game.turns + len(game.seats_from(0)))
        winners = played.finish()
        for seat, chance in looks:
            tenth = found[min(9, int(10 * chance))]
            tenth[0] += 1
            tenth[1] += chance
            tenth[2] += (seat in winners) / len(winners)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--bots", default="normal")
    asked = parser.parse_args()
    for edition, play in product(("oslo", "ofoten"), PLAYS):
        rows = [row for row in tenths(edition, play, asked.bots, asked.games) if row[0]]
        print(f"{edition} {play}: predictions, mean predicted %, came true %")
        for count, predicted, won in rows:
            print(f"{count:9} {100 * predicted / count:6.1f} {100 * won / count:6.1f}")
        worst = max(abs(predicted - won) / count for count, predicted, won in rows)
        print(f"largest gap: {100 * worst:.1f} points")


if __name__ == "__main__":
    main()
