"""Every rule set and option under random play. KVARTAL_RANDOM_GAMES=100 makes a longer hunt."""

import os
import random
from collections import Counter
from functools import cache
from itertools import product
from typing import get_args

import pytest

import kvartal
from kvartal.schema.questions import Question
from tests.rules.random_play import NAMES, RandomPlay
from tests.rules.shares.table import BOARD

pytestmark = pytest.mark.compiled_only

GAMES = int(os.environ.get("KVARTAL_RANDOM_GAMES", "2"))
MOVES = 130

ENDINGS = [{}, {"ending": "first_bankruptcy"}, {"minutes": 30}]
SWITCHES = [{}, {"auctions": False}, {"exchange": False}, {"auctions": False, "exchange": False}]


def new(rng, edition, players, options):
    return None


def poor(rng, edition, players, options):
    """Most of the board is owned and cash is short, so debts come at once."""
    view = kvartal.new_game(edition, NAMES[:2]).view()
    holdings, owners = [], {}
    for each in view.get("deeds") or view["companies"]:
        for _ in range(each.get("in_bank", 1)):
            usual = owners.setdefault(each["set"], rng.randrange(players))
            owner = rng.choice([usual] * 8 + [rng.randrange(players), None])
            if owner is not None:
                holdings.append({"square": each["square"], "owner": owner})
    if edition == "oslo":
        holdings = [{**held, "mortgaged": rng.random() < 0.6} for held in holdings]
    unit = 100_000 if edition == "oslo" else 1000
    return {"holdings": holdings, "cash": [unit * rng.randrange(8) for _ in range(players)]}


def crowded(rng, edition, players, options):
    """All but a few of the 32 houses and 12 hotels stand on the board."""
    most = 3 if options["quick"] else 4
    deeds = kvartal.new_game(edition, NAMES[:2]).view()["deeds"]
    sets = sorted({deed["set"] for deed in deeds} - {"stations", "utilities"})
    rng.shuffle(sets)
    houses, hotels, holdings = 32 - rng.randrange(3), 12 - rng.randrange(2), []
    for place, id in enumerate(sets):
        squares = [deed["square"] for deed in deeds if deed["set"] == id]
        with_hotel = min(hotels, len(squares)) if place < 5 else 0
        plain = len(squares) - with_hotel
        built = most * plain if with_hotel else min(houses, most * plain)
        hotels, houses = hotels - with_hotel, houses - built
        levels = [{"houses": (built + index) // plain} for index in range(plain)]
        for square, level in zip(squares, [{"hotel": True}] * with_hotel + levels, strict=True):
            holdings.append({"square": square, "owner": place % players, **level})
    cash = [1_000_000 * rng.choice([1, 10, 30]) for _ in range(players)]
    return {"holdings": holdings, "cash": cash}


HOUSE_RULES = [
    {"parking_pot": True},
    {"parking_stake": 500_000, "first_lap_buying": False, "unlimited_buildings": True},
    {"double_start": True},
    {"rent_in_jail": False},
    {"auctions": False},
    {"eight_players": True},
    {"starting_cash": 3_000_000},
]


def cases():
    for quick, minutes in product([False, True], [None, 30]):
        for start in (new, poor, crowded):
            yield "oslo", {"quick": quick, "minutes": minutes}, start, 2
    for rule in [*HOUSE_RULES, {name: on for each in HOUSE_RULES for name, on in each.items()}]:
        yield "oslo", {"quick": False, **rule}, new if "starting_cash" in rule else poor, 1
    for ending, strict in product(ENDINGS, [False, True]):
        options = {**ending, "strict_claims": strict}
        yield "ofoten", options, new, 1
        yield "ofoten", options, poor, 1
        for switches in SWITCHES:
            yield BOARD, {**options, **switches}, poor if len(switches) < 2 else new, 1


CASES = list(cases())


def label(case):
    edition, options, start, _ = case
    chosen = [f"{name}={value}" for name, value in options.items()]
    return "-".join([getattr(edition, "stem", edition), start.__name__, *chosen])


@cache
def played(number):
    edition, options, start, games = CASES[number]
    seen = Counter()
    for game in range(games * GAMES):
        seed = 100_000 * number + game
        rng = random.Random(seed)
        players = rng.choice([2, 3, 4, 4] if edition == "oslo" else [2, 3, 4, 5, 6])
        players = 8 if options.get("eight_players") else players
        print(f"seed {seed}, {players} players")
        position = start(rng, edition, players, options)
        seen += RandomPlay(edition, players, seed, options, position).play(MOVES)
    return seen


@pytest.mark.parametrize("number", range(len(CASES)), ids=map(label, CASES))
def test_random_play_breaks_nothing(number):
    assert played(number).total() > 0


def test_random_play_reaches_every_question_and_every_rare_path():
    kinds = get_args(get_args(Question)[0])
    expected = {
        *(f"question {name}" for kind in kinds for name in get_args(kind.__annotations__["type"])),
        *(f"action {name}" for name in ["resign", "time_up", "bid_up_to", "sit_out", "claim"]),
        *(f"action {name}" for name in ["accept_offer", "sell_down", "concede", "pay"]),
        *(f"event {name}" for name in ["bankrupt", "game_ended", "jailed", "throw_missed"]),
        "no houses left",
        "no hotels left",
    }
    # Another process may have played the cases, so play only as many as it takes, well mixed.
    for number in sorted(range(len(CASES)), key=lambda number: number % 7):
        expected -= set(played(number)) if expected else set()
    assert expected == set()
