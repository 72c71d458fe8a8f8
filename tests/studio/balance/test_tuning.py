import pickle
from itertools import islice, pairwise
from statistics import median

import pytest

from kvartal.editions.reading import bundled
from kvartal.editions.setups import Setup
from kvartal.errors import BadInput
from kvartal.studio.balance.games import Table
from kvartal.studio.balance.levers import Factors, pulled, rounded
from kvartal.studio.balance.tuning import tune
from tests.studio.balance.boards import changed, figures, rents, with_sponsors


def lock_rents(raw):
    for one in raw["sets"]:
        one["locked"] = ["rents", "fees"]
    raw["figures"]["locked"] += ["station_rents", "utility_rents", "restaurant_fees"]


def fresh_median(edition, players):
    games = islice(Table(edition, players).games("unseen"), 100)
    return median((game.rolls * 25 + game.auctions * 40 + game.trades * 90) / 60 for game in games)


@pytest.mark.parametrize(
    ("edition", "wish", "players"),
    [
        (bundled("ofoten"), 30, 2),
        (changed("oslo", rents(20)), 30, 2),
    ],
    ids=["shorter", "longer"],
)
def test_the_wish_is_met_on_fresh_seeds(edition, wish, players):
    seen = []
    tuned = pickle.loads(
        pickle.dumps(tune(edition, wish, players, progress=seen.append, games=100))
    )
    assert tuned.reached
    assert fresh_median(tuned.edition, players) == pytest.approx(wish, rel=0.15)
    assert "were multiplied by about" in tuned.explain("en")
    assert "ganget med omtrent" in tuned.explain("nb")
    assert (seen[0], seen[-1], seen) == (0, 1, sorted(seen))


def test_with_everything_locked_nothing_changes_and_it_says_so():
    edition = changed("oslo", figures(locked=["starting_cash", "start_pay"]), lock_rents)
    tuned = tune(edition, 10, 2, games=20)
    assert (tuned.reached, tuned.edition) == (False, edition)
    assert "are all locked" in tuned.explain("en")


def test_a_lock_that_stands_in_the_way_is_named():
    edition = changed("oslo", figures(locked=["start_pay"]), lock_rents)
    tuned = tune(edition, 10, 2, games=20)
    assert not tuned.reached
    assert "wholly or in part: rents and the pay at the start" in tuned.explain("en")


def test_no_figures_make_a_game_of_one_minute():
    tuned = tune(changed("ofoten", rents(10)), 1, 2, games=20)
    assert not tuned.reached
    assert "need time to go round the board" in tuned.explain("en")
    assert tuned.minutes > 1.15


@pytest.mark.parametrize("factors", [Factors(3.7, 0.61, 0.43), Factors(0.13, 2.9, 0.77)])
def test_only_rents_and_cash_change_and_they_stay_round_and_in_order(factors):
    before = changed("ofoten", with_sponsors)
    after = pulled(before, factors)
    others = {"squares": {"__all__": {"fees"}}, "figures": True}
    assert after.model_dump(exclude=others) == before.model_dump(exclude=others)
    fees = [square.fees for square in after.squares if square.kind == "company"]
    assert all(list(line) == sorted(line) for line in [*fees, *zip(*fees, strict=True)])
    money = after.figures
    amounts = [money.starting_cash, money.start_pay, money.start_landing]
    amounts += [fee for row in fees + money.restaurant_fees for fee in row]
    assert all(amount > 0 and len(str(amount).rstrip("0")) <= 2 for amount in amounts)
    assert fees[-1][-1] == pytest.approx(50_000 * factors.rents, rel=0.05)


@pytest.mark.parametrize("factor", [0.2, 5])
def test_a_locked_square_keeps_its_rents_and_its_rank(factor):
    def lock(raw):
        raw["squares"][19]["locked"] = ["rents"]

    before = changed("oslo", lock, figures(locked=["starting_cash", "station_rents"]))
    after = pulled(before, Factors(factor, factor, factor))
    assert after.squares[19] == before.squares[19]
    assert after.figures.starting_cash == 15_000_000
    assert after.figures.station_rents == before.figures.station_rents
    assert after.figures.start_pay == 2_000_000 * factor
    table = [square.rents for square in after.squares if square.kind == "street"]
    assert all(list(line) == sorted(line) for line in [*table, *zip(*table, strict=True)])


@pytest.mark.parametrize("factor", [0.2, 5])
def test_fees_still_rise_towards_a_locked_one(factor):
    def lock(raw):
        [it for it in raw["squares"] if "fees" in it][10]["locked"] = ["fees"]

    before = changed("ofoten", lock)
    was, now = (
        [it.fees[-1] for it in edition.squares if it.kind == "company"]
        for edition in (before, pulled(before, Factors(factor)))
    )
    assert now[10] == was[10]
    assert now != was
    assert [a < b for a, b in pairwise(now)] == [a < b for a, b in pairwise(was)]


def test_the_quick_game_can_still_be_dealt():
    edition = pulled(bundled("oslo"), Factors(cash=0.01))
    assert Setup(edition, ["a", "b"], {"quick": True}).board.starting_cash == 7_500_000


@pytest.mark.parametrize(
    ("amount", "step", "expected"),
    [(2_625_000, 10_000, 2_600_000), (30, 100, 100), (1_234, 25, 1_200), (5e9, 7, 999_999_994)],
)
def test_round_figures(amount, step, expected):
    assert rounded(amount, step) == expected


@pytest.mark.parametrize(
    ("minutes", "players", "problem"),
    [(0, 4, "minutes"), (float("nan"), 4, "minutes"), (60, 5, "players: expected 2 to 4")],
)
def test_impossible_wishes_are_refused(minutes, players, problem):
    with pytest.raises(BadInput, match=problem):
        tune(bundled("oslo"), minutes, players)
