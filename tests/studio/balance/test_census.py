"""The census against a second count, made from every event of the same games."""

from collections import Counter

import pytest

from kvartal.bots.roster import make_bot
from kvartal.bots.table import next_move
from kvartal.editions.reading import bundled
from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.mechanics.turns import roll_for_first
from kvartal.simulation import census
from kvartal.studio.balance.games import Table


def watched(table, seed):
    game, chance = table.setup.blank(), table.setup.board.new_chance(seeded(seed))
    bots = [make_bot("normal", game, seat, seeded(0)) for seat in range(table.players)]
    game.watched = True
    roll_for_first(game, chance)
    loop.advance(game, chance)
    while move := next_move(game, bots):
        loop.apply(game, chance, *move)
    return game


@pytest.mark.parametrize("name", ["oslo", "ofoten"])
def test_nothing_is_missed(name):
    table = Table(bundled(name), 4)
    counted = next(table.games("seed"))
    game = watched(table, "seed/0")

    def tally(key, *kinds):
        return Counter(event[key] for event in game.events if event["type"] in kinds)

    rolls = tally("purpose", "rolled")
    assert counted.rolls == rolls["move"] + rolls["jail"]
    assert counted.auctions == tally("lot", "auction_ended").total()
    assert counted.trades == tally("outcome", "offer_closed")["accepted"] > 0
    assert counted.draws == tally("card", "card_drawn")
    assert +Counter(dict(enumerate(counted.visits))) == tally("square", "moved", "jailed")
    assert (counted.finished, counted.rounds) == (True, game.round)
    assert [(game.first + place) % 4 for place in counted.winners] == game.result["winners"]


@pytest.mark.parametrize(("rounds", "work"), [(3, 10**6), (300, 150)])
def test_a_game_is_stopped_at_either_limit(rounds, work):
    table = Table(bundled("oslo"), 4)
    counted = census.Census(table.series, table.series_at)
    census.play(table.setup.blank(), counted, "seed", rounds, work)
    assert not counted.finished
    assert counted.rounds <= 5
    assert counted.winners
