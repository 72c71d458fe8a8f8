"""The Python interface and the environments against Catanatron's.

    python benchmarks/kit_speed.py PYTHON_THAT_HAS_CATANATRON_AND_CATANATRON_GYM

Run it with a Python that has a compiled Kvartal installed. The peer needs an older Gymnasium, so it
runs in a process of its own, and the two take turns. Each is timed by the CPU time that it uses.
Both have four players who choose among the legal actions at random. Copies are of a game in which
300 such actions have been played. The exit status is 1 if a target is missed.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import time

OPENING, COPIES, ACTIONS, STEPS = 300, 3000, 20_000, 3000
# Times the peer's speed.
TARGETS = {"copy": 1, "action": 3, "gym_env step": 3, "env step": 3}


def microseconds(count, work):
    started = time.process_time()
    for _ in range(count):
        work()
    return 1e6 * (time.process_time() - started) / count


def peer(seed):
    from catanatron import Color, Game, RandomPlayer
    from catanatron_gym.envs.catanatron_env import CatanatronEnv

    dice, game = random.Random(seed), Game([RandomPlayer(color) for color in Color], seed=seed)
    for _ in range(OPENING):
        game.play_tick()
    trial = game.copy()

    def act():
        nonlocal trial
        if trial.winning_color() is not None or trial.state.num_turns >= 1000:
            trial = game.copy()
        trial.execute(dice.choice(trial.state.playable_actions))

    env = CatanatronEnv({"enemies": [RandomPlayer(one) for one in Color if one != Color.BLUE]})
    info = env.reset(seed=seed)[1]

    def step():
        nonlocal info
        *_, is_over, is_cut, info = env.step(dice.choice(info["valid_actions"]))
        if is_over or is_cut:
            info = env.reset()[1]

    stepping = microseconds(STEPS, step)
    return {
        "copy": microseconds(COPIES, game.copy),
        "action": microseconds(ACTIONS, act),
        "gym_env step": stepping,
        "env step": stepping,
    }


def ours(edition, seed):
    import kvartal

    dice, game = random.Random(seed), kvartal.new_game(edition, list("ABCD"), seed=seed)

    def play(game):
        seat = game.waiting_for[0]
        game.apply(seat, dice.choice(game.legal_actions(seat)))

    for _ in range(OPENING):
        play(game)
    trial = game.copy()

    def act():
        nonlocal trial
        if trial.over:
            trial = game.copy()
        play(trial)

    def allowed(mask):
        numbers = mask.nonzero()[0]
        return numbers[dice.randrange(len(numbers))]

    gym, table = kvartal.rl.gym_env(edition, ["random"] * 3), kvartal.rl.env(edition)
    gym.reset(seed=seed)
    table.reset(seed=seed)

    def gym_step():
        if gym.step(allowed(gym.action_masks()))[2]:
            gym.reset()

    def table_step():
        seen, _, is_over, _, _ = table.last()
        table.step(None if is_over else allowed(seen["action_mask"]))
        if not table.agents:
            table.reset()

    return {
        "copy": microseconds(COPIES, game.copy),
        "action": microseconds(ACTIONS, act),
        "gym_env step": microseconds(STEPS, gym_step),
        "env step": microseconds(STEPS, table_step),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python")
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--as-peer", type=int, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.as_peer is not None:
        return print(json.dumps(peer(asked.as_peer)))
    runs, met = [], True
    for seed in range(1, asked.repeats + 1):
        command = [asked.python, "-I", __file__, asked.python, f"--as-peer={seed}"]
        theirs = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        runs.append({"peer": theirs, **{name: ours(name, seed) for name in ("oslo", "ofoten")}})
    print(f"{'':21} {'µs':>6} {'peer':>6} {'speed':>6}  target")
    for edition in ("oslo", "ofoten"):
        for what, target in TARGETS.items():
            own, theirs = (
                statistics.median(run[who][what] for run in runs) for who in (edition, "peer")
            )
            ratio = statistics.median(run["peer"][what] / run[edition][what] for run in runs)
            met = met and ratio >= target
            print(
                f"{edition:7} {what:13} {own:6.1f} {theirs:6.1f} {ratio:5.1f}x  {target}x",
                "" if ratio >= target else "MISSED",
            )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
