import json

import pytest

import kvartal
from kvartal.records.changes import final_position
from kvartal.records.verify import first_difference
from tests.fuzz.records import OPENING, VERIFYING, moments
from tests.fuzz.rounds import check


def test_a_damaged_record_is_refused_or_can_be_played_on():
    check(OPENING, rounds=250, causes=40)


def test_verifying_a_damaged_record_names_a_place_or_passes_one_that_opens():
    check(VERIFYING, rounds=100, causes=15)


def test_the_records_open_and_verify_before_they_are_damaged():
    for name, save in moments().items():
        assert kvartal.load_game(save).over == name.endswith("over")
        assert first_difference(json.loads(save)) is None


def changed(moment, change):
    record = json.loads(moments()[moment])
    if callable(change):
        change = change(final_position(record))
    record["entries"][-1]["change"] |= change
    return record


def asked_twice(position):
    return {"stack": [*position["stack"], position["stack"][-1]]}


def claim(**fields):
    due = {"payee": 1, "amount": 0, "reason": "restaurant_fee", "square": 6, "count": 1}
    return {"claims": [{"visitor": 0, "due": due | fields, "made": True}]}


@pytest.mark.parametrize(
    ("moment", "change", "problem"),
    [
        ("streets, roll", {"result": 2}, "result cannot be 2"),
        ("shares, over", {"result/wealth/0/0/kind": "gold"}, "result cannot be"),
        ("shares, busy", {"offers/0/give": {"cash": 0, "squares": [8]}}, "offers cannot be"),
        ("streets, roll", {"round": 2**62}, "round cannot be"),
        ("streets, roll", lambda was: {"deeds": was["deeds"][:-1]}, "deeds has something missing"),
        ("streets, roll", {"deeds/0/owner": 1}, "holdings are not possible"),
        ("streets, roll", {"players/2/bankrupt": True}, "holdings are not possible"),
        ("streets, auction house", {"stack/2/square": 28}, "stack/2 does not fit"),
        ("streets, last building won", {"stack/2/bid": 10**9}, "stack/2 does not fit"),
        ("streets, estate", {"stack/2/squares": [1]}, "stack/2 does not fit"),
        ("shares, forced auction", asked_twice, "stack/3 does not fit"),
        ("shares, buy", asked_twice, "does not fit"),
        ("shares, roll", claim(count=9), "too many restaurants"),
    ],
)
def test_a_position_that_could_not_be_played_on_is_refused(moment, change, problem):
    with pytest.raises(kvartal.BadInput, match=problem):
        kvartal.load_game(json.dumps(changed(moment, change)))


@pytest.mark.parametrize("words", [[0, 0, 0, 0], [1, 2, 3, 2**32], [1, 2, 3, -1]])
def test_a_generator_that_no_seed_gives_is_refused(words):
    record = json.loads(moments()["streets, roll"])
    record["secrets"]["generator"] = words
    with pytest.raises(kvartal.BadInput, match="four 32-bit numbers"):
        kvartal.load_game(json.dumps(record))


@pytest.mark.parametrize(("value", "problem"), [("\ud800", "half a"), (float("nan"), "JSON")])
def test_what_could_not_be_saved_again_is_refused(value, problem):
    with pytest.raises(kvartal.BadInput, match=problem):
        kvartal.load_game(json.dumps(changed("streets, roll", {"note": value})))


def test_a_game_is_not_begun_with_a_name_that_its_save_could_not_hold():
    with pytest.raises(kvartal.BadInput, match=r"players\[1\]: .* half a character"):
        kvartal.new_game("oslo", ["Ada", "B\udcf8"])


def test_verifying_does_not_take_true_for_1():
    assert first_difference(changed("streets, roll", {"round": True})) == (
        "entry 0, round: the record has true, the rules give 1"
    )


def test_verifying_a_deal_of_a_deed_far_beyond_the_board_names_the_entry():
    record = json.loads(moments()["streets, quick"])
    record["entries"][0]["chance"]["picks"][0] = 10**400
    assert first_difference(record).startswith("entry 0: the set-up is impossible")
