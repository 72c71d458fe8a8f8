import json
from pathlib import Path

import pytest

from kvartal.errors import BadInput
from kvartal.studio.lists.amounts import read_amount

SPELLINGS = {
    5000: [
        "5000", " 5 000 ", "5\u00a0000", "5\u202f000", "5.000", "5,000", "5'000", "kr 5.000,-",
        "Kr. 5 000,\u2013", "5000kr", "NOK 5,000.00", "5.000,00", "5000.0", "5k", "5 tusen", "5e3",
        "5.000000E+03", "\uff15\uff10\uff10\uff10", "5 000,- kr", 5000, 5000.000000000001,
    ],
    1_500_000: ["1,5M", "1.5m", "1,5 mill.", "1.500M", "1 500 000", "1.500.000", "1 500 K"],
    600_000: ["0,6M", ".6M", "0.600M", "600 000 kroner"],
    0: ["0"],
}  # fmt: skip


@pytest.mark.parametrize("amount", SPELLINGS)
def test_amounts_as_people_write_them(amount):
    assert {text: read_amount(text) for text in SPELLINGS[amount]} == dict.fromkeys(
        SPELLINGS[amount], amount
    )


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (["1,5", "5,50", "5000.25", 1.234, "0.500"], "not a whole amount"),
        (["1,500k", "2.250K"], "two ways"),
        (["-5", "kr -5", "\u22125", -5], "below zero"),
        (["2000M", "1e99", 1e300, "1000000001"], "over the limit of 1 000 000 000"),
        (["ca 5000", "5 00", "1.000.00", "2000-3000", "5²", "5%", "NaN", "kr"], "not an amount"),
        ([float("inf"), "9" * 5000, "1.000,000.00", "5 6"], "not an amount"),
    ],
)
def test_what_is_not_clearly_an_amount_is_refused(values, cause):
    for value in values:
        with pytest.raises(BadInput, match=cause):
            read_amount(value)


def test_a_columns_unit_counts_unless_the_cell_has_its_own():
    assert [read_amount(value, 10**6) for value in (0.6, "1,5", "250K")] == [
        600_000,
        1_500_000,
        250_000,
    ]


def test_the_editions_own_currency_is_understood():
    assert read_amount("200 dukater", symbol="dukater") == 200


TYPED = json.loads(Path(__file__).with_name("typed_amounts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("typed", TYPED)
def test_the_examples_that_the_browser_app_is_held_to_as_well(typed):
    if TYPED[typed] is None:
        with pytest.raises(BadInput):
            read_amount(typed)
    else:
        assert read_amount(typed) == TYPED[typed]
