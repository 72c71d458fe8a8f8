import pytest

from kvartal import BadInput
from kvartal.studio.lists.amounts import read_amount
from tests.fuzz.amounts import KEYED, LISTED, meanings
from tests.fuzz.rounds import check


def test_a_cell_is_refused_or_read_as_the_amount_that_it_says():
    check(LISTED, rounds=3000, causes=4)


def test_the_unit_pays_what_was_keyed_or_nothing():
    check(KEYED, rounds=500, causes=1)


def test_the_check_knows_what_a_text_can_mean():
    assert meanings("kr 1 500,-", 1) == {1500}
    assert meanings("1.500k", 1) == {1500, 1_500_000}
    assert meanings("-5", 1) == meanings("5 6", 1) == set()


def test_a_number_too_large_for_a_float_is_refused():
    with pytest.raises(BadInput, match="not an amount"):
        read_amount(10**400)
