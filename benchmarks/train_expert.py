"""Learn the expert's weights in self-play, and write them to bots/expert/learned.py.

    python benchmarks/train_expert.py [--games N] [--experts SHARE] [--only RULES] [--jobs J]

Bots play each other, and now and then a random deal is forced on two of them, so that the network
also sees where bad trades lead. For each rule set and kind of ending, a network learns each
player's chance of winning by TD(lambda). Games on a compiled build are many times as fast. NumPy's
sums differ between machines, so two runs give weights that are alike in strength, not in digits.
"""

import argparse
import random
import textwrap
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from pathlib import Path

import numpy as np
from bot_games import LAST_ROUND, PLAYS, BotGame

from kvartal.bots.expert.evaluation import evaluation_of
from kvartal.bots.expert.prospect import BANKRUPTCY, LAST_SURVIVOR, TIME
from kvartal.bots.roster import make_bot
from kvartal.bots.tactics import Tactics, appraiser_for
from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup
from kvartal.engine import loop
from kvartal.registry import parts

NETWORKS = {rules: tactics.networks() for rules, tactics in parts(Tactics).items()}
LEARNED = Path(__file__).parents[1] / "src/kvartal/bots/expert/learned.py"
EDITIONS = {"streets": "oslo", "shares": "ofoten"}
TABLE_SIZES = [4] * 12 + [2, 3, 3, 6]
# The shares of tables with `reference` in place of `normal`, and of seats that never trade.
REFERENCE_TABLES = 0.2
HERMITS = 0.06
HIDDEN = 20
ROUNDS_BETWEEN_LOOKS = 3
LAST_LOOK = 100
FORCED_DEALS = 0.12
LAMBDA = 0.75


class Hermit:
    """Plays as `normal`, but for trades."""

    def __init__(self, game, seat, randomness):
        self.game, self.seat, self.bot = game, seat, make_bot("normal", game, seat, randomness)
        self.bot.dealer.retire()
        self.answer = self.bot.answer

    def react(self):
        offers = [offer["id"] for offer in self.game.offers if offer["to"] == self.seat]
        return {"type": "decline_offer", "offer": offers[0]} if offers else None


@cache
def setup_for(rules, play, size):
    options = PLAYS[play][rules] | ({"eight_players": True} if rules == "streets" else {})
    return Setup(load_edition(EDITIONS[rules]), ["Bot"] * size, options)


def new_game(rules, ending, experts, seed, dice):
    """A quarter of the timed games are quick too."""
    is_quick = ending == BANKRUPTCY or (ending == TIME and dice.random() < 0.25)
    size = dice.choice([size for size in TABLE_SIZES if size > 2 or not is_quick])
    setup = setup_for(rules, "quick" if is_quick else "full", size)
    field = "reference" if dice.random() < REFERENCE_TABLES else "normal"
    names = ["expert" if dice.random() < experts else field for _ in setup.players]
    makers = [Hermit if dice.random() < HERMITS else partial(make_bot, name) for name in names]
    last_round = int(dice.triangular(5, 60, 28)) if ending == TIME else LAST_ROUND
    return BotGame(setup, makers, seed, last_round)


def force_a_deal(played, evaluation, dice):
    """One player's pieces in a group go to another, for up to four times their price."""
    game = played.game
    seat, partner = dice.sample(evaluation.seats, 2)
    sides = []
    for giver, taker in ((seat, partner), (partner, seat)):
        loose = [one for one in evaluation.holdings if 0 < one.held_by(giver) < one.group.size]
        wanted = [one for one in loose if one.held_by(taker)]
        choices = wanted if wanted and dice.random() < 0.8 else loose
        sides.append(dice.choice(choices).squares(giver) if choices else [])
    gives, gets = sides[0] if dice.random() < 0.4 else [], sides[1]
    pays = int(evaluation.scale * dice.uniform(-0.8 if gives else 0, 1.6) * dice.random())
    pays = max(-evaluation.cash[partner], min(evaluation.cash[seat], game.board.round_down(pays)))
    offer = {
        "type": "offer",
        "to": partner,
        "give": {"cash": max(pays, 0), "squares": gives},
        "get": {"cash": max(-pays, 0), "squares": gets},
    }
    if loop.refusal(game, seat, offer) is not None:
        return False
    loop.apply(game, played.chance, seat, offer)
    loop.apply(game, played.chance, partner, {"type": "accept_offer", "offer": game.offers_made})
    return True


def looks_at_a_game(rules, ending, experts, seed):
    """Each look is the seats still in, their inputs, and whether play led on to the next look."""
    dice = random.Random(seed)
    played = new_game(rules, ending, experts, seed, dice)
    game, looks = played.game, []
    appraiser = appraiser_for(game)
    while game.round <= LAST_LOOK:
        # Chances move fastest just before time is up.
        rounds = ROUNDS_BETWEEN_LOOKS if game.last_round - game.round > 4 else 1
        played.play_until(game.turns + rounds * len(game.seats_from(0)) + dice.randint(-1, 1))
        if game.result is not None or game.is_past_last_round():
            break
        evaluation = evaluation_of(appraiser)
        inputs = np.float32(evaluation.inputs(evaluation.cash))
        if dice.random() < FORCED_DEALS and force_a_deal(played, evaluation, dice):
            looks.append((evaluation.seats, inputs, False))
            evaluation = evaluation_of(appraiser)
            inputs = np.float32(evaluation.inputs(evaluation.cash))
        looks.append((evaluation.seats, inputs, True))
    return looks, played.finish()


