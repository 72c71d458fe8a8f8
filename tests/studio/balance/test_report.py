import json
import pickle
from dataclasses import replace

import pytest

from kvartal.editions.reading import bundled
from kvartal.errors import BadInput
from kvartal.simulation.estimates import share
from kvartal.studio.balance import faults
from kvartal.studio.balance.report import Assumptions, make_report
from tests.studio.balance.boards import (
    changed,
    figures,
    fines,
    oslo_report,
    rents,
    sponsored_report,
    taxes,
)


def warnings(edition, work=20_000):
    report = make_report(edition, work=work)
    page = report.to_html("en")
    found = {warning["code"]: warning for warning in json.loads(report.to_json())["warnings"]}
    assert all(warning["en"]["change"] in page for warning in found.values())
    return found


def test_the_bundled_boards_draw_no_warning():
    assert oslo_report().faults == []
    assert sponsored_report().faults == []


@pytest.mark.parametrize("name", ["oslo", "ofoten"])
def test_an_endless_board(name):
    pay = 5 * bundled(name).figures.start_pay
    found = warnings(changed(name, rents(0.02), figures(start_pay=pay, most_players=2)), 60_000)
    assert "Raise the" in found["endless"]["en"]["change"]
    assert not {"too_short", "too_long"} & set(found)


@pytest.mark.parametrize(("name", "series"), [("oslo", "green"), ("ofoten", "fish")])
def test_a_dominant_series(name, series):
    found = warnings(changed(name, rents(5, series)))
    assert list(found) == ["dominant_series"]
    assert found["dominant_series"]["subject"] == series


def test_a_series_that_is_not_worth_buying():
    found = warnings(changed("ofoten", rents(0.1, "ore")))
    assert list(found) == ["weak_series"]
    assert "Multiply the fees in Ore" in found["weak_series"]["en"]["change"]


@pytest.mark.parametrize(
    "edition",
    [
        changed("oslo", taxes(30_000_000)),
        changed("ofoten", fines(100_000)),
    ],
)
def test_a_game_that_is_over_in_five_rounds(edition):
    found = warnings(edition, 50_000)
    assert 2 in found["too_short"]["players"]
    assert "more starting cash" in found["too_short"]["en"]["change"]
    assert "endless" not in found


def test_a_board_where_the_first_to_roll_loses():
    def all_taxes(raw):
        for square in raw["squares"][4:10]:
            square.clear()
            square.update(kind="tax", name="Tax", amount=100_000_000)
        del raw["sets"][1]

    found = warnings(changed("oslo", all_taxes, figures(most_players=2)), 40_000)
    assert found["unfair_start"]["players"] == [2]


def test_sponsors_who_are_never_seen():
    def hide(raw):
        for square in raw["squares"]:
            if square["kind"] == "exchange":
                square["kind"] = "futurum"
        raw["cards"][-1]["sponsor"] = {"name": "Hidden"}

    found = warnings(changed("ofoten", hide))
    assert found["rare_sponsor"]["nb"]["title"] == "Kortet fra Hidden blir sjelden trukket"


def test_a_series_that_wins_too_often_is_named_only_when_chance_cannot_explain_it():
    def codes(games):
        report = oslo_report()
        even = [
            replace(one, completed=games, wins=share(games * 0.3, games)) for one in report.series
        ]
        even[2] = replace(even[2], wins=share(games * 0.8, games))
        return [(one.code, one.subject) for one in faults.of_series(report.edition, even, games)]

    assert codes(10) == []
    assert codes(200) == [("winning_series", "pink")]


def test_slow_players_make_the_same_games_too_long():
    quick = make_report(bundled("ofoten"), Assumptions(10, 20, 30), players=2, work=40_000)
    slow = make_report(bundled("ofoten"), Assumptions(200, 400, 600), players=2, work=40_000)
    assert slow.usual.minutes.value == pytest.approx(20 * quick.usual.minutes.value)
    assert (slow.usual.rounds, slow.sponsors) == (quick.usual.rounds, quick.sponsors)
    assert [fault.code for fault in quick.faults + slow.faults] == ["too_long"]


def test_payback_follows_from_the_printed_figures():
    report = oslo_report()
    series, odds = {one.id: one for one in report.series}, report.landing
    assert series["dark-blue"].cost == 7_500_000 + 10 * 2_000_000
    assert series["dark-blue"].income == pytest.approx(odds["37"] * 150_000 + odds["39"] * 200_000)
    assert series["utilities"].income == pytest.approx((odds["12"] + odds["28"]) * 7 * 1_000)
    # Three rivals, who each roll about 1.19 times a turn.
    rounds = series["orange"].cost / (series["orange"].income * 3 * 1.19)
    assert series["orange"].payback_rounds == pytest.approx(rounds, rel=0.04)
    assert sum(one.share_of_rent for one in report.series) == pytest.approx(1)


def test_a_whole_series_earns_its_top_fee_and_restaurants_their_mean_bill():
    report = sponsored_report()
    ore, restaurants = report.series[-2:]
    assert ore.cost == 4 * 10_000
    assert ore.income == pytest.approx((report.landing["37"] + report.landing["39"]) * 500)
    odds = sum(report.landing[square] for square in ("5", "15", "25", "35"))
    assert restaurants.income == pytest.approx(odds * 70)


def test_a_sponsor_with_several_places_is_one_sponsor():
    report = sponsored_report()
    sponsors = {one.places.name.en: one for one in report.sponsors}
    assert len(sponsors) == 22 + 4 + 2 + 2
    exchange, bank = sponsors["Ofotbørsen"], sponsors["Ofoten Sparebank"]
    assert len(exchange.places.squares) == 4
    assert exchange.visits.value == pytest.approx(report.usual.rolls * 4 / 40, rel=0.25)
    assert (bank.places.squares, len(bank.places.cards)) == ([0], 1)
    # Four Chance squares, and one card in twenty.
    card = sponsors["Card Shop"]
    assert card.draws.value == pytest.approx(report.usual.rolls * 4 / 40 / 20, rel=0.3)
    assert (card.visits.value, sponsors["Note Shop"].places.banknotes) == (0, [1000])


def test_the_json_has_every_table_and_the_report_survives_pickling():
    report = sponsored_report()
    data = json.loads(pickle.loads(pickle.dumps(report)).to_json())
    assert [length["players"] for length in data["lengths"]] == [2, 3, 4, 5, 6]
    assert data["games"] == sum(length["games"] for length in data["lengths"])
    for length in data["lengths"]:
        wins = [place["value"] for place in length["wins_by_turn_order"]]
        assert sum(wins) == pytest.approx(1, abs=1e-3)


def test_the_same_edition_gives_the_same_report_and_progress_only_rises():
    seen = []
    first = make_report(bundled("ofoten"), progress=seen.append, work=15_000)
    assert first.to_html("nb") == make_report(bundled("ofoten"), work=15_000).to_html("nb")
    assert (seen[0], seen[-1], seen) == (0, 1, sorted(seen))


@pytest.mark.parametrize("seconds", [{"roll": 0}, {"trade": -1}, {"auction": "40"}, {"roll": 1e9}])
def test_impossible_times_are_refused(seconds):
    with pytest.raises(BadInput, match=f"{next(iter(seconds))}: expected"):
        Assumptions(**seconds)
