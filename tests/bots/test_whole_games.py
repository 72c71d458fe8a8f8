"""Every move goes through the engine's door, which raises if it is illegal."""

from collections import defaultdict

import pytest

from kvartal.bots.roster import BOT_NAMES, make_bot
from kvartal.editions.reading import check_edition, load_edition
from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.errors import BadInput
from tests.bots.tables import Table

pytestmark = pytest.mark.compiled_only

OPTIONS = [
    ("oslo", {}),
    ("oslo", {"quick": True}),
    ("oslo", {"minutes": 30}),
    ("oslo", {"auctions": False, "rent_in_jail": False, "starting_cash": 5_000_000}),
    ("oslo", {"parking_pot": True, "double_start": True}),
    ("oslo", {"parking_stake": 500_000, "first_lap_buying": False, "unlimited_buildings": True}),
    ("ofoten", {"starting_cash": 100_000}),
    ("ofoten", {}),
    ("ofoten", {"ending": "first_bankruptcy"}),
    ("ofoten", {"minutes": 30, "strict_claims": True}),
    ("ofoten", {"auctions": False}),
    ("ofoten", {"exchange": False}),
    ("ofoten", {"strict_claims": True}),
]
TABLES = [["normal"] * 4, ["normal", "random", "normal"], ["random"] * 2, ["normal"] * 2]
MIXED = ["expert", "reference", "easy", "expert"]


def play(table, rounds, done=None):
    """Returns whether the game ended within the rounds. No turn may go on for ever.

    `done` gets the kinds of action that each kind of bot has made.
    """
    game, moves = table.game, 0
    while game.result is None and game.round <= rounds:
        if game.minutes and game.round == 20 and game.ending is None:
            table.apply(loop.CLOCK, {"type": "time_up"})
            continue
        turns = game.turns
        seat, action = table.step()
        assert action["type"] != "resign"
        if done is not None:
            done[table.seats[seat]].add(action["type"])
        moves = moves + 1 if game.turns == turns else 0
        assert moves < 500
    return game.result is not None


@pytest.mark.parametrize(("edition", "options"), OPTIONS, ids=str)
def test_bots_play_every_option(edition, options):
    done = defaultdict(set)
    ended = [
        play(Table(edition, seats, options, seed=seed), 150, done)
        for seats in TABLES
        for seed in range(3)
    ]
    assert sum(ended) >= 6
    assert done["normal"] >= {"buy", "offer", *(["build"] if edition == "oslo" else [])}


@pytest.mark.parametrize(("edition", "options"), OPTIONS, ids=str)
def test_the_other_bots_play_every_option(edition, options):
    done = defaultdict(set)
    for seats in (MIXED, MIXED[:2]):
        play(Table(edition, seats, options), 40, done)
    assert done["expert"] >= {"buy", "offer", *(["build"] if edition == "oslo" else [])}
    assert done["reference"] >= {"buy", "offer"}
    assert done["easy"] & {"buy", "offer"} == {"buy"}


def test_eight_bots_play_by_the_house_rule():
    table = Table("oslo", [*MIXED, *["normal"] * 4], {"eight_players": True})
    assert play(table, 300)
    assert sum(player.bankrupt for player in table.game.players) == 7


def altered(name, figures, **changes):
    """The edition with other figures, and with a change to each square that has the field."""
    raw = load_edition(name).model_dump(mode="json", exclude_none=True)
    raw["figures"].update(figures)
    for square in raw["squares"]:
        square.update({field: value for field, value in changes.items() if field in square})
    return check_edition(raw, name)


@pytest.mark.parametrize(
    "edition",
    [
        altered("oslo", {"houses": 5, "hotels": 1}),
        altered("oslo", {"houses": 14, "hotels": 0}),
        altered("oslo", {"start_pay": 0, "mortgage_interest": 0}, mortgage=0),
        altered("oslo", {"starting_cash": 10_000}, rents=[0] * 6),
        altered("oslo", {"mortgage_interest": 100}, rents=[10**7, 0, 10**8, 0, 10**6, 0]),
        altered("ofoten", {"start_pay": 0, "restaurant_buyback": 0}, fees=[0, 0, 0]),
        altered("ofoten", {"restaurant_buyback": 100}, price=100, fees=[9_000, 500, 100]),
    ],
    ids=["scarce", "no hotels", "no credit", "no rent", "wild rents", "no fees", "falling fees"],
)
def test_bots_play_odd_editions(edition):
    """However odd the figures, each goes after property, and the expert also trades."""
    done = defaultdict(set)
    for seed in range(5):
        play(Table(edition, ["normal"] * 4 if seed > 1 else MIXED, seed=seed), 60, done)
    for name in ("normal", *MIXED):
        assert done[name] & {"buy", "bid", "bid_up_to"}, name
    assert "offer" in done["expert"]


def test_an_unknown_bot_is_named_with_the_known_ones():
    game = Table("oslo", [None, None]).game
    with pytest.raises(BadInput, match=f"{', '.join(BOT_NAMES)}, got 'wizard'"):
        make_bot("wizard", game, 0, seeded(1))
