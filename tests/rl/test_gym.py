"""One agent against bots."""

import copy
import random
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import kvartal


def episode(env, steps=10_000, seed=1):
    dice, seen = random.Random(seed), []
    for _ in range(steps):
        action = dice.choice(np.flatnonzero(env.action_masks()))
        observation, reward, is_over, is_cut, info = env.step(action)
        assert (observation in env.observation_space, is_cut) == (True, False)
        assert not info["was_masked"]
        seen.append((observation.tolist(), reward))
        if is_over:
            break
    return seen


class Idle:
    def choose(self, view, legal):
        return legal[0]


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize(
    ("edition", "options"), [("oslo", {}), ("ofoten", {"strict_claims": True})]
)
def test_gymnasiums_checker_passes(edition, options):
    check_env(kvartal.rl.gym_env(edition, options=options, render_mode="ansi"))


@pytest.mark.parametrize("kind", [gymnasium.vector.SyncVectorEnv, gymnasium.vector.AsyncVectorEnv])
def test_it_runs_in_vector_environments(kind):
    envs = kind([partial(kvartal.rl.gym_env, "oslo", ["normal"], max_rounds=3)] * 2)
    _, info = envs.reset(seed=1)
    ended = 0
    for _ in range(100):
        assert np.array_equal(info["action_mask"], envs.call("action_masks"))
        _, _, is_over, _, info = envs.step(info["action_mask"].argmax(1))
        ended += is_over.sum()
    envs.close()
    assert ended >= 4


def test_only_a_win_is_rewarded():
    env, ends = kvartal.rl.gym_env("ofoten", ["random"], max_rounds=5), set()
    for seed in range(20):
        env.reset(seed=seed)
        *before, (last, reward) = episode(env)
        own, rivals = last[env.observation_slices["wealth"]]
        assert {reward for _, reward in before} == {0}
        assert reward == (1 if own > rivals else 0.5 if own == rivals else 0)
        ends.add(reward)
    assert ends >= {0, 1}
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_masked_action_gives_the_default_answer():
    envs = [kvartal.rl.gym_env("oslo"), kvartal.rl.gym_env("oslo")]
    for env in envs:
        env.reset(seed=1)
    default = envs[0].step(envs[0].action_masks().argmax())
    masked = envs[1].step(envs[1].action_names.index("concede"))
    assert np.array_equal(default[0], masked[0])
    assert (default[4]["was_masked"], masked[4]["was_masked"]) == (False, True)
    with pytest.raises(kvartal.BadInput, match=r"^action"):
        envs[0].step(-1)


def test_a_deep_copy_carries_on_with_its_opponents():
    env = kvartal.rl.gym_env("oslo", ["expert", Idle, "random"], max_rounds=25)
    env.reset(seed=2)
    episode(env, 10)
    assert env.action_masks().any()
    twin = copy.deepcopy(env)
    assert episode(twin) == episode(env)


@pytest.mark.parametrize("opponents", [[], ["normal"] * 9, "normal", ["genius"]], ids=str)
def test_bad_opponents_are_named(opponents):
    with pytest.raises(kvartal.BadInput, match=r"^(opponents|bots): expected"):
        kvartal.rl.gym_env("oslo", opponents)
