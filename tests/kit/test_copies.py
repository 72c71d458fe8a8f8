"""`copy`, pickling, `suggest`, `chances` and `edition` on a game."""

import copy
import json
import pickle
import random

import numpy as np
import pytest

import kvartal
from tests.rules.shares import table as shares
from tests.rules.streets.table import M, Table, auction_of, owns

EDITIONS = ["oslo", "ofoten"]


def play(game, moves, seed=0):
    """The events of so many random moves."""
    dice, events = random.Random(seed), []
    for _ in range(moves):
        if not game.over:
            seat = game.waiting_for[0]
            events += game.apply(seat, dice.choice(game.legal_actions(seat)))
    return events


def under_way(edition, moves=150):
    game = kvartal.new_game(edition, list("ABC"), seed=3)
    play(game, moves)
    return game


def with_other_chance(game, seed):
    """The same position with the decks in another order, and other dice to come."""
    saved, dice = json.loads(game.to_json()), random.Random(seed)
    for deck in saved["secrets"]["decks"]:
        dice.shuffle(deck)
    saved["secrets"] |= {"generator": [seed, 2, 3, 4], "script": {"dice": [seed % 6 + 1]}}
    return kvartal.load_game(json.dumps(saved))


def all_of(trial):
    """Every byte that a copy holds, and what it goes on to do."""
    return pickle.dumps(trial), play(trial, 100)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_copy_shows_the_same_and_goes_its_own_way(edition):
    game = kvartal.new_game(edition, list("ABC"), seed=3)
    for moves in range(60):
        play(game, 5, moves)
        before, trial = game.to_json(), game.copy(seed=moves)
        seat = game.waiting_for[0]
        assert (trial.view(seat), trial.legal_actions(seat)) == (
            game.view(seat),
            game.legal_actions(seat),
        )
        assert play(trial, 20)
        assert game.to_json() == before


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_copy_has_nothing_of_the_decks_order_or_the_dice_to_come(edition):
    one, other = (with_other_chance(under_way(edition), seed) for seed in (1, 2))
    assert all_of(one.copy(seed=5)) == all_of(other.copy(seed=5))
    assert play(one.copy(seed=5), 100) != play(one.copy(seed=6), 100)
    assert play(one.copy(), 100) != play(one.copy(), 100)
    assert play(one, 100) != play(other, 100)


def test_a_copy_has_nothing_of_a_rivals_top_bid():
    tables = [auction_of(19), auction_of(19), auction_of(19)]
    tables[0].do(2, "bid_up_to", amount=9 * M)
    tables[1].do(2, "sit_out")
    first, *others = (all_of(table.game.copy(seed=1)) for table in tables)
    assert others == [first, first]


def test_a_copy_has_nothing_of_an_unmade_claim():
    owed = shares.landing(
        shares.MILL, 3, holdings={shares.MILL: [1, 1]}, options=shares.STRICT
    ).game
    not_owed = copy.deepcopy(owed)
    not_owed._play.game.claims.clear()
    assert all_of(owed.copy(seed=1)) == all_of(not_owed.copy(seed=1))
    assert [game.apply(1, {"type": "claim"})[0]["claims"] for game in (owed, not_owed)] == [1, 0]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@pytest.mark.parametrize("is_copy", [False, True])
def test_a_pickled_game_is_the_same_with_its_secrets(edition, clone, is_copy):
    game = under_way(edition).copy(seed=2) if is_copy else under_way(edition)
    twin = clone(game)
    assert play(twin, 200) == play(game, 200)
    assert json.loads(twin.to_json()) == json.loads(game.to_json())


def test_a_pickled_auction_keeps_its_top_bids():
    table = auction_of(19)
    table.do(2, "bid_up_to", amount=9 * M)
    assert copy.deepcopy(table.game).view(2)["top_bid"] == 9 * M


@pytest.mark.compiled_only
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("bot", ["expert", "normal", "reference", "easy", "random"])
@pytest.mark.parametrize("replies", [True, False])
def test_suggestions_alone_carry_a_game_on(edition, bot, replies):
    game = kvartal.new_game(edition, list("ABC"), seed=4).copy(seed=4)
    for _ in range(2500):
        view = game.view()
        if game.over or view["round"] > 20:
            return
        asked = [offer["to"] for offer in view["offers"] if replies]
        seat = next((one for one in asked if view["question"]["type"] == "end_turn"), None)
        seat = game.waiting_for[0] if seat is None else seat
        game.apply(seat, game.suggest(seat, bot=bot))
    pytest.fail("the game stands still")


@pytest.mark.parametrize("bot", ["normal", "expert"])
def test_asking_changes_nothing_and_a_refused_offer_is_not_suggested_again(bot):
    table = Table(holdings=owns(0, 16, 18, 24) + owns(1, 19, 21, 23), dice=[4, 6])
    game = table.game
    game.apply(0, {"type": "roll"})
    before, made = game.to_json(), []
    assert game.suggest(0, bot) == game.suggest(0, bot)
    assert game.to_json() == before
    while (action := game.suggest(0, bot))["type"] != "end_turn":
        assert action not in made
        made.append(action)
        game.apply(0, action)
        if action["type"] == "offer":
            game.apply(1, {"type": "decline_offer", "offer": game.view()["offers"][0]["id"]})
        game = kvartal.load_game(game.to_json())
    assert made


def test_a_loaded_game_recalls_a_refused_offer_for_a_deed_that_has_since_changed_hands():
    game = Table(holdings=owns(0, 16, 18) + owns(1, 19), dice=[4, 6]).game
    game.apply(0, {"type": "roll"})
    for price, reply in [(2 * M, "decline_offer"), (3 * M, "accept_offer")]:
        game.apply(0, {"type": "offer", "to": 1, "give": {"cash": price}, "get": {"squares": [19]}})
        game.apply(1, {"type": reply, "offer": game.view()["offers"][0]["id"]})
    suggested = kvartal.load_game(game.to_json()).suggest(0)
    assert suggested["type"] == "build"


def test_a_suggestion_needs_a_bot_and_something_to_answer():
    game = Table().game
    with pytest.raises(kvartal.BadInput, match="expected one of random"):
        game.suggest(0, bot="genius")
    with pytest.raises(kvartal.IllegalAction) as refused:
        game.suggest(1)
    assert refused.value.code == "not_your_turn"


def test_the_edition_is_json_and_the_callers_own():
    game = kvartal.new_game("oslo", ["Ada", "Bo"])
    edition = json.loads(json.dumps(game.edition))
    assert (edition["figures"]["starting_cash"], len(edition["squares"])) == (15 * M, 40)
    game.edition["squares"].clear()
    assert game.edition == edition
    assert game.chances() == pytest.approx([0.5, 0.5])


def test_numpys_numbers_are_numbers():
    n = np.int64
    game = kvartal.new_game(
        "oslo",
        ["Ada", "Bo"],
        seed=n(7),
        options={"starting_cash": n(9 * M), "quick": np.False_},
        position={"turn": n(0), "squares": np.array([0, 3]), "holdings": owns(0, n(1))},
        dice=np.array([1, 2]),
    )
    game.apply(n(0), {"type": "mortgage", "square": n(1)})
    assert game.view(n(0))["players"][0]["cash"] == 9_300_000
    assert kvartal.load_game(game.to_json()).view() == game.view()
    assert play(game.copy(seed=n(1)), 20) == play(game.copy(seed=1), 20)
