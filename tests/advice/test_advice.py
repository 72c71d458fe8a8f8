import pytest

import kvartal
from kvartal.advice.chances import chances
from kvartal.advice.fairness import verdict
from kvartal.advice.hints import hint
from kvartal.advice.story import story
from kvartal.records.opening import open_record, read_record
from tests.rules.shares import table as shares
from tests.rules.streets.table import (
    BROWN,
    DARK_BLUE,
    HOTEL,
    ORANGE,
    RED,
    K,
    M,
    Table,
    auction_of,
    built,
    landed,
    owns,
)


def engine(game):
    return open_record(read_record(game.to_json())).game


def story_of(game):
    record = read_record(game.to_json())
    return story(open_record(record).setup, record)


@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_equal_players_have_equal_chances(edition):
    game = kvartal.new_game(edition, list("ABCD"))
    assert chances(engine(game)) == pytest.approx([0.25] * 4)


def test_hotels_against_nothing_are_nearly_sure_to_win():
    table = Table(holdings=built(1, ORANGE + RED, HOTEL), cash=[1 * M, 10 * M, 1 * M])
    assert chances(engine(table.game))[1] > 0.8


def test_a_debtor_who_cannot_pay_has_no_chance_and_a_winner_has_it_all():
    table = landed(39, 2, holdings=built(1, DARK_BLUE, HOTEL))
    assert chances(engine(table.game)) == [0, 1]
    table.do(0, "concede")
    assert chances(engine(table.game)) == [0, 1]


@pytest.mark.parametrize(
    ("holdings", "reason"),
    [
        (owns(0, 16, 18), "completes_set"),
        (owns(1, 16, 18), "blocks_rival"),
        (owns(0, 16), "builds_toward_set"),
        ([], "good_value"),
    ],
)
def test_a_hint_to_buy_says_why(holdings, reason):
    table = landed(19, holdings=holdings)
    assert hint(engine(table.game), 0) == {"action": {"type": "buy"}, "reason": reason}


def test_a_hint_does_not_depend_on_a_rivals_top_bid():
    table = auction_of(19)
    before = hint(engine(table.game), 1)
    table.do(2, "bid_up_to", amount=9 * M)
    assert hint(engine(table.game), 1) == before
    assert 9 * M not in engine(table.game).without_secrets().top_bids


@pytest.mark.parametrize("edition", ["oslo", "ofoten"])
def test_every_hint_can_be_played(edition):
    game = kvartal.new_game(edition, list("ABC"), seed=3)
    for _ in range(150):
        seat = game.waiting_for[0]
        advised = hint(game._play.game, seat)["action"]
        game.apply(seat, advised)
        if advised["type"] == "offer":
            (offer,) = game.view()["offers"]
            game.apply(offer["to"], {"type": "accept_offer", "offer": offer["id"]})
    assert game.view()["round"] > 5


@pytest.mark.rule("AR14")
@pytest.mark.parametrize("owner", [0, 1])
def test_at_a_last_claim_the_hint_is_to_claim_whoever_is_owed(owner):
    table = shares.landing(
        shares.MILL, 3, holdings={shares.MILL: [owner] * 2}, options=shares.STRICT
    )
    table.do(None, "stop")
    table.answer("pass")
    assert hint(engine(table.game), 1) == {"action": {"type": "claim"}, "reason": "free_to_ask"}


def test_giving_away_the_street_that_completes_a_set_favours_the_other_side():
    table = Table(holdings=owns(0, 19) + owns(1, 16, 18))
    table.offer(0, 1, give={"squares": [19]}, get={"cash": 10 * K})
    game = engine(table.game)
    judged = verdict(game, game.offers[0])
    assert judged["favours"] == 1
    assert judged["after"][1] > judged["before"][1]
    assert game.deed(19).owner == 0


def test_swapping_twin_stations_is_even():
    table = Table(holdings=owns(0, 5) + owns(1, 15))
    table.offer(0, 1, give={"squares": [5]}, get={"squares": [15]})
    game = engine(table.game)
    assert verdict(game, game.offers[0])["favours"] is None


def test_the_story_names_a_gift_as_a_decision_and_a_fatal_roll_as_luck():
    table = Table(
        2,
        holdings=owns(0, 37) + owns(1, 39) + built(0, BROWN, 4) + owns(0, *ORANGE),
        cash=[1 * M, 20 * M],
        squares=[36, 0],
        dice=[1, 2],
    )
    table.trade(0, 1, give={"squares": [37, *ORANGE]})
    for square in DARK_BLUE * 5:
        table.do(1, "build", square=square)
    table.do(0, "roll")
    table.do(0, "concede")
    told = story_of(table.game)
    first = told["turning_points"][0]
    assert (first["cause"], first["by"], first["first"], first["last"]) == ("decision", 1, 2, 12)
    assert told["points"][-1]["chances"] == [0, 1]
    assert all(sum(point["chances"]) == pytest.approx(1) for point in told["points"])

    table = landed(
        39, 2, holdings=built(1, DARK_BLUE, 4) + built(0, BROWN, HOTEL), cash=[10 * M, 0]
    )
    table.do(0, "concede")
    (fatal,) = story_of(table.game)["turning_points"]
    assert (fatal["cause"], fatal["by"], fatal["first"], fatal["last"]) == ("luck", 0, 1, 2)


def test_landing_on_the_street_that_completes_a_set_is_luck():
    table = landed(19, 2, holdings=owns(0, 16, 18) + owns(1, 21, 23))
    table.do(0, "buy")
    (turn,) = story_of(table.game)["turning_points"]
    assert (turn["cause"], turn["first"], turn["last"]) == ("luck", 1, 2)


def test_the_story_blames_the_purchase_and_not_an_offer_that_came_before_it():
    table = landed(19, 2, holdings=owns(0, 16, 18) + owns(1, 21, 23))
    table.do(1, "decline_offer", offer=table.offer(0, 1, {"cash": M}, {"squares": [21]}))
    table.do(0, "buy")
    (turn,) = story_of(table.game)["turning_points"]
    assert (turn["cause"], turn["first"], turn["decisive"]) == ("luck", 1, 4)
