import copy
import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import kvartal
from kvartal.engine import loop

PAGE = (Path(__file__).parents[2] / "docs/research.md").read_text(encoding="utf-8")
GAMES = [
    ("oslo", 4, {}),
    ("ofoten", 4, {}),
    ("oslo", 2, {"quick": True, "starting_cash": 8_000_000}),
    ("ofoten", 3, {"strict_claims": True}),
]


def begun(edition="oslo", players=2, seed=1, max_rounds=300, **options):
    env = kvartal.rl.env(edition, players, options=options, max_rounds=max_rounds)
    env.reset(seed=seed)
    return env


def allowed(env):
    return [env.action_names[number] for number in np.flatnonzero(env.last()[0]["action_mask"])]


def do(env, name):
    env.step(env.action_names.index(name))


def block(env, agent, name):
    return env.observe(agent)["observation"][env.observation_slices[name]].tolist()


def game_of(env):
    return env.unwrapped._episodes.game


def to_an_auction(env):
    while "pass" not in allowed(env):
        do(env, allowed(env)[0])


@pytest.mark.parametrize(("edition", "players", "options"), GAMES)
def test_pettingzoos_own_tests_pass(edition, players, options):
    def make():
        return kvartal.rl.env(edition, players, options=options, max_rounds=4)

    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=25)


def test_the_example_runs_and_the_docs_name_every_block():
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[-2:]:
        exec(example, {})
    blocks = {*begun("oslo").observation_slices, *begun("ofoten").observation_slices}
    assert blocks <= set(re.findall(r"`(\w+)`", PAGE))


def test_a_plain_import_reaches_it_and_loads_nothing_heavy():
    code = (
        "import sys, kvartal; kvartal.rl.env; "
        "print({'numpy', 'pettingzoo', 'gymnasium', 'distributed'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("edition", "options", "wanted"),
    [
        ("oslo", {"quick": True}, {"lift", "mortgage", "bid_up_to", "offer"}),
        ("ofoten", {"strict_claims": True}, {"sell_share", "claim", "bid", "offer"}),
    ],
)
def test_whatever_the_mask_allows_is_played_and_the_winner_gets_the_reward(
    edition, options, wanted
):
    env, chance = begun(edition, 3, max_rounds=15, **options), random.Random(1)
    seen, rewards = set(), {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last(observe=False)
        if terminated:
            assert not env.observe(agent)["action_mask"].any()
            env.step(None)
            continue
        names = allowed(env)
        kind = chance.choice(sorted({name.split()[0] for name in names}))
        seen.add(kind)
        do(env, chance.choice([name for name in names if name.split()[0] == kind]))
    assert wanted <= seen
    winners = game_of(env).result["winners"]
    assert rewards == {f"player_{seat}": (seat in winners) / len(winners) for seat in range(3)}


def test_a_bankrupt_agent_leaves_and_the_others_play_on():
    env = begun(players=3, starting_cash=10_000)
    while not env.last(observe=False)[2]:
        do(env, allowed(env)[0])
    loser = env.agent_selection
    env.step(None)
    assert env.agents == [agent for agent in env.possible_agents if agent != loser]
    assert allowed(env)


def test_offers_on_the_menu_have_their_documented_terms():
    env = begun(quick=True)
    me = env.agent_selection
    seat = env.possible_agents.index(me)
    other = env.possible_agents[1 - seat]
    deeds = game_of(env).view(seat)["deeds"]
    mine, theirs = (next(d for d in deeds if d["owner"] == owner) for owner in (seat, 1 - seat))
    cash = game_of(env).players[seat].cash

    do(env, f"offer sell {mine['square']} +1 150%")
    assert (env.agent_selection, allowed(env)) == (other, ["decline_offer", "accept_offer"])
    assert block(env, other, "called") == [0, 1, 0]
    assert block(env, other, "offer_gives") == [*(deed is mine for deed in deeds), 0]
    assert block(env, other, "offer_asks")[-1] == pytest.approx(1.5 * mine["price"] / 15_000_000)
    do(env, "decline_offer")

    do(env, f"offer swap {mine['square']} {theirs['square']}")
    do(env, "accept_offer")
    assert game_of(env).players[seat].cash == cash + mine["price"] - theirs["price"]
    held = block(env, me, "held")
    assert (held[deeds.index(mine)], held[deeds.index(theirs)]) == (0, 1)
    assert not [name for name in allowed(env) if name.startswith("offer")]


def test_a_top_bid_is_a_part_of_the_price_and_hidden_from_rivals():
    envs = [begun(players=3), begun(players=3)]
    for env, limit in zip(envs, ("50%", "200%"), strict=True):
        to_an_auction(env)
        bidder = env.agent_selection
        price = np.dot(block(env, bidder, "about"), block(env, bidder, "price"))
        do(env, f"bid_up_to {limit}")
    assert block(envs[1], bidder, "top_bid") == pytest.approx([2 * price])
    for agent in set(envs[0].agents) - {bidder}:
        low, high = (env.observe(agent) for env in envs)
        assert all(np.array_equal(low[part], high[part]) for part in low)


def test_a_claim_is_called_for_and_shown_alike_whether_it_is_there_or_not():
    env = begun("ofoten", 3, strict_claims=True)
    game = game_of(env)
    while not (game.claims and allowed(env) == ["pass", "claim"]):
        do(env, "buy" if "buy" in allowed(env) else allowed(env)[0])

    def seen():
        env.unwrapped._episodes._go_on()
        return [part.tolist() for agent in env.agents for part in env.observe(agent).values()]

    before = seen()
    game.claims = []
    for deck in env.unwrapped._episodes.referee.play.chance.decks:
        deck.reverse()
    assert seen() == before


def test_the_mask_allows_even_building_on_a_whole_set():
    env = begun()
    seat, game = env.possible_agents.index(env.agent_selection), game_of(env)
    for square in (1, 3):
        game.give(game.deed(square), seat)
    do(env, "roll")
    while "build 1" not in allowed(env):
        do(env, allowed(env)[0])
    do(env, "build 1")
    assert [name for name in allowed(env) if name.startswith("build")] == ["build 3"]
    assert block(env, env.agent_selection, "houses")[:2] == [1, 0]


def test_a_masked_action_is_refused_and_changes_nothing():
    env = begun()
    before = game_of(env).save()
    for action in (env.action_names.index("buy"), -1, 10**6, "roll", None, 0.5):
        with pytest.raises(kvartal.IllegalAction):
            env.step(action)
    assert game_of(env).save() == before


def test_seeds_give_their_own_games_and_an_unseeded_reset_carries_on():
    def decks(env):
        return env.unwrapped._episodes.referee.play.chance.decks

    first, twin = begun(seed=1), pickle.loads(pickle.dumps(begun(seed=2)))
    twin.reset(seed=1)
    opening = decks(first)
    assert opening == decks(twin) != decks(begun(seed=2))
    first.reset()
    twin.reset()
    assert decks(first) == decks(twin) != opening


def test_encoding_one_keeps_its_size_and_order():
    """28 deeds and 40 squares, by the tables in the docs. Trained agents rely on this."""
    env = begun("oslo", 4)
    names = env.action_names
    assert len(set(names)) == len(names) == 15 + 9 + 5 * 28 + 2 * 28 * 3 * 4 + 28 * 27
    assert [names[number] for number in (0, 15, 24, 164, 836)] == [
        "roll",
        "bid_up_to 25%",
        "build 1",
        "offer buy 1 +1 100%",
        "offer swap 1 3",
    ]
    for_each_seat, for_each_deed, others = 13 + 40 + 28, 8, 3 + 1 + 14 + 7 + 1 + 4 + 1 + 2 + 3
    size = 4 * for_each_seat + 28 * for_each_deed + others
    assert env.observation_space("player_0")["observation"].shape == (size,)


def test_it_renders_as_text():
    env = kvartal.rl.env("oslo", 2, render_mode="ansi")
    env.reset()
    assert "player_1: square 0, cash 15000000" in env.render()


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": 9},
        {"players": "4"},
        {"encoding": 2},
        {"max_rounds": 0},
        {"render_mode": "human"},
        {"options": {"fast": True}},
        {"options": []},
    ],
)
def test_a_bad_argument_is_named(wrong):
    with pytest.raises(kvartal.BadInput, match=f"^{next(iter(wrong))}"):
        kvartal.rl.env("oslo", **wrong)


