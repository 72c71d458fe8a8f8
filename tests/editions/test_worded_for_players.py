"""All that the app's forms let a player get wrong is refused in plain words, in both languages."""

import json
import re

import pytest

import kvartal
from kvartal.table.files import from_upload
from tests.rules.streets.table import BROWN, GREEN, HOTEL, LIGHT_BLUE, RED, YELLOW, M, built

RECORD = json.loads(kvartal.new_game("oslo", ["Ada", "Bo"]).to_json())
TWELVE = LIGHT_BLUE + RED + YELLOW + GREEN


def assert_worded(error, nb, en):
    (message,) = error.value.as_json()["messages"]
    assert nb in message["nb"].replace("\u00a0", " ")
    assert en in message["en"].replace("\u00a0", " ")
    assert not re.search(r"expected|_|\w\.\w|\[", message["nb"] + " " + message["en"])


@pytest.mark.parametrize(
    ("options", "position", "nb", "en"),
    [
        ({"starting_cash": 20}, None, "Startkapitalen må gå opp i 10 000", "multiple of 10 000"),
        ({"parking_stake": 500}, None, "Bankens innsats må", "The bank's stake must"),
        ({"starting_cash": M, "quick": True}, None, "minst 7 500 000", "at least 7 500 000"),
        ({}, {"cash": [1, M]}, "Kontantene må gå opp i 10 000", "Cash must be"),
        ({}, {"holdings": built(0, [1], 1)}, "felt 1, 3 krever", "squares 1, 3 need"),
        ({}, {"holdings": built(0, BROWN, 1, 3)}, "bygd jevnt", "built evenly"),
        ({"quick": True}, {"holdings": built(0, [1], 4)}, "høyst 3 hus", "3 houses at most"),
        ({}, {"holdings": built(0, TWELVE, 3)}, "bare 32 hus", "only 32 houses"),
        ({}, {"holdings": built(0, BROWN + TWELVE, HOTEL)}, "bare 12 hoteller", "only 12 hotels"),
        ({}, {"jail_cards": [2, 1]}, "bare 2 fengselskort", "only 2 jail cards"),
    ],
)
def test_options_and_positions(options, position, nb, en):
    with pytest.raises(kvartal.BadInput) as error:
        kvartal.new_game("oslo", ["Ada", "Bo"], options=options, position=position)
    assert_worded(error, nb, en)


def test_too_many_players():
    with pytest.raises(kvartal.BadInput) as error:
        kvartal.new_game("oslo", list("ABCDE"))
    assert_worded(error, "fra 2 til 4 spillere, men er 5", "2 to 4 players, but there are 5")


def test_a_value_adjustment_without_its_deck():
    given = {"options": {"exchange": False}, "position": {"adjustment": "steel-boom"}}
    with pytest.raises(kvartal.BadInput) as error:
        kvartal.new_game("ofoten", ["Ada", "Bo"], **given)
    assert_worded(error, "Uten børskort", "Without Exchange cards")


@pytest.mark.parametrize(
    ("content", "nb", "en"),
    [
        ("", "tom", "empty"),
        ("Navn;Pris", "ikke et lagret spill", "not a saved game"),
        ("{}", "lagret i Kvartal", "saved by Kvartal"),
        (json.dumps(RECORD) * 2, "flere spill", "several games"),
        (json.dumps({**RECORD, "format": 2}), "nyere Kvartal", "newer Kvartal"),
        (json.dumps({**RECORD, "start": {}}), "skadet", "damaged"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_game(content, nb, en):
    with pytest.raises(kvartal.BadInput) as error:
        from_upload(content.encode(), 0)
    assert_worded(error, nb, en)