class Experience:
    """A row for each player in each look. `later` is that player's row in the next look, or -1."""

    def __init__(self, rules, ending, games, experts, seed):
        inputs, later, won, is_cut = [], [], [], []
        for number in range(games):
            looks, winners = looks_at_a_game(rules, ending, experts, f"{seed}/{number}")
            for at, (seats, rows, leads_on) in enumerate(looks):
                following = looks[at + 1][0] if at + 1 < len(looks) else []
                start = len(later) + len(seats)
                inputs.append(rows)
                later += [start + following.index(s) if s in following else -1 for s in seats]
                won += [(seat in winners) / len(winners) * (not following) for seat in seats]
                is_cut += [not leads_on] * len(seats)
        self.sizes = np.array([len(rows) for rows in inputs])
        self.inputs = np.concatenate(inputs)
        self.later, self.won, self.is_cut = np.array(later), np.float32(won), np.array(is_cut)

    def targets(self, chances, weight):
        """Lambda returns. A look before a forced deal stands for all that would have followed."""
        targets = chances
        for _ in range(30):
            ahead = (weight * targets + (1 - weight) * chances)[self.later]
            targets = np.where(self.is_cut, chances, np.where(self.later < 0, self.won, ahead))
        return targets


def forward(rows, inputs, sizes):
    """`Network.chances` for many looks at once, with what the gradient needs."""
    levels = inputs @ rows[:, :-2].T + rows[:, -2]
    roots = np.sqrt(levels * levels + 1)
    units = levels + roots
    scores, starts = units @ rows[:, -1], np.cumsum(sizes) - sizes
    weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    return weights / np.repeat(np.add.reduceat(weights, starts), sizes), units, roots


def fit(seen, epochs):
    """Adam on the cross entropy, over looks in random order."""
    dice = np.random.default_rng(1)
    centre, spread = seen.inputs.mean(0), seen.inputs.std(0) + 0.05
    inputs = (seen.inputs - centre) / spread
    rows = np.float32(dice.normal(0, 0.15, (HIDDEN, inputs.shape[1] + 2)))
    speed, size, starts = np.zeros_like(rows), np.zeros_like(rows), np.cumsum(seen.sizes)
    starts = starts - seen.sizes
    for epoch in range(epochs):
        targets = seen.targets(forward(rows, inputs, seen.sizes)[0], LAMBDA if epoch else 1)
        order = dice.permutation(len(starts))
        for looks in np.array_split(order, len(order) // 512 + 1):
            sizes = seen.sizes[looks]
            at = np.repeat(starts[looks] - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
            batch = inputs[at]
            chances, units, roots = forward(rows, batch, sizes)
            errors = (chances - targets[at]) * ~seen.is_cut[at] / len(looks)
            back = errors[:, None] * rows[:, -1] * units / roots
            slope = np.column_stack([back.T @ batch, back.sum(0), errors @ units]) + 3e-5 * rows
            speed += 0.1 * (slope - speed)
            size += 0.01 * (slope * slope - size)
            rows -= 0.01 * (1 - epoch / epochs) ** 2 * speed / (np.sqrt(size) + 1e-7)
    rows[:, :-2] /= spread
    rows[:, -2] -= rows[:, :-2] @ centre
    return [[round(float(weight), 3) for weight in row] for row in rows]


def learn(games, experts, epochs, seed, network):
    rules, ending = network
    seen = Experience(rules, ending, games, experts, seed)
    rows = fit(seen, epochs)
    print(f"{rules}, ending {ending}: learned from {len(seen.sizes)} positions", flush=True)
    return rows


def write(path):
    lines = [
        '"""Written by benchmarks/train_expert.py. `Network` says what the figures mean."""',
        "",
    ]
    for rules, networks in NETWORKS.items():
        lines.append(f"{rules.upper()} = [")
        for network in networks:
            units = [textwrap.fill(" ".join(map(str, row)), 100) for row in network.rows]
            lines.append('    """\n' + "\n\n".join(units) + '\n""",')
        lines.append("]")
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000, help="for each network")
    parser.add_argument("--experts", type=float, default=0.0, help="the share of seats they get")
    parser.add_argument("--epochs", type=int, default=14)
    parser.add_argument("--only", choices=list(NETWORKS))
    parser.add_argument("--seed", default="training")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, default=LEARNED)
    asked = parser.parse_args()
    endings = (LAST_SURVIVOR, BANKRUPTCY, TIME)
    wanted = list(product([asked.only] if asked.only else NETWORKS, endings))
    with ProcessPoolExecutor(asked.jobs) as pool:
        learned = pool.map(
            partial(learn, asked.games, asked.experts, asked.epochs, asked.seed), wanted
        )
        for (rules, ending), rows in zip(wanted, list(learned), strict=True):
            NETWORKS[rules][ending].rows = rows
    write(asked.out)


if __name__ == "__main__":
    main()