@pytest.mark.parametrize(("edition", "players", "options"), GAMES)
def test_a_deep_copy_carries_on_from_where_the_game_stands(edition, players, options):
    def walk(env, steps):
        dice, seen = random.Random(1), []
        for _ in env.agent_iter(steps):
            observation, reward, is_out, _, _ = env.last()
            seen.append((env.agent_selection, observation["observation"].tolist(), reward))
            env.step(None if is_out else dice.choice(np.flatnonzero(observation["action_mask"])))
        return seen

    env = begun(edition, np.int64(players), max_rounds=np.int32(12), **options)
    walk(env, 60)
    twin = copy.deepcopy(env)
    assert walk(twin, 2000) == walk(env, 2000) != []


@pytest.mark.parametrize(("edition", "players", "options"), GAMES)
def test_the_mask_has_just_the_offers_that_the_rules_allow(edition, players, options):
    env, dice, checked = begun(edition, players, **options), random.Random(2), 0
    game, names = game_of(env), env.action_names
    first = next(number for number, name in enumerate(names) if name.startswith("offer"))
    for step, agent in enumerate(env.agent_iter(500)):
        observation, _, is_out, _, _ = env.last()
        mask, seat = observation["action_mask"], env.possible_agents.index(agent)
        if mask[first:].any() and step % 3 == 0:
            checked += 1
            for number in range(first, len(names)):
                offer = env.unwrapped._episodes.menu.trades.action(game, seat, number)
                assert mask[number] == (loop.refusal(game, seat, offer) is None), names[number]
        choices = np.flatnonzero(mask if dice.random() < 0.2 else mask[:first])
        env.step(None if is_out else dice.choice(choices))
    assert checked >= 5
