"""Train a masked PPO agent in `kvartal.rl.gym_env`, and report what it reaches in how long.

    pip install sb3-contrib
    python benchmarks/train_ppo.py [EDITION] [--against BOT] [--steps N] [--save FILE.zip]

It plays games of an hour against three of one bot. To learn in minutes, the agent makes no offers,
raises cash only as a debt's plan says, is asked only where it has a choice, and is rewarded at each
step with the change in its share of all wealth. It is judged by wins alone, on seeds that it has
not trained on.
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import kvartal

ROUNDS = 30
# The reward for all of the table's wealth, where a win gives 1.
WEALTH = 4
RAISING_CASH = ("mortgage", "sell_building", "sell_share", "auction_share")


class Learnable(gymnasium.Wrapper):
    def __init__(self, edition, against):
        super().__init__(kvartal.rl.gym_env(edition, [against] * 3, max_rounds=ROUNDS))
        # The offers come last on the menu.
        self.entries = sum(not name.startswith("offer") for name in self.env.action_names)
        names = self.env.action_names[: self.entries]
        self.is_chosen = np.array([not name.startswith(RAISING_CASH) for name in names])
        self.action_space = gymnasium.spaces.Discrete(self.entries)

    def action_masks(self):
        return self.env.action_masks()[: self.entries] & self.is_chosen

    def reset(self, **arguments):
        observation, *_ = self._to_next_choice(self.env.reset(**arguments)[0], 0, False)
        self.share = self._share(observation)
        return observation, {}

    def step(self, action):
        observation, won, is_over = self._to_next_choice(*self.env.step(action)[:3])
        before, self.share = self.share, self._share(observation)
        return observation, won + WEALTH * (self.share - before), is_over, False, {"won": won}

    def _to_next_choice(self, observation, won, is_over):
        while not is_over and (mask := self.action_masks()).sum() < 2:
            # Where none is left this action is masked, which gives the default answer.
            observation, won, is_over, *_ = self.env.step(mask.argmax())
        return observation, won, is_over

    def _share(self, observation):
        wealth = observation[self.env.observation_slices["wealth"]]
        return float(wealth[0] / wealth.sum())


def wins(env, choose, games):
    """Per cent, and the margin of a 95 % interval."""
    won = 0
    for game in range(games):
        observation, is_over = env.reset(seed=10**6 + game)[0], False
        while not is_over:
            observation, _, is_over, _, info = env.step(choose(observation, env.action_masks()))
        won += info["won"]
    rate = 100 * won / games
    return f"{rate:.1f} ± {1.96 * (rate * (100 - rate) / games) ** 0.5:.1f} %"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("edition", nargs="?", default="oslo")
    parser.add_argument("--against", default="reference")
    parser.add_argument("--steps", type=int, default=600_000)
    parser.add_argument("--games", type=int, default=500, help="for each judgement")
    parser.add_argument("--save")
    asked = parser.parse_args()
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    judged, dice = Learnable(asked.edition, asked.against), np.random.default_rng(1)
    by_chance = wins(judged, lambda _, mask: dice.choice(mask.nonzero()[0]), asked.games)
    print(f"At random: {by_chance} against three {asked.against}; par is 25 %", flush=True)
    envs = DummyVecEnv([lambda: Learnable(asked.edition, asked.against)] * 32)
    settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 3, "learning_rate": 1e-3}
    model = MaskablePPO("MlpPolicy", envs, gamma=0.997, seed=1, **settings)

    def choose(observation, mask):
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    seconds = 0
    for _ in range(2):
        started = time.process_time()
        model.learn(asked.steps // 2, reset_num_timesteps=False)
        seconds += time.process_time() - started
        reached = wins(judged, choose, asked.games)
        print(f"After {model.num_timesteps:,} steps and {seconds:.0f} s: {reached}", flush=True)
    if asked.save:
        model.save(asked.save)


if __name__ == "__main__":
    main()
