import json

import pytest

from kvartal import BadInput
from kvartal.records.bank import first_bank_difference, open_bank_record
from kvartal.records.changes import apply_change
from tests.fuzz.banks import OPENING, VERIFYING, evenings
from tests.fuzz.rounds import check


def test_a_damaged_record_is_refused_or_can_be_kept_on():
    check(OPENING, rounds=120, causes=20)


def test_verifying_a_damaged_record_names_a_place_or_passes_one_that_opens():
    check(VERIFYING, rounds=60, causes=10)


def test_the_records_open_and_verify_before_they_are_damaged():
    for name, text in evenings().items():
        assert open_bank_record(json.loads(text)).over == (name == "counted")
        assert first_bank_difference(json.loads(text)) is None


@pytest.mark.parametrize(
    ("evening", "change", "problem"),
    [
        ("built", {"estates/holdings": []}, "estates are not possible"),
        ("built", {"estates/holdings/0/houses": 4}, "estates are not possible"),
        ("built", {"estates/holdings/9/mortgaged": "no"}, "estates are not possible"),
        ("built", {"auction/square": 0}, "auction does not fit"),
        ("built", {"auction/bidders": [0, 1, 9]}, "auction does not fit"),
        ("built", {"auction/lot": "horse"}, "auction does not fit"),
        ("built", {"auction/bid": 99_000_000}, "auction does not fit"),
        ("built", {"lines_made": "6"}, "lines_made has something"),
        ("asking", {"requests/0/waiting_for": [7]}, "names a seat"),
        ("asking", {"requests/1/after/bankrupt": []}, "request 2 is not possible"),
        ("unit", {"unit/entry": "2x"}, "no keys lead to"),
        # Waiting would never end.
        ("unit", {"unit/held": "5", "unit/held_for": 0}, "no keys lead to"),
    ],
)
def test_books_that_could_not_be_kept_on_are_refused(evening, change, problem):
    record = json.loads(evenings()[evening])
    record["entries"].append({**record["entries"][-1], "lines": [], "change": change})
    with pytest.raises(BadInput, match=problem):
        open_bank_record(record)


@pytest.mark.parametrize("change", [{"after/holdings": []}, {"before": None}])
def test_a_line_that_could_not_be_reversed_is_refused(change):
    record = json.loads(evenings()["built"])
    apply_change(record["entries"][1]["lines"][0], change)
    with pytest.raises(BadInput, match="line 1 of the history"):
        open_bank_record(record)
