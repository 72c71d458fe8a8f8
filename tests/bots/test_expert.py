from functools import partial

import pytest

from benchmarks.bot_games import BotGame, wins
from benchmarks.tricksters import TRICKSTERS
from kvartal.bots.expert.evaluation import evaluation_of
from kvartal.bots.roster import make_bot
from kvartal.bots.tactics import appraiser_for
from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup
from tests.bots.tables import BROWN, ORANGE, K, M, Table, held, offer
from tests.bots.test_trading import CROSSED, deal, offers_over

SEATS = [None, "expert", None, None]


def chances(edition, **position):
    evaluation = evaluation_of(appraiser_for(Table(edition, [None] * 4, **position).game))
    return [evaluation.chance_now(seat) for seat in range(4)]


@pytest.mark.parametrize(
    ("edition", "lead"),
    [("oslo", held(0, *ORANGE, houses=3)), ("ofoten", held(0, 21, 23, 24, shares=2))],
)
def test_equals_have_equal_chances_and_a_set_raises_them(edition, lead):
    assert chances(edition) == pytest.approx([0.25] * 4)
    ahead = chances(edition, holdings=lead)
    assert sum(ahead) == pytest.approx(1)
    assert ahead[0] > 0.4


@pytest.mark.parametrize(
    ("holdings", "trick"),
    [
        (CROSSED, offer(1, get=[19], pay=2_500 * K)),
        (held(0, 16, 18, 3) + held(1, 19, 1), offer(1, give=[3], get=[19], pay=1_400 * K)),
        (held(0, 12), offer(1, give=[12], ask=3 * M)),
        (held(0, *BROWN) + held(1, *ORANGE), offer(1, give=BROWN, get=ORANGE, pay=4_400 * K)),
    ],
    ids=["premium", "poor set", "junk", "sets at list price"],
)
def test_it_is_not_fleeced(holdings, trick):
    assert not Table("oslo", SEATS, holdings=holdings).accepts(0, trick)


def test_it_takes_a_good_offer():
    assert Table("oslo", SEATS, holdings=CROSSED).accepts(0, offer(1, give=[24], ask=2_400 * K))


def test_a_person_gets_fair_offers_and_each_only_once():
    made = offers_over(Table("oslo", SEATS, holdings=CROSSED), 40, "decline_offer")
    deals = [deal(one) for _, _, one in made]
    assert deals
    assert len(set(deals)) == len(deals)
    for _, _, one in made:
        again = {"type": "offer", "to": 0, "give": one["give"], "get": one["get"]}
        assert Table("oslo", ["normal", None, None, None], holdings=CROSSED).accepts(1, again)


@pytest.mark.compiled_only
@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_it_wins_more_than_its_share_against_normal(edition):
    """Its share is 50 of 200. A bot that is no better gets to 70 once in 1 000 tries."""
    setup = Setup(load_edition(edition), ["Bot"] * 4)
    makers = partial(make_bot, "expert"), partial(make_bot, "normal")
    assert wins(setup, *makers, "test", range(200)) >= 70


@pytest.mark.parametrize("trick", TRICKSTERS)
@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_each_trickster_tries_its_trick(edition, trick):
    setup = Setup(load_edition(edition), ["Bot"] * 4)
    makers = [TRICKSTERS[trick]] * 2 + [partial(make_bot, "normal")] * 2
    for seed in range(60):
        played = BotGame(setup, makers, seed)
        played.finish()
        if played.bots[0].tried:
            return
    pytest.fail("the trick was never tried")
